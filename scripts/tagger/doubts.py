"""Second opinions on the words of real text that earlier taggers were unsure of."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from corpus import LABELS, Example
from text import OPINION

TOP_GRADE, WEIGHT = 9, 2


def key(words: Sequence[str]) -> str:
    """The sentences belong to others, so only their digests are kept."""
    return sha256(" ".join(words).encode()).hexdigest()[:12]


def graded(sentences: Iterable[list[str]]) -> list[Example]:
    """Those that have grades: from 0 to 9, how likely the word at an index is to be a metaphor."""
    lines = map(str.split, (LABELS / "doubts.txt").read_text(encoding="utf-8").splitlines())
    grades = {name: marks for name, *marks in lines}
    examples = []
    for words in sentences:
        if marks := grades.pop(key(words), None):
            examples.append(example := Example.unlabelled(words))
            for index, grade in (map(int, mark.split(":")) for mark in marks):
                example.targets[index, OPINION] = (grade + 0.5) / (TOP_GRADE + 1)
                example.weights[index, OPINION] = WEIGHT
    return examples
