"""Reading a growing story. Each line is parsed and tagged once; the later stages see the whole story."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter

from karma.analysis import Analysis, Article
from karma.errors import KarmaError
from karma.ingest import MAX_CHARACTERS, is_english
from karma.language.text import SENTENCE_END
from karma.language.words import Sentence, Word
from karma.reader import Reader

_values = attrgetter(*(field.name for field in fields(Word)))


@dataclass(frozen=True)
class Line:
    text: str  # With the space or line break that joins it to the line before.
    start: int
    sentences: list[Sentence]  # As parsed, with offsets into the story.

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class LineReader(Reader):
    def line(self, text: str, previous: Line | None, *, new_paragraph: bool) -> Line:
        """Parse the line that follows `previous`."""
        start = previous.end if previous else 0
        if start + len(text) > MAX_CHARACTERS:
            raise KarmaError(f"the story would pass {MAX_CHARACTERS:,} characters; :save it and :reset")
        if not is_english(text):
            raise KarmaError("that line is not in English, so it was not added")
        sentences = self.parse(text)
        if not sentences:
            raise KarmaError("that line has no words, so it was not added")
        if not previous:
            return Line(text, 0, sentences)
        joint = "\n\n" if new_paragraph else " " if SENTENCE_END.search(previous.text) else "\n"
        for sentence in sentences:
            sentence.paragraph += previous.sentences[-1].paragraph + new_paragraph
            sentence.headline = False
            for word in sentence.words:
                word.start += start + len(joint)
                word.end += start + len(joint)
        return Line(joint + text, start, sentences)

    def read_lines(self, lines: Sequence[Line], actor: str | None) -> Analysis:
        article = Article(text="".join(line.text for line in lines), actor=actor)
        return self.understand(article, [_copy(sentence) for line in lines for sentence in line.sentences])


def _copy(sentence: Sentence) -> Sentence:
    """Later stages mark and rehang words, so each reading needs its own."""
    words = [Word(*_values(word)) for word in sentence.words]
    for word in words:
        word.head = word.head and words[word.head.i]
        word.children = [words[child.i] for child in word.children]
    return replace(sentence, words=words)
