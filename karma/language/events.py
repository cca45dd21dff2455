"""Building the events of a sentence from its lexical units."""

from karma.analysis import Aspect
from karma.knowledge import Knowledge
from karma.language.composition import compose
from karma.language.event import Event
from karma.language.figures import Figures
from karma.language.landmarks import Landmarks
from karma.language.lexicon import Match
from karma.language.roles import Roles
from karma.language.scope import scope_of, speaker_of
from karma.language.syntax import Syntax
from karma.language.words import Sentence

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
        events = [self._event(match, sentence) for match in listed]
        told = {event.concept for event in events if event.themes and event.xschema}
        for match in unlisted:
            events.append(event := self._event(match, sentence))
            event.unlisted = True
            event.seconded = event.concept in told
        compose(events, self._schemas, self._grammar.ending)
        events += self._landmarks.place(sentence, events)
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


def aspect_of(event: Event) -> Aspect:
    scope = event.scope
    built_in = event.unit.sense.aspect if event.unit else None
    aspect = built_in or scope.aspect or "perfective"
    if scope.negated:
        return "continuative" if aspect in ABSENT else "averted"
    if aspect == "inceptive" and scope.modality != "actual":
        return "prospective"
    if aspect == "progressive" and scope.modality != "actual" and event.path:
        return "perfective"  # To risk "falling into recession" is to risk ending up there.
    of_plan = event.concept is not None and event.concept.is_a("plan")
    return (
        "resumptive"
        if scope.again and of_plan and not built_in and event.xschema in ("walk", "steer")
        else aspect
    )
