import json
import sys
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from rich.console import Console

from karma.analysis import Analysis
from karma.errors import KarmaError
from karma.language.english import English
from karma.language.tagger import Tagger
from karma.options import Options
from karma.projection.claims import Claims
from karma.shell import loop
from karma.shell.commands import COMMANDS, respond
from karma.shell.completion import Completions
from karma.shell.lines import LineReader
from karma.shell.story import Story

FELL, PULLED = "France fell into recession.", "Pulled out by Germany."
STUMBLING = "The government is stumbling in implementing its liberalization plan."
LINES_THAT_LOOK_BACK = [
    PULLED,
    "It is now recovering.",
    "They were wrong.",
    "Growth is expected to stall in 2031.",
    "Japan's exports sank in 1998, and Japan's banks loosened their grip.",
    "It did not.",
    "What a triumph.",
]


@pytest.fixture(scope="module")
def line_reader(reader):
    lines = LineReader(Options())
    lines.nlp = reader.nlp
    return lines


@pytest.fixture
def story(line_reader):
    return Story(line_reader)


@pytest.fixture
def say(story):
    """Types lines, and returns the answer to the last."""

    def type_in(*lines):
        for line in lines:
            console = Console(file=StringIO(), width=200)
            for part in respond(story, line):
                console.print(part)
        return console.file.getvalue()

    return type_in


def test_lines_read_as_the_whole_text_does(say, story, reader):
    say("Storm batters Spain's economy", "", FELL, PULLED, "", "Inflation 😀 is soaring.")
    text = f"Storm batters Spain's economy\n\n{FELL} {PULLED}\n\nInflation 😀 is soaring."
    assert story.analysis == reader.analyze(text)


@given(st.lists(st.sampled_from([*LINES_THAT_LOOK_BACK, ":undo", ":actor BRA"]), max_size=7))
def test_carrying_on_gives_what_starting_afresh_does(line_reader, typed):
    story = Story(line_reader)
    for line in [FELL, *typed]:
        if line != ":undo" or story.draft.previous:
            list(respond(story, line))
    line_reader.read_lines((), None)
    assert story.analysis == line_reader.read_lines(story.draft.lines, story.draft.actor)


def test_earlier_lines_do_not_become_events_again(say, monkeypatch):
    say(FELL, PULLED)
    read, original = [], English.read
    monkeypatch.setattr(English, "read", lambda *given: read.extend(given[1]) or original(*given))
    say("Exports soared in May.")
    assert [sentence.tokens[0] for sentence in read] == ["Exports"]


def test_a_sentence_that_is_not_redated_is_not_projected_again(say, monkeypatch):
    say("Peru's exports soared.", "Inflation is creeping up.")
    projected, original = set(), Claims.of
    monkeypatch.setattr(Claims, "of", lambda *given: projected.add(given[1].word.text) or original(*given))
    say("Unemployment plunged.")
    assert "plunged" in projected
    assert not {"soared", "creeping"} & projected


def test_a_line_shows_what_it_changed(say):
    assert "now.economic_state" in say(FELL)
    answer = say(PULLED)
    assert "[Pulled: force] out by Germany." in answer
    assert "before.economic_state" in answer
    assert "No belief moved" in say("The cat sat on a mat.")


def test_earlier_lines_are_not_parsed_or_tagged_again(say, story, monkeypatch):
    say(FELL, PULLED)
    parsed, tagged = [], []
    parse, tag = story.reader.parse, Tagger._tag
    monkeypatch.setattr(story.reader, "parse", lambda text: parsed.append(text) or parse(text))
    monkeypatch.setattr(Tagger, "_tag", lambda self, words: tagged.append(words[0]) or tag(self, words))
    say("Exports soared in May.", ":undo", ":actor DEU")
    assert parsed == ["Exports soared in May."]
    assert not {"France", "Pulled"} & set(tagged)


@pytest.mark.parametrize("step", [PULLED, ":reset", ":actor india"])
def test_undo_takes_back_any_step(say, story, step):
    say(FELL)
    before = story.analysis
    say(step)
    assert story.analysis != before
    assert "Undid" in say(":undo")
    assert story.analysis == before


def test_the_actor_applies_to_earlier_lines_and_outlasts_a_reset(say, story):
    assert "India: outlook" in say(STUMBLING, ":actor india")
    say(":reset", STUMBLING)
    assert story.analysis.actors == ["IND"]
    say(":actor none")
    assert story.analysis.actors == ["UNK"]


def test_questions_leave_the_story_alone(say, story):
    say(":actor IND", STUMBLING)
    before = story.analysis.model_copy(deep=True)
    assert "stumbling" in say(":why IND.next.outcome = failure")
    assert "schema=stumble" in say(":explain")
    assert "difficulty" in say(":beliefs india")
    assert "[stumbling: motion]" in say("story")
    seen, imposed = say(":what-if now.difficulty=absent"), say(":do now.difficulty=absent")
    assert "success" in seen
    assert seen != imposed
    assert story.analysis == before


def test_explain_keeps_to_the_last_line_or_the_word_asked(say):
    assert "'fell'" not in say(FELL, PULLED, ":explain")
    assert "'Pulled':" not in say(":explain fell")
    assert all(word in say(":explain all") for word in ("'fell'", "'Pulled'"))
    assert "Nothing was read from 'zebra'" in say(":explain zebra")


def test_save_never_overwrites_unasked(say, story, tmp_path):
    say(FELL, PULLED, *(f":save '{tmp_path}/my story.{kind}'" for kind in ("json", "txt", "html")))
    saved = tmp_path / "my story.json"
    assert Analysis.model_validate_json(saved.read_bytes()).beliefs == story.analysis.beliefs
    assert saved.with_suffix(".txt").read_text() == f"{FELL} {PULLED}\n"
    assert "<mark" in saved.with_suffix(".html").read_text()
    with pytest.raises(KarmaError, match="already exists"):
        say(":undo", f":save {saved}")
    say(f":save {saved} --force")
    assert json.loads(saved.read_bytes())["text"] == FELL


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (":explian", "unknown command"),
        (":undo 3", "takes nothing"),
        (":actor Atlantis", "unknown actor"),
        (":beliefs JPN", "says nothing of JPN"),
        (":why", "name one belief"),
        (":why now.mood", "unknown variable"),
        (":whatif now.trend", "CELL=STATE"),
        (":whatif now.trend=up", "unknown state"),
        (":whatif FRA.now.trend=steady DEU.now.trend=steady", "one at a time"),
        (":save", "name a file"),
        (":save no/such/folder.json", "not a folder"),
        ("La France est tombée dans une récession très profonde cette année.", "not in English"),
        ("x" * 500, "no words"),
    ],
)
def test_a_mistake_is_named_and_costs_nothing(say, story, line, cause):
    say(FELL)
    before = story.draft
    with pytest.raises(KarmaError, match=cause):
        say(line)
    assert story.draft is before


@pytest.mark.parametrize("fault", [KeyboardInterrupt, ZeroDivisionError])
def test_a_line_that_is_cut_short_loses_nothing(story, monkeypatch, capsys, fault):
    def fail(*_):
        raise fault

    def typed(_):
        yield FELL
        with monkeypatch.context() as patch:
            patch.setattr(story.reader.network, "infer_each", fail)
            yield "Exports soared."
        yield PULLED

    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(loop, "_typed", typed)
    assert loop.run(story)
    assert story.analysis.text == f"{FELL} {PULLED}"
    assert "story" in capsys.readouterr().err


def test_text_cannot_steer_the_terminal(say):
    answer = say("[bold]Prices[/] \x1b[2J soared.") + say(":story") + say(":explain") + say(":undo")
    assert "\x1b" not in answer
    assert "[bold]Prices[/]" in answer


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        (":", list(COMMANDS)),
        (":wh", ["why", "whatif"]),
        (":why f", ["FRA."]),
        (":why FRA.be", ["before."]),
        (":what-if now.trend=steady next.diff", ["difficulty"]),
        (":do now.difficulty=", ["present", "absent"]),
        (":actor new z", ["New Zealand"]),
        (":explain fe", ["fell"]),
        ("France f", []),
    ],
)
def test_completion(say, story, typed, offered):
    say(FELL)
    assert [c.text for c in Completions(story).get_completions(Document(typed), CompleteEvent())] == offered


@pytest.mark.parametrize("command", [":do", ":whatif"])
def test_supposing_a_later_slice(say, command):
    say(FELL)
    assert "next+1.economic_state" in say(f"{command} next+1.trend=improving")
