"""A user's folder of YAML: what it can add, and how its faults are reported."""

from pathlib import Path

import pytest

from karma import load
from karma.knowledge import Knowledge

WORDS, MAPS, SCHEMAS = "lexicon/sources/mine.yaml", "metaphor_maps/mine.yaml", "schemas/mine.yaml"
FRAMES, CONCEPTS = "lexicon/frames.yaml", "lexicon/concepts.yaml"
FORMAT_1 = Path(__file__).with_name("format-1")


def entries(*senses):
    return f"domain: motion\nentries: [{', '.join(senses)}]"


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        (WORDS, "domain: motion\nentries: [{schema: drop", "line "),
        (WORDS, entries("{schema: drop, verb: [flump]}"), "entries.0.verb"),
        (WORDS, entries("{schema: drop, speed: 7, verbs: [flump]}"), "entries.0.speed"),
        (
            WORDS,
            entries("{schema: stumbel, verbs: [flump]}"),
            "flump: unknown schema 'stumbel'; the nearest are: stumble",
        ),
        (WORDS, entries("{schema: drop, about: econmy, verbs: [flump]}"), "flump: unknown concept 'econmy'"),
        (CONCEPTS, "wool: {frame: activty, target: trade, words: [wool]}", "wool: unknown frame 'activty'"),
        (FRAMES, "frames: {a: {kind: b}, b: {kind: a}}", "a: it inherits from itself"),
        (FRAMES, "frames: {a: {notions: {more: {bliss: 1}}}}", "a: unknown effect 'bliss'"),
        (MAPS, "A: {inherits: [B]}\nB: {inherits: [A]}", "A: it inherits from itself"),
        (MAPS, "A: {inherits: [MORE IS UPP]}", "A: unknown metaphor 'MORE IS UPP'"),
        (MAPS, "A: {smaps: {m: {place: risin, notion: more}}}", "A: unknown place 'risin'"),
        (MAPS, "A: {}\nA: {}", "line 2: 'A' is given twice"),
    ],
)
def test_a_fault_stops_a_reading_with_one_line_naming_file_and_entry(karma, knowledge, file, text, cause):
    folder = knowledge({file: text})
    error = karma("analyze", "--knowledge", folder, "Exports fell.")
    assert str(folder / file) in error and cause in error
    assert "\n" not in error


def test_a_missing_folder_is_named(karma, tmp_path):
    assert f"{tmp_path / 'nowhere'} is not a folder" in karma(
        "analyze", "--knowledge", "nowhere", "Exports fell."
    )


def test_check_lists_every_fault_at_once(karma, knowledge, capsys):
    folder = knowledge(
        {
            WORDS: entries("{schema: stumbel, verbs: [flump]}", *["{schema: drop, verbs: [plop]}"] * 2),
            MAPS: "A: {smaps: {m: {place: rising, notion: more}}}",
            FRAMES: "effects: {glee: {variable: mood, likelihood: {high: 2}}}\n"
            "frames: {odd: {notions: {gleeful: {glee: 1}}}}",
            SCHEMAS: "schemas: {breed: {during: unstedy}}",
        }
    )
    assert karma("check", folder) == 1
    lines = capsys.readouterr().out.splitlines()
    for file, cause in [
        (WORDS, "flump: unknown schema 'stumbel'"),
        (WORDS, "plop: this verb can never fire"),
        (MAPS, "A: its maps can never fire"),
        (FRAMES, "glee: unknown variable 'mood'"),
        (FRAMES, "odd: 'gleeful' can never fire"),
        (SCHEMAS, "unknown place 'unstedy'"),
    ]:
        assert any(line.startswith(str(folder / file)) and cause in line for line in lines), cause


def test_check_names_facts_about_no_known_actor(karma, knowledge, capsys):
    assert karma("check", knowledge({"belief/facts.yaml": "market_economy: {GER: {yes: 1, no: 0}}"})) == 1
    assert "GER: no actor has this code" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("file", "fix"),
    [(f"{WORDS}.txt", "rename it to mine.yaml"), ("actors.yaml", "move it to lexicon/actors.yaml")],
)
def test_a_file_that_was_meant_to_be_read_is_named(karma, knowledge, capsys, caplog, file, fix):
    folder = knowledge({file: "", CONCEPTS: "{}"})
    assert karma("check", folder) == 1
    assert fix in capsys.readouterr().out
    Knowledge([folder]).checked()
    assert fix in caplog.text


def test_what_editors_and_macos_leave_about_is_passed_over(karma, knowledge):
    litter = {"lexicon/.ipynb_checkpoints/actors-checkpoint.yaml": "", "lexicon/sources/._mine.yaml": "\0\5"}
    assert karma("check", knowledge({CONCEPTS: "{}"} | litter)) == 0


def test_an_actors_code_may_be_in_small_letters(knowledge):
    actors = Knowledge([knowledge({"lexicon/actors.yaml": "rur: {name: Ruritania}"})]).actors
    assert actors.code("RUR") == actors.code("Ruritania") == "rur"


def test_our_knowledge_and_a_format_1_folder_have_no_faults(karma, capsys):
    assert karma("check", FORMAT_1) == 0
    assert capsys.readouterr().out.startswith("No faults")


def test_every_file_of_a_format_1_folder_takes_effect(shared_pipeline, reader):
    mine = load(knowledge=FORMAT_1, tagger=False)
    analysis = mine.analyze("Ruritania's wool clip has assuredly flumped.")
    [found] = analysis.metaphors
    assert (found.actor, found.xschema, found.features.roles["theme"].concept) == ("RUR", "flump", "wool")
    assert found.features.parameters["size"] > 0.5
    assert "TROUBLE IS LYING FLAT" in found.mappings
    assert analysis.beliefs["RUR"]["now"]["resources"]["depleted"] > 0.5
    assert mine.versions.knowledge != reader.versions.knowledge


def test_a_later_folder_replaces_a_word_of_an_earlier_one(knowledge, shared_pipeline):
    first, second = (
        knowledge({WORDS: entries(f"{{schema: {schema}, verbs: [plunge]}}")}, schema)
        for schema in ("hover", "rise")
    )
    [found] = load(knowledge=[first, second], tagger=False).analyze("Exports plunged.").metaphors
    assert found.xschema == "rise"
