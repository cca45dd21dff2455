"""A result for people: plain text for a terminal, and one offline page."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from karma.display.terminal import CONTROL
from karma.evaluation.estimates import Estimate, Figure
from karma.evaluation.figures import GROUPS, LABELS, lower_is_better
from karma.evaluation.result import Result
from karma.paths import PACKAGE

WIDTH = 80


class System(NamedTuple):
    label: str
    shown: tuple[str, ...]  # The figures that it most bears on.


BELIEF = ("belief_accuracy", "belief_accuracy_from_metaphor", "belief_brier")
SYSTEMS = {
    "prior_only": System("prior only", BELIEF),
    "commonest_answer": System("commonest answer", ("belief_accuracy", "belief_accuracy_from_metaphor")),
    "every_listed_word": System(
        "every listed word", ("metaphor_precision", "metaphor_recall", "metaphor_f1")
    ),
    "literal_only": System("literal only", BELIEF),
    "no_simulation": System("no simulation", BELIEF),
    "no_aspect": System("no aspect", (*BELIEF, "belief_accuracy_aspect")),
    "no_tagger": System("no tagger", ("metaphor_f1", "belief_accuracy_from_metaphor")),
    "no_irony": System("no irony", ("irony_f1", "belief_accuracy")),
}


def summary(result: Result, corpus: str) -> str:
    count = f"{result.stories:,} {'story' if result.stories == 1 else 'stories'}"
    lines = [*_wrap(f"{corpus}: {count}", ""), "", *_figures(result), *_reliability(result)]
    return "\n".join([*lines, *_comparisons(result)]).rstrip()


def _figures(result: Result) -> Iterator[str]:
    """A kind's Brier score stands beside its accuracy."""
    beside = {
        name.replace("brier", "accuracy"): f for name, f in result.figures.items() if lower_is_better(name)
    }
    for group, figures in _groups(result).items():
        brier = "  Brier  95% interval" if group == "Beliefs" else ""
        yield f"{group:27} value  95% interval  cases{brier}"
        for name, figure in figures.items():
            if not lower_is_better(name):
                row = f"  {LABELS[name]:25} {figure.value:.3f}  {_interval(figure):12} {figure.cases:6}"
                yield row + (
                    f"  {beside[name].value:.3f}  {_interval(beside[name])}" if name in beside else ""
                )
        yield ""


def _reliability(result: Result) -> Iterator[str]:
    if result.reliability:
        yield f"{'Reliability':14}" + "".join(f"{f'{b.low:.1f}-{b.high:.1f}':>9}" for b in result.reliability)
        for row, form in (("believed", "9.2f"), ("right", "9.2f"), ("answers", "9")):
            yield f"  {row:12}" + "".join(format(getattr(b, row), form) for b in result.reliability)
        yield ""


def _comparisons(result: Result) -> Iterator[str]:
    if shown := _shown(result):
        yield f"{'Baselines and ablations':43} value  change  95% interval"
        for system, figures in shown.items():
            for row, (name, figure) in enumerate(figures.items()):
                line = f"  {'' if row else SYSTEMS[system].label:18} {LABELS[name]:22} {figure.value:.3f}"
                if change := figure.difference:
                    line += f"  {change.value:+.3f}  {_interval(change, '+')}{' *' * _excludes_zero(change)}"
                yield line
        yield "Change is from the full system; * where its interval leaves out zero."


def errors(result: Result) -> str:
    lines = []
    for story, misses in groupby(result.errors, key=lambda miss: miss.story):
        lines += _wrap(story, "")
        for miss in misses:
            lines += _wrap(f"{miss.fault}: expected {miss.expected}; got {miss.got}", "  ")
            lines += _wrap(f"{miss.before}[{miss.word}]{miss.after}", "      ") if miss.word else []
        lines.append("")
    return "\n".join(lines) or "No errors.\n"


def page(result: Result, corpus: str) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["interval"] = _interval
    environment.tests["clear"] = _excludes_zero
    return environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8")).render(
        theme=(PACKAGE / "web" / "static" / "theme.css").read_text("utf-8"),
        result=result,
        corpus=corpus,
        groups=_groups(result),
        shown=_shown(result),
        labels=LABELS,
        systems=SYSTEMS,
    )


def _groups(result: Result) -> dict[str, dict[str, Figure]]:
    return {
        group: figures
        for group, names in GROUPS.items()
        if (figures := {name: result.figures[name] for name in names if name in result.figures})
    }


def _shown(result: Result) -> dict[str, dict[str, Figure]]:
    return {
        system: chosen
        for system, figures in result.comparisons.items()
        if (chosen := {name: figures[name] for name in SYSTEMS[system].shown if name in figures})
    }


def _interval(estimate: Estimate, sign: str = "") -> str:
    return " to ".join(f"{end:{sign}.2f}" for end in estimate.interval) if estimate.interval else "-"


def _excludes_zero(change: Estimate) -> bool:
    return change.interval is not None and not change.interval[0] <= 0 <= change.interval[1]


def _wrap(text: str, indent: str) -> list[str]:
    text = CONTROL.sub("", " ".join(text.split()))
    return textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent + "  ")
