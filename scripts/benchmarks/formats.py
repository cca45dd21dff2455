"""Files to articles, with no analysis: the same stories in every format, then any real downloads."""

import json
import sys
from collections.abc import Callable
from html import escape
from pathlib import Path
from textwrap import wrap
from time import perf_counter
from zipfile import ZIP_DEFLATED, ZipFile

from bench import Bench, one_core, table, texts, words

from karma.analysis import Article
from karma.ingest.files import Inputs
from karma.ingest.formats import Reading
from karma.ingest.items import Entry, Fault, Hints


def formats(bench: Bench) -> None:
    small, large = bench.wikinews[:1], bench.wikinews[: bench.sized(100, 2)]
    rows = []
    with one_core():
        for suffix in (*DOCUMENTS, *COLLECTIONS):
            one, many = (_write(bench.folder, suffix, articles) for articles in (small, large))
            first, again, (taken, found) = _read(one)[0], _read(one)[0], _read(many)
            if len(found) != len(large):
                sys.exit(f"benchmark: {len(large)} articles as {suffix} were read as {len(found)}")
            rows.append([f"`{suffix}`", 1000 * first, 1000 * again, 1000 * taken, words(found) / taken])
        table(
            ["format", "first use, ms", "1 article, ms", f"{len(large)} articles, ms", "words a second"],
            rows,
            "Wikinews articles saved in each format. First use imports what no earlier row needed.",
        )
        rows = []
        for path in sorted(bench.data.glob("formats/*")):
            _read(path)
            taken, found = _read(path)
            rows.append([f"`{path.name}`", len(found), words(found), 1000 * taken, words(found) / taken])
    if rows:
        table(["file", "articles", "words", "ms", "words a second"], rows, "Real files, on second reading.")


def _read(path: Path) -> tuple[float, list[str]]:
    began = perf_counter()
    items = [item for file in Inputs([path]) for item in Reading(file, Hints())]
    taken = perf_counter() - began
    for fault in (item for item in items if isinstance(item, Fault)):
        sys.exit(f"benchmark: {fault}")
    return taken, texts(item.article for item in items if isinstance(item, Entry))


def _write(root: Path, suffix: str, articles: list[Article]) -> Path:
    folder = root / f"{len(articles)}-as{suffix.replace('.', '-')}"
    folder.mkdir()
    if suffix in COLLECTIONS:
        COLLECTIONS[suffix](folder / f"all{suffix}", articles)
    else:
        for n, article in enumerate(articles):
            DOCUMENTS[suffix](folder / f"{n}{suffix}", article.text.split("\n\n"))
    return folder


def _plain(path: Path, paragraphs: list[str]) -> None:
    path.write_text("\n\n".join(paragraphs), "utf-8")


def _markup(paragraphs: list[str]) -> str:
    return "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)


def _html(path: Path, paragraphs: list[str]) -> None:
    article = f"<article><h1>{escape(paragraphs[0])}</h1>{_markup(paragraphs[1:])}</article>"
    path.write_text(f'<html><head><meta charset="utf-8"></head><body>{article}</body></html>', "utf-8")


def _docx(path: Path, paragraphs: list[str]) -> None:
    from docx import Document

    document = Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(str(path))


def _rtf(path: Path, paragraphs: list[str]) -> None:
    body = r"\par ".join(p.translate(dict.fromkeys(map(ord, "\\{}"))) for p in paragraphs)
    path.write_text(rf"{{\rtf1\ansi {body}}}", "ascii", "replace")


def _pdf(path: Path, paragraphs: list[str]) -> None:
    from vl_convert import svg_to_pdf

    lines = [line for paragraph in paragraphs for line in (*wrap(paragraph, 90), "")]
    body = "".join(f'<text x="40" y="{40 + 14 * n}">{escape(line)}</text>' for n, line in enumerate(lines))
    page = f'width="640" height="{80 + 14 * len(lines)}" font-family="sans-serif" font-size="11"'
    path.write_bytes(svg_to_pdf(f'<svg xmlns="http://www.w3.org/2000/svg" {page}>{body}</svg>'))


def _rss(path: Path, articles: list[Article]) -> None:
    items = "".join(
        f"<item><title>{escape(title)}</title><description>{escape(_markup(body))}</description></item>"
        for title, *body in (article.text.split("\n\n") for article in articles)
    )
    path.write_text(f'<?xml version="1.0"?><rss version="2.0"><channel>{items}</channel></rss>', "utf-8")


def _records(articles: list[Article]) -> list[dict[str, str]]:
    return [article.model_dump(include={"id", "title", "date", "text"}) for article in articles]


def _by_pandas(method: str, **options: object) -> Callable[[Path, list[Article]], None]:
    def write(path: Path, articles: list[Article]) -> None:
        from pandas import DataFrame

        getattr(DataFrame(_records(articles)), method)(path, index=False, **options)

    return write


def _zip(path: Path, articles: list[Article]) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for n, article in enumerate(articles):
            archive.writestr(f"{n}.txt", article.text)


DOCUMENTS = {".txt": _plain, ".md": _plain, ".html": _html, ".docx": _docx, ".rtf": _rtf, ".pdf": _pdf}
COLLECTIONS = {
    ".jsonl": _by_pandas("to_json", orient="records", lines=True),
    ".jsonl.gz": _by_pandas("to_json", orient="records", lines=True),
    ".json": lambda path, articles: path.write_text(json.dumps(_records(articles))),
    ".csv": _by_pandas("to_csv"),
    ".tsv": _by_pandas("to_csv", sep="\t"),
    ".xlsx": _by_pandas("to_excel"),
    ".rss": _rss,
    ".zip": _zip,
}
