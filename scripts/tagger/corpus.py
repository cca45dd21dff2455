"""The tagger's training text, as sentences of words with targets."""

import gzip
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from spacy.tokens import Token
from text import COLUMNS

from karma.analysis import DOMAINS
from karma.language.tagger import DIRECTION, DOMAIN, ECONOMIC, METAPHOR

Record = dict[str, Any]
Mark = tuple[int, int, str, int]  # start, end, domain, direction

LABELS = Path(__file__).parents[2] / "training" / "labels"
# Routine words are left unlabelled in the news, so they must not be learned as literal.
ROUTINE = frozenset(Path(__file__).with_name("routine.txt").read_text().split())
INLINE_MARK = re.compile(r"\[([^][|]+\|[^][]+)\]")
# The corpus gives these sentences, an eighth of its words, no metaphors because they were never annotated.
UNANNOTATED = frozenset(f"b1g-fragment02-{number}" for number in range(766, 1485))
DIRECTIONS = {"-": -1, "0": 0, "+": 1}

splitter = spacy.blank("en")
splitter.add_pipe("sentencizer")


@dataclass
class Example:
    """A sentence, with each word's target probability and weight in the loss, for each column."""

    words: list[str]
    targets: np.ndarray
    weights: np.ndarray

    @classmethod
    def unlabelled(cls, words: list[str]) -> "Example":
        return cls(words, np.zeros((len(words), COLUMNS), "f"), np.zeros((len(words), COLUMNS), "f"))


def records(path: Path) -> list[Record]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def texts(data: Path, source: str) -> dict[str, str]:
    path = data / f"{source}.jsonl"
    if path.exists():
        return {row["id"]: row["text"] for row in records(path)}
    with gzip.open(f"{path}.gz", "rt", encoding="utf-8") as lines:
        return {row["id"]: row["text"] for row in map(json.loads, lines)}


def sentences(text: str) -> Iterator[list[Token]]:
    for sentence in splitter(text).sents:
        tokens: list[Token] = []
        for token in sentence:
            if not token.is_space:
                tokens.append(token)
            elif "\n" in token.text and tokens:
                yield tokens
                tokens = []
        if tokens:
            yield tokens


def words(tokens: list[Token]) -> list[str]:
    """Headlines in capitals are lowered, for the teacher's sake; the student ignores case."""
    texts = [token.text for token in tokens]
    return [text.lower() for text in texts] if "".join(texts).isupper() else texts


def vua_split(data: Path) -> tuple[list[Record], list[Record]]:
    """Sentences to train on, and those of every twelfth document, on which the threshold is chosen."""
    rows = [row for row in records(data / "vua-train.jsonl") if row["id"] not in UNANNOTATED]
    documents = [row["id"].rsplit("-", 1)[0] for row in rows]
    aside = set(sorted(set(documents))[5::12])
    pairs = list(zip(rows, documents, strict=True))
    return [row for row, name in pairs if name not in aside], [row for row, name in pairs if name in aside]


def unannotated(data: Path) -> list[list[str]]:
    return [row["text"].split() for row in records(data / "vua-train.jsonl") if row["id"] in UNANNOTATED]


def vua(rows: list[Record]) -> list[Example]:
    examples = []
    for row in rows:
        example = Example.unlabelled(row["text"].split())
        example.targets[:, METAPHOR] = row["labels"]
        example.weights[:, METAPHOR] = 2
        # A literal word is no economic metaphor, and hardly any word of a novel or a chat is.
        everyday = row["genre"] in ("fiction", "conversation")
        example.weights[:, ECONOMIC] = 0.3 * np.maximum(1 - np.array(row["labels"]), everyday)
        examples.append(example)
    return examples


def news(data: Path) -> dict[str, str]:
    """News stories by id, without those that share a long paragraph with a story that is scored."""
    scored = records(data / "stories.jsonl")
    ids = {row["id"] for row in scored}
    paragraphs = {line for row in scored for line in row["text"].splitlines() if len(line) > 100}
    return {
        row["id"]: row["text"]
        for source in ("bbc", "reuters", "wikinews")
        for row in records(data / f"{source}.jsonl")
        if row["id"] not in ids and paragraphs.isdisjoint(row["text"].splitlines())
    }


def marked(tokens: list[Token], marks: list[Mark]) -> Example:
    example = Example.unlabelled(words(tokens))
    for token, targets, weights in zip(tokens, example.targets, example.weights, strict=True):
        weights[ECONOMIC] = token.lower_ not in ROUTINE
        for start, end, domain, direction in marks:
            if start <= token.idx < end and token.is_alpha:
                targets[[METAPHOR, ECONOMIC]] = 1
                targets[DOMAIN.start + DOMAINS.index(domain)] = 1
                targets[DIRECTION.start + direction + 1] = 1
                weights[[METAPHOR, ECONOMIC]] = 0.3, 1.5
                weights[DOMAIN] = weights[DIRECTION] = 1
                break
    return example


def labelled_news(data: Path) -> list[Example]:
    texts = news(data)
    return [
        marked(tokens, row["metaphors"])
        for path in sorted(LABELS.glob("news-*.jsonl"))
        for row in records(path)
        if row["id"] in texts
        for tokens in sentences(texts[row["id"]])
    ]


def inline(pattern: str) -> Iterator[tuple[list[Token], list[tuple[int, int, list[str]]]]]:
    """Each line of these label files: its tokens, and the span and fields of each [word|field|field]."""
    for path in sorted(LABELS.glob(pattern)):
        for line in filter(None, map(str.strip, path.read_text(encoding="utf-8").splitlines())):
            marks = []
            while match := INLINE_MARK.search(line):
                word, *fields = match[1].split("|")
                marks.append((match.start(), match.start() + len(word), fields))
                line = line[: match.start()] + word + line[match.end() :]
            yield [token for token in splitter(line) if not token.is_space], marks


def invented() -> list[Example]:
    """One sentence a line, with metaphors written inline as [word|domain|direction]."""
    return [
        marked(tokens, [(start, end, domain, DIRECTIONS[way]) for start, end, (domain, way) in marks])
        for tokens, marks in inline("invented-*.txt")
    ]


def contrasts() -> list[Example]:
    """One sentence a line, with one word marked as a metaphor, [word|1], or as literal, [word|0]."""
    examples = []
    for tokens, marks in inline("contrasts/*.txt"):
        examples.append(example := Example.unlabelled(words(tokens)))
        labels = {start: int(label) for start, _, [label] in marks}
        example.targets[:, METAPHOR] = [labels.get(token.idx, 0) for token in tokens]
        example.weights[:, METAPHOR] = [1.5 * (token.idx in labels) for token in tokens]
    return examples


def prose(texts: Iterable[str]) -> list[list[str]]:
    """The distinct sentences of the texts, without tables and run-on lists."""
    found = (words(tokens) for text in texts for tokens in sentences(text))
    kept = (s for s in found if 3 <= len(s) <= 70 and sum(map(str.isalpha, s)) > 0.6 * len(s))
    return [list(sentence) for sentence in dict.fromkeys(map(tuple, kept))]


def plain(folder: Path, pattern: str = "*.txt") -> list[str]:
    """The lines of one of NLTK's corpora."""
    if not (paths := sorted(folder.glob(pattern))):
        raise SystemExit(f"{folder} is empty; copy NLTK's corpora/{folder.name} there")
    return [line for path in paths for line in path.read_text(encoding="latin-1").splitlines()]


def brown(folder: Path) -> list[list[str]]:
    """The Brown Corpus from its tagged files, for prose of every kind."""
    lines = plain(folder, "c[a-r][0-9][0-9]")
    bare = (" ".join(word.rpartition("/")[0] for word in line.split()) for line in lines)
    # It doubles some stops, and has its own quotation marks.
    mended = (re.sub(r"([?!;:]) \1", r"\1", re.sub(r"``|''", '"', line)) for line in bare)
    return [[token.text for token in splitter(line)] for line in mended if 3 <= len(line.split()) <= 60]
