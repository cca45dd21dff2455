"""A tariff that an economy faces is not its own policy."""

from karma.discourse.actors import owner
from karma.knowledge.grammar import Grammar
from karma.language.metaphors import Reading
from karma.language.syntax import SUBJECTS
from karma.language.words import Word


def disown_barriers(reading: Reading, grammar: Grammar) -> None:
    """Silences what the sentence would say of the victim's policy, unless it names another barrier too."""
    words = [word for word in reading.sentence.words if word.concept and word.concept.is_a("barrier")]
    victims = {_victim(word, grammar) for word in words}
    retaliates = any(word.lemma in grammar.anaphors for word in reading.sentence.words)  # "Raised its own."
    if victims and None not in victims and not retaliates:
        for event in (*reading.events, *reading.gists):
            event.silent |= bool(event.actor in victims and event.concept and event.concept.is_a("barrier"))


def _victim(barrier: Word, grammar: Grammar) -> str | None:
    """Chile in "Chile faces a tariff" and "Peru hit Chile with a tariff"; not in "Chileans face one"."""
    verb = barrier.head.head if barrier.dep == "pobj" and barrier.head else barrier.head
    struck = None
    if verb and verb.lemma in grammar.suffering and barrier.dep in ("dobj", "pobj"):
        struck = verb.child(*SUBJECTS)
    elif verb and verb.lemma in grammar.inflicting and barrier.dep == "pobj":
        struck = verb.child("dobj", "nsubjpass")
    sells = struck and struck.concept and (struck.concept.is_a("nation") or struck.concept.is_a("sector"))
    victim = owner(struck) if struck and sells else None
    return None if barrier.child("poss", "amod", "compound") and owner(barrier) == victim else victim
