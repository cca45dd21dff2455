"""A few sentences for each actor, made from the beliefs that the text moved."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from karma.analysis import Analysis
from karma.display.irony import ironic, reason
from karma.yamlfiles import Entry, load

NOTHING_ECONOMIC = "Nothing economic was found, so no belief moved."
NOT_ENGLISH = "The text is not in English, so nothing was read from it."
NOTHING_FIRM = "the text settles nothing"
LIKELY = [(0.9, "very likely"), (0.7, "likely"), (0.5, "more likely than not")]
SUBJECT_WORDS = 2


class Clause(Entry):
    cell: str
    says: dict[str, str]
    when: str | None = None  # Only if the text gave evidence on this variable...
    unless: str | None = None  # ...or only if it gave none.
    changed: bool = False


@cache
def _wording() -> list[list[Clause]]:
    return load(Path(__file__).with_name("wording.yaml"), list[list[Clause]])


def findings(analysis: Analysis, actor: str) -> list[str]:
    """Sentences without their capital and full stop. A prior is never given as a finding."""
    support = analysis.support[actor]
    observed = {name for cells in support.values() for name, basis in cells.items() if basis == "observed"}
    of_economy = not observed.isdisjoint({"economic_state", "trend"})
    sentences = []
    for clauses in _wording():
        said = [
            words
            for clause in clauses
            if (
                clause.when in observed
                if clause.when
                else of_economy or (clause.unless and "difficulty" in observed)
            )
            and clause.unless not in observed
            and (words := _say(clause, analysis, actor))
        ]
        if said:
            sentences.append(_join(said))
    return sentences or [NOTHING_FIRM] * bool(observed)


def _say(clause: Clause, analysis: Analysis, actor: str) -> str | None:
    when, variable = clause.cell.split(".")
    beliefs = analysis.beliefs[actor]
    if analysis.support[actor][when].get(variable, "prior") == "prior":
        return None
    state, p = max(beliefs[when][variable].items(), key=lambda item: item[1])
    same_as_now = beliefs["now"][variable][state] > 0.5
    if (
        p <= 0.5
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


def summary(analysis: Analysis, name_of: Callable[[str], str]) -> list[str]:
    """What was learned of each actor, or a line saying that nothing was; then any irony."""
    paragraphs = []
    for actor in analysis.actors:
        if sentences := findings(analysis, actor):
            rest = (sentence[0].upper() + sentence[1:] for sentence in sentences[1:])
            paragraphs.append(f"{name_of(actor)}: {'. '.join([sentences[0], *rest])}.")
    paragraphs = paragraphs or [NOTHING_ECONOMIC if analysis.english else NOT_ENGLISH]
    for found in ironic(analysis):
        words, why = " ".join(found.word.split()), reason(found, analysis, name_of)
        paragraphs.append(f"'{words}' is probably ironic ({percent(found.irony)}): {why}.")
    return paragraphs
