"""Clauses that suppose what is not so: both halves of "had it not acted, it would now be sinking"."""

from karma.knowledge.grammar import Grammar
from karma.language.words import Word


def is_counterfactual(verb: Word, grammar: Grammar) -> bool:
    """A condition alone may yet be met ("if it had not acted by June"), so it goes by its consequence."""
    if _is_condition(verb):
        return _is_wish(verb) or (verb.head is not None and _is_consequence(verb.head, grammar))
    return _is_consequence(verb, grammar)


def _is_consequence(verb: Word, grammar: Grammar) -> bool:
    helpers = verb.helpers()
    if not helpers or helpers[0].lower not in grammar.unreal:
        return False
    if any(helper.lemma == "have" for helper in helpers):
        return True
    return _is_ongoing(verb) and any(_supposes(child, verb, grammar) for child in verb.children)


def _is_ongoing(verb: Word) -> bool:
    """ "Would be sinking", "would be in a hole" and "would now be stuck" are of now, unlike "would sink"."""
    is_placed = verb.lemma == "be" and any(w.dep == "prep" and w.i == verb.i + 1 for w in verb.children)
    is_dated = any(verb.i > word.i > verb.helpers()[0].i and cue.lag == 0 for word, cue in verb.cues)
    return verb.tag == "VBG" or is_placed or is_dated


def _supposes(word: Word, verb: Word, grammar: Grammar) -> bool:
    if word.dep != "prep":
        return _is_condition(word)
    before = next((other.lower for other in verb.children if other.i == word.i - 1), "")
    return word.lower in grammar.supposing or f"{before} {word.lower}" in grammar.supposing


def _is_condition(verb: Word) -> bool:
    """One with "had" or "were", after "if" or else before its subject."""
    finite = next(iter(verb.helpers()), verb)
    if finite.lower not in ("had", "were"):
        return False
    return is_inverted(verb) or any(cue.modality == "conditional" for _, cue in verb.cues)


def is_inverted(verb: Word) -> bool:
    """As in "had it acted" or "were it to fall", where the order of words stands for "if"."""
    finite, subject = next(iter(verb.helpers()), verb), verb.child("nsubj", "nsubjpass")
    opens = finite.i == 0 and verb.dep in ("advcl", "ccomp")
    leads = subject is not None and finite.i < subject.i and verb.dep == "advcl"
    return (opens or leads) and finite.lower in ("had", "were", "should")


def _is_wish(verb: Word) -> bool:
    mark = verb.child("mark")
    return mark is not None and any(w.lower == "only" and w.i == mark.i + 1 for w in verb.descendants())
