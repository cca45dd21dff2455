"""Building events from a sentence: who or what moves, along which path, in what aspect."""

from karma import analysis
from karma.analysis import Aspect
from karma.knowledge import Knowledge
from karma.knowledge.frames import Concept
from karma.language.event import Event, Referent
from karma.language.figures import figures
from karma.language.lexicon import WORD_CLASSES, Match
from karma.language.scope import scope_of, speaker_of
from karma.language.syntax import Syntax, conjuncts
from karma.language.words import NOMINAL, VERBAL, Sentence, Word

# Negating one of these says that the event goes on after all.
ABSENT: tuple[Aspect, ...] = ("terminative", "averted")
FARTHEST_LANDMARK = 5


class EventBuilder:
    def __init__(self, knowledge: Knowledge) -> None:
        self._grammar = knowledge.grammar
        self._schemas = knowledge.schemas
        self._concepts = knowledge.targets.concepts
        self.syntax = Syntax(knowledge.grammar)

    def build(self, sentence: Sentence, matches: list[Match]) -> list[Event]:
        events = [self._event(match, sentence) for match in matches if not _only_governs(match)]
        self._compose(events)
        events += self._states(sentence, events)
        for event in events:
            self._prefer_plan(event)
            event.aspect = self._aspect(event)
        events += figures(sentence, events, self._grammar, self.syntax)
        if events and (speaker := speaker_of(sentence, self._grammar)):
            for event in events:
                event.speaker = speaker
        return sorted(events, key=lambda event: event.word.i)

    def _event(self, match: Match, sentence: Sentence) -> Event:
        unit, sense = match.unit, match.unit.sense
        scope = scope_of(match.anchor, match.words, sentence, self._grammar)
        event = Event(
            sentence=sentence,
            word=match.image,
            anchor=match.anchor,
            expression=(match.words[0].start, match.words[-1].end),
            scope=scope,
            construction="idiom" if len(match.words) > 2 else "bare",
            unit=unit,
            xschema=sense.xschema,
            parameters=_graded(sense.parameters(), scope.degree),
            path=sense.path or (self._schemas[sense.xschema].path if sense.xschema else None),
            domain=unit.domain,
        )
        self._fill_roles(event, match)
        if sense.about:
            self._imply_theme(event, self._concepts[sense.about])
        return event

    def _imply_theme(self, event: Event, usual: Concept) -> None:
        """A recovery is the economy's unless a quantity is named. Growth, alone, is a state to be in."""
        concepts = [theme.concept for theme in event.themes if theme.concept]
        borrowed = event.construction in ("support-verb", "copula")
        if any(c.is_a("quantity") and not c.is_a("nation") and (not borrowed or c.is_a("activity")) for c in concepts):
            return
        named = event.themes[0].word if concepts else None
        if usual is event.word.concept and usual.frame.is_state:
            event.themes, event.landmark = [], Referent(event.word, usual)
            event.xschema, event.path = "stay", "within"
        else:
            event.themes = [Referent(named, usual)]

    def _fill_roles(self, event: Event, match: Match) -> None:
        syntax = self.syntax
        if match.unit.sense.theme == "subject":
            event.construction = "intransitive"
            event.themes = self._referents(syntax.at("modified_noun", match) or syntax.at("subject", match))
            objects = self._referents(syntax.at("completing_object", match) or syntax.at("object", match))
            if objects and (concept := objects[0].concept) and concept.frame.is_state:
                event.landmark, event.path = objects[0], event.path or "within"
            return
        # An idiom behaves as its class does; a single word as the parser saw it.
        seen_as = WORD_CLASSES.get(match.anchor.pos) if len(match.words) == 1 else None
        word_class = seen_as or match.unit.word_class
        event.agent = next(iter(self._referents(syntax.at("by_phrase", match))), None)
        for construction in self._grammar.constructions[word_class]:
            themes = self._referents(syntax.at(construction.theme, match))
            if construction.theme in ("complement", "completing_object"):
                themes = [theme for theme in themes if not self._is_destination(theme, event)]
            economic = [theme for theme in themes if theme.concept]
            if themes and (economic or construction.decisive or not event.themes):
                event.themes = _with_partners(economic[0], themes) if economic else themes[:1]
                event.construction = "idiom" if len(match.words) > 2 else construction.name
                agents = self._referents(syntax.at(construction.agent, match)) if construction.agent else []
                event.agent = agents[0] if agents else event.agent
                if economic or construction.decisive:
                    return

    def _is_destination(self, referent: Referent, event: Event) -> bool:
        """Recession is where "a slide to recession" and "the brink of recession" lead, not what moves."""
        if not (referent.concept and referent.concept.frame.is_state and referent.word):
            return False
        return event.path is not None

    def _referents(self, words: list[Word]) -> list[Referent]:
        referents = []
        for word in (joined for first in words for joined in conjuncts(first)):
            named = self.syntax.concept_of(word)
            concept = named.concept if named.concept and named.concept.entry.target else None
            referents.append(Referent(word, concept))
        return referents

    def _compose(self, events: list[Event]) -> None:
        """Link each event whose theme is itself an event: "the recovery stalled", "loosen the grip"."""
        nouns = {event.word: event for event in events if event.word.pos in NOMINAL}
        verbs = {event.anchor for event in events if event.anchor.pos in VERBAL and event.xschema}
        for event in events:
            above = event.anchor.head
            event.backgrounded |= event.anchor.dep == "pcomp" and above is not None and above.lower == "in" and above.head in verbs
            theme = event.themes[0] if event.themes else None
            inner = nouns.get(theme.word) if theme and theme.word else None
            if not (theme and inner and inner.xschema) or inner is event or inner.acts_on is event:
                continue
            if theme.concept and theme.concept.is_a("drag"):
                continue
            if self._schemas[inner.xschema].direction != "down":
                if not theme.concept:
                    event.themes = [Referent(theme.word, found.concept) for found in inner.themes]
                inner.backgrounded = event.anchor.pos in VERBAL
                inner.silent = event.xschema is not None and inner.word.concept is not None and inner.word.concept.entry.rate
            elif not theme.concept:
                event.acts_on = inner

    def _states(self, sentence: Sentence, events: list[Event]) -> list[Event]:
        """Make each named state the landmark of the event that leads to it, or else an event of its own."""
        by_anchor = {event.anchor: event for event in events if not event.landmark or event.landmark.word is not event.word}
        own = {event.word for event in events}
        used = {
            self.syntax.concept_of(referent.word)
            for event in events
            for referent in (*event.themes, event.landmark)
            if referent and referent.word and referent.word is not event.word and not event.acts_on
        }
        added = []
        for word in sentence.words:
            concept = word.concept
            if not concept or not concept.frame.is_state or word in used or self.syntax.concept_of(word) is not word:
                continue
            path, preposition = self._path_to(word)
            mover = _leading_event(preposition or word, by_anchor) if preposition or word.dep == "dobj" else None
            if mover and mover.word is not word and not mover.landmark and (path or mover.path) and mover.xschema and (mover.path or path != "within" or mover.anchor.pos in VERBAL) and (mover.path or not _takes_amounts(mover, path)):
                mover.landmark = Referent(word, concept)
                mover.path = _joint_path(mover, path, preposition is not None and preposition.lower == "into")
                mover.scope.again |= any(cue.again for _, cue in word.cues)
            elif word not in own:
                added.append(self._state(word, path, preposition, sentence))
        return added

    def _path_to(self, noun: Word) -> tuple[analysis.Path | None, Word | None]:
        preposition = noun.head if noun.dep == "pobj" else None
        if not preposition:
            return None, None
        paths, before = self._grammar.paths, preposition.head
        compound = paths.get(f"{before.lower} {preposition.lower}") if before else None
        if not compound and before:  # "out" may also hang beside "of", as the verb's particle.
            beside = next((word for word in before.children if word.i == preposition.i - 1), None)
            compound = paths.get(f"{beside.lower} {preposition.lower}") if beside else None
        return compound or paths.get(preposition.lower), preposition

    def _state(self, noun: Word, path: analysis.Path | None, preposition: Word | None, sentence: Sentence) -> Event:
        """ "is in recession", "went into recession", or just "the recession"."""
        verb = next((word for word in noun.ancestors() if word.pos != "ADP" and word.pos != "ADV"), None)
        explicit = preposition is not None and preposition.lower in ("into", "of", "in")
        if not (path and explicit and verb and verb.pos in VERBAL):
            path, verb = None, None
        subject = self.syntax.subject_of(verb) if verb else None
        scope = scope_of(verb or noun, [noun], sentence, self._grammar)
        return Event(
            sentence=sentence,
            word=noun,
            anchor=verb or noun,
            expression=(noun.start, noun.end),
            scope=scope,
            construction="location" if verb else "mention",
            xschema="stay" if path in (None, "within") else "enter",
            parameters=_graded({}, scope.degree),
            path=path or "within",
            themes=[Referent(subject)] if subject else [],
            landmark=Referent(noun, noun.concept),
        )

    def _prefer_plan(self, event: Event) -> None:
        """In "India stumbles in its reform" it is the reform that is in trouble."""
        for n, theme in enumerate(event.themes):
            if theme.word and theme.word.pos == "PRON" and theme.word.lower in self._grammar.first_person:
                theme.concept = self._concepts["government"]
            if not (theme.concept and theme.concept.name in ("nation", "government")) or event.anchor.dep == "amod":
                continue
            clause = event.anchor if event.anchor.pos in VERBAL or not event.anchor.head else event.anchor.head
            for word in clause.descendants():
                concept = self.syntax.concept_of(word).concept
                if word.i > event.anchor.i and concept and concept.is_a("plan") and concept.name != "government":
                    event.themes[n] = Referent(theme.word, concept)
                    break

    @staticmethod
    def _aspect(event: Event) -> Aspect:
        scope = event.scope
        built_in = event.unit.sense.aspect if event.unit else None
        aspect = built_in or scope.aspect or "perfective"
        if scope.negated:
            return "continuative" if aspect in ABSENT else "averted"
        if scope.again and not built_in and not event.path and event.concept and event.concept.is_a("plan"):
            return "resumptive" if event.xschema == "walk" else aspect
        return aspect


def _only_governs(match: Match) -> bool:
    """In "began to fall" the literal verb is aspect, not an event."""
    verb = match.anchor
    return match.unit.domain is None and verb.governs is not None and verb.child("xcomp") is not None


def _with_partners(first: Referent, found: list[Referent]) -> list[Referent]:
    partners = conjuncts(first.word) if first.word else []
    return [referent for referent in found if referent.concept and referent.word in partners]


def _graded(parameters: dict[str, float], degree: float) -> dict[str, float]:
    """A degree word moves extent and force up or down, and speed away from the middle or towards it."""
    if not degree:
        return parameters
    speed = parameters.get("speed", 0.5)
    moved = {name: parameters.get(name, 0.5) + degree for name in ("size", "force")}
    moved["speed"] = speed + (degree if speed >= 0.5 else -abs(degree)) / 2
    return parameters | {name: round(min(max(level, 0.05), 0.95), 1) for name, level in moved.items()}


def _leading_event(word: Word, by_anchor: dict[Word, Event]) -> Event | None:
    """The event that a phrase hangs from: through prepositions and nouns, but not past a verb."""
    for distance, head in enumerate(word.ancestors()):
        if head in by_anchor:
            return by_anchor[head]
        if head.pos in VERBAL or distance == FARTHEST_LANDMARK:
            beside = [by_anchor[child] for child in head.children if child in by_anchor and 0 < word.i - child.i < 5]
            return beside[-1] if beside else None
    return None


def _takes_amounts(event: Event, path: analysis.Path | None) -> bool:
    """Only an economy or a plan enters a state; sales that "fell in the recession" did not."""
    concepts = [theme.concept for theme in event.themes if theme.concept]
    return path != "into" and any(not (concept.is_a("economy") or concept.is_a("plan")) for concept in concepts)


def _joint_path(event: Event, path: analysis.Path | None, literally_into: bool) -> analysis.Path | None:
    if event.path == "around" or (event.path == "towards" and not literally_into) or path is None or (path == "within" and event.path):
        return event.path
    return path
