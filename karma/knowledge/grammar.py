"""Constructions, and the small words that give an event its aspect, modality and time."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from karma import analysis
from karma.knowledge.layers import files
from karma.yamlfiles import Entry, load

WordClass = Literal["verb", "noun", "adjective", "adverb"]
Place = Literal[
    "subject", "passive_subject", "predicated_subject", "object", "completing_object", "verb_object",
    "by_phrase", "complement", "recipient", "modifier", "possessor", "modified_noun",
    "own_concept", "idiom_recipient", "supported_subject",
]  # fmt: skip
Month = Annotated[int, Field(ge=1, le=12)]


class Construction(Entry):
    name: str
    theme: Place
    agent: Place | None = None
    decisive: bool = False
    agentive: bool = False


class Cue(Entry):
    words: list[str]
    negates: bool = False
    again: bool = False
    aspect: analysis.Aspect | None = None
    modality: analysis.Modality | None = None
    bars: bool = False
    gerund: bool = False
    lag: Literal[0, 1, 2] | None = None
    firm: bool = False
    distant: bool = False
    degree: float = 0.0


class Figures(Entry):
    percent: frozenset[str]
    level: frozenset[str]
    former: frozenset[str]
    per_year: dict[str, int]
    yearly: frozenset[str]
    numbers: dict[str, float]
    bases: frozenset[str] = frozenset()
    minus: frozenset[str] = frozenset()
    aims: frozenset[str] = frozenset()
    beside: dict[str, Literal["stand_high", "stand_low"]] = {}


class Grammar(Entry):
    constructions: dict[WordClass, list[Construction]] = {}
    complement_prepositions: frozenset[str] = frozenset()
    paths: dict[str, analysis.Path] = {}
    articles: frozenset[str] = frozenset()
    definite: frozenset[str] = frozenset()
    pronouns: frozenset[str] = frozenset()
    first_person: frozenset[str] = frozenset()
    relatives: frozenset[str] = frozenset()
    contrast: frozenset[str] = frozenset()
    conceding: frozenset[str] = frozenset()
    unreal: frozenset[str] = frozenset()
    clause_breaks: frozenset[str] = frozenset()
    echoes: dict[str, bool] = {}
    fragments: dict[str, bool] = {}
    ending: frozenset[str] = frozenset()
    emphatic: frozenset[str] = frozenset()
    unsurpassed: frozenset[str] = frozenset()
    supposing: frozenset[str] = frozenset()
    dispelling: frozenset[str] = frozenset()
    happening: frozenset[str] = frozenset()
    polar: frozenset[str] = frozenset()
    excluding: frozenset[str] = frozenset()
    excepting: frozenset[str] = frozenset()
    awaiting: frozenset[str] = frozenset()
    calendar: dict[str, tuple[Month, Month]] = {}
    paces: dict[str, Annotated[float, Field(ge=0, le=1)]] = {}
    elliptical: frozenset[str] = frozenset()
    auxiliaries: frozenset[str] = frozenset()
    reporting: frozenset[str] = frozenset()
    retracting: frozenset[str] = frozenset()
    correcting: frozenset[str] = frozenset()
    withdrawing: frozenset[str] = frozenset()
    overtaking: frozenset[str] = frozenset()
    replacing: frozenset[str] = frozenset()
    bygone: frozenset[str] = frozenset()
    comparing: frozenset[str] = frozenset()
    not_actors: frozenset[str] = frozenset()
    reaching: frozenset[str] = frozenset()
    particles: frozenset[str] = frozenset()
    causes: frozenset[str] = frozenset()
    anaphors: frozenset[str] = frozenset()
    removing: frozenset[str] = frozenset()
    countering: frozenset[str] = frozenset()
    undoing: frozenset[str] = frozenset()
    spreading: frozenset[str] = frozenset()
    suffering: frozenset[str] = frozenset()
    inflicting: frozenset[str] = frozenset()
    periods: frozenset[str] = frozenset()
    former: frozenset[str] = frozenset()
    latter: frozenset[str] = frozenset()
    ordinals: dict[str, Literal[0, 1]] = {}
    others: frozenset[str] = frozenset()
    routine: frozenset[str] = frozenset()
    figures: Figures = Figures(percent=(), level=(), former=(), per_year={}, yearly=(), numbers={})
    modifiers: list[Cue] = []
    governors: list[Cue] = []

    def points_back(self, form: str, lemma: str) -> bool:
        return form in self.pronouns or lemma in self.anaphors


def load_grammar(extra: Sequence[Path]) -> Grammar:
    """A user's words and cues join ours. Their `figures`, or constructions for a class, replace ours."""
    grammar, *layers = (load(path, Grammar) for path in files(extra, "lexicon/grammar.yaml"))
    for layer in layers:
        for name in layer.model_fields_set:
            ours, theirs = getattr(grammar, name), getattr(layer, name)
            joined = (
                theirs if name == "figures" else ours + theirs if isinstance(ours, list) else ours | theirs
            )
            grammar = grammar.model_copy(update={name: joined})
    return grammar
