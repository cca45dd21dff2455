"""The API's requests and replies."""

from pydantic import BaseModel, ConfigDict, Field, field_validator

from karma.analysis import Analysis, Beliefs
from karma.web.correspondences import Correspondence
from karma.web.playback import Playback
from karma.yamlfiles import Entry

MAX_CHARACTERS = 100_000


class Story(BaseModel):
    """Every question carries its story, so the server keeps no session."""

    model_config = ConfigDict(extra="forbid")

    text: str = Field(min_length=1, examples=["France fell into recession. Pulled out by Germany."])
    actor: str | None = Field(
        None, description="Whose economy is meant where the text does not say.", examples=["FRA"]
    )

    @field_validator("text")
    @classmethod
    def _short_enough(cls, text: str) -> str:
        if len(text) > MAX_CHARACTERS:
            raise ValueError(
                f"{len(text):,} characters is over the limit of {MAX_CHARACTERS:,}; use `karma batch`"
            )
        return text


class PhraseQuestion(Story):
    phrase: int = Field(ge=0, description="Its place among metaphors, statements and evaluations, by start.")
    seed: int | None = Field(None, description="Draw a run at random, in place of the likeliest.")
    whole: bool = Field(False, description="Draw the whole net, not only what the run touches.")


class WhatIf(Story):
    about: str | None = Field(
        None, description="The actor asked about; the main one if left out.", examples=["FRA"]
    )
    given: dict[str, str] = Field(
        {}, description="States supposed to be observed.", examples=[{"now.inflation": "high"}]
    )
    do: dict[str, str] = Field(
        {}, description="States imposed: effects follow, causes do not.", examples=[{"now.stance": "easing"}]
    )


class WhyQuestion(WhatIf):
    cell: str = Field(examples=["now.economic_state"])
    state: str | None = Field(None, description="The likeliest if left out.", examples=["recession"])


class Economy(BaseModel):
    name: str
    findings: list[str]
    prior: Beliefs


class Reading(BaseModel):
    analysis: Analysis
    economies: dict[str, Economy]


class Chain(BaseModel):
    """What lies between a phrase's features and its evidence."""

    run: Playback | None
    maps: list[Correspondence]


class Supposition(BaseModel):
    beliefs: Beliefs
    outlook: float


class Example(Entry):
    title: str
    shows: str
    text: str


class Setup(BaseModel):
    examples: list[Example]
    actors: dict[str, str] = Field(description="Names by code.")
    variables: dict[str, str] = Field(description="What each variable of the network is about.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause and the fix, in one line.")
