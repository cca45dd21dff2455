"""What a corpus says about a story."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from karma.analysis import Domain, Span
from karma.yamlfiles import Entry

Basis = Literal["metaphor", "literal"]
Kind = Literal["goals", "evaluation", "scenario", "aspect", "fact"]


def actor_code(code: str) -> str:
    if not code.isupper():
        raise ValueError(f"'{code}' is not an actor's code, which is in capitals, as in PER")
    return code


Code = Annotated[str, AfterValidator(actor_code)]


class Mark(BaseModel):
    start: int = Field(ge=0)
    end: int
    word: str = Field(min_length=1)


class MetaphorMark(Mark):
    domains: list[Domain] = Field(min_length=1)  # Any one of them is right.
    actor: Code | None = None


class EvaluationMark(Mark):
    ironic: bool


class Question(Entry):
    actor: Code
    cell: str
    states: list[str] = Field(min_length=1)
    basis: Basis
    kind: Kind | None = None


class LabelledStory(BaseModel):
    id: str = Field("", coerce_numbers_to_str=True)
    source: str = ""  # The file, and the line if it holds many stories.
    text: str
    date: str | None = None
    metaphors: list[MetaphorMark]
    unscored: list[Span] | None = None  # None leaves out the words that the program calls routine.
    evaluations: list[EvaluationMark] | None = None  # None where irony was not labelled.
    beliefs: list[Question] = Field(default_factory=list)

    @property
    def actors(self) -> set[str]:
        return {mark.actor for mark in self.metaphors if mark.actor} | {one.actor for one in self.beliefs}

    @model_validator(mode="after")
    def _marks_cover_their_words(self) -> Self:
        for mark in (*self.metaphors, *(self.evaluations or ())):
            if (covered := self.text[mark.start : mark.end]) != mark.word:
                raise ValueError(
                    f"offsets {mark.start} to {mark.end} cover {covered[:40]!r}, not {mark.word!r}"
                )
        return self
