"""Plain text, Markdown, DOCX, RTF and PDF. Any of them but Markdown may hold a database's export."""

import re
from collections import Counter
from contextlib import suppress
from typing import Any

import yaml

from karma.analysis import Article
from karma.errors import KarmaError
from karma.ingest.archives import office_package
from karma.ingest.dates import find_date
from karma.ingest.exports import Part, split_export
from karma.ingest.items import Hints
from karma.ingest.layout import compose, html_text, squeeze, tidy
from karma.ingest.records import to_article
from karma.ingest.source import Source

FRONT_MATTER = re.compile(r"\s*---[ \t]*[\r\n]+(.*?)[\r\n]---[ \t]*(?:[\r\n]|\Z)", re.S)


def plain_text(source: Source, hints: Hints) -> list[Part]:
    text = source.text()
    return split_export(text) or [Article(text=text)]


def markdown(source: Source, hints: Hints) -> list[Part]:
    from markdown_it import MarkdownIt

    text = source.text()
    front: dict[str, Any] = {}
    if match := FRONT_MATTER.match(text):
        with suppress(yaml.YAMLError):  # Then the dashes were rules, and the text between them is text.
            if isinstance(fields := yaml.load(match[1], yaml.BaseLoader), dict):
                front, text = fields, text[match.end() :]
    page = MarkdownIt().enable("table").render(text)
    heading = re.match(r"<h[12]>.*?</h[12]>", page, re.S)
    article = to_article(front | {"text": ""}, Hints(), lambda: hints.date_order)
    article.title = article.title or (html_text(heading[0]) if heading else None)
    article.text = compose(article.title, html_text(page)).text
    return [article]


def word(source: Source, hints: Hints) -> list[Part]:
    from docx import Document

    document = Document(office_package(source))
    # By XPath, since `Document.paragraphs` leaves out tables, text boxes and tracked insertions.
    runs = "./w:r | ./*[not(self::w:del or self::w:moveFrom)]//w:r"
    paragraphs = document.element.xpath("//w:p[not(ancestor::*[local-name()='Fallback'])]")
    text = "\n\n".join("".join(run.text for run in paragraph.xpath(runs)) for paragraph in paragraphs)
    return split_export(text) or [_with_headline(text)]


def rich_text(source: Source, hints: Hints) -> list[Part]:
    from striprtf.striprtf import rtf_to_text

    markup = source.text()
    if not markup.lstrip().startswith("{\\rtf"):
        return plain_text(source, hints)
    text = rtf_to_text(markup, errors="replace")  # type: ignore[no-untyped-call]
    # RTF spells a character beyond the basic plane as two UTF-16 halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return split_export(text) or [_with_headline(text.replace("\n", "\n\n"))]


def pdf(source: Source, hints: Hints) -> list[Part]:
    import pypdfium2

    with pypdfium2.PdfDocument(source.read()) as document:
        about = document.get_metadata_dict()
        pages = [page.get_textpage().get_text_bounded() for page in document]
    text = "\n".join(_without_margins(pages))
    text = re.sub("[\x02\ufffe]", "", text)  # PDFium's mark for a word broken at the end of a line.
    if not any(character.isalpha() for character in text):
        raise KarmaError("has no text layer, as with a scan; run OCR on it first")
    if export := split_export(text):
        return export
    # Programs often fill the title with a file's name.
    title = None if re.search(r"\.\w{3,4}$|^untitled", about["Title"], re.I) else about["Title"]
    return [compose(title, text, date=find_date(text[:500]), author=about["Author"])]


def _without_margins(pages: list[str]) -> list[str]:
    """The lines, less page numbers and running heads, which would land in the middle of sentences."""

    def shape(line: str) -> str:
        return re.sub(r"\d+", "0", squeeze(line))

    sheets = [page.strip().splitlines() for page in pages]
    edges = Counter(edge for lines in sheets for edge in set(map(shape, lines[:2] + lines[-2:])))
    running = {edge for edge, count in edges.items() if count >= 3 and count > len(pages) / 2} | {"0"}
    return [
        line
        for lines in sheets
        for index, line in enumerate(lines)
        if 2 <= index < len(lines) - 2 or shape(line) not in running or line.endswith(".")
    ]


def _with_headline(text: str) -> Article:
    first, _, rest = tidy(text).partition("\n\n")
    is_headline = rest and len(first) < 200 and not first.endswith((".", ":", ","))
    return compose(first, rest) if is_headline else compose(None, text)
