"""Second opinions on the words of real text that the teachers were unsure of."""

from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import sha256

import numpy as np
from corpus import LABELS
from fitting import Example
from scipy.special import expit

from karma.language.tagger import METAPHOR

# A logistic regression of the VU corpus's labels on both opinions, over the documents kept aside.
TEACHERS, GRADE, BIAS = 0.4, 0.4, -2.1
WEIGHT = 3


def key(words: Sequence[str]) -> str:
    """The sentences belong to others, so only their digests are kept."""
    return sha256(" ".join(words).encode()).hexdigest()[:12]


@cache
def grades() -> dict[str, dict[int, int]]:
    """For each sentence: from 0 to 9, how likely the word at an index is to be a metaphor."""
    lines = map(str.split, (LABELS / "doubts.txt").read_text(encoding="utf-8").splitlines())
    return {name: {int(mark[:-2]): int(mark[-1]) for mark in marks} for name, *marks in lines}


def graded(sentences: Iterable[list[str]]) -> list[list[str]]:
    return list({name: words for words in sentences if (name := key(words)) in grades()}.values())


def settle(example: Example, logits: np.ndarray) -> None:
    """`logits` are the teachers', one for each word."""
    for index, grade in grades().get(key(example.words), {}).items():
        example.targets[index, METAPHOR] = expit(TEACHERS * logits[index] + GRADE * grade + BIAS)
        example.weights[index, METAPHOR] = WEIGHT
