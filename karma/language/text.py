"""Cutting a text into clean passages for the parser, without losing its offsets."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

# No parser is helped by more than this at once, and it keeps time and memory linear.
LONGEST_PASSAGE = 3000
LONGEST_WORD = 100
WIDEST_WRAP = 120
LONGEST_HEADLINE = 25

# Square brackets go, so that an editor's insertion reads as part of its sentence.
PLAIN = str.maketrans("‘’“”\u2010\u2011\ufeff\u200b\x00\r[]", "''\"\"--      ")
CHUNK = re.compile(r"\S+")
LINE = re.compile(r"[^\n]+")
LETTERS = re.compile(r"[^\W\d_][\w.&]*")
SENTENCE_END = re.compile(r"[.?!][\"')]*$")


@dataclass(slots=True)
class Passage:
    """Words joined by single spaces."""

    text: str
    starts: list[int]  # Where each word starts in `text`...
    origins: list[int]  # ...and where in the original.
    paragraph: int
    headline: bool
    recased: bool

    def origin(self, offset: int) -> int:
        word = bisect_right(self.starts, offset) - 1
        return self.origins[word] + offset - self.starts[word]


def passages(text: str, spellings: Mapping[str, str]) -> Iterator[Passage]:
    """`spellings` gives the proper case of names, by their lower case."""
    for number, paragraph in enumerate(_paragraphs(text.translate(PLAIN))):
        headline = number == 0 and is_headline([chunk[0] for chunk in paragraph])
        for chunks in _pieces(paragraph):
            words = [chunk[0] for chunk in chunks]
            starts = [0]
            for word in words[:-1]:
                starts.append(starts[-1] + len(word) + 1)
            joined = " ".join(words)
            recased = _needs_recasing(joined, words)
            yield Passage(
                text=_recase(joined, spellings) if recased else joined,
                starts=starts,
                origins=[chunk.start() for chunk in chunks],
                paragraph=number,
                headline=headline,
                recased=recased,
            )


def is_headline(first_paragraph: list[str]) -> bool:
    return len(first_paragraph) <= LONGEST_HEADLINE and not SENTENCE_END.search(first_paragraph[-1])


def _paragraphs(text: str) -> Iterator[list[re.Match[str]]]:
    """A line ends its paragraph unless it was hard-wrapped: the next word would not have fitted on it."""
    lines = [
        (line, [c for c in CHUNK.finditer(text, *line.span()) if c.end() - c.start() <= LONGEST_WORD])
        for line in LINE.finditer(text)
    ]
    widths = [chunks[-1].end() - line.start() if chunks else 0 for line, chunks in lines]
    wrap = max(widths, default=0)
    paragraph: list[re.Match[str]] = []
    for n, (line, chunks) in enumerate(lines):
        paragraph += chunks
        following = (
            lines[n + 1][1] if n + 1 < len(lines) and lines[n + 1][0].start() == line.end() + 1 else []
        )
        wrapped = following and (
            following[0][0][0].islower()
            or (wrap <= WIDEST_WRAP and widths[n] + len(following[0][0]) + 1 > 0.85 * wrap)
        )
        if paragraph and not wrapped:
            yield paragraph
            paragraph = []


def _pieces(chunks: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    first = length = 0
    for n, chunk in enumerate(chunks, 1):
        length += len(chunk[0]) + 1
        at_stop = length > LONGEST_PASSAGE / 2 and SENTENCE_END.search(chunk[0])
        if at_stop or length > LONGEST_PASSAGE or n == len(chunks):
            yield chunks[first:n]
            first, length = n, 0


def _needs_recasing(text: str, words: list[str]) -> bool:
    if text.isupper():
        return len(words) > 1
    long_words = [word for word in words if len(word) > 3 and word[0].isalpha()]
    return (
        2 < len(words) <= LONGEST_HEADLINE and len(long_words) > 1 and all(w[0].isupper() for w in long_words)
    )


def _recase(text: str, spellings: Mapping[str, str]) -> str:
    """Sentence case, which the parser was trained on. In title case an acronym still shows as one."""
    capitals = text.isupper()

    def respell(match: re.Match[str]) -> str:
        word = match[0]
        if word.isupper() and len(word) > 1 and not capitals:
            return word
        spelt = spellings.get(word.lower()) or (word.capitalize() if match.start() == 0 else word.lower())
        return spelt if len(spelt) == len(word) else word

    return LETTERS.sub(respell, text)
