"""The language stage in one place: sentences in, events out."""

from functools import lru_cache
from typing import TYPE_CHECKING
from zlib import crc32

from karma.knowledge import Knowledge
from karma.language.composition import bind_unlisted, extend_images
from karma.language.cues import Cues
from karma.language.events import EventBuilder
from karma.language.expectations import is_outdated
from karma.language.gists import Gists
from karma.language.headlines import mend
from karma.language.lexicon import Lexicon, Match
from karma.language.mentions import Mentions
from karma.language.metaphors import Metaphors, Reading
from karma.language.words import Sentence
from karma.options import Options

if TYPE_CHECKING:
    from karma.language.tagger import Tags

# The shell reads its story again after an undo or a change of actor.
SENTENCES_REMEMBERED = 300
TERSE, LONGEST_CONTEXT = 10, 30  # Words.


class English:
    def __init__(self, knowledge: Knowledge, options: Options) -> None:
        self._knowledge, self._every = knowledge, options.all_metaphors
        self.mentions = Mentions(knowledge)
        self._cues = Cues(knowledge.grammar)
        self._lexicon = Lexicon(knowledge.units, knowledge.grammar)
        self._builder = EventBuilder(knowledge)
        self._gists = Gists(knowledge)
        self.syntax = self._builder.syntax
        self._tagger = self.tagger_version = None
        if options.tagger:
            from karma.language.tagger import MODEL, Tagger

            self._tagger = Tagger(thorough=self._every)
            self.tagger_version = "".join(
                f"{crc32(path.read_bytes()):08x}" for path in sorted(MODEL.glob("*.onnx"))
            )
        self._metaphors = Metaphors(knowledge, self._lexicon, self._tagger, every=self._every)
        self._tags = lru_cache(SENTENCES_REMEMBERED)(self._tag)

    def read(self, sentences: list[Sentence], previous: Sentence | None) -> list[Reading]:
        """Each step takes all the sentences in turn: the tagger empties the processor's cache."""
        found = list(map(self._mark, sentences, [previous, *sentences]))
        readings = list(map(self._reading, sentences, [previous, *sentences], found))
        for reading, matches in zip(readings, found, strict=True):
            unlisted = self._metaphors.unlisted(reading, matches)
            reading.events = self._builder.build(reading.sentence, matches, unlisted)
        return readings

    def _mark(self, sentence: Sentence, previous: Sentence | None) -> list[Match]:
        _mend_verbs(sentence)
        self.mentions.mark(sentence, previous)
        if sentence.headline or sentence.recased:
            mend(
                sentence, self._knowledge.grammar.clause_breaks, self._lexicon.verb_of, self.mentions.is_term
            )
            self.mentions.mark(sentence, previous)  # A word that was taken for the verb may be a concept.
        self._cues.mark(sentence)
        return self._lexicon.find(sentence)

    def _reading(self, sentence: Sentence, previous: Sentence | None, matches: list[Match]) -> Reading:
        context = previous.tokens if previous and self._leans_on(sentence, previous) else []
        relevant = bool(context) or _may_hold_metaphor(sentence, matches)
        tags = self._tags(len(context), *context, *sentence.tokens) if relevant or self._every else None
        return Reading(sentence, tags=tags, relevant=relevant, leans=bool(context))

    def judge(self, reading: Reading) -> None:
        """Settle which events are metaphors, once their pronouns are resolved, and add the gists."""
        for event in reading.events:
            self._metaphors.settle(event, reading)
        extend_images(reading.events)
        bind_unlisted(reading.events, self._knowledge.targets.concepts["unlisted"])
        if reading.tags and reading.relevant:
            reading.gists = self._gists.find(reading.sentence, reading.tags, reading.events)
        for event in (*reading.events, *reading.gists):
            event.outdated = is_outdated(event, self._knowledge.grammar)
        for match, probability in self._metaphors.remaining(reading) if self._every else ():
            reading.events.append(self._builder.aside(match, reading.sentence, probability))

    def _leans_on(self, sentence: Sentence, previous: Sentence) -> bool:
        """Whether only the sentence before can tell the tagger what this one is about."""
        if len(previous.words) > LONGEST_CONTEXT or sentence.is_economic or not _names_concept(previous):
            return False
        subject = next((word for word in sentence.words if word.dep.startswith("nsubj")), None)
        if subject and self._knowledge.grammar.points_back(subject.lower, subject.lemma):
            return True
        return len(sentence.words) <= TERSE and sentence.paragraph == previous.paragraph

    def _tag(self, context: int, *tokens: str) -> "Tags | None":
        """The first `context` tokens are only there to be read."""
        return self._tagger.tag([tokens])[0].after(context) if self._tagger else None


def _mend_verbs(sentence: Sentence) -> None:
    """In "while India powers ahead" the parser finds the clause, but tags its verb as a plural noun."""
    for word in sentence.words:
        if word.tag == "NNS" and word.dep in ("ROOT", "advcl", "conj") and word.child("nsubj"):
            word.pos, word.tag = "VERB", "VBZ"


def _may_hold_metaphor(sentence: Sentence, matches: list[Match]) -> bool:
    """It names something economic or has a source word. The rest are not worth the tagger's time."""
    return any(match.unit.domain for match in matches) or _names_concept(sentence)


def _names_concept(sentence: Sentence) -> bool:
    return any(word.concept and word.concept.entry.target for word in sentence.words)
