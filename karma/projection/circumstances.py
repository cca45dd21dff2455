"""What about an event makes it count for more or less. Each name is a key in weights.yaml."""

from karma.language.event import Event
from karma.language.words import Referent


def of_event(event: Event) -> tuple[str, ...]:
    holds = {
        f"construction.{event.construction}": True,
        f"schema.{event.xschema}": event.xschema is not None,
        f"aspect.{event.aspect}": event.aspect != "perfective",
        "rare": event.unit is not None and event.unit.sense.rare,
        "doubtful": event.domain is not None and not event.economic,
        "quantified": event.quantified,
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
        "vivid": event.domain is not None and not event.routine,
    }
    return tuple(name for name, applies in holds.items() if applies)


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
