"""What is told in the same breath as a verdict, and so may be its ground."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from karma.knowledge import Knowledge
from karma.knowledge.grammar import Cue
from karma.language.phrases import Phrases
from karma.language.remark import Remark
from karma.language.scope import scope_of
from karma.language.words import VERBAL, Sentence, Word

# How much a sentence counts, by its distance from the verdict's own.
CLOSENESS = {0: 1.0, -1: 0.8, 1: 0.7, -2: 0.4}
BACKGROUND = 0.25  # "of the crisis" takes the crisis as known; it does not report it.
FARTHEST = 60  # Words on each side.


class Fact(NamedTuple):
    """A misfortune (-1) or a blessing (1) that a word names."""

    word: Word
    tone: int


@dataclass(slots=True)
class Breath:
    closeness: dict[int, float] = field(default_factory=dict)  # By each word's offset in the text.
    facts: list[Fact] = field(default_factory=list)
    contrasted: bool = False


class Circumstances:
    def __init__(self, knowledge: Knowledge) -> None:
        self._grammar, self._words = knowledge.grammar, knowledge.evaluative.words
        self._contrasts = Phrases((phrase, None) for phrase in self._words["contrasts"])
        tones = dict.fromkeys(self._words["misfortunes"], -1) | dict.fromkeys(self._words["blessings"], 1)
        self._fortunes = Phrases(sorted(tones.items()))

    def of(self, remark: Remark, sentences: list[Sentence]) -> Breath:
        breath, at = Breath(), remark.at
        near = {step: sentences[at + step] for step in sorted(CLOSENESS) if 0 <= at + step < len(sentences)}
        if "other subject" in remark.cues:
            near = {0: remark.sentence}
        elif "bare verdict" not in remark.cues:  # A line such as "Brilliant." may be a paragraph to itself.
            near = {
                step: other for step, other in near.items() if other.paragraph == remark.sentence.paragraph
            }
        words = [word for sentence in near.values() for word in sentence.words]
        heard = self._uncontrasted(remark, words, breath)
        concession = self._concession(remark.anchor)
        for step, sentence in near.items():
            for word in sentence.words:
                if word in heard and self._same_voice(remark, word):
                    if self._concession(word) is concession:
                        breath.closeness[word.start] = CLOSENESS[step] * self._prominence(word, remark)
                    elif step == 0:
                        breath.contrasted = True
            breath.facts += self._facts(sentence, remark, breath)
        return breath

    def _uncontrasted(self, remark: Remark, words: list[Word], breath: Breath) -> set[Word]:
        """The words on each side of the verdict, as far as a "but" or a change of time."""
        first, last = words.index(remark.words[0]), words.index(remark.words[-1])
        start, stop = max(first - FARTHEST, 0), last + FARTHEST
        forms = [word.lower for word in words]
        turns = [n for n, _, _ in self._contrasts.find(forms, forms) if not _only_adds(words, n)]
        if remark.scope.tense == "past" and "exclamation" not in remark.cues:
            turns += [
                _clause_start(words, n)
                for n in range(last + 1, len(words))
                if any(cue.lag == 0 for cue in _cues_of(words[n]))
            ]
        for turn in turns:
            if turn <= first:
                start = max(start, turn)
            elif turn > last:
                stop = min(stop, turn)
            breath.contrasted |= remark.sentence.span[0] <= words[turn].start <= remark.span[0]
        return set(words[start:first] + words[last + 1 : stop])

    def _concession(self, word: Word) -> Word | None:
        """The head of the nearest phrase around the word that opens with "despite" or the like."""
        openers = self._words["concessions"]
        for head in (word, *word.ancestors()):
            opener = head if head.dep == "prep" else head.child("mark")
            if opener and opener.lower in openers:
                return head
        return None

    @staticmethod
    def _same_voice(remark: Remark, word: Word) -> bool:
        """Someone who is quoted answers only for what is in the quotation."""
        return (
            "attribution" not in remark.cues
            or "said in irony" in remark.cues
            or (remark.anchor.quoted and word.quoted)
        )

    def _prominence(self, word: Word, remark: Remark) -> float:
        """Less than 1 for what is only referred to, or is past."""
        known = word.dep == "pobj" and any(child.lower in self._grammar.definite for child in word.children)
        former = word.dep == "dobj" and word.head is not None and word.head.lemma in self._words["replacing"]
        naming = "other subject" in remark.cues and remark.subject in [*word.ancestors()]
        return BACKGROUND if (known and not word.child("amod")) or former or naming else 1

    def _facts(self, sentence: Sentence, remark: Remark, breath: Breath) -> Iterator[Fact]:
        words = sentence.words
        for start, stop, tone in self._fortunes.find([w.lower for w in words], [w.lemma for w in words]):
            own = words[start:stop]
            word = next((word for word in own if word.pos != "AUX" and word.head not in own), own[-1])
            if word.start not in breath.closeness or _is_elsewhere(word, sentence, remark.actor):
                continue
            scope = scope_of(word, own, sentence, self._grammar)
            if scope.modality in ("actual", "forecast") or len(own) > 1:
                turned = (scope.negated and len(own) == 1) != self._is_reversed(word)
                yield Fact(word, -tone if turned else tone)

    def _is_reversed(self, word: Word) -> bool:
        """ "ended the shortages", "lifted millions from poverty"."""
        if word.pos in VERBAL and word.dep != "amod":
            return False
        reversing = self._words["reversing"]
        return next(
            (
                head.lemma in reversing
                for head in word.ancestors()
                if head.pos in VERBAL or head.lemma in reversing
            ),
            False,
        )


def _only_adds(words: list[Word], n: int) -> bool:
    """ "Yet another" sets nothing against anything."""
    return words[n].dep != "cc" and any(cue.again for word in words[n + 1 : n + 2] for cue in _cues_of(word))


def _cues_of(word: Word) -> list[Cue]:
    return [cue for source, cue in (word.head.cues if word.head else ()) if source is word]


def _clause_start(words: list[Word], n: int) -> int:
    while n and words[n - 1].text not in (".", ";", ",", "!", "?"):
        n -= 1
    return n


def _is_elsewhere(word: Word, sentence: Sentence, actor: str) -> bool:
    """Whether the last economy named before the word is another one."""
    named = [other.actor.code for other in sentence.words[max(word.i - FARTHEST, 0) : word.i] if other.actor]
    return bool(named) and named[-1] != actor
