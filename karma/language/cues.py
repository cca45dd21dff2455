"""Marking the small words of negation, aspect, modality, degree and time, and what each belongs to."""

from itertools import dropwhile, takewhile

from karma.knowledge.grammar import Cue, Grammar
from karma.language.phrases import Phrases
from karma.language.words import NOMINAL, VERBAL, Period, Sentence, Word, root_of

# A cue inside a phrase like "in the coming months" belongs to the word that the phrase hangs from.
INSIDE_PHRASE = frozenset({"pobj", "prep", "npadvmod", "nummod", "quantmod", "cc"})
OWN_CLAUSE = frozenset({"conj", "advcl", "ccomp", "parataxis"})
DATING = frozenset({"pobj", "nummod", "compound", "nmod", "npadvmod"})
YEARS = {str(year): year for year in range(1800, 2100)}
PLAIN = Cue(words=[])
DEADLINE = Cue(words=[], modality="forecast", distant=True)
COMPARATIVES = ("JJR", "RBR")
COMPARISON_REACH = 9


class Cues:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._modifiers = Phrases((word, cue) for cue in grammar.modifiers for word in cue.words)
        self._governors = Phrases((word, cue) for cue in grammar.governors for word in cue.words)
        self._periods = Phrases(grammar.calendar.items())
        self._unsurpassed = Phrases((word, None) for word in grammar.unsurpassed)

    def mark(self, sentence: Sentence) -> None:
        words = sentence.words
        forms = [word.lower for word in words]
        for start, end, cue in self._governors.find(forms, [word.lemma for word in words]):
            _mark_governor(words[start:end], cue, words[end] if end < len(words) else None)
            if words[end - 1].pos == "NOUN":
                _reunite(words[end - 1], words[end : end + 3])
        affirming = {
            n
            for start, end, _ in self._unsurpassed.find(forms, forms)
            if self._is_compared(words[end : end + COMPARISON_REACH])
            for n in range(start, end)
        }
        for start, end, cue in self._modifiers.find(forms, forms):
            if start in affirming or (cue.aspect == "almost" and _is_modal(words[end : end + 1])):
                continue
            phrase = words[start:end]
            root = root_of([word for word in phrase if word.lower not in self._grammar.paths] or phrase)
            if (len(phrase) > 1 or _acts_as_modifier(root, cue)) and (
                owner := self._modified(root, cue, words)
            ):
                owner.cues += ((root, cue),)
        self._mark_dates(words, forms)

    def _mark_dates(self, words: list[Word], forms: list[str]) -> None:
        for word in words:
            if word.text in YEARS and word.dep in DATING and (owner := self._dated(word, words)):
                owner.year = YEARS[word.text]
                if self._is_deadline(word):
                    owner.cues += ((word, DEADLINE),)
        for start, end, months in self._periods.find(forms, forms):
            word = words[end - 1]
            is_date = word.dep in ("pobj", "npadvmod") and not word.child("compound")  # Not "Theresa May".
            is_range = "/" in forms[max(start - 1, 0) : end + 1]
            is_bygone = forms[start - 1 : start] == ["last"]
            if is_date and not (is_range or is_bygone) and (owner := self._dated(word, words)):
                year = next((YEARS[form] for form in forms[end : end + 2] if form in YEARS), None)
                owner.period = owner.period or Period(*months, year)

    def _is_deadline(self, year: Word) -> bool:
        """As in "sees it rising by 2030", but not in "had risen by 1990"."""
        verbs = (word for word in year.ancestors() if word.lemma not in self._grammar.reporting)
        return bool(year.head and year.head.lower == "by") and all(w.tag not in ("VBD", "VBN") for w in verbs)

    def _dated(self, date: Word, words: list[Word]) -> Word | None:
        """Not the rise of "rose to 35 from 34 in January", though the parser may hang the date from it."""
        if not (owner := self._owner(date, dating=True)):
            return None
        since_verb = takewhile(
            lambda word: word.pos not in ("VERB", "AUX", "CCONJ"), words[owner.i + 1 : date.i][::-1]
        )
        return None if any(word.lemma in self._grammar.figures.former for word in since_verb) else owner

    def _is_compared(self, following: list[Word]) -> bool:
        """As in "never been in finer shape", but not "never led to lower taxes" or "never higher than 3%"."""
        grammar = self._grammar
        for n, word in enumerate(following):
            if word.lower in grammar.clause_breaks or word.dep in ("cc", "mark") or word.tag == "TO":
                break
            if word.tag in COMPARATIVES:
                verb = next((head for head in word.ancestors() if head.pos in VERBAL), None)
                bounded = any(later.pos == "NUM" for later in following[n + 1 : n + 3])
                states = word.dep != "amod" or (verb is not None and verb.lemma in grammar.auxiliaries)
                return states and not bounded
            if word.lower in grammar.emphatic:
                grades = any(w.pos == "ADJ" and w.dep != "amod" for w in following[n + 1 : n + 2])
                return grades or word.dep in ("advmod", "amod", "predet")  # Not "never tried this plan".
        return False

    def _modified(self, root: Word, cue: Cue, words: list[Word]) -> Word | None:
        around = words[max(root.i - 1, 0) : root.i + 2]
        if cue.negates and around[0].text == "," and around[-1].dep == "det":
            return around[-1].head  # "a slowdown, not a recession"
        if cue.negates and self._is_afterthought(root, around[0]):
            return around[-1] if around[-1].i > root.i else None
        if cue.negates and root.dep.startswith("nsubj"):
            return root  # A subject "nothing" is read from its verb.
        if cue.negates and root.dep == "cc":
            # "Nor" negates what follows; a subject is negated once, by "neither".
            joined = (root.head.child("conj") if root.head else None) or around[-1]
            of_nouns = joined.pos in NOMINAL and (root.head or joined).pos in NOMINAL
            return None if of_nouns or joined is root else joined
        if root.pos == "VERB" and root.dep in OWN_CLAUSE:
            return root  # "Prices rose, and more is expected" does not expect the rise.
        if cue.lag:
            return self._dated(root, words)
        return self._owner(root, dating=cue.lag == 0 or cue.modality == "forecast")

    def _is_afterthought(self, negation: Word, before: Word) -> bool:
        """In "it fell, but not by much" the fall stands, though the parser hangs "not" from it."""
        breaks = before.text == "," or before.lower in self._grammar.contrast | self._grammar.conceding
        head = self._owner(negation, dating=False)
        return breaks and negation.dep == "neg" and head is not None and head.i < before.i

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
    root.governs = _before_gerund(root, cue, following) if cue.gerund else cue
    # A phrase such as "about to" governs the predicate after it, however the parser joined the two.
    predicate = (
        following if following and following.pos in ("VERB", "ADJ") and following.dep != "amod" else None
    )
    if len(phrase) == 1 or not predicate or (root in predicate.ancestors() and predicate.dep != "conj"):
        return
    if predicate in root.ancestors():
        predicate.cues += ((root, cue),)
    else:
        predicate.attach(root, "xcomp")


def _reunite(governor: Word, following: list[Word]) -> None:
    """In "no sign yet of a recovery" the adverb hides from the parser what the sign is of."""
    rest = list(dropwhile(lambda word: word.pos in ("ADV", "DET", "PRON"), following))
    parted = 0 < len(rest) < len(following) and rest[0].lower == "of"
    if parted and rest[0] not in governor.ancestors():
        rest[0].attach(governor, "prep")


def _before_gerund(governor: Word, cue: Cue, following: Word | None) -> Cue | None:
    """To finish "raising rates" is to stop, but to finish "building the dam" is an event of its own."""
    if not following or not following.lower.endswith("ing"):
        return PLAIN
    noun = following.child("dobj")
    has_goal = following.child("prt") or (noun and noun.child("det", "poss"))
    return None if has_goal and not governor.child("neg") else cue


def _is_modal(words: list[Word]) -> bool:
    """What is "almost certain" or "all but impossible" is not what almost happens."""
    return any(w.pos == "ADJ" and w.governs and (w.governs.modality or w.governs.negates) for w in words)


def _acts_as_modifier(word: Word, cue: Cue) -> bool:
    """Not so in "its potential" or "in May"; and "after the fall" dates only the fall."""
    if word.dep == "intj" or word.actor:
        return False
    if cue.lag is not None:
        is_main_verb = word.pos == "VERB" and word.dep not in ("aux", "amod")  # "is having trouble"
        return not is_main_verb and word.dep not in ("prep", "ROOT", "advcl", "mark")
    if cue.modality and word.dep == "aux":  # The parser takes the month in "May sales fell" for a modal.
        return not (word.text.istitle() and word.head and word.head.tag in ("VBD", "VBZ"))
    if cue.modality and word.pos == "PROPN":
        return False
    return cue.negates or word.pos not in ("NOUN", "PROPN") or word.dep not in ("pobj", "dobj", "nsubj")
