"""What each line typed into the shell does."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from karma.analysis import Analysis
from karma.belief import Query, outlook
from karma.belief.cells import NEXT, one_actor
from karma.belief.summary import MOVED
from karma.display.findings import NOTHING_ECONOMIC, summary
from karma.display.terminal import explanation, marked_text, plain, reading
from karma.errors import KarmaError
from karma.outputs import writing
from karma.shell import views
from karma.shell.story import Story
from karma.yamlfiles import unknown

Output = Iterator[RenderableType]

UNMOVED = f"No belief moved by as much as {100 * MOVED:.0f} points."
GUIDE = """\
Any other line continues the story, and an empty one ends a paragraph.
A CELL is [ACTOR.]SLICE.VARIABLE, as in now.difficulty or IND.next.outcome.
Tab completes, Up and Ctrl-R recall earlier lines, and Ctrl-C drops only the line in hand."""


class Quit(Exception):
    """The user has finished."""


class Command(NamedTuple):
    run: Callable[[Story, str], Output]
    arguments: str
    help: str


def respond(story: Story, line: str) -> Output:
    line = line.strip()
    if not line:
        story.end_paragraph()
    elif line.startswith(":") or ALIASES.get(line, line) in COMMANDS:
        name, *rest = line.removeprefix(":").split(maxsplit=1) or ["help"]
        command = COMMANDS.get(ALIASES.get(name.lower(), name.lower()))
        if not command:
            raise KarmaError(unknown("command", name, COMMANDS))
        if rest and not command.arguments:
            raise KarmaError(f":{name} takes nothing after it")
        yield from command.run(story, "".join(rest))
    else:
        before = story.analysis
        story.add(line)
        yield marked_text(story.analysis, len(story.analysis.text) - len(line))
        yield from _changes(story, before)


def _changes(story: Story, old: Analysis) -> Output:
    new, prior, name_of = story.analysis, story.reader.network.prior, story.reader.knowledge.actors.name
    moved = False
    for actor in new.actors:
        former = old.beliefs.get(actor) or prior(actor)
        if found := views.changes(former, new.beliefs[actor]):
            moved = True
            yield plain(
                f"{name_of(actor)}: outlook {outlook(former):+.2f} -> {new.outlook[actor]:+.2f}", "bold"
            )
            yield views.change_table(found)
    if not moved:
        yield Text(UNMOVED, "dim")
    said = [*map(_gist, summary(old, name_of)), NOTHING_ECONOMIC]
    yield from (plain(paragraph) for paragraph in summary(new, name_of) if _gist(paragraph) not in said)


def _gist(paragraph: str) -> str:
    """A finding is not said again only because its figure changed."""
    return re.sub(r" \(\d+%\)", "", paragraph)


def _told(story: Story) -> Analysis:
    if not story.draft.lines:
        raise KarmaError("there is no story yet; type a sentence, such as: France fell into recession.")
    return story.analysis


def _story(story: Story, _: str) -> Output:
    yield reading(_told(story), story.reader.knowledge.actors.name)


def _explain(story: Story, word: str) -> Output:
    analysis = _told(story)
    start = 0 if word else story.draft.lines[-1].start
    if word.lower() not in ("", "all"):
        chosen = {
            kind: [phrase for phrase in getattr(analysis, kind) if word.lower() in phrase.word.lower()]
            for kind in ("metaphors", "statements", "evaluations")
        }
        analysis = analysis.model_copy(update=chosen)
    if not any(phrase.start >= start for phrase in analysis.phrases()):
        place = "the story" if word.lower() == "all" else f"'{word}'" if word else "the last line"
        yield plain(f"Nothing was read from {place}.")
        return
    yield explanation(analysis, start)


def _beliefs(story: Story, actor: str) -> Output:
    analysis, actors = _told(story), story.reader.knowledge.actors
    codes = [Query(analysis, actors.code(actor), story.reader.network).actor] if actor else analysis.actors
    tables = {code: views.belief_table(analysis, code) for code in codes if code in analysis.beliefs}
    for code, table in tables.items():
        if table:
            yield plain(f"{actors.name(code)} ({code}): outlook {analysis.outlook[code]:+.2f}", "bold")
            yield table
    if not any(tables.values()):
        yield UNMOVED


def _query(story: Story, cells: list[str]) -> Query:
    code = story.reader.knowledge.actors.code
    return Query(story.analysis, one_actor(cells, code), story.reader.network, code=code)


def _settings(written: str) -> list[str]:
    return re.sub(r"\s*=\s*", "=", written).replace(",", " ").split()


def _why(story: Story, written: str) -> Output:
    _told(story)
    if len(settings := _settings(written)) != 1:
        raise KarmaError("name one belief, as in :why now.economic_state or :why next.outcome=failure")
    cell, _, state = settings[0].partition("=")
    query = _query(story, [cell])
    yield views.causes(f"{query.actor}.{'.'.join(cell.split('.')[-2:])}", query.why(cell, state))


def _suppose(story: Story, written: str, *, imposed: bool) -> Output:
    settings = [setting.partition("=")[::2] for setting in _settings(written)]
    if not settings or not all(state for _, state in settings):
        raise KarmaError("say what to suppose as CELL=STATE, as in now.difficulty=absent")
    supposed = actual = _query(story, [cell for cell, _ in settings])
    for cell, state in settings:
        supposed = supposed.do({cell: state}) if imposed else supposed.given({cell: state})
    new = supposed.smoothed()  # As far ahead as anything is supposed.
    old = actual.smoothed(len(new) - NEXT)
    fixed = {".".join(cell.split(".")[-2:]) for cell, _ in settings}
    found = [change for change in views.changes(old, new) if change.cell not in fixed]
    name = story.reader.knowledge.actors.name(actual.actor)
    yield plain(f"{name}, if so: outlook {outlook(old):+.2f} -> {outlook(new):+.2f}", "bold")
    yield views.change_table(found) if found else "  No other belief would move."


def _actor(story: Story, actor: str) -> Output:
    before = story.analysis
    if actor:
        story.set_actor(None if actor.lower() == "none" else actor)
    code = story.draft.actor
    meant = f"{story.reader.knowledge.actors.name(code)} ({code})" if code else "the one that it names most"
    yield plain(f"Where the story does not say whose economy, it means {meant}.")
    if actor and story.draft.lines:
        yield from _changes(story, before)


def _undo(story: Story, _: str) -> Output:
    before = story.analysis
    yield plain(f"Undid: {story.undo()}")
    if story.draft.lines:
        yield from _changes(story, before)


def _reset(story: Story, _: str) -> Output:
    story.reset()
    yield "A new story. :undo brings the old one back."


def _save(story: Story, written: str) -> Output:
    analysis = _told(story)
    name, forced = re.subn(r"(?:^|\s)--force(?=\s|$)", "", written)
    path = Path(name.strip().strip("'\"")).expanduser()
    if path.suffix.lower() not in (".json", ".jsonl", ".txt", ".html"):
        raise KarmaError("name a file that ends in .json or .jsonl (the analysis), .html or .txt (the story)")
    match path.suffix.lower():
        case ".txt":
            content = analysis.text
        case ".html":
            from karma.report.notebook import as_html

            content = as_html(analysis, story.reader.knowledge.actors.name, page=True)
        case _:
            content = analysis.model_copy(update={"id": path.stem}).model_dump_json()
    with writing(path, force=bool(forced)) as scratch:
        scratch.write_text(content + "\n", encoding="utf-8")
    yield plain(f"Saved {path}.")


def _help(story: Story, _: str) -> Output:
    table = Table.grid(padding=(0, 2))
    for name, command in COMMANDS.items():
        table.add_row(Text.assemble((f":{name}", "bold"), f" {command.arguments}"), command.help)
    yield from (table, "", Text(GUIDE))


def _quit(story: Story, _: str) -> Output:
    raise Quit


COMMANDS = {
    "story": Command(_story, "", "The whole story, and what it comes to."),
    "explain": Command(_explain, "[WORD | all]", "From words to beliefs, for the last line."),
    "beliefs": Command(_beliefs, "[ACTOR]", "Every belief that the story moved."),
    "why": Command(_why, "CELL[=STATE]", "The phrases behind a belief."),
    "whatif": Command(
        lambda s, text: _suppose(s, text, imposed=False), "CELL=STATE ...", "If this were seen."
    ),
    "do": Command(lambda s, text: _suppose(s, text, imposed=True), "CELL=STATE ...", "If this were imposed."),
    "actor": Command(_actor, "[ACTOR | none]", "Whose economy, where the text does not say."),
    "undo": Command(_undo, "", "Take back the last line, :actor or :reset."),
    "reset": Command(_reset, "", "Start a new story."),
    "save": Command(_save, "FILE [--force]", "Write .json, .jsonl, .html or .txt."),
    "help": Command(_help, "", "This list."),
    "quit": Command(_quit, "", "Leave, as Ctrl-D does."),
}
ALIASES = {"what-if": "whatif", "exit": "quit", "q": "quit", "?": "help"}
