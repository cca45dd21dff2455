"""Marking the words that name an actor or an economic concept, and those that are grammatical cues."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from karma.knowledge import Knowledge
from karma.knowledge.actors import ActorName
from karma.language.words import NOMINAL, VERBAL, Sentence, Word, root_of

T = TypeVar("T")

# A cue inside a phrase like "in the coming months" belongs to the word that the phrase hangs from.
INSIDE_PHRASE = frozenset({"pobj", "prep", "npadvmod", "nummod", "quantmod", "cc"})
STANDS_FOR = {
    "names": "nation", "places": "place", "institutions": "government", "leaders": "government",
    "banks": "central_bank", "currencies": "currency",
}  # fmt: skip
YEARS = range(1800, 2100)


class Phrases(Generic[T]):
    """Finds listed phrases, longest first. Each word may match by its form or its lemma."""

    def __init__(self, phrases: Iterable[tuple[str, T]]) -> None:
        self._by_first: dict[str, list[tuple[list[str], T]]] = {}
        for phrase, value in phrases:
            first, *rest = phrase.replace("'s", " 's").split() or [""]
            self._by_first.setdefault(first, []).insert(0, (rest, value))  # A later entry wins.
        for candidates in self._by_first.values():
            candidates.sort(key=lambda candidate: -len(candidate[0]))

    def find(self, forms: list[str], lemmas: list[str]) -> Iterator[tuple[int, int, T]]:
        stop, by_first = 0, self._by_first
        for start, (form, lemma) in enumerate(zip(forms, lemmas, strict=True)):
            if start < stop or (form not in by_first and lemma not in by_first):
                continue
            candidates = by_first.get(form, [])
            if lemma != form and lemma in by_first:
                candidates = sorted(candidates + by_first[lemma], key=lambda candidate: -len(candidate[0]))
            for rest, value in candidates:
                end = start + 1 + len(rest)
                if end <= len(forms) and all(w in (forms[n], lemmas[n]) for n, w in enumerate(rest, start + 1)):
                    yield start, end, value
                    stop = end
                    break


def _governed(phrase: list[Word], words: list[Word]) -> Word | None:
    """The verb or adjective right after a phrase such as "about to"."""
    following = words[phrase[-1].i + 1 : phrase[-1].i + 2]
    return next((word for word in following if word.pos in ("VERB", "ADJ") and word.dep != "amod"), None)


class Mentions:
    def __init__(self, knowledge: Knowledge) -> None:
        self._grammar = grammar = knowledge.grammar
        self._concepts = knowledge.targets.concepts
        names = list(knowledge.actors.phrases())
        others: list[tuple[str, ActorName | None]] = [(name, None) for name in grammar.not_actors]
        capitalised = [(name.capitalize(), named) for name, named in names if name.islower()]
        self._actors = Phrases([*capitalised, *names, *others])
        self._caseless_actors = Phrases((name.lower(), named) for name, named in [*names, *others])
        self._terms = Phrases((word.lower(), c) for c in self._concepts.values() for word in c.entry.words)
        self._modifiers = Phrases((word, cue) for cue in grammar.modifiers for word in cue.words)
        self._governors = Phrases((word, cue) for cue in grammar.governors for word in cue.words)
        self.spellings = {name.lower(): name for name, _ in names if " " not in name}

    def mark_names(self, sentence: Sentence) -> None:
        words = sentence.words
        forms, lemmas = [word.lower for word in words], [word.lemma for word in words]
        for start, end, concept in self._terms.find(forms, lemmas):
            head = root_of(words[start:end])
            if end - start > 1 or head.pos not in VERBAL or head.dep in ("amod", "compound", "pobj", "nsubj"):
                head.concept = concept
                for word in words[start:end]:
                    word.term = head if word is not head else None
        texts = forms if sentence.recased else [word.text for word in words]
        actors = self._caseless_actors if sentence.recased else self._actors
        for start, end, named in actors.find(texts, texts):
            if named:
                self._mark_actor(words[start:end], named)

    def _mark_actor(self, name: list[Word], named: ActorName) -> None:
        head = root_of(name)
        head.actor = named
        if not named.certain:
            return
        stands_for = STANDS_FOR.get(named.naming)
        if len(name) > 1 or not head.concept:
            for word in name:
                word.concept, word.term = None, (head if word is not head else None)
            head.concept = self._concepts[stands_for] if stands_for else None

    def mark_cues(self, sentence: Sentence) -> None:
        words = sentence.words
        forms, lemmas = [word.lower for word in words], [word.lemma for word in words]
        for start, end, cue in self._governors.find(forms, lemmas):
            phrase = words[start:end]
            root = root_of([word for word in phrase if word.tag != "TO"] or phrase)
            root.governs = cue
            if len(phrase) > 1 and (governed := _governed(phrase, words)) and root not in governed.ancestors():
                if governed not in root.ancestors():
                    governed.attach(root, "xcomp")
                else:  # The parser hung the phrase from what it governs: "far from finished".
                    governed.cues += ((root, cue),)
        for start, end, cue in self._modifiers.find(forms, forms):
            phrase = words[start:end]
            root = root_of([word for word in phrase if word.lower not in self._grammar.paths] or phrase)
            if cue.lag is not None and root.dep in ("prep", "ROOT", "advcl") and len(phrase) == 1:
                continue  # "after the fall" dates the fall, not what it hangs from.
            if len(phrase) == 1 and root.pos in ("NOUN", "PROPN") and root.dep in ("pobj", "dobj", "nsubj") and cue.lag is None and not cue.negates:
                continue  # "its potential", "in May"
            if cue.negates and root.dep in ("cc", "nsubj", "nsubjpass"):
                # "Nor" negates what follows it. A subject "nothing" is read from its verb.
                joined = root.head.child("conj") if root.dep == "cc" and root.head else root
                if joined and not (root.dep == "cc" and joined.pos in NOMINAL):
                    joined.cues += ((root, cue),)
            elif owner := self._owner(root, dating=cue.lag is not None or cue.modality == "forecast"):
                owner.cues += ((root, cue),)
        for word in words:
            if word.tag == "CD" and len(word.text) == 4 and word.text.isdecimal() and int(word.text) in YEARS:
                dated = word.dep in ("pobj", "nummod", "compound", "nmod", "npadvmod")
                if dated and (owner := self._owner(word, dating=True)):
                    owner.year = int(word.text)

    def _owner(self, word: Word, *, dating: bool) -> Word | None:
        """What a cue qualifies, or None if it only dates a point of comparison."""
        for head in word.ancestors():
            if dating and head.pos not in NOMINAL and head.lemma in self._grammar.comparing:
                return None
            measures = head.concept and head.concept.entry.target is None
            if head.dep not in INSIDE_PHRASE or not (head.pos == "ADP" or (dating and measures)):
                return head
        return word
