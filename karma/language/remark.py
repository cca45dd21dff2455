"""A verdict, as the language stage hands it to the irony stage."""

from dataclasses import dataclass, field

from karma.analysis import Span
from karma.knowledge.evaluative import Grade
from karma.knowledge.frames import Concept
from karma.language.scope import Scope
from karma.language.syntax import SUBJECTS
from karma.language.words import Sentence, Word

NEAR = 4
LOOSE = frozenset({"appos", "npadvmod", "intj", "dep", "parataxis"})


@dataclass(slots=True, eq=False)
class Remark:
    """With no subject, it is on the situation as a whole."""

    sentence: Sentence
    words: list[Word]
    anchor: Word
    grade: Grade
    scope: Scope
    subject: Word | None = None
    concept: Concept | None = None
    speaker: Word | None = None
    actor: str = ""
    at: int = 0  # Which sentence of the story it is in.
    cues: list[str] = field(default_factory=list)

    @property
    def span(self) -> Span:
        return self.words[0].start, self.words[-1].end

    @property
    def before(self) -> list[Word]:
        """The few words that lead up to it."""
        return self.sentence.words[max(self.words[0].i - NEAR, 0) : self.words[0].i]

    @property
    def qualifies(self) -> Word | None:
        """The word whose meaning it is part of: "worked" in "worked wonderfully"."""
        return self.anchor.head if self.anchor.dep in ("amod", "advmod", "acomp") else None

    @property
    def top(self) -> Word:
        """The word by which its whole phrase hangs: "job" in "a superb job"."""
        return self.anchor.head if self.anchor.head and self.anchor.dep == "amod" else self.anchor

    @property
    def is_bare(self) -> bool:
        """It has no verb, or is tacked on after a comma: "Output fell, a splendid result"."""
        top, words = self.top, self.sentence.words
        if top.dep == "appos" and top.head and top.head.dep in SUBJECTS:
            return False
        article = top.child("det")
        tacked_on = article and article.i and words[article.i - 1].text == "," and top.dep not in SUBJECTS
        verbless = not (top.head or top.child(*SUBJECTS) or self.sentence.headline)
        return bool(top.dep in LOOSE or tacked_on or verbless or opens_alone(self.anchor, self.sentence))

    @property
    def plainly_economic(self) -> bool:
        """A country or a president may be praised for anything; an economy may not."""
        return self.concept is not None and not self.concept.entry.concrete


def opens_alone(word: Word, sentence: Sentence) -> bool:
    """As in "Great, the factory is closing"."""
    return word.i == 0 and word.dep != "amod" and any(mark.text in ",:" for mark in sentence.words[1:2])


def is_predicate(noun: Word) -> bool:
    """As in "is a mess" and "is in a mess"."""
    above = noun.head.head if noun.head and noun.dep == "pobj" else None
    return noun.dep in ("attr", "oprd") or (above is not None and above.lemma == "be")
