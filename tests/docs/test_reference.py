"""The manual's links lead somewhere, its reference is complete, and its promise on formats holds."""

import json
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from docs.manual import PAGES, ROOT, anchors, links, name
from typer.main import get_command
from typer.testing import CliRunner

from karma.analysis import Analysis
from karma.belief import load_network
from karma.cli import COMMANDS, build
from karma.results import read_results

# Written by the first release. Never make it again: it stands for the files that users have kept.
FORMAT_1 = Path(__file__).with_name("format-1.jsonl")


def unmentioned(names, page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return {one for one in names if f"`{one}`" not in text}


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_relative_links_lead_somewhere(page):
    broken = []
    for link in links(page):
        scheme, _, path, _, anchor = urlsplit(link)
        target = page.parent / unquote(path) if path else page
        if not scheme and (not target.exists() or (anchor and anchor not in anchors(target))):
            broken.append(link)
    assert not broken


def test_every_command_is_listed():
    assert not unmentioned((f"karma {command}" for command in COMMANDS), "commands.md")


def test_every_option_is_described():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    options = [option for c in get_command(build(COMMANDS)).commands.values() for option in c.params]
    spellings = [option.opts for option in options if option.param_type_name == "option"]
    assert not [names for names in spellings if not any(one in manual for one in names)]


def test_every_field_of_the_output_is_described():
    schema = Analysis.model_json_schema()
    fields = {field for model in (schema, *schema["$defs"].values()) for field in model["properties"]}
    assert not unmentioned(fields, "output.md")


def test_every_variable_and_state_is_listed():
    states = load_network().states
    assert not unmentioned([*states, *(state for some in states.values() for state in some)], "beliefs.md")


def test_results_in_format_1_lose_nothing():
    stored = [json.loads(line) for line in FORMAT_1.read_bytes().splitlines()]
    read = [analysis.model_dump(mode="json") for analysis in read_results(FORMAT_1)]
    assert len(read) == len(stored) == 2
    assert all(map(holds, read, stored))


def holds(new, old):
    """Whether all of the old value is in the new one, which may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize(
    "command",
    ["export -o t.csv", "report -o t.html", "track --actor ESP -o t.csv", "query --id spain --why now.trend"],
)
def test_results_in_format_1_still_open(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, *options = command.split()
    result = CliRunner().invoke(build(COMMANDS), [first, str(FORMAT_1), *options])
    assert result.exit_code == 0, result.exception
    assert "plunged" in (Path(options[-1]).read_text("utf-8") if "-o" in options else result.output)
