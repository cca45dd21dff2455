"""Which of the words above an event have it within their reach.

"Did not fall" negates the fall and "fears of a fall" doubts it, but "did not stop the fall" takes it
as given.
"""

from collections.abc import Iterator
from typing import NamedTuple

from karma.knowledge.grammar import Grammar
from karma.language.words import NOMINAL, VERBAL, Word

MODIFIERS = frozenset({"advmod", "npadvmod", "amod", "compound", "nmod", "prt"})
COMPLEMENTS = frozenset({"xcomp", "acomp", "attr", "oprd", "pcomp", "pobj", "dative"})
ARGUMENTS = frozenset({"dobj", "pobj", "nsubj", "nsubjpass", "attr"})
CLAUSES = frozenset({"ccomp", "acl", "advcl", "relcl"})
NONFINITE = frozenset({"VB", "VBG", "VBN"})
FARTHEST = 10


class Link(NamedTuple):
    word: Word
    asserts: bool  # Its negation and aspect are the event's. Its time and modality are in any case.
    governs: bool  # The event is in its complement.


def chain(word: Word, grammar: Grammar) -> Iterator[Link]:
    """The word, then each head that bears on it."""
    asserts, noun = True, word.head if word.dep in ("amod", "compound") else word
    yield Link(word, asserts, False)
    for _ in range(FARTHEST):
        head = word.head
        if not head:
            return
        if word.dep == "conj" and _is_parallel(word, head, grammar):
            word = head  # It stands where its partner does, but has its own modifiers.
            continue
        if word.dep in ("nsubj", "nsubjpass", "ccomp") and (verdict := _verdict(head)):
            yield Link(verdict, asserts, True)
        elif not _reaches(head, word, grammar):
            return
        is_polar = word is noun and any(child.lower in grammar.polar for child in word.children)
        asserts = asserts and (is_polar or _asserts(head, word))
        is_complement = _completes(word) and head.lemma != "be" if word.dep == "prep" else word.dep != "conj"
        yield Link(head, asserts, is_complement and word.dep not in MODIFIERS)
        word = head


def _reaches(head: Word, word: Word, grammar: Grammar) -> bool:
    if word.dep == "conj":
        return _shares_auxiliary(word, head, grammar)
    if word.dep in ARGUMENTS and word.pos not in VERBAL:
        if word.dep.startswith("nsubj"):
            return _only_says_it_happens(head, grammar)
        if word.dep == "dobj" and (head.lemma in grammar.countering or head.lemma in grammar.removing):
            return False
        return (
            word.dep == "attr"
            or not is_definite(word, grammar)
            or (_takes_directly(head) and _has_force(head))
        )
    if word.dep in CLAUSES:
        if any(child.text == ";" and word.i < child.i < head.i for child in head.children):
            return False  # The parser makes the first of two sentences a complement of the second.
        infinitive = any(child.tag == "TO" for child in word.children)
        return head.governs is not None and (
            infinitive or word.dep in ("ccomp", "acl") or (word.dep == "relcl" and head.is_negated)
        )
    if word.dep == "prep":
        return not (word.governs and word.governs.lag)  # "After moving" has a time of its own.
    return word.dep in COMPLEMENTS or word.dep in MODIFIERS


def _asserts(head: Word, word: Word) -> bool:
    if word.dep in ARGUMENTS and word.pos not in VERBAL:
        return _takes_directly(head)
    is_adjunct = word.dep == "prep" and head.pos in VERBAL and not _completes(word)
    return not (is_adjunct and word.child("pcomp"))


def _shares_auxiliary(word: Word, partner: Word, grammar: Grammar) -> bool:
    if word.child("nsubj", "nsubjpass", "aux", "auxpass") or (
        word.pos in VERBAL and word.tag not in NONFINITE
    ):
        return False
    joiner = partner.child("cc")
    return word.pos in NOMINAL or not (joiner and joiner.lower in grammar.contrast)


def _is_parallel(word: Word, partner: Word, grammar: Grammar) -> bool:
    alike = word.pos in NOMINAL or word.pos == partner.pos == "ADJ" or word.is_negated
    return alike and _shares_auxiliary(word, partner, grammar)


def _verdict(verb: Word) -> Word | None:
    """The adjective of "a recession is unlikely" or "it is untrue that it fell"."""
    adjective = verb.child("acomp")
    return adjective if adjective and adjective.governs and not adjective.child("xcomp", "prep") else None


def dispeller(fear: Word, grammar: Grammar) -> Word | None:
    """The last word of "fears of a slump proved groundless" or "the risk of one has receded"."""
    if fear.pos != "NOUN" or not fear.governs or fear.governs.modality != "possible":
        return None
    if fear.head is None:  # The parser often takes the verb for a part of what is feared.
        said = [word for word in fear.descendants() if word.dep in ("acomp", "oprd")]
    elif fear.dep in ("nsubj", "nsubjpass", "dobj"):
        said = [fear.head, *(word for word in fear.head.children if word.dep in ("acomp", "oprd"))]
    else:
        return None
    return next((word for word in said if word.lemma in grammar.dispelling), None)


def just_happens(verb: Word, grammar: Grammar) -> bool:
    """So "came" does, but not "came down" or "came to a halt"."""
    return verb.lemma in grammar.happening and not any(
        child.i > verb.i and child.dep in ("prep", "prt", "advmod") for child in verb.children
    )


def _only_says_it_happens(verb: Word, grammar: Grammar) -> bool:
    """As in "a recession is coming" and "growth is expected"."""
    if verb.governs and (inner := verb.child("xcomp")) and just_happens(inner, grammar):
        verb = inner  # "The slump failed to materialise."
    if not verb.governs or verb.child("xcomp", "ccomp", "dobj"):
        return False
    return not (verb.lemma in grammar.auxiliaries and verb.child("attr", "acomp", "prep"))


def _takes_directly(head: Word) -> bool:
    return head.governs is not None or (head.pos == "ADP" and (head.lower == "of" or _completes(head)))


def _completes(preposition: Word) -> bool:
    """Whether a preposition is part of what its head says: "is in", "fears of", "keep it from"."""
    head = preposition.head
    if not head or not head.governs:
        return False
    barred = head.governs.bars and preposition.lower == "from"
    return head.lemma == "be" or preposition.i <= head.i + 1 or barred


def _has_force(head: Word) -> bool:
    """Whether a governor says more than a bare "be" or "have" does."""
    cue = head.governs or (head.head.governs if head.head else None)
    return cue is not None and bool(cue.aspect or cue.modality or cue.lag or head.pos == "ADP")


def is_definite(noun: Word, grammar: Grammar) -> bool:
    determiner = noun.child("det", "poss")
    return determiner is not None and (determiner.dep == "poss" or determiner.lower in grammar.definite)
