"""States as places: the recession that an economy falls into, is stuck in or is pulled out of."""

from collections.abc import Iterator

from karma import analysis
from karma.knowledge.grammar import Grammar
from karma.language.event import Event
from karma.language.scope import scope_of
from karma.language.syntax import Syntax
from karma.language.words import NOMINAL, VERBAL, Referent, Sentence, Word

FARTHEST = 5


class Landmarks:
    def __init__(self, grammar: Grammar, syntax: Syntax) -> None:
        self._grammar, self._syntax = grammar, syntax

    def place(self, sentence: Sentence, events: list[Event]) -> list[Event]:
        """Give each named state to the event that leads there, and return the rest as new events."""
        movers = {event.anchor: event for event in events if event.xschema and not event.landmark}
        own = {event.word: event for event in events if event.xschema}
        added = []
        for word in self._free_states(sentence, events):
            path, preposition = self._path_to(word)
            mover = _leading_event(preposition or word, movers) if preposition or word.dep == "dobj" else None
            is_place = word.concept is not None and word.concept.frame.is_state
            if is_place and mover and not mover.landmark and _can_lead(mover, path):
                explicit = path == "into" and preposition is not None and preposition.lower != "to"
                keeps_own = mover.path == "around" or (mover.path and not explicit and path != "out_of")
                mover.landmark, mover.path = Referent(word, word.concept), mover.path if keeps_own else path
                mover.scope.again |= any(cue.again for _, cue in word.cues)
                if word in own:
                    own[word].silent = True  # A slump that is left behind is not also under way.
            elif word not in own:
                added.append(self._state(word, path if is_place else None, sentence))
        for event in (*events, *added):
            if event.path == "into" and event.landmark and self._has_lasted(event.landmark):
                event.xschema, event.path = "stay", "within"
        if not any(word.concept for word in sentence.words):
            self._place_physically(sentence, movers)
        return added

    def _has_lasted(self, state: Referent) -> bool:
        """To enter a "third year of recession" is to stay in it."""
        named = self._syntax.concept_of(state.word) if state.word else None
        period = named.head.head if named and named.head and named.head.lower == "of" else None
        return bool(period and period.lower in self._grammar.periods and period.child("amod"))

    def _place_physically(self, sentence: Sentence, movers: dict[Word, Event]) -> None:
        """The cafe of "Harry walked into the cafe"."""
        for word in sentence.words:
            path, _ = self._path_to(word)
            mover = _leading_event(word, movers) if path and path != "within" else None
            if mover and mover.domain == "motion" and not mover.landmark and not mover.path:
                mover.landmark, mover.path = Referent(word), path

    def _free_states(self, sentence: Sentence, events: list[Event]) -> Iterator[Word]:
        """Words that presuppose a state, of which no event has already said something."""
        spoken_of = {self._syntax.concept_of(word) for event in events for word in _told_by(event)}
        themes = {theme.concept for event in events if event.xschema for theme in event.themes}
        for word in sentence.words:
            concept = word.concept
            if concept and concept.frame.notions.get("in") and word not in spoken_of:
                is_free = concept.frame.place or concept not in themes
                if is_free and self._syntax.concept_of(word) is word:
                    yield word

    def _path_to(self, noun: Word) -> tuple[analysis.Path | None, Word | None]:
        preposition = noun.head if noun.dep == "pobj" else None
        if not preposition or not preposition.head:
            return None, None
        paths, above = self._grammar.paths, preposition.head
        # "out" may be the head of "of", or hang beside it as the verb's particle.
        before = next((word for word in (above, *above.children) if word.i == preposition.i - 1), above)
        path = paths.get(f"{before.lower} {preposition.lower}") or paths.get(preposition.lower)
        if not path and preposition.lower == "of" and self._is_region(above):
            outer = self._path_to(above)
            return outer if outer[0] else (None, preposition)
        return path, preposition

    def _is_region(self, noun: Word) -> bool:
        """As in "into the depths of recession", but not "in spite of" or "in the wake of" it."""
        is_timed = noun.governs and noun.governs.lag
        return noun.pos == "NOUN" and not (noun.concept or is_timed or noun.lower in self._grammar.conceding)

    def _state(self, noun: Word, path: analysis.Path | None, sentence: Sentence) -> Event:
        """ "is in recession", "went into recession", or just "the recession"."""
        verb = next((word for word in noun.ancestors() if word.pos not in ("ADP", "ADV")), None)
        locating = noun.head is not None and noun.head.lower in ("into", "of", "in")
        if not (path and locating and verb and verb.pos in VERBAL):
            path, verb = None, None
        subject = self._syntax.subject_of(verb) if verb else None
        scope = scope_of(verb or noun, [noun], sentence, self._grammar)
        return Event(
            sentence=sentence,
            word=noun,
            anchor=verb or noun,
            expression=(noun.start, noun.end),
            scope=scope,
            construction="location" if verb else "mention",
            xschema="stay" if path in (None, "within") else "enter",
            parameters=scope.graded({}),
            path=path or "within",
            themes=[Referent(subject)] if subject else [],
            landmark=Referent(noun, noun.concept),
        )


def _leading_event(word: Word, movers: dict[Word, Event]) -> Event | None:
    """The event that a phrase hangs from: through prepositions and nouns, but not past a verb."""
    for distance, head in enumerate(word.ancestors()):
        if head in movers:
            return movers[head]
        if head.pos in VERBAL or distance == FARTHEST:
            beside = [
                movers[child]
                for child in head.children
                if child in movers and 0 < word.i - child.i <= FARTHEST
            ]
            return beside[-1] if beside else None
    return None


def _can_lead(mover: Event, path: analysis.Path | None) -> bool:
    """Only an economy or a plan is in a state: sales that "fell in the recession" only fell during it."""
    if mover.path or path in ("into", "around"):
        return True
    concepts = [theme.concept for theme in mover.themes if theme.concept]
    whole = all(concept.is_a("economy") or concept.is_a("plan") for concept in concepts)
    return path is not None and whole and (path != "within" or mover.anchor.pos in VERBAL)


def _told_by(event: Event) -> Iterator[Word]:
    """An adjective or noun takes its theme as given ("a deep recession"); a predicate does not."""
    referents = [event.landmark]
    predicates = event.anchor.dep not in ("amod", "compound") and event.word.pos not in NOMINAL
    if event.xschema and (predicates or not event.domain):
        referents += event.themes
    if event.xschema and (event.anchor.child("agent") or event.construction == "copula"):
        referents.append(event.agent)
    return (r.word for r in referents if r and r.word and r.word is not event.word)
