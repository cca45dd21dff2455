"""An event: the feature structure that the language stage builds and the later stages complete."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from karma import analysis
from karma.analysis import Aspect, Distribution, Domain, Features, Role, Span
from karma.knowledge.frames import Concept
from karma.knowledge.gists import SenseName, Time, Topic
from karma.knowledge.sources import Unit
from karma.language.scope import Scope
from karma.language.words import Referent, Sentence, Word

GIST = "gist"
# Two readings of a phrase: one matter going the same way, the other way or neither, or else two matters.
Accord = Literal["alike", "opposite", "near", "apart"]


class Gist(NamedTuple):
    """The tagger's reading of what a word tells."""

    topic: Topic
    sense: SenseName
    time: Time
    local: bool  # It is of one firm, place or product.
    probability: float
    significance: float  # From an aside or a supposition at 0, to firm news of the whole economy at 1.
    unreal: float  # The probability that it is only foreseen or possible.


@dataclass(slots=True, eq=False)
class Event:
    sentence: Sentence
    word: Word  # The word that carries the image, or else the claim.
    anchor: Word
    expression: Span
    scope: Scope
    construction: str
    unit: Unit | None = None
    xschema: str | None = None
    parameters: dict[str, float] = field(default_factory=dict)
    aspect: Aspect = "perfective"
    path: analysis.Path | None = None
    themes: list[Referent] = field(default_factory=list)
    agent: Referent | None = None
    landmark: Referent | None = None
    figure: float | None = None  # As written; `yearly` is the same change over a year.
    yearly: float | None = None
    former: float | None = None  # The yearly figure that it is compared with.
    speaker: Word | None = None
    acts_on: "Event | None" = None  # The image that this one acts on: the grip in "loosen the grip".
    gist: Gist | None = None  # What the tagger reads in it.
    twin: "Event | None" = None  # Of an event made from a gist: the grammar's reading of the same phrase.
    accord: Accord | None = None
    # Whether it is a metaphor. Literal events have no domain.
    domain: Domain | None = None
    seeming_domain: Domain | None = None  # For listing a word that is read as literal all the same.
    probability: float = 0.0
    economic: bool = False  # A metaphor about something economic.
    listed: bool = False  # A metaphor of the kind that the user asked for.
    routine: bool = False
    seconded: bool = False  # Another word of the sentence speaks of the same thing more surely.
    unlisted: bool = False  # Only the tagger found it.
    # Its place in the story.
    actor: str | None = None
    also: list[str] = field(default_factory=list)  # Other economies of which the same is said.
    actor_named: bool = False
    focus: int | None = None  # A grade, if the story is only partly about its economy as a whole.
    position: int = 0  # The number of its sentence.
    step: int = 0  # Steps before now.
    denied: Distribution = field(default_factory=dict)  # What would hold had it happened, if it has not.
    repeated: bool = False  # It only names what the story has already spoken of.
    history: bool = False  # It was years ago.
    quantified: bool = False  # A figure says the same more exactly.
    ample: bool = False  # It is modest growth, but its figure is too high to be a trouble.
    outdated: bool = False  # It is a forecast that the news has overtaken.
    backgrounded: bool = False  # Another event has it as theme: the recovery in "the recovery stalled".
    silent: bool = False  # It tells nothing: it is physical, withdrawn, or spoken for by another event.

    @property
    def borrowed(self) -> bool:
        """Whether its schema is a listed neighbour's."""
        return self.unlisted and self.xschema is not None

    @property
    def is_vivid(self) -> bool:
        return self.domain is not None and not self.routine

    @property
    def is_users(self) -> bool:
        """Whether its word is from a lexicon that the user laid over ours."""
        return self.unit is not None and self.unit.users

    @property
    def is_gist(self) -> bool:
        """Whether it is the tagger's reading, and not the grammar's."""
        return self.construction == GIST

    @property
    def concept(self) -> Concept | None:
        """What the event is mainly about."""
        referents = (self.landmark, *self.themes)
        return next((referent.concept for referent in referents if referent and referent.concept), None)

    def shares_timeline(self, other: "Event") -> bool:
        own, theirs = self.concept, other.concept
        return own is not None and theirs is not None and own.frame.timeline == theirs.frame.timeline

    def features(self, text: str, direction: str | None, gists: list[str]) -> Features:
        named = {"agent": self.agent, "landmark": self.landmark}
        named |= {f"theme_{n}" if n > 1 else "theme": theme for n, theme in enumerate(self.themes, 1)}
        roles = {}
        for name, referent in named.items():
            if referent:
                start, end = phrase_span(referent.word) if referent.word else (self.word.start,) * 2
                concept = referent.concept.name if referent.concept else None
                roles[name] = Role(span=(start, end), text=text[start:end], concept=concept)
        return Features.model_validate(
            {
                "roles": roles,
                "parameters": self.parameters,
                "aspect": self.aspect,
                "tense": self.scope.tense or "present",
                "negated": self.scope.negated,
                "modality": self.scope.modality,
                "direction": direction,
                "speaker": text[slice(*phrase_span(self.speaker))] if self.speaker else None,
                "quoted": self.word.quoted,
                "headline": self.sentence.headline,
                "construction": self.construction,
                "path": self.path,
                "figure": self.figure,
                "borrowed_from": self.unit.name if self.unit and self.borrowed else None,
                "gists": gists,
                "significance": round(self.gist.significance, 2) if self.gist else None,
                "in_passing": self.focus is not None,
            }
        )


def phrase_span(noun: Word) -> Span:
    """A noun with what comes before it in its phrase."""
    first = noun
    while first.children and (left := first.children[0]).i < first.i and left.dep in NOUN_PHRASE:
        first = left
    return first.start, noun.end


NOUN_PHRASE = frozenset({"det", "amod", "compound", "poss", "nmod", "nummod", "advmod"})
