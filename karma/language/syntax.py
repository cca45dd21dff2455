"""The grammatical places around a word, from which constructions fill its roles."""

from collections.abc import Callable, Collection, Iterator

from karma.knowledge.frames import Concept
from karma.knowledge.grammar import Grammar, Place
from karma.language.lexicon import Match
from karma.language.words import NOMINAL, VERBAL, Referent, Word

SUBJECTS = ("nsubj", "nsubjpass")
PREMODIFIERS = ("compound", "nmod", "amod")
# Links along which a word shares the subject of its head.
SHARES_SUBJECT = frozenset({
    "conj", "xcomp", "advcl", "acomp", "attr", "oprd", "prep", "pcomp", "pobj", "dobj", "advmod",
    "npadvmod", "ccomp", "dep", "prt", "dative", "amod", "compound", "aux", "appos", "acl", "relcl",
})  # fmt: skip
FARTHEST = 8


class Syntax:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar

    def at(self, place: Place, match: Match) -> list[Word]:
        finder: Callable[[Match], Iterator[Word | None]] = getattr(self, f"_{place}")
        return [
            word for word in finder(match) if word and (place == "own_concept" or word not in match.words)
        ]

    def subject_of(self, word: Word) -> Word | None:
        """The nearest subject that the word can be about."""
        for _ in range(FARTHEST):
            head = word.head
            if subject := word.child(*SUBJECTS):
                relative = subject.lower in self._grammar.relatives and word.dep == "relcl"
                return head if relative else subject
            if word.dep in ("amod", "appos") and head and head.i < word.i:
                return head  # "the economy, bedridden a year ago"
            if not head or word.dep not in SHARES_SUBJECT:
                return None
            if (
                word.dep in ("xcomp", "oprd", "ccomp")
                and (controller := head.child("dobj"))
                and controller.i < word.i
                and not self._is_amount(controller)
            ):
                return controller
            if (
                word.dep == "prep"
                and word.lower == "from"
                and head.governs
                and (stopped := head.child("dobj"))
            ):
                return stopped  # "kept Korea from sinking"
            if word.dep == "relcl" or (word.dep == "acl" and not word.child("aux")):
                return head
            if head.pos in NOMINAL and not head.head and word.dep == "prep":
                return head  # A headline's "Economy on the verge".
            word = head
        return None

    def referent(self, noun: Word) -> Referent:
        concept = self.concept_of(noun).concept
        return Referent(noun, concept if concept and not self.only_measures(noun) else None)

    def concept_of(self, noun: Word) -> Word:
        """The word of a noun phrase that names its concept: "export" in "export growth"."""
        noun = noun.term or noun
        if (name := noun.child("appos")) and name.actor and name.actor.naming == "names":
            return name  # "its rival, Chile"
        wanted = noun.concept.entry.defers_to if noun.concept else None
        if wanted:
            for modifier in (
                *self._modifiers(noun),
                *self._complements(noun, ("of", "in", "for")),
                noun.child("poss"),
            ):
                named = self.concept_of(modifier) if modifier and modifier.term is not noun else None
                if named and named.concept and _takes_over(named.concept, wanted, noun):
                    return named
        return noun

    def _subject(self, match: Match) -> Iterator[Word | None]:
        yield self.subject_of(match.anchor)

    def _supported_subject(self, match: Match) -> Iterator[Word | None]:
        """Japan in "Japan faces headwinds" or "Japan is in a slump"; not in "Japan cut tax in the slump"."""
        noun = match.anchor
        verb = noun.head.head if noun.dep == "pobj" and noun.head else noun.head
        if verb and noun.dep in ("dobj", "pobj", "attr", "npadvmod", "ccomp"):
            beside_object = noun.dep == "pobj" and verb.child("dobj") is not None
            if not beside_object and (verb.pos in VERBAL or not verb.head or verb.governs):
                yield self.subject_of(noun)

    def _own_concept(self, match: Match) -> Iterator[Word | None]:
        """Prices in "price spiral"."""
        for word in match.words:
            if word is not match.image and word.concept and not word.concept.entry.defers_to:
                yield word

    def _passive_subject(self, match: Match) -> Iterator[Word | None]:
        verb = match.anchor
        if verb.child("auxpass") or (verb.tag == "VBN" and verb.child("agent")):
            yield self.subject_of(verb)

    def _predicated_subject(self, match: Match) -> Iterator[Word | None]:
        if match.anchor.dep in ("attr", "appos", "oprd"):
            yield match.anchor.head if match.anchor.dep == "appos" else self.subject_of(match.anchor)

    def _object(self, match: Match) -> Iterator[Word | None]:
        verb = match.anchor
        found = verb.child("dobj")
        if not found and (partner := verb.child("conj")) and partner.i == verb.i + 2:
            found = partner.child("dobj")  # "cut and capped prices"
        if found and found.lower in self._grammar.relatives:
            found = verb.head
        if found and not self._is_amount(found):
            yield found

    def has_amount(self, verb: Word) -> bool:
        objects = (child for child in verb.children if child.dep in ("dobj", "npadvmod"))
        return any(noun.pos == "NUM" or noun.lower in self._grammar.figures.percent for noun in objects)

    def _is_amount(self, noun: Word) -> bool:
        """In "rose 3%" and "fell 20 points" the object only says how far."""
        counted = noun.pos == "NUM" or (noun.child("nummod") is not None and not noun.concept)
        return counted or self.only_measures(noun)

    def only_measures(self, noun: Word | None) -> bool:
        if not noun or noun.lower in self._grammar.figures.percent:
            return noun is not None
        if not noun.concept or self.concept_of(noun) is not noun:
            return False
        manner = noun.concept.entry.defers_to and noun.head and noun.head.lower == "at"  # "at a healthy rate"
        return noun.concept.entry.target is None or bool(manner)

    def _completing_object(self, match: Match) -> Iterator[Word | None]:
        """The profits of "eat into profits". A state there is where the path leads instead."""
        last = match.words[-1]
        noun = last.child("pobj") if len(match.words) > 1 and last.pos in ("ADP", "PART") else None
        is_path = (
            last.lower in self._grammar.paths and last.lower not in self._grammar.complement_prepositions
        )
        if not (noun and is_path and noun.concept and noun.concept.frame.is_state):
            yield noun

    def _verb_object(self, match: Match) -> Iterator[Word | None]:
        verb = match.anchor.head
        if verb and (found := verb.child("dobj")) and not self._is_amount(found):
            yield found

    def _by_phrase(self, match: Match) -> Iterator[Word | None]:
        verb = match.anchor
        # After a particle, the parser takes "by" for any preposition.
        beside = (word for word in verb.children if word.lower == "by" and word.i > verb.i)
        by = verb.child("agent") or (
            next(beside, None) if verb.child("auxpass") and verb.child("prt") else None
        )
        yield by.child("pobj") if by else None

    def _complement(self, match: Match) -> Iterator[Word | None]:
        noun = match.anchor
        found = list(self._complements(noun, tuple(self._grammar.complement_prepositions)))
        if noun.dep in ("dobj", "attr") and noun.head:  # The parser often hangs it from the verb instead.
            preposition = next((word for word in noun.head.children if word.i == noun.i + 1), None)
            if preposition and preposition.lower in self._grammar.complement_prepositions:
                found += filter(None, [preposition.child("pobj")])
        return (word for word in found if not _only_locates(word))

    def _recipient(self, match: Match) -> Iterator[Word | None]:
        """Exports in "gave exports a boost"."""
        verb = match.anchor.head
        if verb and match.anchor.dep == "dobj" and (recipient := verb.child("dative")):
            yield recipient.child("pobj") or recipient

    def _idiom_recipient(self, match: Match) -> Iterator[Word | None]:
        """The economy in "dealt the economy a blow" and "dealt a blow to the economy"."""
        verb, noun = match.anchor, match.words[-1]
        if len(match.words) > 1 and noun.pos in NOMINAL:
            for child in verb.children:
                if child.dep == "dative" or (child.dep == "dobj" and child.i < noun.i):
                    yield child.child("pobj") or child
            yield from self._complements(noun, ("to", "on", "of"))
            yield from self._complements(verb, ("to", "on"))

    def _modifier(self, match: Match) -> Iterator[Word | None]:
        noun = match.anchor
        yield from self._modifiers(noun)
        if noun.dep == "compound" and noun.head and not noun.term:
            yield noun.head if not noun.head.concept or not noun.head.concept.is_a("plan") else None

    def _possessor(self, match: Match) -> Iterator[Word | None]:
        yield match.anchor.child("poss")

    def _modified_noun(self, match: Match) -> Iterator[Word | None]:
        word = match.anchor
        while word.dep == "conj" and word.head and word.head.pos not in NOMINAL:
            word = word.head
        if word.dep in PREMODIFIERS and word.head and word.head.pos not in VERBAL and word.i < word.head.i:
            yield word.head

    @staticmethod
    def _modifiers(noun: Word) -> Iterator[Word]:
        return (
            word
            for word in reversed(noun.children)
            if word.dep in PREMODIFIERS and (word.concept or word.pos == "NOUN")
        )

    @staticmethod
    def _complements(noun: Word, prepositions: tuple[str, ...]) -> Iterator[Word]:
        for preposition in noun.children:
            if (
                preposition.dep == "prep"
                and preposition.lower in prepositions
                and (found := preposition.child("pobj"))
            ):
                yield found


def conjuncts(noun: Word, excluding: Collection[str] = ()) -> list[Word]:
    """The noun and those joined to it: "output and employment"."""
    found = [noun]
    while (joined := found[-1].child("conj")) and joined.pos in NOMINAL and len(found) < FARTHEST:
        if any(word.dep == "cc" and word.lower in excluding for word in found[-1].children):
            break
        found.append(joined)
    return found


def _takes_over(modifier: Concept, frame: str, noun: Word) -> bool:
    own = noun.concept
    if not own or not modifier.is_a(frame) or modifier.entry.target is None:
        return False
    if own.is_a("growth") and modifier.is_a("economy"):
        return False  # "GDP growth" is still a rate.
    return own.entry.target is None or not modifier.entry.concrete


def _only_locates(word: Word) -> bool:
    """ "in March" and "in Japan" say when and where, not what."""
    return (
        word.head is not None
        and word.head.lower == "in"
        and (word.actor is not None or word.pos in ("NUM", "PROPN"))
    )
