"""The labelled texts that evidence weights are fitted on. What the docs report is left out here."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from karma.analysis import Article

TRAINING = Path(__file__).parents[2] / "training"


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
    figures: dict[str, float] = field(default_factory=dict)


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


def labelled_news(data: Path) -> Iterator[tuple[dict, dict]]:
    """Each model-labelled story's record, with its labels."""
    records = {r["id"]: r for name in ("bbc", "reuters", "wikinews") for r in lines(data / f"{name}.jsonl")}
    for path in sorted(TRAINING.glob("labels/news-*.jsonl")):
        yield from ((records[labels["id"]], labels) for labels in lines(path))


def cases(data: Path) -> Iterator[Case]:
    stories = [(story, story) for story in development(data, "stories")]
    for kind, pairs in (("story", stories), ("news", labelled_news(data))):
        for record, labels in pairs:
            questions = [Question(q["actor"], q["cell"], q["states"]) for q in labels["beliefs"]]
            yield Case(kind if questions else "unsettled", Article(text=record["text"]), questions)
    probes = development(data, "probes") + lines(TRAINING / "probes.jsonl")
    for kind, records in (("example", lines(data / "examples.jsonl")), ("probe", probes)):
        for probe in (record for record in records if "cell" in record):
            question = Question(**{key: value for key, value in probe.items() if key not in ("kind", "text")})
            yield Case(kind, Article(text=probe["text"]), [question])
    for kind in ("tone-passages", "tone-articles"):
        for record in development(data, kind):
            yield Case(kind, Article(text=record["text"], actor="USA"), figures={"rating": record["rating"]})
    for record in development(data, "beige-book"):
        # Its inflation is left out: over these years it shows the long disinflation more than the news.
        figures = {key: record[key] for key in ("recession", "gdp_growth")}
        yield Case("beige", Article(text=record["text"], actor="USA", date=record["date"]), figures=figures)
    # A district's report is a noisier view of the same month, but there are twelve times as many.
    with gzip.open(data / "beige-book-districts.jsonl.gz", "rt", encoding="utf-8") as packed:
        districts = [record for record in map(json.loads, packed) if not is_held_out("beige-book", 0, record)]
    for n, record in enumerate(districts):
        if n % (3 if record["recession"] else 7) == 0:
            figures = {key: record[key] for key in ("recession", "gdp_growth")}
            yield Case(
                "district", Article(text=record["text"], actor="USA", date=record["date"]), figures=figures
            )
