"""Sentences labelled with their gists: each word that tells how something economic is going."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from corpus import LABELS, Example, inline, records, sentences, texts, words
from spacy.tokens import Token

from karma.knowledge.gists import SENSES, TIMES, TOPICS
from karma.language.tagger import LOCAL, SENSE, SIGNIFICANCE, TELLING, TIME, TOPIC

Gist = tuple[int, int, str, str, str, str]  # start, end, topic, sense, time, and "local" or "general"

TOP_GRADE, GRADE_WEIGHT = 4, 8
LEANING = {"it", "they", "its"}
ASIDE = 25  # One text in so many is kept for scoring.


def marked(tokens: list[Token], gists: list[Gist], grades: Mapping[int, int] = {}) -> Example:
    """`grades` gives the word at each offset its significance, with a sign that is not learned."""
    example = Example.unlabelled(words(tokens))
    example.weights[:, TELLING] = 1
    for token, targets, weights in zip(tokens, example.targets, example.weights, strict=True):
        own = [gist for gist in gists if gist[0] <= token.idx < gist[1] and not token.is_punct]
        for _, _, topic, sense, time, reach in own:
            targets[[TELLING, TOPIC.start + TOPICS.index(topic), SENSE.start + SENSES.index(sense)]] = 1
            targets[TIME.start + TIMES.index(time)] += 1 / len(own)
            targets[LOCAL] += (reach == "local") / len(own)
            weights[TELLING : TIME.stop] = 1.5
        targets[SIGNIFICANCE] = abs(grades.get(token.idx, 0)) / TOP_GRADE
        weights[SIGNIFICANCE] = GRADE_WEIGHT * (token.idx in grades)
    return example


def real(data: Path) -> tuple[list[Example], list[Example]]:
    """Sentences to train on, and those kept aside."""
    trained, aside = [], []
    for path in sorted(LABELS.glob("gists/*.jsonl")):
        by_id = texts(data, path.stem)
        graded = {
            row["id"]: row["words"]
            for file in LABELS.glob(f"significance/{path.name}")
            for row in records(file)
        }
        for n, row in enumerate(records(path)):
            grades = {start: grade for start, _, grade in graded.get(row["id"], ())}
            split = list(sentences(by_id[row["id"]]))
            # The tagger is shown a sentence that leans back together with the one before it.
            pairs = [a + b for a, b in pairwise(split) if b[0].lower_ in LEANING and len(a + b) < 60]
            (trained if n % ASIDE else aside).extend(
                marked(tokens, row["gists"], grades) for tokens in split + pairs
            )
    return trained, aside


def invented() -> list[Example]:
    """One sentence a line, with gists written inline as [word|topic sense time reach|another]."""
    return [
        marked(
            tokens, [_gist(start, end, *field.split()) for start, end, fields in marks for field in fields]
        )
        for tokens, marks in inline("gists/*.txt")
    ]


def _gist(start: int, end: int, topic: str, sense: str, *flags: str) -> Gist:
    time = next((flag for flag in flags if flag in TIMES), "present")
    return start, end, topic, sense, time, "local" if "local" in flags else "general"
