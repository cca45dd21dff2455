"""Events that are about other events: "the recovery stalled", "loosen the grip", "the pace of a sprint"."""

from collections.abc import Collection
from dataclasses import replace

from karma.knowledge.frames import Concept
from karma.language.event import Event
from karma.language.words import NOMINAL, VERBAL, Referent
from karma.xschema import Schemas


def compose(events: list[Event], schemas: Schemas, ending: Collection[str]) -> None:
    nouns = {event.word: event for event in events if event.word.pos in NOMINAL and event.xschema}
    by_anchor = {event.anchor: event for event in events if event.anchor.pos in VERBAL and event.xschema}
    for event in events:
        preposition = event.anchor.head
        if preposition and preposition.head and preposition.pos == "ADP":
            outer = nouns.get(preposition.head)
            measured = any(theme.concept and theme.concept.is_a("quantity") for theme in event.themes)
            if preposition.lower == "of" and outer and outer.xschema == event.xschema and not measured:
                event.themes = [replace(theme) for theme in outer.themes]
            # "Stumbling in implementing the plan" is news of the stumble.
            event.backgrounded |= (
                preposition.lower == "in" and event.anchor.dep == "pcomp" and preposition.head in by_anchor
            )
        verb = (
            by_anchor.get(event.anchor.head) if event.anchor.dep == "advmod" and event.anchor.head else None
        )
        if verb and _is_down(verb, schemas) and not _is_down(event, schemas):
            event.silent = True  # "Sinking fast" is no quick progress.
        by_subject = event.unit is not None and event.unit.sense.theme == "subject"
        target = event.agent if by_subject else event.themes[0] if event.themes else None
        inner = nouns.get(target.word) if target and target.word else None
        if target and inner and inner is not event and inner.acts_on is not event:
            # "Halted its rise" ends the subject's own event, as "removed the obstacle" ends an adverse one.
            own = event.agent is not None and any(theme.word is event.agent.word for theme in inner.themes)
            is_over = event.xschema in ending and not event.domain
            ends = _is_down(inner, schemas) or is_over or (own and _is_down(event, schemas))
            _apply(event, inner, target, ends=ends, checks=_is_down(event, schemas))


def _is_down(event: Event, schemas: Schemas) -> bool:
    return event.xschema is not None and schemas[event.xschema].direction == "down"


def _apply(outer: Event, inner: Event, target: Referent, *, ends: bool, checks: bool) -> None:
    if ends:
        if not target.concept:
            outer.acts_on = inner
        elif outer.xschema and (outer.anchor.pos in VERBAL or target.concept.entry.rate):
            # The barriers of "tear down barriers" are the verb's to speak of, once it has really happened.
            inner.silent = outer.scope.modality == "actual" and not outer.scope.negated
    elif target is not outer.agent:
        # What slows a rise in prices slows prices.
        if not target.concept and inner.concept:
            outer.themes = [Referent(target.word, theme.concept) for theme in inner.themes]
        inner.backgrounded |= outer.anchor.pos in VERBAL
        is_rate = inner.word.concept is not None and inner.word.concept.entry.rate
        # "Growth slowed" does not also say that it grew, nor "the recovery stalled" that it goes on.
        inner.silent |= (outer.xschema is not None and is_rate) or (checks and outer.anchor.pos in VERBAL)


def extend_images(events: list[Event]) -> None:
    """In "the economy is a ship whose sails hang slack", the sails are part of the picture of the economy."""
    pictured = {event.word for event in events if event.economic}
    subject = None
    for event in events:
        theme = event.themes[0] if event.themes else None
        if theme and theme.concept and theme.word and (subject is None or theme.word.dep.startswith("nsubj")):
            subject = theme
        unbound = not (event.concept or event.acts_on) and (not theme or theme.word in pictured)
        if unbound and subject and event.economic and event.xschema and not event.routine:
            event.themes, event.construction = [replace(subject)], "extended-image"


def bind_unlisted(events: list[Event], unlisted: Concept) -> None:
    """Give a weak voice to what rises or falls in an economic sentence, though we have no concept for it."""
    if not events or not (events[0].sentence.is_economic or any(event.economic for event in events)):
        return
    for event in events:
        theme = event.themes[0].word if event.themes else None
        speaks = event.xschema and not (event.silent or event.concept or event.acts_on)
        if speaks and (event.economic or event.routine or (theme and theme.pos != "PRON")):
            event.themes = [Referent(theme, unlisted)]
