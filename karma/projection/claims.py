"""What an event claims of the network's cells, before any weight is put on it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from karma.analysis import SLICES, Domain, Simulation, Slice
from karma.knowledge import Knowledge
from karma.knowledge.frames import Concept, Frame
from karma.knowledge.maps import RoleName
from karma.language.event import Event
from karma.language.words import Referent
from karma.projection.notions import Mapper, Notion

NOW = SLICES.index("now")
LITERAL = "literal"
EDGE = 0.25  # The width of the edge between two bands of a scale, as a share of where it lies.
Places = tuple[tuple[str, float], ...]


class Term(NamedTuple):
    """One effect of one notion, which holds with some probability."""

    key: str  # frame.notion.effect
    effect: str
    strength: float
    probability: float


class Bearing(NamedTuple):
    """The terms that bear on one variable."""

    variable: str
    ahead: bool
    terms: tuple[Term, ...]
    map: str


class Claim(NamedTuple):
    actor: str
    slice: Slice
    bearing: Bearing
    circumstances: tuple[str, ...]  # Keys into the weights.
    weight: float


class Claims:
    def __init__(self, knowledge: Knowledge) -> None:
        self._effects = knowledge.targets.effects
        self._mapper = Mapper(knowledge.maps)
        self._project = lru_cache(maxsize=50_000)(self._fire)

    def of(self, event: Event, run: Simulation | None) -> tuple[list[Claim], list[str]]:
        """The event's claims, and the names of the conceptual metaphors that it uses."""
        claims: list[Claim] = []
        mappings: dict[str, None] = {}
        circumstances = _circumstances(event)
        parameters = tuple(event.parameters.items())
        intensity = 1 + (event.parameters.get("size", 0.5) + event.parameters.get("force", 0.5) - 1) * 0.7
        for role, referent, concept in _roles(event):
            actor = event.actor if role != "theme" or len(event.themes) == 1 else referent.actor or event.actor
            of_role = (*circumstances, f"concept.{concept.name}", f"role.{role}", *_narrowing(referent))
            for index, places, of_moment in _moments(event, run):
                if run:
                    bearings, names = self._project(places, parameters, event.domain, role, concept.frame)
                    mappings.update(dict.fromkeys(names))
                else:
                    bearings = self._bearings(_on_scale(event, concept.frame), concept.frame)
                for bearing in bearings if actor and not event.silent else ():
                    if bearing.ahead and index < NOW:
                        continue
                    keys = (*of_role, *of_moment, *[f"ending.{bearing.variable}"] * ("ending" in of_moment))
                    when = "next" if bearing.ahead else SLICES[index]
                    claims.append(Claim(str(actor), when, bearing, keys, concept.entry.weight * intensity))
        if run and event.domain and not mappings:
            mappings = dict.fromkeys(self._unbound(tuple((run.before | run.now).items()), event.domain))
        return claims, list(mappings)

    def _unbound(self, places: Places, domain: Domain) -> tuple[str, ...]:
        """The metaphors at work when the thing described is no concept of ours."""
        return self._project(places, (), domain, "theme", ANYTHING)[1] or self._project(places, (), domain, "landmark", ANYTHING)[1]

    def _fire(
        self, places: Places, parameters: Places, domain: Domain | None, role: RoleName, frame: Frame
    ) -> tuple[tuple[Bearing, ...], tuple[str, ...]]:
        notions = self._mapper.notions(dict(places), dict(parameters), domain, role, frame)
        telling = [notion for notion in notions if notion.name in frame.notions] or notions
        names = tuple(dict.fromkeys(name for notion in telling for name in notion.metaphors))
        return self._bearings(notions if domain else [n._replace(map=LITERAL) for n in notions], frame), names

    def _bearings(self, notions: list[Notion], frame: Frame) -> tuple[Bearing, ...]:
        terms: dict[tuple[str, bool], list[tuple[Term, str]]] = {}
        for notion in notions:
            for name, strength in frame.notions.get(notion.name, {}).items():
                effect = self._effects[name]
                term = Term(f"{frame.name}.{notion.name}.{name}", name, strength, notion.probability)
                terms.setdefault((effect.variable, effect.ahead), []).append((term, notion.map))
        return tuple(
            Bearing(variable, ahead, tuple(term for term, _ in found), max(found, key=_force)[1])
            for (variable, ahead), found in terms.items()
        )


ANYTHING = Frame("thing", frozenset({"thing"}), "thing", True, {}, {})


def _force(found: tuple[Term, str]) -> float:
    return found[0].strength * found[0].probability


def _roles(event: Event) -> Iterator[tuple[RoleName, Referent, Concept]]:
    bound: list[tuple[RoleName, Referent | None]] = [("theme", theme) for theme in event.themes]
    bound.append(("landmark", event.landmark))
    # A policy is judged by what it does to the economy; an ill shows itself in whatever it harms.
    ill = event.agent is not None and event.agent.concept is not None and not event.agent.concept.is_a("policy") and event.agent.concept.frame.is_ill
    if ill or any(theme.concept and theme.concept.is_a("activity") for theme in event.themes):
        bound.append(("agent", event.agent))
    for role, referent in bound:
        if referent and referent.concept:
            yield role, referent, referent.concept


def _moments(event: Event, run: Simulation | None) -> Iterator[tuple[int, Places, tuple[str, ...]]]:
    """Which slice each part of the run belongs in."""
    modality = event.scope.modality
    doubt = (f"modality.{modality}",)
    before, now = (tuple(run.before.items()), tuple(run.now.items())) if run else ((), ())
    pending = event.aspect == "prospective" or event.path == "towards"
    if modality != "actual" and not pending:
        if event.step == 0:
            if before:
                yield NOW, before, ("precondition",)
            if modality == "forecast" and event.scope.lag == 0:
                yield NOW, now, ("nowcast",)  # What is expected of this year is also a view of the present.
            yield NOW + 1, now, doubt
        return
    yield max(NOW - event.step, 0), now, ("history",) if event.history else ("past",) * (event.step > 0)
    if before and event.step < NOW and not event.history:
        yield NOW - event.step - 1, before, ("presupposed",)
    if run and event.scope.again and event.landmark and event.path != "within" and event.step == 0:
        # "Back into recession": where it ends up, it has been once before.
        there = (("outside" if event.path == "out_of" else "inside", 1.0),)
        yield 0, there, ("presupposed",)
    if run and event.step == 0:
        news = tuple((place, p) for place, p in run.ending.items() if run.now.get(place, 0) < 0.5)
        if news:
            yield NOW + 1, news, ("ending", *(doubt if modality not in ("actual", "forecast") else ()))


def _circumstances(event: Event) -> tuple[str, ...]:
    holds = {
        f"construction.{event.construction}": True,
        f"schema.{event.xschema}": event.xschema is not None,
        f"aspect.{event.aspect}": event.aspect != "perfective",
        "rare": event.unit is not None and event.unit.sense.rare,
        "doubtful": event.domain is not None and not event.economic,
        "quantified": event.quantified,
        "borrowed": event.borrowed,
        "backgrounded": event.backgrounded,
        "conceded": event.scope.conceded,
        "negated": event.scope.negated,
        "headline": event.sentence.headline,
        "lead": event.sentence.paragraph <= 1,
        "quoted": event.word.quoted,
        "actor_named": event.actor_named,
        "routine": event.routine,
        "vivid": event.domain is not None and not event.routine,
    }
    return tuple(name for name, applies in holds.items() if applies)


def _narrowing(referent: Referent) -> tuple[str, ...]:
    """Whether it is one firm's ("Yukos's debt") or one line of business ("steel sales"), and so says less."""
    for word in referent.word.children if referent.word else ():
        noun = word.child("pobj") if word.lower == "of" else word if word.dep in ("poss", "compound") else None
        if noun and noun.pos in ("NOUN", "PROPN") and not (noun.actor or noun.concept or noun.term):
            return ("private",) if noun.pos == "PROPN" else ("narrowed",)
    return ()


def _on_scale(event: Event, frame: Frame) -> list[Notion]:
    """The band that a figure is in, shared with the next one near their edge, and its change since last time."""
    if event.yearly is None:
        return []
    chances, below = {}, 0.0
    for band, bound in frame.scale.items():
        blur = EDGE * max(min(abs(bound), 10), 0.3)
        within = min(max((bound - event.yearly) / blur + 0.5, 0), 1)
        chances[band], below = within - below, within
    if event.former is not None and event.former != event.yearly:
        chances["faster" if event.yearly > event.former else "slower"] = 1.0
    return [Notion(band, round(p, 1), LITERAL, ()) for band, p in chances.items() if p > 0.05]
