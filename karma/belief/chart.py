"""A tracked series as a chart."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from pathlib import Path

import altair as alt
import numpy as np

from karma.belief.tracking import Series

FORMATS = (".svg", ".png", ".pdf")
LABELS = 12
FEW = 60  # With more periods than these, the labels are years and the dots are small.
PANELS = {
    "outlook": ("Outlook", [-1, 1], "#1f5f9f"),
    "economic_state.recession": ("P(recession)", [0, 1], "#b4531a"),
}


def chart(series: Series, shaded: Sequence[tuple[str, str]] = ()) -> alt.VConcatChart:
    """The outlook, over the chance of recession. Each of `shaded` is a first and last month: "2008-12"."""
    bounds = [_bounds(row["period"]) for row in series.rows]
    start, end = bounds[0][0], bounds[-1][1]
    middles = [f"{first + (last - first) / 2}" for first, last in bounds]
    dates = alt.X("date:T", title=None, scale=alt.Scale(type="utc", domain=[f"{start}", f"{end}"]))
    few = len(bounds) <= FEW
    if few:
        period = series.rows[0]["period"]
        label = "%Y-Q%q" if "Q" in period else "%b %Y" if "-" in period else "%Y"
        dates = dates.axis(grid=False, format=label, values=middles[:: ceil(len(bounds) / LABELS)])
    else:
        dates = dates.axis(grid=False, format="%Y", tickCount="year")
    clipped = ((max(_bounds(first)[0], start), min(_bounds(last)[1], end)) for first, last in shaded)
    spans = [{"date": f"{first}", "until": f"{last}"} for first, last in clipped if first < last]
    bands = alt.Chart(alt.InlineData(values=spans)).mark_rect(color="#888", opacity=0.22)

    panels = []
    for column, (title, domain, colour) in PANELS.items():
        if column not in series.rows[0]:
            continue
        points = [
            {"date": middle, "value": round(row[column], 4), "articles": row["articles"]}
            for middle, row in zip(middles, series.rows, strict=True)
        ]
        # A step is solid if it leads to a period with news. The dashes that show elsewhere are only drift.
        steps = [
            point | {"step": n}
            for n, pair in enumerate(pairwise(points))
            if pair[1]["articles"]
            for point in pair
        ]
        axes = dates, alt.Y("value:Q", title=title, scale=alt.Scale(domain=domain))
        whole, reported = (
            alt.Chart(alt.InlineData(values=values)).encode(*axes) for values in (points, steps)
        )
        layers = [
            bands.encode(dates, x2="until:T"),
            whole.mark_line(color=colour, strokeWidth=1, strokeDash=[2, 2]),
            reported.mark_line(color=colour, strokeWidth=1.5, strokeCap="round").encode(detail="step:N"),
            whole.mark_circle(color=colour, opacity=1, size=30 if few else 6).transform_filter(
                "datum.articles"
            ),
        ]
        panels.append(alt.layer(*layers).properties(width=760, height=170))
    return alt.vconcat(*panels, title=f"{series.actor}: beliefs from the news")


def save_chart(series: Series, path: Path, shaded: Sequence[tuple[str, str]] = ()) -> None:
    kind = path.suffix.lower()
    chart(series, shaded).save(path, format=kind[1:], scale_factor=2 if kind == ".png" else 1)  # type: ignore[arg-type]


def _bounds(period: str) -> tuple[np.datetime64, np.datetime64]:
    """The first day of a month, quarter or year, and of the next."""
    year, _, part = period.partition("-")
    months = 3 if part.startswith("Q") else 1 if part else 12
    first = np.datetime64(f"{year}-01") + (int(part.removeprefix("Q") or 1) - 1) * months
    return first.astype("M8[D]"), (first + months).astype("M8[D]")
