"""Completing commands, cells, actors and file names."""

from collections.abc import Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from karma.analysis import SLICES
from karma.shell.commands import ALIASES, COMMANDS
from karma.shell.story import Story


class Completions(Completer):
    def __init__(self, story: Story) -> None:
        self._story = story

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip()
        if not typed.startswith(":"):
            return
        name, space, argument = typed[1:].partition(" ")
        name = ALIASES.get(name, name) if space else name
        if not space:
            yield from _matching(name, {known: command.help for known, command in COMMANDS.items()})
        elif name == "save":
            yield from PathCompleter(expanduser=True).get_completions(Document(argument), complete_event)
        elif name in ("why", "whatif", "do"):
            word = argument.rpartition(" ")[2]
            cell, equals, state = word.partition("=")
            yield from _matching(
                state if equals else cell.rpartition(".")[2], self._parts(cell, bool(equals))
            )
        else:
            yield from _matching(argument.lstrip(), self._arguments(name))

    def _parts(self, cell: str, whole: bool) -> dict[str, str]:
        """What may come next in [ACTOR.]SLICE.VARIABLE=STATE."""
        states = self._story.reader.network.states
        *before, last = cell.split(".")
        if whole:
            return dict.fromkeys(states.get(last, ()), "")
        if before and before[-1].partition("+")[0] in SLICES:
            return {variable: ", ".join(names) for variable, names in states.items()}
        actors = self._named([] if before else self._story.analysis.actors)
        return {f"{part}.": note for part, note in (dict.fromkeys(SLICES, "") | actors).items()}

    def _arguments(self, command: str) -> dict[str, str]:
        analysis = self._story.analysis
        match command:
            case "explain":
                return dict.fromkeys(["all", *(" ".join(p.word.split()) for p in analysis.phrases())], "")
            case "beliefs":
                return self._named(analysis.actors)
            case "actor":
                known = sorted({named.code for _, named in self._story.reader.knowledge.actors.phrases()})
                return {name: code for code, name in self._named(known).items()} | {"none": ""}
        return {}

    def _named(self, codes: Iterable[str]) -> dict[str, str]:
        return {code: self._story.reader.knowledge.actors.name(code) for code in codes}


def _matching(start: str, choices: dict[str, str]) -> Iterator[Completion]:
    for choice, note in choices.items():
        if choice.lower().startswith(start.lower()):
            yield Completion(choice, -len(start), display_meta=note)
