"""Whose economy each event is about."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from karma.analysis import UNKNOWN_ACTOR
from karma.knowledge import Knowledge
from karma.knowledge.actors import ActorName
from karma.language.event import Event
from karma.language.syntax import SUBJECTS, conjuncts
from karma.language.words import NOMINAL, VERBAL, Sentence, Word

# How strongly each way of naming an economy suggests that the story is about it.
SALIENCE = {
    "names": 1,
    "adjectives": 1,
    "institutions": 1,
    "banks": 1,
    "leaders": 0.8,
    "capital": 0.6,
    "places": 0.5,
    "currencies": 0.4,
    "shared": 1,
    "hints": 0.01,
}
OPENING_BONUS = 2.5
OWNER_BONUS = 1.4
MEMORY = 1  # Sentences for which another economy stays the subject without being named again.
FARTHEST = 7
WORLD = "WLD"
GROUPS = frozenset({WORLD, "EUU", "EMU"})
BACKDROP = 0.55  # "Global" and "world" more often set the scene than name the subject.
OWNING = frozenset({"poss", "amod", "compound", "nmod", "nummod"})
LOCATING = frozenset({"in", "of", "across", "through", "throughout", "within", "for"})
REACHING = frozenset({"to", "into"})


def main_actor(sentences: list[Sentence]) -> str:
    """The economy named most, with earlier names counting for more."""
    scores: dict[str, float] = defaultdict(float)
    opened = False
    for n, sentence in enumerate(sentences):
        for word in sentence.words:
            if word.actor and not _is_field(word, word.actor):
                salience = SALIENCE[word.actor.naming] * (BACKDROP if word.actor.code == WORLD else 1)
                salience *= OWNER_BONUS if _owns_concept(word) else 1
                if not opened and n < 2 and salience > 0.5:
                    salience, opened = salience * OPENING_BONUS, True
                scores[word.actor.code] += salience / (1 + n) ** 0.5
    return max(scores, key=scores.__getitem__, default=UNKNOWN_ACTOR)


def _owns_concept(name: Word) -> bool:
    return name.dep in OWNING and name.head is not None and name.head.concept is not None


class Attribution:
    """Follows a story sentence by sentence, remembering the economy last spoken of."""

    def __init__(self, main: str, knowledge: Knowledge) -> None:
        self._spreading, self._inflicting = knowledge.grammar.spreading, knowledge.grammar.inflicting
        self._namesakes = knowledge.actors.namesakes(main)
        self._main = self._before = self._recent = main
        self._paragraph = self._unnamed = 0
        self._last_named: str | None = None  # In the sentence before: what "there" means.
        self._turn = 0  # The word of this sentence at which `_recent` takes over from `_before`.

    def enter(self, sentence: Sentence) -> None:
        self._unnamed += 1
        if sentence.paragraph != self._paragraph or self._unnamed > MEMORY:
            self._paragraph, self._recent = sentence.paragraph, self._main
        self._claim_names(sentence)
        names = [name.code for _, name in _names(sentence.words)]
        if not names and any(word.lower == "there" and word.dep == "advmod" for word in sentence.words):
            self._recent = self._last_named or self._recent
        self._before, self._turn, self._last_named = self._recent, 0, names[-1] if names else None

    def _claim_names(self, sentence: Sentence) -> None:
        """In a story of Georgia that is the country, and in one of Peru a bare "Congress" is Peru's."""
        for word in sentence.words:
            if word.actor and word.actor == (self._main, "shared"):
                word.actor = word.actor._replace(naming="names")
            elif word.actor and word.text in self._namesakes:
                others = (other.actor.code for other in sentence.words if other.actor and other is not word)
                if word.actor.code not in (*others, self._last_named):
                    word.actor = word.actor._replace(code=self._main)

    def assign(self, event: Event) -> None:
        for referent in (*event.themes, event.agent, event.landmark):
            if referent and referent.word and not referent.actor:
                referent.actor = owner(referent.word)
        named = next(filter(None, self._candidates(event)), None)
        event.also = [
            code
            for word in filter(None, (event.anchor, *(t.word for t in event.themes[:1])))
            for code in _co_owners(word)
            if code != named
        ]
        event.also += [code for code in self._infected(event) if code != named]
        event.actor_named = named is not None
        event.actor = named or self._subject_at(event.word)
        if named and named != WORLD and _sets_subject(event, named):
            self._turn = self._turn if named == self._recent else event.word.i
            self._recent, self._unnamed = named, 0

    def of(self, word: Word, sentence: Sentence) -> str:
        """The economy that a phrase outside any event is about."""
        return owner(word) or self._around(word, sentence) or self._subject_at(word)

    def of_gist(self, gist: Event) -> str:
        """Its theme is only the nearest word for its topic, so a name between the two parts them."""
        told, sentence = gist.word, gist.sentence
        theme = (gist.themes[0].word if gist.themes else None) or told
        first, last = sorted((theme.i, told.i))
        if any(word.actor and theme not in word.ancestors() for word in sentence.words[first + 1 : last]):
            theme = told
        return owner(theme) or _located_after(gist) or self.of(theme, sentence)

    def _infected(self, event: Event) -> list[str]:
        """Spain in "the crisis spread to Spain"."""
        verb = event.anchor.head if event.anchor.dep == "nsubj" else event.anchor
        is_ill = event.concept is not None and (event.concept.frame.is_ill or event.concept.is_a("trouble"))
        if not (is_ill and verb and verb.lemma in self._spreading) or verb.is_negated:
            return []
        places = (word.child("pobj") for word in verb.descendants() if word.lower in REACHING)
        names = (name.actor for place in places if place for name in conjuncts(place))
        return [name.code for name in names if name and name.naming == "names"]

    def _subject_at(self, word: Word) -> str:
        return self._recent if word.i >= self._turn else self._before

    def _candidates(self, event: Event) -> Iterator[str | None]:
        policy = event.concept is not None and event.concept.entry.target in ("policy", "trade")
        if policy and event.agent and event.agent.is_actor:
            yield event.agent.actor  # "The US taxes Chinese imports" is US policy.
        if policy:
            yield _maker(event.anchor)
        yield from (theme.actor for theme in event.themes)
        yield _located_after(event)
        yield owner(event.anchor)
        yield event.landmark.actor if event.landmark else None
        yield self._around(event.anchor, event.sentence)

    def _around(self, anchor: Word, sentence: Sentence) -> str | None:
        """An economy named in the clauses above the word, else one before it that still holds."""
        for word in _above(anchor):
            subject = word.child(*SUBJECTS) if word.pos in VERBAL else None
            if subject and word.lemma in self._inflicting and _strikes_abroad(subject, word, anchor):
                return None
            found = (
                word.excepted  # "Except Japan, where it is shrinking."
                or _located(word)
                or (owner(subject) if subject else None)
                or (owner(word) if word.concept or word.actor else None)
            )
            if found and found != WORLD:
                return found
        codes = [
            name.code
            for word, name in _names(sentence.words[: anchor.i])
            if SALIENCE[name.naming] >= 1 and name.code != WORLD
            if _leads(word) or _runs_on(word, sentence.words[word.i : anchor.i])
        ]
        return None if not codes or (self._main in codes and self._before == self._main) else codes[-1]


def owner(noun: Word) -> str | None:
    """The economy that a noun phrase names or belongs to."""
    if noun.actor and noun.actor.certain:
        return noun.actor.code
    if (name := noun.child("appos")) and name.actor and name.actor.naming == "names":
        return name.actor.code
    for child in noun.children:
        is_sum = child.actor is not None and child.actor.naming == "currencies"  # "a 70 billion euro package"
        if child.dep in OWNING and not is_sum and (found := owner(child)) and not _ranks_in(found, noun):
            return found
    return _located(noun)


def _strikes_abroad(subject: Word, verb: Word, anchor: Word) -> bool:
    """In "Chinese tariffs hit exports", the exports are not China's."""
    is_barrier = subject.concept is not None and subject.concept.is_a("barrier")
    return is_barrier and verb.child("dobj") is not None and subject not in (anchor, *anchor.ancestors())


def _maker(noun: Word) -> str | None:
    """Chile in "the tariffs imposed by Chile"."""
    noun = noun.head if noun.dep == "compound" and noun.head else noun
    by = verb.child("agent") if (verb := noun.child("acl", "relcl")) else None
    return owner(maker) if by and (maker := by.child("pobj")) else None


def _sets_subject(event: Event, code: str) -> bool:
    """Whether what follows is about the same economy, unless it names another."""
    owned = any(theme.actor for theme in event.themes) or (event.agent is not None and event.agent.is_actor)
    if not owned or not event.concept or event.concept.is_a("currency"):
        return False
    names = [word for word, name in _names(event.sentence.words) if name.code == code]
    return not names or any(map(_leads, names))  # A pronoun needs no name.


def _names(words: list[Word]) -> Iterator[tuple[Word, ActorName]]:
    """The words that surely name an economy, other than as the field of a ranking."""
    for word in words:
        if word.actor and word.actor.certain and not _is_field(word, word.actor):
            yield word, word.actor


def _is_field(word: Word, name: ActorName) -> bool:
    noun = word.head.head if word.dep == "pobj" and word.head else word.head
    return noun is not None and _ranks_in(name.code, noun)


def _leads(name: Word) -> bool:
    """Whether a clause is about the economy or set in it, so that it is not named only in passing."""
    if name.actor and name.actor.naming in ("institutions", "banks"):
        return True  # These act wherever they stand.
    word = name
    while (head := word.head) and head.pos not in VERBAL and word.dep not in SUBJECTS:
        if word.dep == "pobj" and head.lower not in LOCATING:
            return False
        word = head
    if not head or word.dep in SUBJECTS or word.i < head.i:
        return True
    is_economy = word is name.head and word.concept is not None and word.concept.is_a("economy")
    return is_economy or name in (word, word.child("pobj"))


def _runs_on(name: Word, following: list[Word]) -> bool:
    """A name in passing holds for a few unbroken words, unless it is the other party: "trade with China"."""
    other_party = name.dep == "pobj" and name.head is not None and name.head.lower not in LOCATING
    return not other_party and len(following) < FARTHEST and all(word.pos != "PUNCT" for word in following)


def _above(anchor: Word) -> Iterator[Word]:
    """The word and those that it hangs from, but not the earlier items of a list that it is in."""
    listed = False
    for word in (anchor, *anchor.ancestors()):
        listed &= word.pos not in VERBAL
        if not listed:
            yield word
        listed |= _starts_afresh(word)


def _starts_afresh(item: Word) -> bool:
    """As "a slump" does after "Chinese tariffs,", where "imports" after "Chinese exports and" does not."""
    first = item.head
    if not first or item.dep != "conj" or item.pos not in NOMINAL or first.child("poss"):
        return False
    after_comma = any(word.lower == "," and first.i < word.i < item.i for word in first.children)
    return bool(item.child("det") or first.child("prep") or (after_comma and item.child(*OWNING)))


def _ranks_in(code: str, noun: Word) -> bool:
    """ "Europe's largest economy" and "the lowest inflation in Europe" are one member's."""
    if code not in GROUPS:
        return False
    if noun.head and noun.head.lower == "of" and noun.head.head:
        noun = noun.head.head
    best = any(_is_superlative(word) for word in (noun, *noun.descendants()) if word.i <= noun.i)
    is_member = not noun.concept or noun.concept.is_a("economy")
    return best and (is_member or not noun.child("poss"))


def _is_superlative(word: Word) -> bool:
    """Also "second-largest" and "fastest-growing"."""
    is_ranking = (
        len(word.tokens) > 1 and not word.concept and word.pos != "NOUN" and "est-" in f"{word.lower}-"
    )
    return word.tag in ("JJS", "RBS") or is_ranking


def _located_after(event: Event) -> str | None:
    """China in "and 2% in China": the country that follows before any new verb, clause or figure."""
    following = event.sentence.words[event.word.i : event.word.i + FARTHEST]
    for before, word in pairwise(following):
        if word.pos in VERBAL or word.pos in ("CCONJ", "SCONJ", "PUNCT"):
            break
        if before.lower == "in" and word.actor and word.actor.naming == "names" and word.dep == "pobj":
            return word.actor.code
    return None


def _co_owners(word: Word) -> list[str]:
    """Italy in "growth in Spain and Italy"."""
    places = (
        child.child("pobj") for child in word.children if child.dep == "prep" and child.lower in LOCATING
    )
    return [
        name.actor.code
        for place in places
        if place
        for name in conjuncts(place)[1:]
        if name.actor and name.actor.certain
    ]


def _located(word: Word) -> str | None:
    for preposition in word.children:
        if preposition.dep == "prep" and preposition.lower in LOCATING:
            place = preposition.child("pobj")
            if place and (found := owner(place)) and not _ranks_in(found, word):
                return found
    return None
