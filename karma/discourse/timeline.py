"""Putting each actor's events in order, and running their x-schemas one after another."""

from collections import defaultdict
from collections.abc import Iterable

from karma.analysis import Simulation
from karma.knowledge import Knowledge
from karma.language.event import Event
from karma.options import Stage

HISTORY = 2
# An event that reverses another's place in one of these groups comes at another time; it is not a rival report.
REVERSIBLE = ("container", "travel", "footing")
LIKELY = 0.5
BARE_DIRECTIONS = {"up": "rising", "down": "falling"}


class Timelines:
    def __init__(self, knowledge: Knowledge, without: frozenset[Stage]) -> None:
        self._schemas, self._undoing, self._without = knowledge.schemas, knowledge.grammar.undoing, without

    def run(self, events: list[Event], year: int | None) -> dict[Event, Simulation]:
        """Give each event its step, and simulate those that have a schema."""
        for event in events:
            self._act_on_image(event)
        present = year or max((e.scope.year or 0 for e in events if e.scope.modality == "actual"), default=0)
        lines: dict[tuple[str | None, str], list[Event]] = defaultdict(list)
        runs = {}
        for event in events:
            if event.concept and not event.silent:
                lines[event.actor, event.concept.frame.timeline].append(event)
            elif event.xschema:
                runs[event] = self._simulate(event)
        for line in lines.values():
            _date(line, present)
            self._order(line)
            runs |= self._carry(line)
        return runs

    def _simulate(self, event: Event, marking: frozenset[str] = frozenset()) -> Simulation:
        path = event.path if event.landmark or not event.concept else None
        schema = self._schemas[str(event.xschema)]
        if "simulation" in self._without:  # What a dictionary would say: only which way the word points.
            places = {BARE_DIRECTIONS[schema.direction]: 1.0} if schema.direction else {}
            return Simulation(phase="done", before={}, now=places | {"inside": 1.0}, ending={}, fired=[])
        aspect = "perfective" if "aspect" in self._without else event.aspect
        return self._schemas.simulate(schema.name, event.parameters, aspect, marking, path)

    def _act_on_image(self, event: Event) -> None:
        inner = event.acts_on
        if not inner or not inner.xschema:
            return
        if event.yearly is not None:
            if self._schemas[inner.xschema].direction == "down":
                event.yearly = -abs(event.yearly)
            return
        if event.xschema and not event.silent and event.anchor.dep != "amod":
            inner.scope.doubt(event.scope.modality)
            if not self._undoing.isdisjoint(_likely(self._simulate(event).now)) and not event.scope.negated:
                inner.aspect = "terminative"

    def _order(self, line: list[Event]) -> None:
        """Sentence order alone moves nothing. But when one event undoes another, they cannot share a step."""
        news = line[-1].sentence.paragraph > 0
        held: dict[tuple[str, str], tuple[str, list[Event]]] = {}
        for event in line:
            if not event.xschema or event.step or event.scope.modality != "actual" or event.aspect == "averted":
                continue
            run = self._simulate(event)
            topic = event.concept.name if event.concept else ""
            for place in _likely(run.now):
                group = self._schemas.groups[place]
                if group not in REVERSIBLE or (group == "container") != (event.landmark is not None):
                    continue
                former, holders = held.get((topic, group), (place, []))
                if former == place:
                    held[topic, group] = (place, [*holders[-20:], event])
                elif event.construction == "mention" or (news and event.scope.lag != 0):
                    if former == "outside":  # News leads with the latest: the recession named later is the one that ended.
                        event.step = 1 if holders[0].aspect == "perfective" else 0
                elif former in _likely(run.before) or event.sentence is not holders[-1].sentence:
                    for earlier in line:
                        if earlier.word.start < event.word.start and (earlier.step or earlier in holders):
                            earlier.step += 1
                    held[topic, group] = (place, [event])

    def _carry(self, line: list[Event]) -> dict[Event, Simulation]:
        """Each run starts from the likeliest marking that the ones before it left."""
        runs = {}
        marking: dict[str, str] = {}
        for event in sorted(line, key=lambda event: -event.step):
            if event.xschema:
                runs[event] = run = self._simulate(event, frozenset(marking.values()))
                if event.scope.modality == "actual" and event.aspect != "averted":
                    marking = {self._schemas.groups[place]: place for place in _likely(run.now)}
        return runs


def _date(line: list[Event], present: int) -> None:
    """The latest actual step is now, whatever its tense; history never is."""
    contrasted = any(event.scope.lag == 0 and event.scope.tense != "future" for event in line)
    for event in line:
        scope = event.scope
        event.step = scope.lag or 0
        if scope.year and present:
            if scope.year > present:
                scope.doubt("forecast")
            elif scope.year == present:
                scope.lag = scope.lag or 0
            event.step = max(event.step, min(present - scope.year, HISTORY), 0)
        if contrasted and scope.lag is None and scope.tense == "past" and line[-1].sentence.paragraph == 0:
            later = [other for other in line if other.scope.lag == 0 and other.sentence is not event.sentence]
            event.step = max(event.step, int(any(other.word.start > event.word.start for other in later)))
        if scope.modality != "actual" and event.step < HISTORY:
            event.step = 0
    actual = [event.step for event in line if event.scope.modality == "actual" or event.aspect == "prospective"]
    if actual and min(actual) == 1:
        for event in line:
            event.step -= event.step == 1 and not event.scope.firm
    nothing_between = all(event.step != 1 for event in line)
    for event in line:
        event.history = event.step >= HISTORY
        event.step -= event.history and nothing_between


def _likely(places: dict[str, float]) -> Iterable[str]:
    return [place for place, p in places.items() if p > LIKELY]
