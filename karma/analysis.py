"""The values that pass between stages, and the stored form of a result."""

import re
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, Literal, get_args

from pydantic import BaseModel, Field, field_validator

from karma.errors import KarmaError

if TYPE_CHECKING:
    from pandas import DataFrame

FORMAT = 1
OPENING = f'{{"format":{FORMAT},"id":'  # Of a stored result. A user's record may have a format too.
UNKNOWN_ACTOR = "UNK"

Slice = Literal["earlier", "before", "now", "next"]
Domain = Literal[
    "motion", "force", "health", "machine", "building", "liquid",
    "weather", "fire", "conflict", "plant", "game", "other",
]  # fmt: skip
Target = Literal[
    "economy", "crisis", "prices", "jobs", "currency", "markets",
    "banks", "debt", "trade", "policy", "company", "other",
]  # fmt: skip
Aspect = Literal[
    "prospective", "inceptive", "progressive", "continuative", "iterative", "almost",
    "perfective", "suspended", "resumptive", "terminative", "averted",
]  # fmt: skip
Path = Literal["into", "out_of", "towards", "within", "around"]
Tense = Literal["past", "present", "future"]
Modality = Literal["actual", "forecast", "intended", "possible", "conditional", "counterfactual"]
Support = Literal["observed", "inferred", "prior"]

SLICES: tuple[Slice, ...] = get_args(Slice)
DOMAINS: tuple[Domain, ...] = get_args(Domain)

Span = tuple[int, int]
Distribution = dict[str, float]
Beliefs = dict[str, dict[str, Distribution]]  # slice -> variable -> state -> probability


class Article(BaseModel):
    """One text to read, with what its file says about it."""

    text: str
    id: str | None = None
    title: str | None = None
    date: str | None = None  # ISO 8601: 2008-12-31
    outlet: str | None = None
    actor: str | None = None
    meta: dict[str, Any] = Field(default_factory=dict)

    @field_validator("text", mode="before")
    @classmethod
    def _encodable(cls, text: object) -> str:
        """A lone surrogate can be neither parsed nor stored. Its stand-in keeps the offsets."""
        if not isinstance(text, str):
            raise KarmaError(f"a text must be a string, not {text!r:.40}; leave out the rows that have none")
        return re.sub(r"[\ud800-\udfff]", "\ufffd", text)

    @field_validator("id", "title", "date", "outlet", "actor", mode="before")
    @classmethod
    def _written(cls, value: object) -> str | None:
        """A data frame's cell may be a number, a time, or one of pandas' marks for a gap."""
        gap = not isinstance(value, str) and str(value) in ("None", "nan", "NaT", "<NA>")
        return None if gap else str(value)

    @field_validator("date")
    @classmethod
    def _iso(cls, written: str | None) -> str | None:
        from karma.ingest.dates import read_date

        if not written or re.fullmatch(r"\d{4}(-\d\d)?", written):
            return written or None
        with suppress(KarmaError):  # Its day and month could be either way round.
            if day := read_date(written):
                return day
        raise KarmaError(f"{written[:40]!r} is not clearly a date; write it as in 2008-12-31")


class Role(BaseModel):
    """A phrase bound to a role, and the economic concept that it names, if any."""

    span: Span
    text: str
    concept: str | None = None


class Features(BaseModel):
    """The feature structure of one event."""

    roles: dict[str, Role] = Field(default_factory=dict)
    parameters: dict[str, float] = Field(default_factory=dict)
    aspect: Aspect = "progressive"
    tense: Tense = "present"
    negated: bool = False
    modality: Modality = "actual"
    direction: Literal["up", "down"] | None = None
    speaker: str | None = None
    quoted: bool = False
    headline: bool = False
    construction: str | None = None
    path: Path | None = None
    figure: float | None = None  # A percentage that the text gives.
    borrowed_from: str | None = None  # The listed word whose schema an unlisted one uses.
    gists: list[str] = Field(default_factory=list)  # What the tagger reads in it, as in "jobs falling".
    significance: float | None = None  # How much the tagger finds that it tells of the whole economy.
    in_passing: bool = False  # Its story is only partly about that economy as a whole.


class Simulation(BaseModel):
    """What a run of an x-schema concluded. The three tables give each shared place's probability."""

    phase: str  # The controller's likeliest place now.
    before: Distribution
    now: Distribution
    ending: Distribution
    fired: list[str]  # Transitions of the likeliest run up to now.
    carried: list[str] = Field(default_factory=list)  # Places marked by earlier events.


class Evidence(BaseModel):
    """A likelihood on one cell of the network, as it would enter if it were the only one."""

    actor: str
    slice: Slice
    variable: str
    likelihood: Distribution
    map: str
    weight: float = 1.0  # How much of a full observation it is, when several are pooled.


class Phrase(BaseModel):
    """Words of the text that may bear on a belief."""

    start: int
    end: int
    word: str
    sentence: Span
    actor: str | None = None
    evidence: list[Evidence] = Field(default_factory=list)


class Metaphor(Phrase):
    id: str = ""
    lemma: str
    pos: str
    expression: Span
    probability: float
    routine: bool = False
    domain: Domain
    target: Target | None = None
    xschema: str | None = Field(default=None, alias="schema")
    mappings: list[str] = Field(default_factory=list)
    features: Features = Field(default_factory=Features)
    simulation: Simulation | None = None

    model_config = {"populate_by_name": True, "serialize_by_alias": True}


def metaphor_id(text: str, start: int) -> str:
    """The same for the same word of the same text, in every run and release."""
    return f"m{_text_hash(text)}-{start}"


@lru_cache(maxsize=1)
def _text_hash(text: str) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=6).hexdigest()


class Statement(Phrase):
    """A literal claim. Literal motion is one too: it is simulated and gives no evidence."""

    xschema: str | None = Field(default=None, alias="schema")
    features: Features = Field(default_factory=Features)
    simulation: Simulation | None = None

    model_config = {"populate_by_name": True, "serialize_by_alias": True}


class Evaluation(Phrase):
    """An evaluative phrase, with the pragmatic listener's view of it."""

    literal: str  # The RSA state that the words name.
    about: str  # The cell of the network that it was judged against, as in "now.economic_state".
    subject: str | None = None
    speaker: str | None = None
    cues: list[str] = Field(default_factory=list)
    state: Distribution
    valence: Distribution
    arousal: Distribution
    goal: Distribution
    irony: float


class Versions(BaseModel):
    """What made a result."""

    program: str
    parser: str
    tagger: str | None
    knowledge: str


class Analysis(BaseModel):
    """The reading of one article."""

    format: int = FORMAT
    id: str | None = None
    title: str | None = None
    date: str | None = None
    outlet: str | None = None
    meta: dict[str, Any] = Field(default_factory=dict)
    words: int = 0
    duplicate_of: str | None = None
    english: bool = True  # Nothing is read from an article in another language.
    text: str
    actors: list[str] = Field(default_factory=list)
    metaphors: list[Metaphor] = Field(default_factory=list)
    statements: list[Statement] = Field(default_factory=list)
    evaluations: list[Evaluation] = Field(default_factory=list)
    beliefs: dict[str, Beliefs] = Field(default_factory=dict)
    support: dict[str, dict[str, dict[str, Support]]] = Field(default_factory=dict)
    outlook: dict[str, float] = Field(default_factory=dict)
    versions: Versions | None = None

    def phrases(self) -> list[Phrase]:
        """Every metaphor, statement and evaluation, in text order."""
        found: list[Phrase] = [*self.metaphors, *self.statements, *self.evaluations]
        return sorted(found, key=lambda phrase: phrase.start)

    def evidence(self) -> dict[str, list[Evidence]]:
        """The evidence of every phrase, by actor."""
        found: dict[str, list[Evidence]] = {}
        for phrase in self.phrases():
            for item in phrase.evidence:
                found.setdefault(item.actor, []).append(item)
        return found

    def to_pandas(self, table: Literal["metaphors", "beliefs", "evidence"] = "metaphors") -> "DataFrame":
        """A row for each metaphor, for each state of a belief that moved, or for each likelihood."""
        from karma.report.frames import to_pandas

        return to_pandas(self, table)

    def _repr_html_(self) -> str:
        from karma.report.notebook import as_html

        return as_html(self)
