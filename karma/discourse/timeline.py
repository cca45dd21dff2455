"""Putting each actor's events in order, and running their x-schemas one after another."""

from collections import defaultdict

from karma.analysis import Distribution, Simulation
from karma.discourse.calendar import order_by_period
from karma.discourse.dating import HISTORY, NEAR, date, present_year
from karma.discourse.succession import Succession
from karma.knowledge import Knowledge
from karma.language.event import Event
from karma.language.words import VERBAL
from karma.options import Stage

# Two events that disagree on one of these groups of places are at different times, not rival reports.
REVERSIBLE = ("container", "travel", "footing")
LIKELY = 0.5
UNDOUBTED = 0.15
BARE_DIRECTIONS = {"up": "rising", "down": "falling"}


class Timelines:
    def __init__(self, knowledge: Knowledge, without: frozenset[Stage]) -> None:
        self._schemas, self._grammar, self._without = knowledge.schemas, knowledge.grammar, without
        self._succession = Succession(knowledge.grammar)

    def run(self, events: list[Event], year: int | None, *, news: bool) -> dict[Event, Simulation]:
        """Give each event its step, and simulate those that have a schema. `news` leads with the latest."""
        for event in events:
            self._act_on_image(event)
        lines: dict[tuple[str | None, str], list[Event]] = defaultdict(list)
        runs = {}
        for event in events:
            if not event.silent and (concept := event.concept):
                lines[event.actor, concept.frame.timeline].append(event)
            elif event.xschema and (event.listed or event.domain == "motion"):  # Only these are shown.
                runs[event] = self._simulate(event)
        present = year or present_year(events)
        for line in lines.values():
            date(line, present, dated=year is not None, news=news)
            order_by_period(line)
            self._order(line, news=news)
            self._end_last(line)
            _mark_repeats(line)
            runs |= self._carry(line)
        return runs

    def run_gists(
        self, gists: list[Event], events: list[Event], *, dated: bool, news: bool
    ) -> dict[Event, Simulation]:
        """The tagger sees little of the story, so a gist goes wherever the story has put its twin."""
        for gist in gists:
            if twin := gist.twin:
                gist.silent |= twin.silent
                # With no date, that a year is the present one is only a guess.
                if twin.step or (twin.scope.lag == 0 and (dated or not twin.scope.year)):
                    gist.step, gist.history = twin.step, twin.history
                if _is_left_behind(gist, twin):
                    gist.step = twin.step + 1
                if _may_be_unreal(gist, twin):
                    gist.scope.doubt(twin.scope.modality)
        order_by_period(gists)
        if not news:
            self._succession.settle(gists, events)
        return {gist: self._simulate(gist) for gist in gists if gist.xschema and not gist.silent}

    def _simulate(self, event: Event, marking: frozenset[str] = frozenset()) -> Simulation:
        schema = self._schemas[str(event.xschema)]
        if "simulation" in self._without:  # What a dictionary would say: only which way the word points.
            places = {BARE_DIRECTIONS[schema.direction]: 1.0} if schema.direction else {}
            return Simulation(phase="done", before={}, now=places | {"inside": 1.0}, ending={}, fired=[])
        aspect = "perfective" if "aspect" in self._without else event.aspect
        return self._schemas.simulate(schema.name, event.parameters, aspect, marking, event.path)

    def _act_on_image(self, event: Event) -> None:
        """A figure takes its sign from its verb, and a verb may end the image that is its theme."""
        inner = event.acts_on
        if not inner or not inner.xschema:
            return
        removes = event.word.lemma in self._grammar.removing
        if event.yearly is not None:
            if self._schemas[inner.xschema].direction == "down":
                event.yearly = -abs(event.yearly)
        elif event.xschema and (removes or not event.silent) and event.anchor.dep != "amod":
            inner.scope.doubt(event.scope.modality)
            undoes = not self._grammar.undoing.isdisjoint(_likely(self._simulate(event).now))
            if (undoes or removes) and not event.scope.negated:
                inner.aspect = "terminative"

    def _order(self, line: list[Event], *, news: bool) -> None:
        """Sentence order alone moves nothing. But when one event undoes another, they cannot share a step."""
        held: dict[tuple[object, str], tuple[str, list[Event]]] = {}
        past = [event for event in line if 0 < event.step < HISTORY]
        for event in filter(_is_present_fact, line) if len(line) > 1 else ():
            run = self._simulate(event)
            for place, group in self._reversible(run.now, event):
                former, holders = held.setdefault((event.concept, group), (place, []))
                if former == place:
                    holders.append(event)
                elif event.construction == "mention" or (news and event.scope.lag != 0):
                    # The recession that is named after its end has been reported is the one that ended.
                    event.step = int(former == "outside" and holders[0].aspect == "perfective")
                elif event.anchor.dep == "amod" and any(
                    t.word is event.anchor.head for t in holders[-1].themes
                ):
                    event.step = 1  # "Revived the stalled reform."
                elif _follows(event, holders[-1], presupposes=former in _likely(run.before)):
                    for earlier in (*past, *holders):
                        earlier.step += earlier.position <= event.position
                    past, held[event.concept, group] = holders, (place, [event])

    def _end_last(self, line: list[Event]) -> None:
        """Whatever else befell a plan did so before it was finished or given up, in any order of telling."""
        facts = [e for e in line if _is_present_fact(e) and e.themes and e.concept and e.concept.is_a("plan")]
        ended = {e.concept for e in facts if e.xschema in self._grammar.ending and e.aspect == "perfective"}
        for event in facts:
            if event.concept in ended and event.xschema not in self._grammar.ending:
                event.step = int(event.anchor.tag in ("VBD", "VBN") and event.scope.lag != 0)

    def _reversible(self, places: Distribution, event: Event) -> list[tuple[str, str]]:
        groups = [(place, self._schemas.groups[place]) for place in _likely(places)]
        of_state = event.landmark is not None
        return [
            (place, group)
            for place, group in groups
            if group in REVERSIBLE and (group == "container") == of_state
        ]

    def _carry(self, line: list[Event]) -> dict[Event, Simulation]:
        """Each run starts from the likeliest marking that the one before it left."""
        runs = {}
        marking = frozenset[str]()
        for event in sorted(line, key=lambda event: -event.step):
            if event.xschema:
                runs[event] = run = self._simulate(event, marking)
                if event.aspect in ("averted", "terminative") and self._without <= {"metaphors"}:
                    schema, path = event.xschema, event.path
                    event.denied = self._schemas.simulate(
                        schema, event.parameters, "perfective", path=path
                    ).now
                if event.scope.modality == "actual" and event.aspect != "averted":
                    marking = frozenset(_likely(run.now))
        return runs


def _mark_repeats(line: list[Event]) -> None:
    spoken_of = set()
    for event in line:
        event.repeated = event.construction == "mention" and event.concept in spoken_of
        spoken_of.add(event.concept)


def _may_be_unreal(gist: Event, twin: Event) -> bool:
    """The grammar lets doubt reach too far, as to "sluggish" in "it might strain a sluggish economy"."""
    return twin.anchor.pos in VERBAL or not gist.gist or gist.gist.unreal > UNDOUBTED


def _is_left_behind(gist: Event, twin: Event) -> bool:
    """The recession in "climbed out of recession" held one step before the climb."""
    happened = twin.scope.modality == "actual" and twin.aspect == "perfective"
    return happened and twin.path == "out_of" and gist.path == "within"


def _is_present_fact(event: Event) -> bool:
    happened = event.scope.modality == "actual" and event.aspect != "averted"
    return happened and event.xschema is not None and not event.step


def _follows(event: Event, previous: Event, *, presupposes: bool) -> bool:
    """Whether a contrary event is the next thing that happened. A relative clause only looks back."""
    distance = event.position - previous.position
    return event.anchor.dep != "relcl" and distance <= NEAR and (presupposes or distance > 0)


def _likely(places: Distribution) -> list[str]:
    return [place for place, p in places.items() if p > LIKELY]
