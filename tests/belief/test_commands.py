import csv
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from karma.belief import load_network

ALARM = Path(__file__).with_name("alarm.yaml")


@pytest.fixture(autouse=True)
def results(tmp_path, story):
    claims = {"=slump": "now.economic_state=recession", "tariffs slashed": "now.policy=liberalization"}
    stories = [
        story(claims, "2008-11-03", id="a"),
        story({"plan stumbles": "now.difficulty=present"}, "2009-01-05", "IND", id="b"),
        story(claims, id="c"),
    ]
    (tmp_path / "out.jsonl").write_text("".join(analysis.model_dump_json() + "\n" for analysis in stories))


def test_what_if_on_a_stored_result(printed):
    def success(options):
        answer = json.loads(printed(f"query out.jsonl --id b --json {options}"))
        return answer["beliefs"]["next"]["outcome"]["success"]

    assert success("") < success("--do now.difficulty=absent") < success("--given IND.now.difficulty=absent")


def test_why_names_only_the_phrases_that_matter(printed):
    [cause] = json.loads(printed("query out.jsonl --id a --why now.difficulty --json"))["why"]["causes"]
    assert cause["words"] == "=slump"
    assert cause["effect"] > 0.2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("The cat sat.", "gives no evidence"),
        ("La France est tombée dans une récession très profonde.", "not in English"),
    ],
)
def test_a_prior_is_not_passed_off_as_an_answer(printed, shared_pipeline, text, cause):
    assert cause in printed(f"query '{text}' --belief now.trend")


def test_choosing_an_actor_does_not_change_the_reading(printed, shared_pipeline):
    ask = "query 'The economy has plunged into recession. Germany is booming. France is recovering.' --json"
    answers = [
        printed(f"{ask} {how}now.economic_state") for how in ("--belief FRA.", "--actor FRA --belief ")
    ]
    assert answers[0].replace("FRA.", "") == answers[1]
    assert json.loads(printed("query 'The economy is sinking.' --actor FRA --json"))["actor"] == "FRA"


def test_a_cell_chooses_its_actor_as_the_option_does(printed, shared_pipeline, tmp_path):
    ask = "query 'The economy fell into recession.' --json --belief"
    named, chosen = printed(f"{ask} FRA.now.trend"), printed(f"{ask} now.trend --actor FRA")
    assert named.replace("FRA.", "") == printed(f"{ask} France.now.trend").replace("France.", "") == chosen
    (tmp_path / "bet.yaml").write_text("choices: {pass: , bet: {utilities: {DEU.now.trend: {improving: 1}}}}")
    answer = json.loads(printed("query 'France is sinking. Germany is booming.' --decide bet.yaml --json"))
    assert answer["actor"] == "DEU"
    assert answer["choices"]["bet"] > 0.5 > answer["choices"]["pass"] == 0


def test_a_cell_does_not_take_another_countrys_news(karma, shared_pipeline):
    text = "Japan's prime minister spoke on Monday. The economy has fallen into recession."
    assert "says nothing of USA" in karma("query", text, "--belief", "USA.now.economic_state")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("choices: {ease: {do: {now.stance: easing}}}", "every choice would tie"),
        (
            "choices: {ease: {do: {now.stance: eased}, cost: 1}}",
            "the choice 'ease': now.stance: unknown state",
        ),
    ],
)
def test_a_faulty_utility_table_is_refused(karma, tmp_path, table, message):
    (tmp_path / "choices.yaml").write_text(table)
    assert message in karma("query", "--decide", "choices.yaml")


def test_a_history_shows_how_likely_each_of_its_states_is(printed):
    belief = json.loads(printed("query out.jsonl --id a --json"))["beliefs"]["now"]["economic_state"]
    assert f"recession {belief['recession']:.2f}" in printed("query out.jsonl --id a --explain")


def test_a_very_long_history_is_not_called_impossible(printed):
    assert "with probability under 1e-300" in printed("query out.jsonl --id a --explain --ahead 400")


def test_a_file_is_not_taken_for_the_story(karma, tmp_path):
    (tmp_path / "my story.txt").touch()
    assert "karma batch 'my story.txt'" in karma("query", "my story.txt")
    assert "looks like a file" in karma("query", "out.jsonl.gz")


def test_every_answer_prints_for_people(printed, tmp_path):
    (tmp_path / "utilities.yaml").write_text(
        "choices: {tighten: {do: {now.stance: tightening}}, ease: {do: {now.stance: easing}}}\n"
        "utilities: {next.economic_state: {recession: -10}}"
    )
    text = printed(
        "query out.jsonl --id a --belief next+5.trend --explain --why now.goal --informative next.outcome "
        "--separated now.goal now.trend --decide utilities.yaml"
    )
    for words in ("next+5.trend: worsening", "probable history", "tariffs slashed", "bits", "d-separated"):
        assert words in text
    assert text.index("\nease") < text.index("\ntighten")
    assert json.loads(printed("query --belief now.trend --ahead 2 --json"))["beliefs"]["next+1"]
    assert "between next+3 and next+39 are left out" in printed("query --filter --ahead 40")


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
        ("query --filter --why now.trend", "--filter is only for beliefs"),
        ("query --why now.trend --why now.goal", "once for each"),
        ("query --belief now.trend --ahead 0", "from 1 to 1000"),
        ("query --belief trend", "not a cell"),
        ("query --belief now.trend.steady", "unknown variable 'trend.steady'"),
        ("query --belief now.mood", "unknown variable 'mood'"),
        ("query --ahead 5000", "from 1 to 1000"),
        ("query --actor Narnia", "unknown actor 'NARNIA'"),
        ("query --belief XXQ.now.trend", "unknown actor 'XXQ'"),
        ("query --network lost.yaml", "lost.yaml is not a file"),
        ("network --actor XXQ", "unknown actor 'XXQ'"),
        ("network --knowledge lost", "lost is not a folder"),
        ("export out.jsonl -o all.csv --knowledge lost", "lost is not a folder"),
        ("network -o network.doc", "unknown format"),
        ("track out.jsonl --actor FRA -o series.csv", "no dated article about FRA"),
        ("track out.jsonl --actor FRA --actor USA -o series.csv", "once for each --actor"),
        ("track out.jsonl --actor USA -o out.jsonl", "unknown table format"),
        ("track out.jsonl --actor USA -o series.doc", "unknown table format"),
        ("track out.jsonl --actor USA -o series.csv --chart c.gif", "unknown chart format"),
        ("track out.jsonl --actor USA -o series.csv --reliability Wire", "not OUTLET=WEIGHT"),
        ("track out.jsonl --actor USA -o series.csv --shade 2009-06..2008-01", "runs backwards"),
    ],
)
def test_bad_input_gets_one_clear_line(karma, tmp_path, line, message):
    assert message in karma(*line.split())
    assert [path.name for path in tmp_path.iterdir()] == ["out.jsonl"]


def test_the_network_is_listed_drawn_and_copied(printed, tmp_path, network):
    listing = printed("network")
    assert all(reason in listing for _, _, reason in network.definition.edges())
    printed("network -o network.svg")
    assert network.states.keys() <= {element.text for element in ElementTree.parse("network.svg").iter()}
    assert (tmp_path / "network.svg").read_bytes() == (
        Path(__file__).parents[2] / "docs/network.svg"
    ).read_bytes()
    printed("network -o mine.yaml")
    assert load_network(tmp_path / "mine.yaml").digest == network.digest


def test_track_writes_a_table_and_a_chart(printed, tmp_path):
    said = printed("track out.jsonl --actor usa --by month -o series.csv --shade 2008-11..2008-12")
    assert "1 undated, 1 about other actors" in said
    rows = list(csv.DictReader((tmp_path / "series.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["period"], row["articles"]) for row in rows] == [
        ("2008-11", "1"), ("2008-12", "0"), ("2009-01", "0"),
    ]  # fmt: skip
    assert float(rows[0]["economic_state.recession"]) > 0.5
    assert "=slump" in rows[0]["phrases"] and not rows[0]["phrases"].startswith("=")
    assert "P(recession)" in (tmp_path / "series.svg").read_text("utf-8")


def test_an_actor_may_be_given_by_name(printed):
    assert "used: 1" in printed("track out.jsonl --actor 'United States' -o series.csv")
    assert printed("query out.jsonl --id b --actor india") == printed("query out.jsonl --id b")
    assert printed("network --actor China") == printed("network --actor CHN") != printed("network")


def test_facts_that_would_not_be_used_are_refused(karma, knowledge):
    facts = "market_economy: {ARG: {yes: 0.6, no: 0.4}}"
    assert "move it to" in karma("query", "--knowledge", knowledge({"facts.yaml": facts}, "astray"))
    mine = knowledge({"belief/facts.yaml": facts})
    assert "has no constant" in karma("query", "--knowledge", mine, "--network", ALARM)


@pytest.mark.parametrize(
    "line",
    [
        "track out.jsonl --actor USA --corrections mine.csv -o mine.csv",
        "track mine.csv --actor USA -o mine.csv",
        "batch out.jsonl --network mine.yaml -o mine.yaml",
    ],
)
def test_not_even_force_overwrites_an_input(karma, tmp_path, line):
    mine = Path(shutil.copy(ALARM, tmp_path / line.split()[-1]))
    assert "also being read" in karma(*line.split(), "--force")
    assert mine.read_bytes() == ALARM.read_bytes()


def test_a_reprint_added_in_front_leaves_earlier_months_unchanged(printed, story, tmp_path):
    def months(*stories):
        (tmp_path / "out.jsonl").write_text("".join(one.model_dump_json() + "\n" for one in stories))
        printed("track out.jsonl --actor USA -o series.csv --force")
        return (tmp_path / "series.csv").read_text("utf-8").splitlines()

    slump = {"slump": "now.economic_state=recession"}
    before = months(story(slump, "2008-11-03", id="a"))
    after = months(story(slump, "2009-03-01", id="b"), story(slump, "2008-11-03", id="a", duplicate_of="b"))
    assert after[:2] == before
    assert after[-1].startswith("2009-03,0,")
