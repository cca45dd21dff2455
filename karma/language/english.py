"""The language stage in one place: sentences in, events out."""

from functools import lru_cache
from typing import TYPE_CHECKING
from zlib import crc32

from karma.knowledge import Knowledge
from karma.language.composition import bind_unlisted, extend_images
from karma.language.cues import Cues
from karma.language.events import EventBuilder
from karma.language.headlines import mend
from karma.language.lexicon import Lexicon, Match
from karma.language.mentions import Mentions
from karma.language.metaphors import Metaphors, Reading
from karma.language.words import Sentence
from karma.options import Options

if TYPE_CHECKING:
    from karma.language.tagger import Tags

# The shell reads its story again with each new line.
SENTENCES_REMEMBERED = 300


class English:
    def __init__(self, knowledge: Knowledge, options: Options) -> None:
        self._knowledge, self._every = knowledge, options.all_metaphors
        self.mentions = Mentions(knowledge)
        self._cues = Cues(knowledge.grammar)
        self._lexicon = Lexicon(knowledge.units, knowledge.grammar)
        self._builder = EventBuilder(knowledge)
        self.syntax = self._builder.syntax
        self._tagger = self.tagger_version = None
        if options.tagger:
            from karma.language.tagger import MODEL, Tagger

            self._tagger = Tagger()
            self.tagger_version = f"{crc32((MODEL / 'tagger.onnx').read_bytes()):08x}"
        self._metaphors = Metaphors(knowledge, self._lexicon, self._tagger, every=self._every)
        self._tags = lru_cache(SENTENCES_REMEMBERED)(self._tag)

    def read(self, sentence: Sentence) -> Reading:
        self.mentions.mark(sentence)
        if sentence.headline or sentence.recased:
            mend(
                sentence, self._knowledge.grammar.clause_breaks, self._lexicon.verb_of, self.mentions.is_term
            )
            self.mentions.mark(sentence)  # A word that was taken for the verb may be a concept.
        self._cues.mark(sentence)
        matches = self._lexicon.find(sentence)
        worth_tagging = self._every or _may_hold_metaphor(sentence, matches)
        reading = Reading(sentence, tags=self._tags(*sentence.tokens) if worth_tagging else None)
        reading.events = self._builder.build(sentence, matches, self._metaphors.unlisted(reading, matches))
        return reading

    def judge(self, reading: Reading) -> None:
        """Settle which events are metaphors, once their pronouns are resolved."""
        for event in reading.events:
            self._metaphors.settle(event, reading)
        extend_images(reading.events)
        bind_unlisted(reading.events, self._knowledge.targets.concepts["unlisted"])

    def _tag(self, *tokens: str) -> "Tags | None":
        return self._tagger.tag([tokens])[0] if self._tagger else None


def _may_hold_metaphor(sentence: Sentence, matches: list[Match]) -> bool:
    """It names something economic or has a source word. The rest are not worth the tagger's time."""
    return any(match.unit.domain for match in matches) or any(
        word.concept and word.concept.entry.target for word in sentence.words
    )
