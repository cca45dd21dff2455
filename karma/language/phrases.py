"""Looking up fixed phrases."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from karma.language.words import Word

T = TypeVar("T")


class Phrases(Generic[T]):
    """Finds listed phrases, longest first. Each word may match by its form or its lemma."""

    def __init__(self, phrases: Iterable[tuple[str, T]]) -> None:
        self._by_first: dict[str, list[tuple[list[str], T]]] = {}
        for phrase, value in phrases:
            first, *rest = phrase.replace("'s", " 's").split() or [""]
            self._by_first.setdefault(first, []).insert(0, (rest, value))  # A later entry wins.
        for candidates in self._by_first.values():
            candidates.sort(key=lambda candidate: -len(candidate[0]))

    def among(self, words: list[Word]) -> Iterator[tuple[int, int, T]]:
        return self.find([word.lower for word in words], [word.lemma for word in words])

    def find(self, forms: list[str], lemmas: list[str]) -> Iterator[tuple[int, int, T]]:
        stop, by_first = 0, self._by_first
        for start, (form, lemma) in enumerate(zip(forms, lemmas, strict=True)):
            if start < stop or (form not in by_first and lemma not in by_first):
                continue
            candidates = by_first.get(form, [])
            if lemma != form and lemma in by_first:
                candidates = sorted(candidates + by_first[lemma], key=lambda candidate: -len(candidate[0]))
            for rest, value in candidates:
                end = start + 1 + len(rest)
                if end <= len(forms) and all(
                    w in (forms[n], lemmas[n]) for n, w in enumerate(rest, start + 1)
                ):
                    yield start, end, value
                    stop = end
                    break
