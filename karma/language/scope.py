"""An event's tense, aspect, negation, modality, degree and time, from the words around it."""

from dataclasses import dataclass
from itertools import islice
from typing import get_args

from karma.analysis import Aspect, Modality, Tense
from karma.knowledge.grammar import Cue, Grammar
from karma.language.counterfactuals import is_counterfactual, is_inverted
from karma.language.reach import Link, chain, dispeller, is_definite
from karma.language.words import VERBAL, Period, Sentence, Word

# The least certain wins: "is expected to be at risk of" is only possible.
CERTAINTY: tuple[Modality, ...] = get_args(Modality)
CONCESSION_REACH = 3


@dataclass(slots=True)
class Scope:
    aspect: Aspect | None = None
    tense: Tense | None = None
    perfect: bool = False  # "Has fallen" or "had fallen".
    negated: bool = False
    modality: Modality = "actual"
    degree: float = 0.0
    again: bool = False
    conceded: bool = False
    lag: int | None = None
    firm: bool = False  # It is over, even if the story tells of nothing later.
    distant: bool = False  # It is only urged, or is foreseen for a later year.
    year: int | None = None
    period: Period | None = None

    def graded(self, parameters: dict[str, float]) -> dict[str, float]:
        """A degree word moves extent and force up or down, and speed away from the middle or towards it."""
        if not self.degree:
            return parameters
        speed = parameters.get("speed", 0.5)
        moved = {name: parameters.get(name, 0.5) + self.degree for name in ("size", "force")}
        moved["speed"] = speed + (self.degree if speed >= 0.5 else -abs(self.degree)) / 2
        return parameters | {name: round(min(max(level, 0.1), 1.0), 1) for name, level in moved.items()}

    def doubt(self, modality: Modality) -> None:
        self.modality = max(self.modality, modality, key=CERTAINTY.index)

    def take_all(self, word: Word, own: list[Word], *, asserted: bool) -> None:
        for source, cue in word.cues:
            if source is word or source not in own:
                self.take(cue, asserted=asserted)

    def take(self, cue: Cue, *, asserted: bool) -> None:
        """Negation and aspect reach only what the governing word asserts; time and modality reach further."""
        if cue.modality:
            self.doubt(cue.modality)
        self.distant |= cue.distant
        if self.lag is None or (cue.lag == 2 and self.lag == 1):
            self.lag, self.firm = cue.lag, cue.firm
        if asserted:
            self.negated ^= cue.negates
            self.aspect = cue.aspect if cue.aspect == "prospective" else self.aspect or cue.aspect
            self.again |= cue.again


def scope_of(anchor: Word, own: list[Word], sentence: Sentence, grammar: Grammar) -> Scope:
    """`own` are the words of the event's expression, whose cues are part of its meaning already."""
    scope = Scope(conceded=_is_conceded(anchor, grammar))
    for word in own:
        scope.degree += sum(cue.degree for source, cue in word.cues if source not in own)
        if word is not anchor:
            scope.take_all(word, own, asserted=True)
    below = None
    for link in chain(anchor, grammar):
        word = link.word
        if link.governs and word not in own:
            _read_governor(link, below, scope)
            verdict = dispeller(word, grammar)
            if verdict and verdict not in own and not is_definite(anchor, grammar):
                told = scope_of(verdict, [*own, word], sentence, grammar)
                scope.negated ^= not told.negated and told.modality == "actual"
                break
        if below and below.dep == "ccomp" and word.lemma in grammar.reporting:
            _read_saying(word, scope)
            break  # The saying's own time is not the event's.
        scope.take_all(word, own, asserted=link.asserts)
        scope.year, scope.period = scope.year or word.year, scope.period or word.period
        if word.pos in VERBAL and link.asserts:
            scope.negated ^= _has_negated_subject(word, below)
        if word.pos in VERBAL and (link.asserts or word.head is None or word.dep == "ccomp"):
            _read_verb(word, scope, grammar)
        below = word
    if below and below.head and scope.lag is None and not scope.year:
        _share_time(below, below.head, scope)
    _settle(scope, anchor, sentence)
    return scope


def clause_scope(word: Word, sentence: Sentence, grammar: Grammar) -> Scope:
    """That of the clause around a word which may be any part of it."""
    verbs = [verb for verb in (word, *word.ancestors()) if verb.pos in VERBAL]
    finite = next((verb for verb in verbs if verb.child("nsubj", "nsubjpass")), verbs[-1] if verbs else word)
    return scope_of(finite, [finite], sentence, grammar)


def is_reported(word: Word, grammar: Grammar) -> bool:
    return any(head.pos == "VERB" and head.lemma in grammar.reporting for head in word.ancestors())


def _share_time(participle: Word, verb: Word, scope: Scope) -> None:
    """In "it grew last year, missing its target", the participle has the time of the main verb."""
    if participle.tag == "VBG" and participle.dep == "advcl" and not participle.child("nsubj", "mark", "aux"):
        scope.lag = max((cue.lag for _, cue in verb.cues if cue.lag is not None), default=None)
        scope.year, scope.period = verb.year, scope.period or verb.period


def _read_governor(link: Link, below: Word | None, scope: Scope) -> None:
    if cue := link.word.governs:
        if cue.bars and below and below.lower == "from":
            scope.negated ^= True  # "kept it from sinking"
        else:
            scope.take(cue, asserted=link.asserts or cue.negates)


def _has_negated_subject(verb: Word, below: Word | None = None) -> bool:
    subject = verb.child("nsubj", "nsubjpass")
    return subject is not None and subject is not below and subject.is_negated


def _read_saying(verb: Word, scope: Scope) -> None:
    if verb.is_negated or _has_negated_subject(verb):
        if not verb.governs:
            scope.doubt("conditional")  # "He did not say that it fell" says neither that it did nor not.
        elif not verb.governs.modality:
            scope.negated ^= True  # "Few would deny that it fell", "few believe that it will".


def _settle(scope: Scope, anchor: Word, sentence: Sentence) -> None:
    if scope.negated and scope.modality == "counterfactual":
        scope.negated, scope.modality = False, "actual"  # What "would not have" happened did.
    if not scope.aspect and _is_progressive(anchor):
        scope.aspect = "progressive"
    if scope.aspect == "almost" and _is_simple_past(anchor):
        scope.aspect = "averted"  # "Almost fell" is over, and it did not.
    if sentence.words[-1].text == "?":
        scope.doubt("conditional")
    if scope.negated and scope.modality == "possible":
        scope.modality = "forecast"  # "No chance of success" is not a mere possibility.
    if scope.modality == "forecast":
        scope.tense = "future"


def _is_simple_past(anchor: Word) -> bool:
    """It "fell", or "came close to falling"."""
    above = (word for word in anchor.ancestors() if word.pos in VERBAL)
    return (next(above, anchor) if anchor.dep in ("pcomp", "pobj") else anchor).tag == "VBD"


def _is_conceded(anchor: Word, grammar: Grammar) -> bool:
    above = [anchor, *islice(anchor.ancestors(), CONCESSION_REACH)]
    return any((word.child("mark") or word).lower in grammar.conceding for word in above)


def _read_verb(verb: Word, scope: Scope, grammar: Grammar) -> None:
    helpers = verb.helpers()
    finite = next((word for word in (*helpers, verb) if word.tag in ("VBD", "VBZ", "VBP", "MD")), None)
    perfect = any(helper.lemma == "have" for helper in helpers)
    if finite and not scope.tense:
        scope.tense = "past" if finite.tag == "VBD" or (perfect and finite.tag != "MD") else "present"
        scope.perfect = perfect and finite.tag != "MD"
        if perfect and finite.tag == "VBD" and scope.lag is None and not _only_looks_back(verb):
            scope.lag = 1
        if is_counterfactual(verb, grammar):
            scope.doubt("counterfactual")
        elif is_inverted(verb):
            scope.doubt("conditional")
        elif _is_awaited(verb, finite, grammar):
            scope.doubt("forecast")
    governed = verb.head is not None and verb.head.governs is not None
    if helpers and helpers[0].tag == "TO" and (not governed or (verb.head and verb.head.lemma == "be")):
        scope.doubt("intended" if verb.head and not governed else "forecast")  # "acted to cut", "is to cut"


def _is_awaited(verb: Word, finite: Word, grammar: Grammar) -> bool:
    """English keeps the present tense in "it will act when growth returns", and the past under "would"."""
    if verb.dep != "advcl" or not (main := verb.head):
        return False
    if not any(child.i < verb.i and child.lower in grammar.awaiting for child in verb.children):
        return False
    while main.dep in ("xcomp", "acomp", "dobj", "attr", "conj") and main.head and not main.child("nsubj"):
        main = main.head
    if finite.tag == "VBD":
        return [helper.lower for helper in main.helpers() if helper.lower != "be"] == ["would"]
    cues = (main.governs, *(cue for _, cue in main.cues))
    return any(cue and cue.modality for cue in cues) or (verb.child("mark") or verb).lower == "until"


def _only_looks_back(verb: Word) -> bool:
    """A past perfect orders nothing in reported speech, or in "by June it had ended"."""
    return verb.dep == "ccomp" or any(child.lower == "by" and child.i < verb.i for child in verb.children)


def _is_progressive(verb: Word) -> bool:
    being = any(child.tag == "VBG" and child.dep == "auxpass" for child in verb.children)
    # In "it cut the last tariff, completing the reform" the participle is as finished as its verb.
    follows_past = (
        verb.dep == "advcl"
        and verb.head is not None
        and verb.head.tag in ("VBD", "VBN")
        and verb.head.i < verb.i
    )
    return being or (
        verb.tag == "VBG" and verb.dep != "pcomp" and not (follows_past and not verb.child("aux"))
    )


def speaker_of(sentence: Sentence, grammar: Grammar) -> Word | None:
    """Who the sentence is attributed to."""
    for word in sentence.words:
        if word.pos == "VERB" and word.lemma in grammar.reporting and (subject := word.child("nsubj")):
            return subject
        if word.lower == "according" and (to := word.child("prep")):
            return to.child("pobj")
    return None
