"""One analysis as a pandas table."""

import pandas as pd

from karma.analysis import Analysis
from karma.errors import KarmaError
from karma.results.listings import concordance
from karma.yamlfiles import unknown

BELIEFS = ["article", "actor", "slice", "variable", "state", "probability", "support"]
EVIDENCE = [
    "article",
    "word",
    "start",
    "end",
    "actor",
    "slice",
    "variable",
    "state",
    "likelihood",
    "weight",
    "map",
]


def to_pandas(analysis: Analysis, table: str) -> pd.DataFrame:
    if table not in TABLES:
        raise KarmaError(unknown("table", table, TABLES))
    return TABLES[table](analysis)


def _metaphors(analysis: Analysis) -> pd.DataFrame:
    return concordance([analysis], duplicates=True)


def _beliefs(analysis: Analysis) -> pd.DataFrame:
    """Only the cells that the text moved: a prior is no finding."""
    rows = [
        (analysis.id, actor, when, variable, state, p, support)
        for actor, slices in analysis.beliefs.items()
        for when, variables in slices.items()
        for variable, states in variables.items()
        if (support := analysis.support[actor][when][variable]) != "prior"
        for state, p in states.items()
    ]
    return pd.DataFrame(rows, columns=BELIEFS).astype({"article": "string", "probability": float})


def _evidence(analysis: Analysis) -> pd.DataFrame:
    rows = [
        (
            analysis.id,
            p.word,
            p.start,
            p.end,
            e.actor,
            e.slice,
            e.variable,
            state,
            likelihood,
            e.weight,
            e.map,
        )
        for p in analysis.phrases()
        for e in p.evidence
        for state, likelihood in e.likelihood.items()
    ]
    types = {"article": "string", "start": "int", "end": "int", "likelihood": "float", "weight": "float"}
    return pd.DataFrame(rows, columns=EVIDENCE).astype(types)


TABLES = {"metaphors": _metaphors, "beliefs": _beliefs, "evidence": _evidence}
