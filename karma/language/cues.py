"""Marking the small words of negation, aspect, modality, degree and time, and what each belongs to."""

from karma.knowledge.grammar import Cue, Grammar
from karma.language.phrases import Phrases
from karma.language.words import NOMINAL, Sentence, Word, root_of

# A cue inside a phrase like "in the coming months" belongs to the word that the phrase hangs from.
INSIDE_PHRASE = frozenset({"pobj", "prep", "npadvmod", "nummod", "quantmod", "cc"})
DATING = frozenset({"pobj", "nummod", "compound", "nmod", "npadvmod"})
YEARS = {str(year): year for year in range(1800, 2100)}


class Cues:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._modifiers = Phrases((word, cue) for cue in grammar.modifiers for word in cue.words)
        self._governors = Phrases((word, cue) for cue in grammar.governors for word in cue.words)

    def mark(self, sentence: Sentence) -> None:
        words = sentence.words
        forms = [word.lower for word in words]
        for start, end, cue in self._governors.find(forms, [word.lemma for word in words]):
            _mark_governor(words[start:end], cue, words[end] if end < len(words) else None)
        for start, end, cue in self._modifiers.find(forms, forms):
            phrase = words[start:end]
            root = root_of([word for word in phrase if word.lower not in self._grammar.paths] or phrase)
            if (len(phrase) > 1 or _acts_as_modifier(root, cue)) and (
                owner := self._modified(root, cue, words)
            ):
                owner.cues += ((root, cue),)
        for word in words:
            if word.text in YEARS and word.dep in DATING and (owner := self._owner(word, dating=True)):
                owner.year = YEARS[word.text]

    def _modified(self, root: Word, cue: Cue, words: list[Word]) -> Word | None:
        around = words[max(root.i - 1, 0) : root.i + 2]
        if cue.negates and around[0].text == "," and around[-1].dep == "det":
            return around[-1].head  # "a slowdown, not a recession"
        if cue.negates and root.dep.startswith("nsubj"):
            return root  # A subject "nothing" is read from its verb.
        if (
            cue.negates and root.dep == "cc"
        ):  # "Nor" negates what follows; a subject is negated once, by "neither".
            joined = root.head.child("conj") if root.head else None
            return joined if joined and joined.pos not in NOMINAL else None
        return self._owner(root, dating=cue.lag is not None or cue.modality == "forecast")

    def _owner(self, word: Word, *, dating: bool) -> Word | None:
        """What a cue qualifies, or None if it only dates a point of comparison."""
        for head in word.ancestors():
            if dating and head.pos not in NOMINAL and head.lemma in self._grammar.comparing:
                return None
            measures = head.concept and head.concept.entry.target is None
            if head.dep not in INSIDE_PHRASE or not (head.pos == "ADP" or (dating and measures)):
                return head
        return word


def _mark_governor(phrase: list[Word], cue: Cue, following: Word | None) -> None:
    root = root_of([word for word in phrase if word.tag != "TO"] or phrase)
    root.governs = cue
    # A phrase such as "about to" governs the predicate after it, however the parser joined the two.
    predicate = (
        following if following and following.pos in ("VERB", "ADJ") and following.dep != "amod" else None
    )
    if len(phrase) == 1 or not predicate or root in predicate.ancestors():
        return
    if predicate in root.ancestors():
        predicate.cues += ((root, cue),)
    else:
        predicate.attach(root, "xcomp")


def _acts_as_modifier(word: Word, cue: Cue) -> bool:
    """Not so in "its potential" or "in May"; and "after the fall" dates only the fall."""
    if word.dep == "intj":
        return False
    if cue.lag is not None:
        return word.dep not in ("prep", "ROOT", "advcl", "mark")
    return cue.negates or word.pos not in ("NOUN", "PROPN") or word.dep not in ("pobj", "dobj", "nsubj")
