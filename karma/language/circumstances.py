"""What is told in the same breath as a verdict, and so may be its ground."""

from dataclasses import dataclass, field

from karma.knowledge import Knowledge
from karma.knowledge.grammar import Cue
from karma.language.fortunes import Fact, Fortunes
from karma.language.phrases import Phrases
from karma.language.remark import Remark
from karma.language.words import Sentence, Word

# How much a sentence counts, by its distance from the verdict's own.
CLOSENESS = {0: 1.0, -1: 0.8, 1: 0.7, -2: 0.4}
BACKGROUND = 0.25  # "of the crisis" takes the crisis as known; it does not report it.
FARTHEST = 60  # Words on each side.


@dataclass(slots=True)
class Breath:
    closeness: dict[int, float] = field(default_factory=dict)  # By each word's offset in the text.
    facts: list[Fact] = field(default_factory=list)
    contrasted: bool = False


class Circumstances:
    def __init__(self, knowledge: Knowledge) -> None:
        self._grammar, self._words = knowledge.grammar, knowledge.evaluative.words
        self._contrasts = Phrases((phrase, None) for phrase in self._words["contrasts"])
        self._fortunes = Fortunes(knowledge)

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
                    elif step == 0 and (concession or word.i < remark.anchor.i):
                        breath.contrasted = True
            breath.facts += [
                fact for fact in self._fortunes.of(sentence) if not _is_elsewhere(fact.word, sentence, remark)
            ]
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
        former |= any(_is_starting_point(head) for head in word.ancestors())
        naming = remark.subject in (word, *word.ancestors()) and _is_in_name(word, remark)
        return BACKGROUND if (known and not word.child("amod")) or former or naming else 1


def _is_starting_point(word: Word) -> bool:
    """As in "from poverty to plenty"."""
    beside = [*word.children, *(word.head.children if word.head else ())] if word.lower == "from" else []
    return any(other.lower == "to" and other.dep == "prep" for other in beside)


def _is_in_name(word: Word, remark: Remark) -> bool:
    """ "The recovery plan" reports no recovery."""
    return "other subject" in remark.cues or word is remark.subject or word.dep == "compound"


def _only_adds(words: list[Word], n: int) -> bool:
    """ "Yet another" sets nothing against anything."""
    return words[n].dep != "cc" and any(cue.again for word in words[n + 1 : n + 2] for cue in _cues_of(word))


def _cues_of(word: Word) -> list[Cue]:
    return [cue for source, cue in (word.head.cues if word.head else ()) if source is word]


def _clause_start(words: list[Word], n: int) -> int:
    while n and words[n - 1].text not in (".", ";", ",", "!", "?"):
        n -= 1
    return n


def _is_elsewhere(word: Word, sentence: Sentence, remark: Remark) -> bool:
    """Whether the verdict names its economy, and the last one named before the word is another."""
    named = [other.actor.code for other in sentence.words[max(word.i - FARTHEST, 0) : word.i] if other.actor]
    return bool(named) and named[-1] != remark.actor and any(other.actor for other in remark.sentence.words)
