"""One analysis as HTML. Its styles are inline, since notebook viewers drop style sheets."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from karma.analysis import Analysis, Metaphor
from karma.display.findings import percent, summary
from karma.knowledge.actors import Actors
from karma.report.marks import ironic_spans
from karma.report.templates import SHARED, joined, templates

Piece = tuple[str, Metaphor | None]


def as_html(analysis: Analysis, name_of: Callable[[str], str] | None = None, *, page: bool = False) -> str:
    """The marked text and what it comes to: a fragment, or with `page` a whole document."""
    return templates.get_template("analysis.html").render(
        page=page,
        analysis=analysis,
        stretches=_stretches(analysis),
        summary=summary(analysis, name_of or _shipped_actors().name),
        theme=_theme(),
        percent=percent,
    )


def _stretches(analysis: Analysis) -> Iterator[tuple[Iterator[Piece], bool]]:
    """The whole text, in stretches that are ironic or not."""
    at = 0
    for start, end in ironic_spans(analysis):
        yield _pieces(analysis, at, start), False
        yield _pieces(analysis, start, end), True
        at = end
    yield _pieces(analysis, at, len(analysis.text)), False


def _pieces(analysis: Analysis, at: int, end: int) -> Iterator[Piece]:
    for metaphor in analysis.metaphors:
        if at <= metaphor.start and metaphor.end <= end:
            yield analysis.text[at : metaphor.start], None
            yield analysis.text[metaphor.start : metaphor.end], metaphor
            at = metaphor.end
    yield analysis.text[at:end], None


@cache
def _shipped_actors() -> Actors:
    return Actors(())


@cache
def _theme() -> dict[str, str]:
    return dict(re.findall(r"--([\w-]+): ([^;]+);", joined(SHARED / "theme.css").partition("}")[0]))
