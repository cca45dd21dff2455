"""Arrow notation: `unsteady -> down; unless aided; rate 0.6; by speed 2, spent 1.5`."""

import re
from collections.abc import Container, Iterable

from karma.xschema.entries import split
from karma.xschema.net import NetError, Transition
from karma.yamlfiles import unknown

CLAUSES = ("if", "unless", "clears", "rate", "weight", "cued", "by", "runs")
TOKENS = re.compile(r"(?:([1-9]\d{0,3}) +)?(\$?[^\W\d]\w*)")
SMALLEST, LARGEST = 1e-6, 1e6


def tokens(items: Iterable[str]) -> dict[str, int]:
    """`moving` is one token, and `2 ahead` is two."""
    marking = {}
    for item in items:
        match = TOKENS.fullmatch(item)
        if not match:
            raise NetError(f"'{item}' is not a place; write 'name' or '2 name', with commas between")
        marking[match[2]] = int(match[1] or 1)
    return marking


def parse(name: str, rule: str, parameters: Container[str]) -> Transition:
    try:
        return _parse(name, rule, parameters)
    except NetError as error:
        raise NetError(f"transition '{name}': {error}") from None


def _parse(name: str, rule: str, parameters: Container[str]) -> Transition:
    if not name.isidentifier():
        raise NetError("that is not a name; use letters, digits and underscores")
    arrow, *rest = rule.split(";")
    takes, found, gives = arrow.partition("->")
    if not found:
        raise NetError("no arrow; begin with 'inputs -> outputs'")
    clauses: dict[str, str] = {}
    for clause in filter(None, map(str.strip, rest)):
        keyword, _, value = clause.partition(" ")
        if keyword not in CLAUSES:
            raise NetError(unknown("clause", keyword, CLAUSES))
        if keyword in clauses:
            raise NetError(f"'{keyword}' is given twice; join the two with a comma")
        clauses[keyword] = value.strip()
    if len(clauses.keys() & {"rate", "weight", "cued"}) > 1:
        raise NetError("it has more than one timing; keep one of 'rate', 'weight' and 'cued'")
    factors = {}
    for item in split(clauses.get("by", "")):
        cause, _, factor = item.partition(" ")
        factors[cause] = _number(factor, f"by {cause}")
    pace = "weight" if "weight" in clauses else "rate"
    return Transition(
        name,
        takes=tokens(split(takes)),
        gives=tokens(split(gives)),
        needs=tokens(split(clauses.get("if", ""))),
        unless=tokens(split(clauses.get("unless", ""))),
        clears=frozenset(tokens(split(clauses.get("clears", "")))),
        timing="cued" if "cued" in clauses else "immediate" if pace == "weight" else "timed",
        rate=_number(clauses.get(pace, "1"), pace),
        by_parameter={cause: factor for cause, factor in factors.items() if cause in parameters},
        by_place={cause: factor for cause, factor in factors.items() if cause not in parameters},
        runs=clauses.get("runs"),
    )


def _number(text: str, label: str) -> float:
    try:
        if SMALLEST <= float(text) <= LARGEST:
            return float(text)
    except ValueError:
        pass
    raise NetError(f"'{label}' is followed by '{text}'; give a number from {SMALLEST:f} to {LARGEST:.0f}")
