"""Marking the words that name an actor or an economic concept."""

from itertools import takewhile

from karma.knowledge import Knowledge
from karma.knowledge.actors import ActorName
from karma.language.cues import YEARS
from karma.language.pairs import Pairs
from karma.language.phrases import Phrases
from karma.language.words import VERBAL, Sentence, Word, root_of

# The concept that each way of naming an economy stands for.
STANDS_FOR = {
    "names": "nation", "places": "place", "capital": "government",
    "institutions": "government", "leaders": "government",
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
        self._excepting = Phrases((phrase, None) for phrase in knowledge.grammar.excepting)
        self._pairs = Pairs(knowledge.grammar)
        self.spellings = {name.lower(): name for name, _ in names if " " not in name}

    def mark(self, sentence: Sentence, previous: Sentence | None) -> None:
        words = sentence.words
        forms, lemmas = [word.lower for word in words], [word.lemma for word in words]
        for start, end, concept in self._terms.find(forms, lemmas):
            _mend_infinitive(words[start:end], words)
            head = root_of(words[start:end])
            if concept.is_a("currency") and _is_counted(start, words):
                continue
            if end - start > 1 or head.pos not in VERBAL or head.dep in ("amod", "compound", "pobj", "nsubj"):
                head.concept = concept
                for word in words[start:end]:
                    word.term = head if word is not head else None
        texts = forms if sentence.recased else [word.text for word in words]
        actors = self._caseless_actors if sentence.recased else self._actors
        for start, end, named in actors.find(texts, texts):
            if named and named.naming == "currencies" and _is_counted(start, words):
                root_of(words[start:end]).actor = named._replace(naming="hints")
            elif named:
                self._mark_actor(words[start:end], named)
        for word in words:
            if word.actor and word.actor.naming == "institutions":
                _give_to_owner(word)
        for _, end, _ in self._excepting.find(forms, forms):
            _set_aside(words[end:])
        self._pairs.mark(sentence, previous)

    def is_term(self, word: Word) -> bool:
        return any(self._terms.find([word.lower], [word.lemma]))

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


def _give_to_owner(institution: Word) -> None:
    """ "Brazil's Congress" is not the one that the bare name means."""
    for word in institution.children:
        if word.actor and word.actor.naming in ("names", "adjectives") and word.dep in ("poss", "amod"):
            institution.actor = ActorName(word.actor.code, "institutions")


def _set_aside(following: list[Word]) -> None:
    """The economies listed after "except" take part in the story, but not in what that clause says."""
    listed = list(
        takewhile(lambda word: _is_country(word.term or word) or word.dep in ("det", "cc"), following)
    )
    if any(word.lower == "from" for word in following[len(listed) :][:1]):
        return  # To exclude it from a market is to do something to it.
    for word in listed:
        if word.actor and _is_country(word):
            word.excepted, word.actor = word.actor.code, None


def _is_country(word: Word) -> bool:
    return word.actor is not None and word.actor.naming == "names" and word.dep not in ("poss", "compound")


def _is_counted(start: int, words: list[Word]) -> bool:
    """In "a 70 billion euro bailout" the euro is only the unit of a sum."""
    before = words[start - 1]
    return start > 0 and (before.pos == "NUM" or before.text[0].isdigit()) and before.text not in YEARS


def _mend_infinitive(term: list[Word], words: list[Word]) -> None:
    """In "obstacles to trade" and "an axe to import duties" the parser takes a concept for a verb."""
    first, last = term[0], term[-1]
    complete = len(term) > 1 or not first.child("dobj", "prep")
    if first.tag == "VB" and first.i > 1 and complete:
        noun, to = words[first.i - 2 : first.i]
        if (
            to.tag == "TO"
            and to.head is first
            and noun.pos == "NOUN"
            and not set(term) & set(noun.ancestors())
        ):
            to.attach(noun, "prep")
            last.attach(to, "pobj")
            for word in term[:-1]:
                word.attach(last, "compound")
            to.pos, to.tag, first.pos, first.tag = "ADP", "IN", "NOUN", "NN"
