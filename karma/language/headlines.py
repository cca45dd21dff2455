"""Mending the parse of a headline whose verb was taken for a noun: "Greece axes privatisation plan"."""

from collections.abc import Callable, Collection, Iterator
from itertools import pairwise

from karma.language.words import NOMINAL, VERBAL, Sentence, Word

FINITE = frozenset({"VBZ", "VBP", "VBD", "MD", "VB"})


def mend(
    sentence: Sentence,
    breaks: Collection[str],
    verb_of: Callable[[Word], str | None],
    is_term: Callable[[Word], bool],
) -> None:
    """Give each clause that lacks a verb the flat parse: subject, verb, object, prepositional phrases."""
    for clause in _clauses(sentence.words, breaks):
        verbs = [
            word for word in clause[1:] if word.pos in VERBAL and (word.tag in FINITE or word.child("nsubj"))
        ]
        if len(verbs) == 1 and _is_participle(verbs[0], verb_of):
            verbs[0].pos, verbs[0].tag, verbs = "ADJ", "VBN", []
        # A last word taken for the verb may be the object of an earlier one: "Peru scraps import curbs".
        if verbs and verbs != clause[-1:]:
            continue
        object_length = 0 if not verbs else 1 if is_term(verbs[0]) else 2
        for subject, word in pairwise(clause[: len(clause) - object_length]):
            agrees = word.lower.endswith(("s", "ed")) or subject.lower.endswith("s")
            named = subject.concept or (subject.actor and subject.actor.naming != "adjectives")
            if named and agrees and not word.concept and not word.term and (lemma := verb_of(word)):
                word.lemma, word.pos, word.tag = lemma, "VERB", "VBZ"
                for mistaken in verbs:
                    mistaken.pos, mistaken.tag = "NOUN", "NNS"
                _rebuild(clause, word)
                break


def _is_participle(word: Word, verb_of: Callable[[Word], str | None]) -> bool:
    """In "Egypt restarts stalled sales" the parser takes "Egypt restarts" for what stalled them."""
    subject, name = word.child("nsubj"), None
    if subject and subject.tag == "NNS" and not subject.concept and verb_of(subject):
        name = subject.child("compound")
    is_named = name is not None and name.actor is not None and name.actor.naming == "names"
    return is_named and word.tag == "VBD" and word.child("dobj") is not None


def _clauses(words: list[Word], breaks: Collection[str]) -> Iterator[list[Word]]:
    clause: list[Word] = []
    for word in words:
        if word.lower in breaks:
            yield clause
            clause = []
        else:
            clause.append(word)
    yield clause


def _rebuild(clause: list[Word], verb: Word) -> None:
    for word in clause:
        for child in list(word.children):
            child.attach(None, child.dep)
        word.attach(None, "ROOT")
    at = clause.index(verb)
    _attach_phrases(clause[:at], verb, "nsubj")
    _attach_phrases(clause[at + 1 :], verb, "dobj")


def _attach_phrases(words: list[Word], verb: Word, dep: str) -> None:
    owner = head = verb
    run: list[Word] = []
    for word in [*words, None]:
        if word and word.pos not in ("ADP", "ADV") and word.tag != "TO":
            run.append(word)
            continue
        if nouns := [member for member in run if member.pos in NOMINAL or member.concept] or run:
            nouns[-1].attach(head, dep)
            for member in run:
                if member is not nouns[-1]:
                    member.attach(nouns[-1], "compound" if member.pos in NOMINAL else "amod")
            owner = nouns[-1] if dep == "nsubj" else owner
        if word:
            word.attach(owner, "advmod" if word.pos == "ADV" else "prep")
            head, dep, run = word, "pobj", []
