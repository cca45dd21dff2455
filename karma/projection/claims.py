"""What an event claims of the network's cells, before any weight is put on it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from karma.analysis import SLICES, Domain, Simulation, Slice
from karma.knowledge import Knowledge
from karma.knowledge.frames import Concept, Frame
from karma.knowledge.maps import RoleName
from karma.language.event import GIST, Event
from karma.language.words import Referent
from karma.projection import circumstances
from karma.projection.moments import NOW, Places, moments
from karma.projection.notions import Mapper, Notion

LITERAL = "literal"
EDGE = 0.25  # The width of the edge between two bands of a scale, as a share of where it lies.
USUAL_SIGNIFICANCE = 0.4
BY_VARIABLE = ("ending", "ample")  # Circumstances whose weight depends on the variable.
INTENSITY = 0.7  # How much an event's extent and force add to its weight, or take from it.
# Stands in for a role that is no concept of ours, so that the metaphors at work can still be named.
ANYTHING = Frame("thing", frozenset({"thing"}), "thing", place=True, scale={}, notions={})


class Term(NamedTuple):
    """One effect of one notion, which holds with some probability."""

    key: str  # frame.notion.effect
    effect: str
    strength: float
    probability: float


@dataclass(frozen=True, slots=True, eq=False)
class Bearing:
    """The terms that bear on one variable. It is made once and shared, so it is quick to look up."""

    variable: str
    ahead: bool
    terms: tuple[Term, ...]
    chief: Notion  # The one that tells most, whose map is named.


class Claim(NamedTuple):
    actor: str
    slice: Slice
    bearing: Bearing
    circumstances: tuple[str, ...]  # Keys into the weights.
    weight: float  # Negative for a denial, which counts against what the event would have implied.
    significance: float  # Against that of the usual phrase.


class Claims:
    def __init__(self, knowledge: Knowledge, *, tagged: bool) -> None:
        self._tagged = tagged
        self._effects = knowledge.targets.effects
        self._mapper = Mapper(knowledge.maps)
        self._project = lru_cache(maxsize=20_000)(self._fire)
        self._bearings = lru_cache(maxsize=20_000)(self._bear)

    def of(self, event: Event, run: Simulation | None) -> list[Claim]:
        roles = [] if event.silent else _roles(event)
        if not roles:
            return []
        claims = []
        of_event, of_time = circumstances.of_event(event, tagged=self._tagged), list(moments(event, run))
        parameters = () if event.aspect == "averted" else tuple(event.parameters.items())
        plain = GIST if event.is_gist else LITERAL
        excess = event.parameters.get("size", 0.5) + event.parameters.get("force", 0.5) - 1
        significance = event.gist.significance / USUAL_SIGNIFICANCE if event.gist else 1
        for role, referent, concept in roles:
            own = referent.actor if role == "theme" and len(event.themes) > 1 else None
            movers = [theme.actor for theme in event.themes[1:] if role == "landmark"]
            actors = dict.fromkeys(filter(None, (own or event.actor, *event.also, *movers)))
            of_role = (
                *of_event,
                f"concept.{concept.name}",
                f"role.{role}",
                *circumstances.of_referent(referent),
            )
            weight = concept.entry.weight * (1 + INTENSITY * excess)
            weight *= event.probability if event.is_gist else 1
            for index, places, of_moment, denied in of_time:
                if run:
                    bearings = self._project(places, parameters, event.domain, role, concept.frame, plain)
                else:
                    bearings = self._bearings(_on_scale(event, concept.frame), concept.frame)
                keys, signed = of_role + of_moment, -weight if denied else weight
                varying = [key for key in BY_VARIABLE if key in keys]
                for bearing in bearings:
                    if index >= NOW or not bearing.ahead:
                        when = "next" if bearing.ahead else SLICES[index]
                        own_keys = (*keys, *(f"{key}.{bearing.variable}" for key in varying))
                        for actor in actors:
                            claims.append(Claim(actor, when, bearing, own_keys, signed, significance))
        return claims

    def mappings(self, event: Event, run: Simulation | None, claims: list[Claim]) -> list[str]:
        """The conceptual metaphors behind the claims; if there are none, those that the run could evoke."""
        names = [name for claim in claims for name in claim.bearing.chief.metaphors]
        if run and not names:
            roles: list[RoleName] = ["theme", "landmark"]
            notions = (
                self._mapper.notions(run.now or run.ending, {}, event.domain, role, ANYTHING)
                for role in roles
            )
            names = [name for found in notions for notion in found for name in notion.metaphors]
        return list(dict.fromkeys(names))

    def _fire(
        self,
        places: Places,
        parameters: Places,
        domain: Domain | None,
        role: RoleName,
        frame: Frame,
        plain: str,
    ) -> tuple[Bearing, ...]:
        """`plain` names the map where there is no image."""
        notions = self._mapper.notions(dict(places), dict(parameters), domain, role, frame)
        return self._bearings(tuple(n if domain else n._replace(map=plain) for n in notions), frame)

    def _bear(self, notions: tuple[Notion, ...], frame: Frame) -> tuple[Bearing, ...]:
        terms: dict[tuple[str, bool], list[tuple[Term, Notion]]] = {}
        for notion in notions:
            for name, strength in frame.notions.get(notion.name, {}).items():
                effect = self._effects[name]
                term = Term(f"{frame.name}.{notion.name}.{name}", name, strength, notion.probability)
                terms.setdefault((effect.variable, effect.ahead), []).append((term, notion))
        return tuple(
            Bearing(variable, ahead, tuple(term for term, _ in found), max(found, key=_force)[1])
            for (variable, ahead), found in terms.items()
        )


def _force(found: tuple[Term, Notion]) -> float:
    return found[0].strength * found[0].probability


def _roles(event: Event) -> list[tuple[RoleName, Referent, Concept]]:
    bound: list[tuple[RoleName, Referent | None]] = [("theme", theme) for theme in event.themes]
    bound.append(("landmark", event.landmark))
    # A policy is judged by what it does to the economy; an ill shows itself in whatever it harms.
    if event.agent and (cause := event.agent.concept):
        on_economy = any(theme.concept and theme.concept.is_a("activity") for theme in event.themes)
        if on_economy or (cause.frame.is_ill and not cause.is_a("policy")):
            bound.append(("agent", event.agent))
    return [(role, referent, referent.concept) for role, referent in bound if referent and referent.concept]


def _on_scale(event: Event, frame: Frame) -> tuple[Notion, ...]:
    """A figure's band, shared with the next one near their edge, and its change since last time."""
    if event.yearly is None:
        return ()
    chances, below = {}, 0.0
    for band, bound in frame.scale.items():
        blur = EDGE * max(min(abs(bound), 10), 0.3)
        within = min(max((bound - event.yearly) / blur + 0.5, 0), 1)
        chances[band], below = within - below, within
    if event.former is not None and event.former != event.yearly:
        chances["faster" if event.yearly > event.former else "slower"] = 1.0
    return tuple(Notion(band, round(p, 1), LITERAL, ()) for band, p in chances.items() if p > 0.05)
