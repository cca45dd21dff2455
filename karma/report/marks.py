"""Where a text is marked up."""

from karma.analysis import Analysis, Span
from karma.display.irony import ironic


def ironic_spans(analysis: Analysis) -> list[Span]:
    """In order and apart, and widened so that each metaphor is wholly inside one or outside all."""
    spans: list[Span] = []
    for phrase in sorted(ironic(analysis), key=lambda phrase: phrase.start):
        touched = [phrase, *(m for m in analysis.metaphors if m.start < phrase.end and phrase.start < m.end)]
        start, end = min(one.start for one in touched), max(one.end for one in touched)
        if spans and start < spans[-1][1]:
            start, end = spans[-1][0], max(end, spans.pop()[1])
        spans.append((start, end))
    return spans
