"""Putting the report's data, styles and scripts into one file."""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from karma.report.contents import Contents
from karma.report.templates import SHARED, STATIC, joined, templates

SCRIPTS = ("data", "place", "charts", "overview", "beliefs", "lists", "article", "main")


def write_report(contents: Contents, path: Path, *, title: str, notes: Sequence[str] = ()) -> None:
    """`notes` say how the articles were chosen and corrected."""
    own = joined(*(STATIC / f"{name}.js" for name in SCRIPTS))
    script = f"{joined(SHARED / 'dom.js')}\n{{\n{own}\n}}"
    page = templates.get_template("report.html").generate(
        title=title,
        notes=notes,
        style=Markup(joined(SHARED / "theme.css", STATIC / "report.css")),
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        index=_embedded(contents.index()),
        texts=_embedded(contents.texts),
    )
    with path.open("w", encoding="utf-8", errors="replace") as stream:
        stream.writelines(page)


def _embedded(value: object) -> Markup:
    """JSON for a script element. With no "<" in it, nothing can end the element or open a comment."""
    return Markup(json.dumps(value, separators=(",", ":")).replace("<", "\\u003c"))
