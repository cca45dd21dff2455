"""A tracked series as a chart."""

from collections.abc import Sequence
from pathlib import Path

import altair as alt

from karma.belief.tracking import Series

FORMATS = (".svg", ".png", ".pdf")
PANELS = {
    "outlook": ("Outlook", [-1, 1], "#1f5f9f"),
    "economic_state.recession": ("P(recession)", [0, 1], "#b4531a"),
}


def chart(series: Series, shaded: Sequence[tuple[str, str]] = ()) -> alt.VConcatChart:
    """The outlook, over the chance of recession. Each of `shaded` is a first and last month: "2008-12"."""
    utc = alt.Scale(type="utc")
    spans = [{"date": f"{first}-01", "until": f"{last}-28"} for first, last in shaded]
    panels = []
    for column, (title, domain, colour) in PANELS.items():
        if column not in series.rows[0]:
            continue
        points = [{"date": _first_day(row["period"]), "value": round(row[column], 4)} for row in series.rows]
        dates = alt.X("date:T", title=None, scale=utc, axis=alt.Axis(grid=False))
        if len(points) <= 12:
            dates = dates.axis(grid=False, format="%b %Y", values=[point["date"] for point in points])
        line = (
            alt.Chart(alt.InlineData(values=points))
            .mark_line(color=colour, strokeWidth=1.5, point={"color": colour} if len(points) <= 60 else False)
            .encode(x=dates, y=alt.Y("value:Q", title=title, scale=alt.Scale(domain=domain)))
        )
        bands = (
            alt.Chart(alt.InlineData(values=spans))
            .mark_rect(color="#888", opacity=0.22)
            .encode(x=dates, x2="until:T")
        )
        panels.append((bands + line if spans else line).properties(width=760, height=170))
    return alt.vconcat(*panels, title=f"{series.actor}: beliefs from the news")


def save_chart(series: Series, path: Path, shaded: Sequence[tuple[str, str]] = ()) -> None:
    kind = path.suffix.lower()
    chart(series, shaded).save(path, format=kind[1:], scale_factor=2 if kind == ".png" else 1)  # type: ignore[arg-type]


def _first_day(period: str) -> str:
    year, _, part = period.partition("-")
    month = int(part[1]) * 3 - 2 if part.startswith("Q") else int(part or 1)
    return f"{year}-{month:02}-01"
