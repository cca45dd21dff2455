"""An event's tense, aspect, negation, modality, degree and time, from the words that have it in their scope."""

from collections.abc import Iterator
from dataclasses import dataclass

from karma.analysis import Aspect, Modality, Tense
from karma.knowledge.grammar import Cue, Grammar
from karma.language.words import NOMINAL, VERBAL, Sentence, Word

# Least certain last: "is expected to be at risk of" is only possible.
CERTAINTY: tuple[Modality, ...] = ("actual", "forecast", "intended", "possible", "conditional", "counterfactual")
COMPLEMENTS = frozenset({"pobj", "xcomp", "acomp", "attr", "oprd", "pcomp", "prep", "advmod", "npadvmod", "prt", "dative"})
ARGUMENTS = frozenset({"dobj", "pobj", "nsubj", "nsubjpass", "attr"})
PARTICIPLES = frozenset({"VB", "VBG", "VBN"})
FARTHEST = 10


@dataclass(slots=True)
class Scope:
    aspect: Aspect | None = None
    tense: Tense | None = None
    negated: bool = False
    modality: Modality = "actual"
    degree: float = 0.0
    again: bool = False
    conceded: bool = False
    lag: int | None = None
    firm: bool = False  # It is over, even if the story tells of nothing later.
    year: int | None = None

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
        if self.lag is None or (cue.lag == 2 and self.lag == 1):
            self.lag, self.firm = cue.lag, cue.firm
        if asserted:
            self.negated ^= cue.negates
            self.aspect = cue.aspect if cue.aspect == "prospective" else self.aspect or cue.aspect
            self.again |= cue.again


def scope_of(anchor: Word, own: list[Word], sentence: Sentence, grammar: Grammar) -> Scope:
    """`own` are the words of the event's expression, whose cues are part of its meaning already."""
    scope = Scope()
    for word in own:
        scope.degree += sum(cue.degree for source, cue in word.cues if source not in own)
        if word is not anchor:
            scope.take_all(word, own, asserted=True)
    above = [anchor, *anchor.ancestors()][:4]
    scope.conceded = any(w.lower in grammar.conceding or (mark := w.child("mark")) and mark.lower in grammar.conceding for w in above)
    previous = None
    for word, asserted, governing in _chain(anchor, grammar):
        if governing and word.governs and word not in own:
            if word.governs.bars and previous and previous.lower == "from":
                scope.negated ^= True  # "kept it from sinking"
            else:
                scope.take(word.governs, asserted=asserted or word.governs.negates)
        if previous and previous.dep == "ccomp" and not (word.governs and word.lemma not in grammar.reporting):
            break  # "He did not say that it fell": the saying's own time and negation are not the fall's.
        scope.take_all(word, own, asserted=asserted)
        if asserted and word.pos in VERBAL:
            scope.negated ^= any(_is_nobody(child) for child in word.children if child.dep.startswith("nsubj") and child is not previous)
        scope.year = scope.year or word.year
        if word.pos in VERBAL and (asserted or word.head is None or word.dep == "ccomp"):
            _read_verb(word, scope, grammar)
        previous = word
    if not scope.aspect and _is_progressive(anchor):
        scope.aspect = "progressive"
    if sentence.words[-1].text == "?":
        scope.doubt("conditional")
    if scope.negated and scope.modality == "possible":
        scope.modality = "forecast"  # "No chance of success" is not a mere possibility.
    if scope.modality == "forecast":
        scope.tense = "future"
    return scope


def _chain(word: Word, grammar: Grammar) -> Iterator[tuple[Word, bool, bool]]:
    """The word and the heads above it that bear on it: (head, whether it asserts it, whether it governs it)."""
    asserted = True
    yield word, asserted, False
    for _ in range(FARTHEST):
        head, dep = word.head, word.dep
        if not head:
            return
        governing = dep not in ("advmod", "npadvmod", "conj", "amod", "compound", "prt")
        if dep == "conj":
            if word.child("nsubj", "nsubjpass", "aux", "auxpass") or (word.pos in VERBAL and word.tag not in PARTICIPLES):
                return
            joiner = head.child("cc")
            if word.pos not in NOMINAL and joiner and joiner.lower in grammar.contrast:
                return
            if word.pos in NOMINAL or (word.pos == "ADJ" and head.pos == "ADJ") or any(cue.negates for _, cue in word.cues):
                word = head  # It stands where its partner does, but has its own modifiers.
                continue
        elif dep in ("amod", "compound", "nmod"):
            pass
        elif dep in ARGUMENTS and word.pos not in VERBAL:
            direct = head.governs is not None or (head.pos == "ADP" and (head.lower == "of" or _completes(head)))
            if dep.startswith("nsubj"):
                verdict = head.child("acomp")
                if verdict and verdict.governs and not verdict.child("xcomp", "prep"):
                    yield verdict, asserted, True  # "A recession is unlikely."
                elif not direct or head.child("xcomp", "ccomp", "dobj", "attr", "acomp", "prep") and head.lemma in grammar.auxiliaries or head.child("xcomp", "ccomp", "dobj"):
                    return
            elif _is_definite(word, grammar) and not (direct and _has_force(head)):
                return  # "did not stop the recovery" still says that there is one.
            asserted = asserted and direct
        elif dep in ("ccomp", "acl", "advcl", "relcl"):
            infinitive = any(child.tag == "TO" for child in word.children)
            if not head.governs or (dep in ("advcl", "relcl") and not infinitive):
                return
        elif dep not in COMPLEMENTS:
            return
        if dep == "prep":
            if word.governs and word.governs.lag:
                return  # "after moving" has a time of its own.
            governing = _completes(word) and head.lemma != "be"
            asserted = asserted and not (word.child("pcomp") and not _completes(word) and head.pos in VERBAL)
        yield head, asserted, governing
        word = head


def _completes(preposition: Word) -> bool:
    """Whether a preposition is part of what its head says: "is in", "fears of", "far from"."""
    head = preposition.head
    if not head or not head.governs:
        return False
    return head.lemma == "be" or preposition.i <= head.i + 1 or (head.governs.bars and preposition.lower == "from")


def _has_force(head: Word) -> bool:
    """Whether a governor says more than a bare "be" or "have" does."""
    cue = head.governs or (head.head.governs if head.head else None)
    return cue is not None and bool(cue.aspect or cue.modality or cue.lag or head.pos == "ADP")


def _is_nobody(subject: Word) -> bool:
    """ "Nothing has", "no forecaster expects"."""
    return any(cue.negates for _, cue in subject.cues)


def _is_definite(noun: Word, grammar: Grammar) -> bool:
    return any(child.dep == "poss" or (child.dep == "det" and child.lower in grammar.definite) for child in noun.children)


def _read_verb(verb: Word, scope: Scope, grammar: Grammar) -> None:
    helpers = [child for child in verb.children if child.dep in ("aux", "auxpass")]
    finite = next((word for word in (*helpers, verb) if word.tag in ("VBD", "VBZ", "VBP", "MD")), None)
    perfect = any(helper.lemma == "have" for helper in helpers)
    if finite and not scope.tense:
        scope.tense = "past" if finite.tag == "VBD" or (perfect and finite.tag != "MD") else "present"
        if perfect and finite.tag == "VBD" and scope.lag is None:
            scope.lag = 1
        if perfect and finite.tag == "MD" and finite.lower in grammar.unreal:
            scope.doubt("counterfactual")
    if perfect and scope.modality == "conditional" and finite and finite.tag == "VBD":
        scope.doubt("counterfactual")
    governed = verb.head is not None and verb.head.governs is not None
    if helpers and helpers[0].tag == "TO" and (not governed or (verb.head and verb.head.lemma == "be")):
        scope.doubt("intended" if verb.head and not governed else "forecast")  # "acted to cut", "is to cut"


def _is_progressive(verb: Word) -> bool:
    being = any(child.tag == "VBG" and child.dep == "auxpass" for child in verb.children)
    return being or (verb.tag == "VBG" and verb.dep != "pcomp")


def speaker_of(sentence: Sentence, grammar: Grammar) -> Word | None:
    """Who the sentence is attributed to."""
    for word in sentence.words:
        if word.pos == "VERB" and word.lemma in grammar.reporting and (subject := word.child("nsubj")):
            return subject
        if word.lower == "according" and (to := word.child("prep")):
            return to.child("pobj")
    return None
