"""The templates, which escape every value, and the files that they take in."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from karma.paths import PACKAGE

STATIC = Path(__file__).with_name("static")
SHARED = PACKAGE / "web" / "static"

templates = Environment(loader=FileSystemLoader(STATIC), autoescape=True, undefined=StrictUndefined)


def joined(*paths: Path) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
