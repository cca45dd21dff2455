"""Tables that list things one by one: metaphors, beliefs, and a sample to check."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from heapq import nsmallest
from typing import Any

import pandas as pd

from karma.analysis import Analysis, Metaphor, metaphor_id
from karma.belief.summary import OUTLOOK
from karma.results.conditions import LABELS, article_value, as_text, field_name

CONTEXT = 80  # Characters on each side.
SAMPLE_CONTEXT = 160

ARTICLE = dict.fromkeys(["article", "title", "date", "outlet"], "string")
CONCORDANCE = {
    **dict.fromkeys(["id", "left", "word", "right", "domain", "mapping", "target", "actor"], "string"),
    **{"probability": "float64", "routine": "bool", "lemma": "string", "pos": "string", "schema": "string"},
    **{"start": "int64", "end": "int64", **ARTICLE},
}
SHOWN = ["id", "left", "word", "right", "domain", "target", "actor", "routine"]
TO_FILL = ["verdict", "new_domain", "new_target", "new_actor", "new_routine", "note"]
CHOICES = {
    "verdict": ("accept", "reject", "relabel", "add"),
    "new_domain": LABELS["domain"],
    "new_target": (*LABELS["target"], "none"),
    "new_routine": ("yes", "no"),
}


def concordance(
    analyses: Iterable[Analysis],
    *,
    context: int = CONTEXT,
    meta: Sequence[str] = (),
    duplicates: bool = False,
) -> pd.DataFrame:
    """A row for each metaphor, routine ones included."""
    rows = (
        _line(metaphor, analysis.text, context) | about
        for analysis, about in _described(analyses, meta, duplicates)
        for metaphor in analysis.metaphors
    )
    return _frame(rows, CONCORDANCE | _extra(meta, duplicates))


def beliefs(
    analyses: Iterable[Analysis], *, meta: Sequence[str] = (), duplicates: bool = False
) -> pd.DataFrame:
    """A row for each article and actor. A cell that the text left at its prior has no figures."""
    rows = [
        about | {"actor": actor} | _findings(analysis, actor)
        for analysis, about in _described(analyses, meta, duplicates)
        for actor in analysis.beliefs
    ]
    types = ARTICLE | _extra(meta, duplicates) | {"actor": "string", "outlook": "float64"}
    cells = dict.fromkeys(name for row in rows for name in row if name not in types)
    return _frame(
        rows, types | {name: "string" if name.endswith(".support") else "float64" for name in cells}
    )


def sample(
    analyses: Iterable[Analysis],
    size: int,
    *,
    seed: int = 0,
    routine: bool = False,
    context: int = SAMPLE_CONTEXT,
    meta: Sequence[str] = (),
) -> pd.DataFrame:
    """Metaphors drawn at random, with empty columns for verdicts. A larger sample extends a smaller one."""
    texts: set[str] = set()
    # Each id draws its own lot, so neither the order of the articles nor a rerun reshuffles the sample.
    lots = (
        (blake2b(f"{seed} {metaphor.id}".encode()).digest(), metaphor, analysis.text, about)
        for analysis, about in _described(analyses, meta, False)
        if _is_new(analysis.text, texts)
        for metaphor in analysis.metaphors
        if routine or not metaphor.routine
    )
    rows = (
        # Not TRUE and FALSE, which a spreadsheet saves in its user's language.
        _line(metaphor, text, context) | about | {"routine": "yes" if metaphor.routine else "no"}
        for _, metaphor, text, about in nsmallest(size, lots, key=lambda lot: lot[0])
    )
    return _frame(rows, dict.fromkeys(SHOWN + TO_FILL, "string") | ARTICLE | _extra(meta, False))


def _is_new(text: str, met: set[str]) -> bool:
    """The same headline a month later is no copy, but its metaphors have the same ids."""
    before = len(met)
    met.add(metaphor_id(text, 0))
    return len(met) > before


def _described(
    analyses: Iterable[Analysis], meta: Sequence[str], duplicates: bool
) -> Iterator[tuple[Analysis, dict[str, Any]]]:
    fields = _extra(meta, False)
    for analysis in analyses:
        if duplicates or analysis.duplicate_of is None:
            about = {name: getattr(analysis, name) for name in ("title", "date", "outlet", "duplicate_of")}
            extra = {field: as_text(article_value(analysis, field)) for field in fields}
            yield analysis, {"article": analysis.id} | about | extra


def _extra(meta: Sequence[str], duplicates: bool) -> dict[str, str]:
    names = [name for name in map(field_name, meta) if name.startswith("meta.")]
    return dict.fromkeys(["duplicate_of"] * duplicates + names, "string")


def _line(metaphor: Metaphor, text: str, context: int) -> dict[str, Any]:
    first, last = max(0, metaphor.start - context), metaphor.end + context
    left, right = text[first : metaphor.start].split(), text[metaphor.end : last].split()
    if first and _within_word(text, first):
        left = left[1:]
    if _within_word(text, last):
        right = right[:-1]
    return {name: value for name, value in vars(metaphor).items() if name in CONCORDANCE} | {
        "left": " ".join(left),
        "right": " ".join(right),
        "mapping": "; ".join(metaphor.mappings) or None,
        "schema": metaphor.xschema,
    }


def _within_word(text: str, position: int) -> bool:
    return position < len(text) and not (text[position - 1].isspace() or text[position].isspace())


def _findings(analysis: Analysis, actor: str) -> dict[str, Any]:
    row: dict[str, Any] = {"outlook": None}
    for when, variables in analysis.beliefs[actor].items():
        supports = analysis.support.get(actor, {}).get(when, {})
        for variable, states in variables.items():
            support = supports.get(variable, "prior")
            for state, probability in states.items():
                row[f"{when}.{variable}.{state}"] = None if support == "prior" else probability
            row[f"{when}.{variable}.support"] = support
            if support != "prior" and when in ("now", "next") and variable in OUTLOOK:
                row["outlook"] = analysis.outlook.get(actor)
    return row


def _frame(rows: Iterable[dict[str, Any]], types: dict[str, str]) -> pd.DataFrame:
    listed = list(rows)
    columns = {name: pd.Series([row.get(name) for row in listed], dtype=kind) for name, kind in types.items()}
    return pd.DataFrame(columns).round(4)
