"""The language stage in one place: sentences in, events out."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from zlib import crc32

from karma.analysis import DOMAINS
from karma.knowledge import Knowledge
from karma.knowledge.sources import Sense, Unit
from karma.language.borrowing import Neighbours
from karma.language.composition import extend_images
from karma.language.event import Event
from karma.language.events import EventBuilder
from karma.language.headlines import mend
from karma.language.lexicon import WORD_CLASSES, Lexicon, Match
from karma.language.mentions import Mentions
from karma.language.senses import Judge, Opinion, clashes
from karma.language.words import Referent, Sentence, Word
from karma.options import Options

if TYPE_CHECKING:
    from karma.language.tagger import Tags

METAPHORICAL = 0.5
# An unlisted word is worth building an event for from here up; the judge has the last word.
CANDIDATE = 0.25
UNLISTED = Sense(schema=None)


@dataclass(slots=True)
class Reading:
    """A sentence with its events, and the tagger's output for it."""

    sentence: Sentence
    events: list[Event] = field(default_factory=list)
    tags: "Tags | None" = None

    def opinion(self, word: Word) -> Opinion | None:
        if not self.tags:
            return None
        token = self.token(word)
        return Opinion(float(self.tags.metaphor[word.tokens.start : word.tokens.stop].max()), float(self.tags.economic[token]))

    def token(self, word: Word) -> int:
        """The part of a compound that carries its image."""
        if not self.tags or len(word.tokens) == 1:
            return word.tokens.start
        return max(word.tokens[::2], key=self.tags.economic.__getitem__)


class English:
    def __init__(self, knowledge: Knowledge, options: Options) -> None:
        self._grammar = knowledge.grammar
        self._all_metaphors = options.all_metaphors
        self.mentions = Mentions(knowledge)
        self._lexicon = Lexicon(knowledge.units, knowledge.grammar)
        self._builder = EventBuilder(knowledge)
        self.syntax = self._builder.syntax
        self._judge = Judge()
        self._unlisted_concept = knowledge.targets.concepts["unlisted"]
        self._tagger = self.tagger_version = None
        if options.tagger:
            from karma.language.tagger import MODEL, Tagger

            self._tagger = Tagger()
            self.tagger_version = f"{crc32((MODEL / 'tagger.onnx').read_bytes()):08x}"
            self._neighbours = Neighbours(self._lexicon, knowledge.schemas, self._tagger)

    def read(self, sentence: Sentence) -> Reading:
        self.mentions.mark_names(sentence)
        if sentence.headline or sentence.recased:
            mend(sentence, self._grammar.clause_breaks, self._lexicon.verb_of)
        self.mentions.mark_cues(sentence)
        reading = Reading(sentence)
        matches = self._lexicon.find(sentence)
        borrowed: dict[Word, Match] = {}
        if self._tagger and self._worth_tagging(sentence, matches):
            [reading.tags] = self._tagger.tag([sentence.tokens])
            borrowed = self._unlisted(reading, matches)
        reading.events = self._builder.build(sentence, [*matches, *borrowed.values()])
        told = {event.concept for event in reading.events if event.word not in borrowed and event.themes and event.xschema}
        for event in reading.events:
            if event.unit and event.word in borrowed and event.xschema:
                event.borrowed_from = event.unit.name
                event.backgrounded |= event.concept in told  # A listed word speaks of it more surely.
        return reading

    def _worth_tagging(self, sentence: Sentence, matches: list[Match]) -> bool:
        return True

    def _unlisted(self, reading: Reading, matches: list[Match]) -> dict[Word, Match]:
        """Words that the tagger takes for metaphors and the lexicon does not know."""
        tags, found = reading.tags, {}
        assert tags
        flagged = tags.economic > CANDIDATE
        tokens = set((flagged | (tags.metaphor > METAPHORICAL) if self._all_metaphors else flagged).nonzero()[0].tolist())
        images = {match.image for match in matches}
        in_idioms = {word for match in matches for word in match.words}
        for word in reading.sentence.words if tokens else ():
            if word in images or tokens.isdisjoint(word.tokens):
                continue
            token, word_class = reading.token(word), WORD_CLASSES.get(word.pos)
            domain = DOMAINS[int(tags.domain[token].argmax())]
            unit = None
            if word_class and flagged[token] and word not in in_idioms and word.lemma not in self._grammar.routine and not word.concept:
                unit = self._lexicon.of_any_class(word) or self._neighbours.nearest(
                    tags.vector[token], domain, word_class, float(tags.direction[token])
                )
            if unit or word_class or self._all_metaphors:
                unit = unit or Unit(word.lemma, (word.lemma,), 0, word_class or "adverb", domain, UNLISTED)
                found[word] = Match(unit, [word], word, word)
        return found

    def judge(self, reading: Reading) -> None:
        """Settle which events are metaphors, once their pronouns are resolved."""
        for event in reading.events:
            if not event.unit:
                continue
            opinion = reading.opinion(event.word)
            event.routine = event.word.lemma in self._grammar.routine
            if event.routine:
                event.probability = (opinion.metaphor if opinion else 0.9) if event.concept and event.domain else 0.0
            else:
                event.probability = self._judge.probability(event, opinion) if opinion or event.domain else 0.0
            figurative = event.probability > METAPHORICAL
            if not figurative:
                # An abstract thing cannot really move, so a worn image of it is read as plain statement.
                plain = event.unit.domain is None or event.routine or (clashes(event) and not event.unit.sense.rare)
                event.silent |= not plain or event.borrowed_from is not None
            event.economic = event.listed = figurative
            if self._all_metaphors and opinion:
                event.probability, event.listed = opinion.metaphor, opinion.metaphor > METAPHORICAL
            if event.listed and not event.domain and reading.tags:
                event.domain = DOMAINS[int(reading.tags.domain[reading.token(event.word)].argmax())]
        extend_images(reading.events)
        self._bind_unlisted(reading)

    def _bind_unlisted(self, reading: Reading) -> None:
        """Give a weak voice to what rises or falls in an economic sentence, though we have no concept for it."""
        economic = any(event.economic for event in reading.events) or any(
            word.concept and word.concept.entry.target and not word.concept.entry.concrete for word in reading.sentence.words
        )
        for event in reading.events if economic else ():
            theme = event.themes[0].word if event.themes else None
            speaks = event.xschema and not (event.silent or event.concept or event.acts_on)
            if speaks and (event.economic or event.routine or (theme and theme.pos != "PRON")):
                event.themes = [Referent(theme, self._unlisted_concept)]
