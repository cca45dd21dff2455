"""Why a verdict was taken as ironic."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from karma.analysis import UNKNOWN_ACTOR, Analysis, Evaluation
from karma.yamlfiles import load

IRONIC = 0.5
FIRM = 0.6
CLASH = "clash: "

Reasons = dict[str, dict[str, dict[str, str]]]  # praise or blame -> cell -> state -> words


@cache
def _reasons() -> Reasons:
    return load(Path(__file__).with_name("irony.yaml"), Reasons)


def ironic(analysis: Analysis) -> list[Evaluation]:
    return [evaluation for evaluation in analysis.evaluations if evaluation.irony > IRONIC]


def reason(evaluation: Evaluation, analysis: Analysis, name_of: Callable[[str], str]) -> str:
    """A belief that other words gave, or else the words that it clashes with, or else its cues."""
    actor = evaluation.actor
    told = [*analysis.metaphors, *analysis.statements]
    given = {f"{e.slice}.{e.variable}" for phrase in told for e in phrase.evidence if e.actor == actor}
    reasons = _reasons()["praise" if evaluation.valence["negative"] > IRONIC else "blame"]
    for cell in sorted(reasons, key=lambda cell: cell != evaluation.about):
        when, variable = cell.split(".")
        for state, words in reasons[cell].items():
            if actor and cell in given and analysis.beliefs[actor][when][variable].get(state, 0) > FIRM:
                return words.format(actor="the economy" if actor == UNKNOWN_ACTOR else name_of(actor))
    for cue in evaluation.cues:
        if cue.startswith(CLASH):
            return "it clashes with " + ", ".join(f"'{word}'" for word in cue.removeprefix(CLASH).split(", "))
    return f"the wording suggests so ({', '.join(evaluation.cues)})"
