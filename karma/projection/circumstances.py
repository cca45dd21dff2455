"""What about an event makes it count for more or less. Each name is a key in weights.yaml."""

from bisect import bisect
from collections.abc import Iterator
from math import isfinite

from karma.knowledge.gists import Time
from karma.language.event import Event
from karma.language.words import Referent

POSITIONS = (1, 2, 4, 8, 17)  # The first sentence of each stretch of a story.
EXTREME = 1.5
MIDDLING = 0.15  # Sizes this near a half are neither great nor slight.


def of_event(event: Event, *, tagged: bool) -> tuple[str, ...]:
    holds = {
        f"construction.{event.construction}": True,
        f"schema.{event.xschema}": event.xschema is not None,
        f"aspect.{event.aspect}": event.aspect != "perfective",
        "rare": event.unit is not None and event.unit.sense.rare,
        "doubtful": event.domain is not None and not event.economic,
        "quantified": event.quantified,
        "extreme_figure": _is_extreme(event.twin or event),
        "outdated": event.outdated,
        "ample": event.ample,
        "seconded": event.seconded,
        "borrowed_noun": event.borrowed and event.word.pos == "NOUN",
        "repeated_mention": event.repeated,
        "borrowed": event.borrowed,
        "backgrounded": event.backgrounded,
        "conceded": event.scope.conceded,
        "negated": event.scope.negated,
        "headline": event.sentence.headline,
        "lead": event.sentence.paragraph <= 1,
        "quoted": event.word.quoted,
        "actor_named": event.actor_named,
        "routine": event.routine,
        "vivid": event.is_vivid,
        f"focus.{event.focus}": event.focus is not None,
        f"position.{POSITIONS[bisect(POSITIONS, event.position + 1) - 1]}": True,
    }
    return (*(name for name, applies in holds.items() if applies), *_of_gist(event, tagged=tagged))


def _is_extreme(event: Event) -> bool:
    """Whether a figure has a minus, or is so far into the top band of its scale, that none would doubt it."""
    if event.yearly is None or not event.concept:
        return False
    if event.figure is not None and event.figure < 0:
        return True
    edges = [edge for edge in event.concept.frame.scale.values() if isfinite(edge)]
    return bool(edges) and event.yearly > EXTREME * max(edges)


def _of_gist(event: Event, *, tagged: bool) -> Iterator[str]:
    """How the tagger's reading of a phrase and the grammar's stand to each other."""
    gist, twin = event.gist, event.twin
    if not gist:
        kind = "figure" if event.figure is not None else "vivid" if event.is_vivid else "plain"
        yield from ("unseen", f"unseen.{kind}") if tagged and not event.is_users else ("untagged",)
        return
    if event.is_gist:
        yield from (f"gist.{gist.topic}", f"gist.{gist.topic}.{gist.sense}", f"gist.{gist.time}")
        yield f"twin.{'none' if not twin else 'vivid' if twin.is_vivid else 'plain'}"
        if twin and twin.aspect != "perfective":
            yield f"twin.{twin.aspect}"
        if degree := event.scope.degree:
            yield "gist.intense" if degree > 0 else "gist.mild"
        if twin and abs((size := twin.parameters.get("size", 0.5)) - 0.5) > MIDDLING:
            yield "twin.great" if size > 0.5 else "twin.slight"
        if twin and twin.scope.negated and event.accord == "opposite" and gist.sense in ("high", "low"):
            yield "gist.understated"
        if twin and twin.quantified:
            yield "twin.quantified"
    elif event.scope.modality == "actual" and not event.step and gist.time not in _fitting_times(event):
        yield f"seen_as.{gist.time}"
    if event.accord:
        yield f"{'gist' if event.is_gist else 'grammar'}_beside.{event.accord}"
    if gist.local:
        yield "local"


def _fitting_times(event: Event) -> tuple[Time, ...]:
    """What has ended is also past, and what is about to happen is also ahead."""
    if event.aspect == "terminative" or event.path == "out_of":
        return "present", "past"
    return ("present", "forecast", "possible") if event.aspect == "prospective" else ("present",)


def of_referent(referent: Referent) -> tuple[str, ...]:
    """Whether it is one firm's ("Yukos's debt") or one line of business ("steel sales"), and so says less."""
    for word in referent.word.children if referent.word else ():
        noun = word.child("pobj") if word.lower == "of" else word
        narrows = word.lower == "of" or word.dep in ("poss", "compound")
        if (
            narrows
            and noun
            and noun.pos in ("NOUN", "PROPN")
            and not (noun.actor or noun.concept or noun.term)
        ):
            return ("private",) if noun.pos == "PROPN" else ("narrowed",)
    return ()
