"""Building the events of a sentence from its lexical units."""

from karma.analysis import Aspect
from karma.knowledge import Knowledge
from karma.language.composition import compose
from karma.language.event import Event
from karma.language.figures import Figures
from karma.language.landmarks import Landmarks
from karma.language.lexicon import Match
from karma.language.reach import is_definite, just_happens
from karma.language.roles import Roles
from karma.language.scope import scope_of, speaker_of
from karma.language.syntax import PREMODIFIERS, Syntax
from karma.language.words import VERBAL, Sentence, Word

# Negating one of these says that the event goes on after all.
ABSENT: tuple[Aspect, ...] = ("terminative", "averted")


class EventBuilder:
    def __init__(self, knowledge: Knowledge) -> None:
        self._grammar, self._schemas = knowledge.grammar, knowledge.schemas
        self.syntax = Syntax(knowledge.grammar)
        self._roles = Roles(knowledge, self.syntax)
        self._figures = Figures(knowledge.grammar, self.syntax)
        self._landmarks = Landmarks(knowledge.grammar, self.syntax)

    def build(self, sentence: Sentence, listed: list[Match], unlisted: list[Match]) -> list[Event]:
        listed = [match for match in listed if not self._only_announces(match, listed)]
        events = [self._event(match, sentence) for match in listed]
        told = {event.concept for event in events if event.themes and event.xschema}
        for match in unlisted:
            events.append(event := self._event(match, sentence))
            event.unlisted = True
            event.seconded = event.concept in told
        compose(events, self._schemas, self._grammar.ending)
        events += self._landmarks.place(sentence, events)
        for event in events:
            if event.scope.negated or event.scope.aspect == "terminative":
                self._settle_roles(event, events)
        for event in events:
            self._roles.personify(event)
            event.aspect = aspect_of(event)
        events += self._figures.find(sentence, events)
        if events and (speaker := speaker_of(sentence, self._grammar)):
            for event in events:
                event.speaker = speaker
        return sorted(events, key=lambda event: event.word.i)

    def aside(self, match: Match, sentence: Sentence, probability: float) -> Event:
        """A metaphor that is only listed. It is built apart, so that it changes nothing that is read."""
        event = self._event(match, sentence)
        event.aspect, event.speaker = aspect_of(event), speaker_of(sentence, self._grammar)
        event.probability, event.routine = probability, event.word.lemma in self._grammar.routine
        event.listed = event.unlisted = event.silent = True
        return event

    def _only_announces(self, match: Match, listed: list[Match]) -> bool:
        """In "the slump never arrived" or "failed to materialise", the subject is the event."""
        verb = match.anchor.child("xcomp") or match.anchor
        if len(match.words) > 1 or not just_happens(verb, self._grammar):
            return False
        subject = match.anchor.child("nsubj")
        if subject and subject.concept and subject.concept.frame.is_state:
            return True
        return any(other.anchor is subject and other.unit.sense.xschema for other in listed)

    def _settle_roles(self, outer: Event, events: list[Event]) -> None:
        """What a denied or ended verb tells of the states that its roles name."""
        if not outer.xschema or outer.anchor.pos not in VERBAL or outer.anchor.dep in PREMODIFIERS:
            return
        curbs = self._schemas[outer.xschema].direction == "down" or outer.xschema in self._grammar.ending
        if ill := self._ill_suffered(outer):
            for inner in _describing(ill, events):
                inner.scope.aspect, inner.scope.negated = outer.scope.aspect, outer.scope.negated
        elif outer.scope.negated and curbs:
            # To fail to curb runaway prices leaves them running.
            for theme in outer.themes:
                if theme.word and theme.word.i > outer.anchor.i:
                    for inner in _describing(theme.word, events):
                        inner.scope.negated = theme.word.is_negated

    def _ill_suffered(self, event: Event) -> Word | None:
        """As in "no longer dogged by high unemployment"; but "the high dollar" is there still."""
        ill = event.agent or event.landmark
        if not (ill and ill.word and ill.concept and ill.concept.frame.is_ill) or event.path == "out_of":
            return None
        return ill.word if ill.word.i > event.anchor.i and not is_definite(ill.word, self._grammar) else None

    def _event(self, match: Match, sentence: Sentence) -> Event:
        unit, sense = match.unit, match.unit.sense
        scope = scope_of(match.anchor, match.words, sentence, self._grammar)
        event = Event(
            sentence=sentence,
            word=match.image,
            anchor=match.anchor,
            expression=(match.words[0].start, match.words[-1].end),
            scope=scope,
            construction="bare",
            unit=unit,
            xschema=sense.xschema,
            parameters=scope.graded(sense.parameters()),
            path=sense.path or (self._schemas[sense.xschema].path if sense.xschema else None),
            domain=unit.domain,
        )
        self._roles.fill(event, match)
        # In "began to fall" and "stopped falling" the first verb is the second one's aspect.
        governs = match.anchor.governs
        event.silent = bool(governs and (governs.aspect or not unit.domain) and match.anchor.child("xcomp"))
        return event


def _describing(noun: Word, events: list[Event]) -> list[Event]:
    """The events that a noun and its adjectives name."""
    return [e for e in events if e.anchor is noun or (e.anchor.dep in PREMODIFIERS and e.anchor.head is noun)]


def aspect_of(event: Event) -> Aspect:
    scope = event.scope
    built_in = event.unit.sense.aspect if event.unit else None
    aspect = built_in or scope.aspect or "perfective"
    if scope.negated:
        return "continuative" if aspect in ABSENT else "averted"
    if aspect == "inceptive" and scope.modality != "actual":
        return "prospective"
    if (
        aspect == "progressive"
        and scope.modality != "actual"
        and (event.path or scope.modality == "counterfactual")
    ):
        return "perfective"  # To risk "falling into recession" is to risk ending up there.
    of_plan = event.concept is not None and event.concept.is_a("plan")
    return (
        "resumptive"
        if scope.again and of_plan and not built_in and event.xschema in ("walk", "steer")
        else aspect
    )
