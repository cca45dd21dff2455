"""Settling whether a word is used as a metaphor, from the tagger and from the clash of types."""

from math import exp, log
from pathlib import Path
from typing import NamedTuple

from karma.language.event import Event
from karma.yamlfiles import Entry, load

CALIBRATION = Path(__file__).with_name("calibration.yaml")


class Opinion(NamedTuple):
    """The tagger's view of one word."""

    metaphor: float
    hunch: float  # Beliefs rest on this, so that they do not depend on which metaphors are listed.
    economic: float


class Calibration(Entry):
    """Logistic weights on the signs that `signs` lists."""

    with_tagger: dict[str, float]
    lexicon_alone: dict[str, float]


class Judge:
    def __init__(self) -> None:
        self._weights = load(CALIBRATION, Calibration)

    def probability(self, event: Event, opinion: Opinion | None) -> float:
        """That the event's word is a metaphor about something economic."""
        weights = self._weights.with_tagger if opinion else self._weights.lexicon_alone
        score = sum(weights.get(name, 0) * value for name, value in signs(event, opinion).items())
        return 1 / (1 + exp(-score))


def signs(event: Event, opinion: Opinion | None) -> dict[str, float]:
    unit = event.unit if event.unit and event.unit.domain and not event.unlisted else None
    listed = unit is not None and unit.sense.xschema is not None
    found = {
        "constant": 1.0,
        "listed": listed,
        "listed_without_schema": unit is not None and not listed,
        "rare": unit is not None and unit.sense.rare,
        "idiom": unit is not None and len(unit.words) > 1,
        "clash": unit is not None and clashes(event),
        "economic_role": unit is not None and event.concept is not None,
        "economic_sentence": event.sentence.is_economic,
    }
    if opinion:
        found |= {"tagger_metaphor": _logit(opinion.hunch), "tagger_economic": _logit(opinion.economic)}
    return {name: float(value) for name, value in found.items()}


def clashes(event: Event) -> bool:
    """A physical word with something abstract in one of its roles cannot be literal."""
    referents = (*event.themes, event.landmark, event.agent, *(event.acts_on.themes if event.acts_on else ()))
    return any(
        referent and referent.concept and not referent.concept.entry.concrete for referent in referents
    )


def _logit(p: float) -> float:
    p = min(max(p, 1e-3), 1 - 1e-3)
    return log(p / (1 - p))
