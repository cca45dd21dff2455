"""A few sentences for each actor, made from the beliefs that the text moved."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from karma.analysis import Analysis, Distribution, Evidence
from karma.display.irony import ironic, reason
from karma.yamlfiles import Entry, load

NOTHING_ECONOMIC = "Nothing economic was found, so no belief moved."
NOTHING_FOLLOWS = "Nothing follows from it for any economy, so no belief moved."
NOT_ENGLISH = "The text is not in English, so nothing was read from it."
NOTHING_FIRM = "the text settles nothing"
LIKELY = [(0.9, "very likely"), (0.7, "likely"), (0.5, "more likely than not")]
SUBJECT_WORDS = 2
TELLING = 2.5  # Evidence with shorter odds than these does not make a variable worth reporting.


class Clause(Entry):
    cell: str
    says: dict[str, str] = {}
    left: dict[str, str] = {}
    when: list[str]  # Only if the text told of one of these variables...
    unless: list[str] = []  # ...and of none of these.
    least: float = 0.6
    changed: bool = False


@cache
def _wording() -> list[list[Clause]]:
    return load(Path(__file__).with_name("wording.yaml"), list[list[Clause]])


def findings(analysis: Analysis) -> dict[str, list[str]]:
    """By actor, sentences without their capital and full stop. A prior is never given as a finding."""
    evidence = analysis.evidence()
    return {actor: _sentences(analysis, actor, evidence.get(actor, [])) for actor in analysis.actors}


def _sentences(analysis: Analysis, actor: str, evidence: list[Evidence]) -> list[str]:
    observed = {item.variable for item in evidence if _odds(item.likelihood) >= TELLING}
    sentences = []
    for clauses in _wording():
        apt = (c for c in clauses if not observed.isdisjoint(c.when) and observed.isdisjoint(c.unless))
        if said := [words for clause in apt if (words := _say(clause, analysis, actor))]:
            sentences.append(_join(said))
    return sentences or [NOTHING_FIRM] * (bool(evidence) and actor == analysis.actors[0])


def _odds(likelihood: Distribution) -> float:
    return max(likelihood.values()) / max(min(likelihood.values()), 1e-9)


def _say(clause: Clause, analysis: Analysis, actor: str) -> str | None:
    when, variable = clause.cell.split(".")
    beliefs = analysis.beliefs[actor]
    if analysis.support[actor][when].get(variable, "prior") == "prior":
        return None
    for former, words in clause.left.items():
        had, has = (beliefs[time][variable][former] for time in ("before", when))
        told = analysis.support[actor]["before"][variable] == "observed"
        if told and had > 0.5 and max(beliefs[when][variable].values()) <= 0.5 and 1 - has > clause.least:
            return f"{words} ({percent(1 - has)})"
    state, p = max(beliefs[when][variable].items(), key=lambda item: item[1])
    same_as_now = beliefs["now"][variable][state] > 0.5
    if (
        p <= clause.least
        or state not in clause.says
        or (clause.changed and (same_as_now or analysis.support[actor][when][variable] != "observed"))
    ):
        return None
    likely = next(words for floor, words in LIKELY if p > floor)
    return f"{clause.says[state].format(likely=likely)} ({percent(p)})"


def percent(p: float) -> str:
    """Never 0% or 100%: no reading is certain."""
    return f"{min(max(p, 0.01), 0.99):.0%}"


def _join(clauses: list[str]) -> str:
    """ "a, b and c", without repeating a subject."""
    parts, subject = [], None
    for clause in clauses:
        words = clause.split()
        length = SUBJECT_WORDS if words[0] == "the" else 1
        parts.append(" ".join(words[length:]) if words[:length] == subject else clause)
        subject = words[:length]
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def _nothing(analysis: Analysis) -> str:
    if not analysis.english:
        return NOT_ENGLISH
    if analysis.evidence():
        return f"{NOTHING_FIRM.capitalize()}."
    return NOTHING_FOLLOWS if any(metaphor.target for metaphor in analysis.metaphors) else NOTHING_ECONOMIC


def summary(analysis: Analysis, name_of: Callable[[str], str]) -> list[str]:
    """What was learned of each actor, or a line saying that nothing was; then any irony."""
    paragraphs = []
    for actor, sentences in findings(analysis).items():
        if sentences:
            rest = (sentence[0].upper() + sentence[1:] for sentence in sentences[1:])
            paragraphs.append(f"{name_of(actor)}: {'. '.join([sentences[0], *rest])}.")
    paragraphs = paragraphs or [_nothing(analysis)]
    for found in ironic(analysis):
        words, why = " ".join(found.word.split()), reason(found, analysis, name_of)
        paragraphs.append(f"'{words}' is probably ironic ({percent(found.irony)}): {why}.")
    return paragraphs
