"""The labelled texts that evidence weights are fitted on. What the docs report is left out here."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from karma.analysis import Article

TRAINING = Path(__file__).parents[2] / "training"
STATISTICS = ["recession", "gdp_growth", "cpi_inflation"]


@dataclass
class Question:
    """The probability of `states` should pass a bound, or beat that of another text, or else be right."""

    actor: str
    cell: str
    states: list[str]
    above: float | None = None
    below: float | None = None
    than: str | None = None


@dataclass
class Case:
    kind: str
    article: Article
    questions: list[Question] = field(default_factory=list)
    figures: dict[str, float | None] = field(default_factory=dict)


def lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def is_held_out(name: str, index: int, record: dict) -> bool:
    if name == "beige-book":
        return int(record["date"][:4]) % 3 == 0
    return index % 2 == 1 if name == "stories" else index % 3 == 2


def development(data: Path, name: str) -> list[dict]:
    return [
        record for n, record in enumerate(lines(data / f"{name}.jsonl")) if not is_held_out(name, n, record)
    ]


def districts(data: Path) -> list[dict]:
    with gzip.open(data / "beige-book-districts.jsonl.gz", "rt", encoding="utf-8") as packed:
        return [record for record in map(json.loads, packed) if not is_held_out("beige-book", 0, record)]


def news(data: Path) -> dict[str, str]:
    """Each story's text, by its id."""
    sources = (lines(data / f"{name}.jsonl") for name in ("bbc", "reuters", "wikinews"))
    return {record["id"]: record["text"] for records in sources for record in records}


def cases(data: Path) -> Iterator[Case]:
    yield from _stories(data)
    yield from _probes(data)
    yield from _measured(data, "tone-passages", ["rating"])
    yield from _measured(data, "tone-articles", ["rating"])
    yield from _measured(data, "beige-book", STATISTICS)
    yield from _rated(data)
    yield from _districts(data)


def _questions(labels: dict) -> list[Question]:
    return [Question(q["actor"], q["cell"], q["states"]) for q in labels.get("beliefs", [])]


def _stories(data: Path) -> Iterator[Case]:
    for story in development(data, "stories"):
        yield Case("story", Article(text=story["text"]), _questions(story))
    texts = news(data)
    for path in sorted(TRAINING.glob("labels/news-*.jsonl")):
        for labels in lines(path):
            article = Article(text=texts[labels["id"]])
            yield Case("news" if labels["beliefs"] else "unsettled", article, _questions(labels))


def _probes(data: Path) -> Iterator[Case]:
    """Most of the grammar was written with the familiar ones in view, so they flatter it."""
    for kind, records in (
        ("example", lines(data / "examples.jsonl")),
        ("familiar", development(data, "probes") + lines(TRAINING / "probes.jsonl")),
        ("fresh", lines(TRAINING / "probes-fresh.jsonl")),
    ):
        for probe in (record for record in records if "cell" in record):
            question = Question(**{key: value for key, value in probe.items() if key not in ("kind", "text")})
            yield Case(kind, Article(text=probe["text"]), [question])


def _measured(data: Path, name: str, figures: list[str]) -> Iterator[Case]:
    """Texts on the United States with a rating or with statistics, and some with model-labelled beliefs."""
    labels = {row["id"]: row for path in TRAINING.glob(f"labels/beliefs/{name}.jsonl") for row in lines(path)}
    for record in development(data, name):
        article = Article(text=record["text"], actor="USA", date=record.get("date"))
        yield Case(name, article, _questions(labels.get(record["id"], {})), {f: record[f] for f in figures})


def _rated(data: Path) -> Iterator[Case]:
    """Passages on the United States that a model rated: more of them than people did, and with less noise."""
    for name in ("tone-passages", "tone-articles", "beige-book"):
        texts = {record["id"]: record["text"] for record in development(data, name)}
        for labels in lines(TRAINING / "labels" / "significance" / f"{name}.jsonl"):
            for start, end, rating in labels["passages"]:
                article = Article(text=texts[labels["id"]][start:end], actor="USA")
                yield Case("rated", article, figures={"rating": rating})


def _districts(data: Path) -> Iterator[Case]:
    """A district's report is a noisier view of the same month, but there are twelve times as many."""
    for n, record in enumerate(districts(data)):
        if n % (3 if record["recession"] else 7) == 0:
            article = Article(text=record["text"], actor="USA", date=record["date"])
            yield Case("district", article, figures={key: record[key] for key in STATISTICS})
