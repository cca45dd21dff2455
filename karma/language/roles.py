"""Binding an event's theme and agent, by the constructions of grammar.yaml."""

from karma.knowledge import Knowledge
from karma.knowledge.frames import Concept
from karma.language.event import Event
from karma.language.lexicon import WORD_CLASSES, Match
from karma.language.syntax import Syntax, conjuncts
from karma.language.words import NOMINAL, VERBAL, Referent, Word

# Constructions in which a noun's theme is only the subject of its clause.
LOOSE = ("support-verb", "copula")


class Roles:
    def __init__(self, knowledge: Knowledge, syntax: Syntax) -> None:
        self._grammar, self._syntax = knowledge.grammar, syntax
        self._schemas, self._concepts = knowledge.schemas, knowledge.targets.concepts

    def fill(self, event: Event, match: Match) -> None:
        sense = match.unit.sense
        if sense.theme == "subject":
            self._fill_from_subject(event, match)
        else:
            self._fill_by_construction(event, match)
        if event.xschema in self._grammar.reaching and self._syntax.has_amount(match.anchor):
            event.xschema = "arrive"  # "Unemployment hit 26%" is no blow.
        if event.word.pos in NOMINAL and event.xschema in self._grammar.causes:
            self._find_cause(event)
        if sense.about:
            self._imply_theme(event, self._concepts[sense.about])

    def referents(self, words: list[Word]) -> list[Referent]:
        return [
            self._syntax.referent(joined)
            for first in words
            for joined in conjuncts(first, self._grammar.excluding)
        ]

    def _fill_from_subject(self, event: Event, match: Match) -> None:
        """ "X escapes Y", "X suffers from Y": the object is where X is, or else what acts on it."""
        at = self._syntax.at
        event.construction = "intransitive"
        event.themes = self.referents(at("modified_noun", match) or at("subject", match))
        for other in self.referents(at("completing_object", match) or at("object", match))[:1]:
            freeing = event.xschema is not None and self._schemas[event.xschema].direction == "up"
            if other.concept and other.concept.frame.is_state and (event.path or other.concept.frame.is_ill):
                event.landmark, event.path = other, event.path or ("out_of" if freeing else "within")
            else:
                event.agent = other

    def _fill_by_construction(self, event: Event, match: Match) -> None:
        at = self._syntax.at
        event.agent = next(iter(self.referents(at("by_phrase", match))), None)
        # An idiom behaves as its class does; a single word as the parser saw it.
        seen_as = WORD_CLASSES.get(match.anchor.pos) if len(match.words) == 1 else None
        for construction in self._grammar.constructions[seen_as or match.unit.word_class]:
            if construction.agentive and not (
                event.xschema and "agent" in self._schemas[event.xschema].roles
            ):
                continue
            found = self.referents(at(construction.theme, match))
            if event.path and construction.theme in ("complement", "completing_object"):
                # Recession is where "the road to recession" leads, not what moves.
                found = [theme for theme in found if not (theme.concept and theme.concept.frame.is_state)]
            economic = [theme for theme in found if theme.concept]
            # "its highest level": a noun that only measures leaves the question open.
            decisive = construction.decisive and not any(
                self._syntax.only_measures(theme.word) for theme in found
            )
            if found and (economic or decisive or not event.themes):
                partners = conjuncts(economic[0].word) if economic and economic[0].word else []
                event.themes = [theme for theme in economic if theme.word in partners] or found[:1]
                event.construction = construction.name
                agents = self.referents(at(construction.agent, match)) if construction.agent else []
                event.agent = next(iter(agents), event.agent)
                if economic or decisive:
                    return

    def _find_cause(self, event: Event) -> None:
        """Debt is not what is burdened in "the burden of debt", "debt burden" or "debt is a burden"."""
        cause = event.themes[0] if event.themes else None
        if not (cause and cause.word and cause.concept and cause.concept.frame.is_cause):
            return
        named_by_of = cause.word.head is not None and cause.word.head.lower == "of"
        if named_by_of or event.construction in ("compound", "copula"):
            event.agent, event.themes = cause, [Referent(None, self._concepts["activity"])]

    def _imply_theme(self, event: Event, usual: Concept) -> None:
        """A recovery is the economy's unless something else is named. Growth, alone, is a state to be in."""
        concepts = [theme.concept for theme in event.themes if theme.concept]
        fitting = "activity" if event.construction in LOOSE else "quantity"
        whole = "economy" if usual.frame.is_state else "nation"
        if not usual.is_a("plan") and any(c.is_a(fitting) and not c.is_a(whole) for c in concepts):
            return
        if usual.frame.is_state and event.word.pos in NOMINAL:
            event.themes, event.landmark = (
                [Referent(theme.word) for theme in event.themes],
                Referent(event.word, event.word.concept or usual),
            )
            event.xschema, event.path = "stay", "within"
        else:
            event.themes = [Referent(event.themes[0].word if concepts else None, usual)]

    def personify(self, event: Event) -> None:
        """A government stands for its plan: in "India stumbles in its reform" the reform is in trouble."""
        for referent in (*event.themes, event.agent):
            word = referent.word if referent else None
            if referent and word and word.pos == "PRON" and word.lower in self._grammar.first_person:
                referent.concept = self._concepts["government"]
        official = event.agent is not None and event.agent.is_actor
        for theme in event.themes:
            if official and theme.concept and (public := theme.concept.entry.if_official):
                theme.concept = self._concepts[public]
            elif theme.is_actor and event.anchor.dep != "amod":
                theme.concept = self._plan_after(event.anchor) or theme.concept

    def _plan_after(self, anchor: Word) -> Concept | None:
        clause = anchor if anchor.pos in VERBAL or not anchor.head else anchor.head
        for word in clause.descendants():
            referent = self._syntax.referent(word)
            if (
                word.i > anchor.i
                and referent.concept
                and referent.concept.is_a("plan")
                and not referent.is_actor
            ):
                return referent.concept
        return None
