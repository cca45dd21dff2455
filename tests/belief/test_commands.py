import csv
import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from karma.belief import load_network
from karma.cli import build
from karma.errors import KarmaError


@pytest.fixture
def karma(tmp_path, monkeypatch, story):
    """Runs a command line in a folder that holds out.jsonl."""
    monkeypatch.chdir(tmp_path)
    claims = {"=slump": "now.economic_state=recession", "tariffs slashed": "now.policy=liberalization"}
    stories = [
        story(claims, "2008-11-03", id="a"),
        story({"plan stumbles": "now.difficulty=present"}, "2009-01-05", "IND", id="b"),
        story(claims, id="c"),
    ]
    (tmp_path / "out.jsonl").write_text("".join(analysis.model_dump_json() + "\n" for analysis in stories))
    app = build(["network", "query", "track"])

    def run(line):
        result = CliRunner().invoke(app, line.split(), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


def test_what_if_on_a_stored_result(karma):
    def success(options):
        answer = json.loads(karma(f"query out.jsonl --id b --json {options}"))
        return answer["beliefs"]["next"]["outcome"]["success"]

    assert success("") < success("--do now.difficulty=absent") < success("--given IND.now.difficulty=absent")


def test_why_names_only_the_phrases_that_matter(karma):
    [cause] = json.loads(karma("query out.jsonl --id a --why now.difficulty --json"))["why"]["causes"]
    assert cause["words"] == "=slump"
    assert cause["effect"] > 0.2


def test_every_answer_prints_for_people(karma, tmp_path):
    (tmp_path / "utilities.yaml").write_text(
        "choices: {tighten: {do: {now.stance: tightening}}, ease: {do: {now.stance: easing}}}\n"
        "utilities: {next.economic_state: {recession: -10}}"
    )
    printed = karma(
        "query out.jsonl --id a --belief next+5.trend --explain --why now.goal --informative next.outcome "
        "--separated now.goal now.trend --decide utilities.yaml"
    )
    for words in ("next+5.trend: worsening", "probable history", "tariffs slashed", "bits", "d-separated"):
        assert words in printed
    assert printed.index("\nease") < printed.index("\ntighten")
    assert "next+39" in karma("query --filter --ahead 40")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("query out.jsonl", "several articles"),
        ("query out.jsonl --id z", "no article with id 'z'"),
        ("query out.jsonl --id a --belief FRA.now.trend", "nothing of FRA"),
        ("query --belief FRA.now.trend --given IND.now.trend=steady", "one at a time"),
        ("query --given now.trend", "not CELL=STATE"),
        ("query --given now.trend=up", "unknown state 'up'"),
        ("query --given now.trend=steady --given now.trend=improving", "two different states"),
        ("query --belief trend", "not a cell"),
        ("query --belief now.mood", "unknown variable 'mood'"),
        ("query --ahead 5000", "from 1 to 1000"),
        ("network -o network.doc", "unknown format"),
        ("track out.jsonl --actor FRA -o series.csv", "no dated article about FRA"),
        ("track out.jsonl --actor USA -o out.jsonl", "already exists"),
        ("track out.jsonl --actor USA -o series.doc", "unknown table format"),
        ("track out.jsonl --actor USA -o series.csv --chart c.gif", "unknown chart format"),
        ("track out.jsonl --actor USA -o series.csv --reliability Wire", "not OUTLET=WEIGHT"),
    ],
)
def test_bad_input_gets_one_clear_line(karma, tmp_path, line, message):
    with pytest.raises(KarmaError, match=message):
        karma(line)
    assert [path.name for path in tmp_path.iterdir()] == ["out.jsonl"]


def test_the_network_is_listed_drawn_and_copied(karma, tmp_path, network):
    listing = karma("network")
    assert all(reason in listing for _, _, reason in network.definition.edges())
    karma("network -o network.svg")
    assert network.states.keys() <= {element.text for element in ElementTree.parse("network.svg").iter()}
    karma("network -o mine.yaml")
    assert load_network(tmp_path / "mine.yaml").digest == network.digest


def test_track_writes_a_table_and_a_chart(karma, tmp_path):
    said = karma("track out.jsonl --actor usa --by month -o series.csv --shade 2008-11..2008-12")
    assert "1 undated, 1 about other actors" in said
    rows = list(csv.DictReader((tmp_path / "series.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["period"], row["articles"]) for row in rows] == [
        ("2008-11", "1"), ("2008-12", "0"), ("2009-01", "0"),
    ]  # fmt: skip
    assert float(rows[0]["economic_state.recession"]) > 0.5
    assert "=slump" in rows[0]["phrases"] and not rows[0]["phrases"].startswith("=")
    assert "P(recession)" in (tmp_path / "series.svg").read_text("utf-8")
