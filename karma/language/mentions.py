"""Marking the words that name an actor or an economic concept."""

from karma.knowledge import Knowledge
from karma.knowledge.actors import ActorName
from karma.language.phrases import Phrases
from karma.language.words import VERBAL, Sentence, Word, root_of

# The concept that each way of naming an economy stands for.
STANDS_FOR = {
    "names": "nation", "places": "place", "institutions": "government", "leaders": "government",
    "banks": "central_bank", "currencies": "currency",
}  # fmt: skip


class Mentions:
    def __init__(self, knowledge: Knowledge) -> None:
        self._concepts = knowledge.targets.concepts
        names = list(knowledge.actors.phrases())
        others: list[tuple[str, ActorName | None]] = [(name, None) for name in knowledge.grammar.not_actors]
        capitalised = [(name.capitalize(), named) for name, named in names if name.islower()]
        self._actors = Phrases([*capitalised, *names, *others])
        self._caseless_actors = Phrases((name.lower(), named) for name, named in [*names, *others])
        self._terms = Phrases((word.lower(), c) for c in self._concepts.values() for word in c.entry.words)
        self.spellings = {name.lower(): name for name, _ in names if " " not in name}

    def mark(self, sentence: Sentence) -> None:
        words = sentence.words
        forms, lemmas = [word.lower for word in words], [word.lemma for word in words]
        for start, end, concept in self._terms.find(forms, lemmas):
            head = root_of(words[start:end])
            _mend_infinitive(head, words)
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


def _mend_infinitive(word: Word, words: list[Word]) -> None:
    """In "obstacles to trade" the parser takes the concept for a verb."""
    if word.tag == "VB" and word.i > 1 and not word.child("dobj", "prep"):
        noun, to = words[word.i - 2 : word.i]
        if to.tag == "TO" and to.head is word and noun.pos == "NOUN" and word not in noun.ancestors():
            to.attach(noun, "prep")
            word.attach(to, "pobj")
            to.pos, to.tag, word.pos, word.tag = "ADP", "IN", "NOUN", "NN"
