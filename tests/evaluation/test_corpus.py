import json

import pytest

from karma import KarmaError
from karma.evaluation import load_corpus

RECORD = {
    "text": "Café sales slid.",
    "metaphors": [{"start": 11, "end": 15, "word": "slid", "domains": ["motion"], "actor": None}],
}


def test_marks_become_offsets_into_the_plain_text(story_file):
    [story] = load_corpus(story_file())
    assert story.text.startswith(
        "Chile's economy limps into the new year\n\nChile's exports slid again [sic],"
    )
    assert (story.id, story.date) == ("chile", "2019-01-08")
    assert [(story.text[m.start : m.end], m.domains, m.actor) for m in story.metaphors] == [
        ("limps", ["motion"], "CHL"),
        ("slid", ["motion", "force"], "CHL"),
        ("raced", ["motion"], "PER"),
        ("war", ["conflict"], None),
    ]
    assert [(story.text[m.start : m.end], m.ironic) for m in story.evaluations] == [
        ("splendid", True),
        ("dreadful", False),
    ]


@pytest.mark.parametrize(
    ("mark", "cause"),
    [
        ("[war|conflcit]", "unknown label 'conflcit'"),
        ("[war|]", "unknown label ''"),
        ("[|conflict]", "no word"),
        ("[war|conflict|PER|CHL]", "too many parts"),
        ("[war|ironic|PER]", "too many parts"),
        ("[war|conflict|Peru]", "not an actor's code"),
        ("[war|conflict", "lacks a bracket"),
        ("war|conflict]", "lacks a bracket"),
    ],
)
def test_a_faulty_mark_is_named_with_its_file(story_file, mark, cause):
    with pytest.raises(KarmaError) as raised:
        load_corpus(story_file("[war|conflict|-]", mark))
    assert all(part in str(raised.value) for part in ("chile.yaml", f"'{mark}'", cause))


def test_a_folder_is_read_in_order_without_its_other_files(story_file, tmp_path):
    (tmp_path / "more").mkdir()
    story_file(name="more/b.yml")
    windows = story_file(name="a.yaml")
    windows.write_text(windows.read_text(), "utf-8-sig", newline="\r\n")
    for other in ("._a.yaml", "floors.yaml", "README.md"):
        (tmp_path / other).write_text("not a story")
    first, second = load_corpus(tmp_path)
    assert (first.id, second.id) == ("a", "more/b")
    assert (first.text, first.metaphors) == (second.text, second.metaphors)


def test_json_lines(tmp_path):
    path = tmp_path / "stories.jsonl"
    path.write_text(f"{json.dumps(RECORD | {'id': 7})}\n\n{json.dumps(RECORD)}\n", "utf-8-sig")
    assert [(s.id, s.metaphors[0].word, s.evaluations) for s in load_corpus(path)] == [
        ("7", "slid", None),
        ("line 3", "slid", None),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.jsonl",
            json.dumps(RECORD | {"text": "Sales slid again."}),
            "line 1: offsets 11 to 15 cover 'agai'",
        ),
        ("a.jsonl", json.dumps(RECORD) + "\n{", "line 2: Invalid JSON"),
        ("a.jsonl", '{"text": "Unlabelled."}', "line 1: metaphors: Field required"),
        ("a.jsonl", "\n", "holds no stories"),
        ("a.yaml", "text: Hello.\nbelifs: []", "a.yaml: belifs"),
        ("a.txt", "Hello.", "is not a corpus"),
    ],
)
def test_faulty_files(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(KarmaError, match=message):
        load_corpus(tmp_path / name)
