"""Which of a sentence's words are metaphors: those the lexicon lists, and those only the tagger knows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from karma.analysis import DOMAINS, Domain
from karma.knowledge import Knowledge
from karma.knowledge.sources import Sense, Unit
from karma.language.borrowing import Neighbours
from karma.language.event import Event
from karma.language.lexicon import WORD_CLASSES, Lexicon, Match
from karma.language.senses import Judge, Opinion, clashes
from karma.language.words import Sentence, Word

if TYPE_CHECKING:
    from karma.language.tagger import Tagger, Tags

METAPHORICAL = 0.5
# An unlisted word is worth building an event for from here up; the judge has the last word.
CANDIDATE = 0.25
# Without the tagger: how often a routine word is a metaphor when its theme is economic.
ROUTINE = 0.9
NO_SCHEMA = Sense(schema=None)


@dataclass(slots=True)
class Reading:
    """A sentence with its events, and the tagger's output for it."""

    sentence: Sentence
    events: list[Event] = field(default_factory=list)
    tags: "Tags | None" = None
    relevant: bool = True  # It may tell of something economic.
    gists: list[Event] = field(default_factory=list)  # The events that the tagger reads in it.
    leans: bool = False  # The tagger read it with the sentence before.

    def token(self, word: Word) -> int:
        """The part of a compound that carries its image."""
        if not self.tags or len(word.tokens) == 1:
            return word.tokens.start
        return max(word.tokens[::2], key=self.tags.economic.__getitem__)

    def opinion(self, word: Word) -> Opinion | None:
        if not self.tags:
            return None
        parts = slice(word.tokens.start, word.tokens.stop, 2)
        metaphor, hunch = (max(chances[parts].tolist()) for chances in (self.tags.metaphor, self.tags.hunch))
        return Opinion(metaphor, hunch, float(self.tags.economic[self.token(word)]))

    def domain(self, word: Word) -> Domain | None:
        return DOMAINS[int(self.tags.domain[self.token(word)].argmax())] if self.tags else None


class Metaphors:
    def __init__(
        self, knowledge: Knowledge, lexicon: Lexicon, tagger: "Tagger | None", *, every: bool
    ) -> None:
        self._routine, self._auxiliaries = knowledge.grammar.routine, knowledge.grammar.auxiliaries
        self._lexicon, self._every = lexicon, every
        self._neighbours = Neighbours(lexicon, knowledge.schemas, tagger) if tagger else None
        self._judge = Judge()

    def unlisted(self, reading: Reading, matches: list[Match]) -> list[Match]:
        """Words that the tagger takes for metaphors and the lexicon did not find."""
        tags = reading.tags
        if not (tags and reading.relevant and self._neighbours):
            return []
        economic = tags.economic > CANDIDATE
        flagged = set(economic.nonzero()[0].tolist())
        images = {match.image for match in matches}
        in_idioms = {word for match in matches for word in match.words}
        found = []
        for word in reading.sentence.words if flagged else ():
            word_class = WORD_CLASSES.get(word.pos)
            if flagged.isdisjoint(word.tokens) or word in images or not word_class:
                continue
            if word.lemma in self._routine or word.lemma in self._auxiliaries:
                continue  # The tagger was not taught which uses of these are economic.
            token, domain, unit = reading.token(word), reading.domain(word), None
            if domain and economic[token] and not (word in in_idioms or word.concept):
                unit = self._lexicon.of_any_class(word) or self._neighbours.nearest(
                    tags.vector[token], domain, word_class, float(tags.direction[token])
                )
            found.append(Match(unit or _bare(word, domain), [word], word, word))
        return found

    def remaining(self, reading: Reading) -> Iterator[tuple[Match, float]]:
        """Every other word that the tagger takes for a metaphor of any kind, with its probability."""
        settled = {event.word for event in reading.events if event.unit and event.listed}
        for word in reading.sentence.words:
            opinion = reading.opinion(word)
            if opinion and opinion.metaphor > METAPHORICAL and word not in settled:
                yield Match(_bare(word, reading.domain(word)), [word], word, word), opinion.metaphor

    def settle(self, event: Event, reading: Reading) -> None:
        """Decide whether the event is a metaphor, a plain statement or something physical."""
        if not event.unit:
            return
        opinion = reading.opinion(event.word)
        event.routine = event.word.lemma in self._routine
        if event.routine and event.domain and event.concept:
            event.probability = opinion.hunch if opinion else ROUTINE
        elif not event.routine and (event.domain or opinion):
            event.probability = self._judge.probability(event, opinion)
        event.economic = event.listed = event.probability > METAPHORICAL
        # An abstract thing cannot really move, so an image too worn to list is still read as a statement.
        plain = (
            not event.domain
            or event.routine
            or (clashes(event) and (event.landmark or not event.unit.sense.rare))
        )
        # Officials do many things besides economic policy, so only a metaphor makes one stand for a plan.
        official = any(
            theme.concept and theme.concept.name == "government" and theme.word and theme.word.pos != "PRON"
            for theme in event.themes
        )
        event.silent |= not (event.economic or (plain and not event.unlisted and not official))
        if self._every and opinion:
            event.probability, event.listed = opinion.metaphor, opinion.metaphor > METAPHORICAL
        if event.economic and (event.unlisted or not event.domain):
            event.domain = reading.domain(event.word)
        elif event.listed and not event.domain:
            event.seeming_domain = reading.domain(event.word)


def _bare(word: Word, domain: Domain | None) -> Unit:
    return Unit(word.lemma, (word.lemma,), 0, WORD_CLASSES.get(word.pos, "adverb"), domain, NO_SCHEMA)
