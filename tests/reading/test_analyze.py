"""`karma analyze`, and the JSON that it promises."""

import gc
import io
import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from karma.analysis import SLICES, Article
from karma.errors import KarmaError
from karma.ingest import MAX_CHARACTERS
from karma.results.reading import read_results

STORY = "Peru's reform is stumbling. GDP shrank 3% last year. What a wonderful economy!"
STORED = Path(__file__).with_name("format-1.jsonl")
VARIABLES = """economic_state policy goal outcome difficulty trend inflation unemployment inflation_trend
    unemployment_trend stance status progress resources appraisal market_economy"""


@pytest.fixture
def analyze(karma, reader, monkeypatch, capsys):
    """What the command prints, with the reader that is already loaded."""
    monkeypatch.setattr("karma.reader.Reader", lambda options: reader)
    monkeypatch.setenv("COLUMNS", "200")

    def run(*arguments):
        assert karma("analyze", *arguments) == 0
        return capsys.readouterr().out

    return run


def test_the_reading_marks_the_text_then_speaks_of_each_country(analyze):
    printed = analyze("Peru's reform is stumbling. Chile fell into recession.")
    text, _, peru, chile = printed.splitlines()
    assert text.startswith("Peru's reform is [stumbling: motion].")
    assert peru.startswith("Peru: ") and "difficulty" in peru
    assert chile.startswith("Chile: ") and "recession" in chile
    assert "inflation" not in printed


def test_explain_shows_the_whole_chain_in_order(analyze):
    printed = analyze("--explain", "Peru's reform is stumbling.")
    steps = ["words", "features in", "fired", "simulation", "maps", "evidence", "features out"]
    places = [printed.index(f"\n  {step} ") for step in steps]
    assert places == sorted(places)
    assert "schema=stumble" in printed and "PER.now.difficulty = present" in printed


@pytest.mark.parametrize(
    "text",
    [
        "The soup was too salty and nobody finished it.",
        "The orchestra played a wonderful symphony.",
        "The dog climbed out of the pond.",
        "It rained in Portugal, and my aunt stumbled on the stairs.",
    ],
)
def test_text_with_nothing_economic_moves_no_belief_and_says_so(analyze, analysis_of, text):
    analysis = analysis_of(text)
    assert analysis.metaphors == []
    bases = {
        basis for slices in analysis.support.values() for cells in slices.values() for basis in cells.values()
    }
    assert bases <= {"prior"}
    assert "Nothing economic was found" in analyze(text)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("The child stumbled on the stairs.", ["'stumbled': literal", "theme='The child'"]),
        ("Anna walked into the kitchen.", ["'walked': literal", "theme='Anna'", "landmark='the kitchen'"]),
    ],
)
def test_literal_motion_is_simulated_with_its_roles(analyze, text, parts):
    printed = analyze("--explain", text)
    assert [part for part in [*parts, "fired"] if part not in printed] == []


def test_weak_evidence_is_said_to_settle_nothing(analyze):
    assert "Peru: the text settles nothing." in analyze("Peru's exports may be stalling.")


def test_explain_shows_a_state_that_was_outweighed(analyze):
    printed = analyze("--explain", "Peru's reform has not stalled. Peru's reform has been abandoned.")
    assert ", ahead of " in printed


def test_another_language_is_not_read(analyze):
    assert "not in English" in analyze("Die Wirtschaft ist im letzten Jahr wieder sehr stark geschrumpft.")


def test_the_text_cannot_steer_the_terminal(analyze):
    printed = analyze("--explain", "Peru's [bold]exports \x1b[2J plunged.")
    assert "\x1b" not in printed and "[bold]" in printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_standard_input_is_read_as_it_was_saved(analyze, monkeypatch, encoding):
    text = "Peru’s economy is “stalling”."
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode(encoding))))
    assert json.loads(analyze("--json"))["text"] == text


def test_a_file_name_is_not_read_as_a_story(karma):
    assert "karma batch story.txt" in karma("analyze", "story.txt")


def test_a_document_is_sent_to_batch(karma, monkeypatch):
    assert "use `karma batch story.pdf`" in karma("analyze", "story.pdf")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"%PDF-1.7\n1 0 obj")))
    assert "karma batch" in karma("analyze")


@pytest.mark.parametrize(
    "texts", ["Exports fell.", {"text": ["Exports fell."]}, pd.DataFrame({"text": ["A"]})]
)
def test_pipe_refuses_what_would_give_letters_or_column_names(reader, texts):
    with pytest.raises(KarmaError, match="a list or a column"):
        reader.pipe(texts)


@pytest.mark.parametrize("gap", [None, float("nan")])
def test_a_gap_among_the_texts_is_named(reader, gap):
    with pytest.raises(KarmaError, match=f"must be a string, not {gap}"):
        list(reader.pipe(["Exports fell.", gap]))


def test_an_article_takes_the_cells_of_a_data_frame():
    article = Article(text="", id=7, date=pd.Timestamp("2008-09-15 10:00"), title=pd.NA, outlet=float("nan"))
    assert article == Article(text="", id="7", date="2008-09-15")
    assert Article(text="", date="15/09/2008").date == "2008-09-15"


@pytest.mark.parametrize("date", ["03/04/2008", "2008-02-30", "soon"])
def test_an_article_refuses_an_unclear_date(date):
    with pytest.raises(KarmaError, match="as in 2008-12-31"):
        Article(text="", date=date)


@pytest.mark.parametrize(("own", "meant"), [(None, "PER"), ("CHL", "CHL")])
def test_the_actor_given_stands_in_for_an_articles_own(reader, own, meant):
    assert reader.analyze(Article(text="Exports slumped.", actor=own), actor="PER").actors == [meant]


def test_an_overlong_text_is_refused(reader):
    with pytest.raises(KarmaError, match="split it"):
        reader.analyze("x" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize(
    ("flag", "option", "value"),
    [("--no-tagger", "tagger", False), ("--all-metaphors", "all_metaphors", True)],
)
def test_a_flag_reaches_the_reader(analyze, reader, monkeypatch, flag, option, value):
    given = []
    monkeypatch.setattr("karma.reader.Reader", lambda options: given.append(options) or reader)
    analyze(flag, "Exports fell.")
    assert getattr(given[0], option) == value


def test_the_json_has_every_field_of_the_contract(analyze):
    found = json.loads(analyze("--json", STORY))
    metaphor = found["metaphors"][0]
    promised = [
        (found, "format id title date outlet meta words duplicate_of text actors beliefs support outlook"),
        (metaphor, "start end word lemma pos expression sentence probability routine domain target actor"),
        (metaphor, "schema mappings features simulation evidence"),
        (
            metaphor["features"],
            "roles parameters aspect tense negated modality direction speaker quoted headline",
        ),
        (metaphor["features"]["roles"]["theme"], "span"),
        (metaphor["evidence"][0], "actor slice variable likelihood map"),
        (found["statements"][0], "start end features evidence"),
        (found["evaluations"][0], "start end word evidence state valence arousal goal irony"),
        *((found[table]["PER"][when], VARIABLES) for table in ("beliefs", "support") for when in SLICES),
    ]
    for part, names in promised:
        assert part.keys() >= set(names.split())


def holds(whole, part):
    """Whether all of `part` is in `whole`, which may have gained fields."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_a_result_stored_in_format_1_opens_whole(karma, tmp_path):
    [analysis] = read_results(STORED)
    assert holds(analysis.model_dump(mode="json"), json.loads(STORED.read_bytes()))
    assert karma("export", STORED, "-o", "table.csv") == 0
    assert "stumbling" in (tmp_path / "table.csv").read_text(encoding="utf-8")


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "karma", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "analyze" in done.stdout and "typer" in imported
    assert imported.isdisjoint({"spacy", "numpy", "pandas", "pgmpy", "onnxruntime"})


def test_the_reading_says_that_a_recession_is_over(analyze):
    printed = analyze("Peru fell into recession. Pulled out by Chile.")
    assert "[fell: motion]" in printed
    assert "was in recession" in printed
    assert "has come out of it" in printed or "is growing" in printed


@pytest.mark.parametrize("collecting", [True, False])
def test_the_hosts_garbage_collector_is_left_as_it_was(reader, collecting):
    (gc.enable if collecting else gc.disable)()
    try:
        reader.analyze("France fell into recession.")
        assert gc.isenabled() == collecting
    finally:
        gc.enable()
