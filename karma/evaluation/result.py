"""Running an evaluation, and the stored form of its result."""

from collections.abc import Sequence

from pydantic import BaseModel

from karma.analysis import SLICES, Versions
from karma.belief import Network
from karma.errors import KarmaError
from karma.evaluation import systems
from karma.evaluation.estimates import RESAMPLES, SEED, Bin, Bootstrap, Figure, reliability
from karma.evaluation.labels import LabelledStory, Question
from karma.evaluation.scoring import Miss
from karma.reader import Reader
from karma.yamlfiles import unknown


class Result(BaseModel):
    stories: int
    versions: Versions
    resamples: int = RESAMPLES
    seed: int = SEED
    figures: dict[str, Figure]
    reliability: list[Bin]
    comparisons: dict[str, dict[str, Figure]]  # baseline or ablation -> its figures
    errors: list[Miss]


def evaluate(
    reader: Reader, stories: Sequence[LabelledStory], *, actor: str | None = None, compare: bool = True
) -> Result:
    """Score the reader, and with `compare` the baselines and ablations too."""
    for story in stories:
        for number, question in enumerate(story.beliefs, 1):
            if fault := _fault(question, reader.network):
                raise KarmaError(f"{story.source}: belief {number}: {fault}")
    actor = reader.knowledge.actors.code(actor) if actor else None
    reader.nlp  # noqa: B018  Loaded now, so that a fault in it is not blamed on the first story.
    cards = systems.read(reader, stories, actor)
    others = {}
    if compare:
        others["prior_only"] = systems.prior_only(reader, stories)
        others["commonest_answer"] = systems.commonest_answer(reader, stories)
        others["every_listed_word"] = systems.every_listed_word(reader, stories)
        others |= {name: systems.read(variant, stories, actor) for name, variant in systems.ablations(reader)}
    full = Bootstrap(cards)
    return Result(
        stories=len(stories),
        versions=reader.versions,
        figures=full.figures(),
        reliability=reliability(cards),
        comparisons={name: Bootstrap(theirs).figures(full) for name, theirs in others.items()},
        errors=[miss for card in cards for miss in card.misses],
    )


def _fault(question: Question, network: Network) -> str | None:
    when, _, variable = question.cell.partition(".")
    if when not in SLICES:
        return f"'{question.cell}' is not a cell; write SLICE.VARIABLE, where SLICE is {', '.join(SLICES)}"
    if variable not in network.states:
        return unknown("variable", variable, network.states)
    for state in question.states:
        if state not in network.states[variable]:
            return unknown("state", state, network.states[variable])
    if len(set(question.states)) < len(question.states):
        return "a state is given twice; remove one"
    return None
