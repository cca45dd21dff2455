"""The reading and its explanation, for a terminal."""

import re
from collections.abc import Callable, Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from karma.analysis import Analysis, Distribution, Evaluation, Evidence, Features, Metaphor, Phrase, Statement
from karma.display.findings import percent, summary
from karma.display.irony import IRONIC, ironic

# Control characters in an article must not steer the user's terminal.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def plain(text: str, style: str = "") -> Text:
    return Text(CONTROL.sub("", text), style=style)


def reading(analysis: Analysis, name_of: Callable[[str], str]) -> RenderableType:
    return Group(marked_text(analysis), "", *map(plain, summary(analysis, name_of)))


def marked_text(analysis: Analysis, start: int = 0) -> Text:
    """The text from `start` on. Brackets carry the marks, so that they survive a pipe."""
    marked, at = Text(), start
    marks: list[tuple[Phrase, str, str]] = [(found, "ironic", "bold magenta") for found in ironic(analysis)]
    marks += [(found, found.domain, "bold cyan") for found in analysis.metaphors if _stands_out(found)]
    for phrase, label, style in sorted(marks, key=lambda mark: mark[0].start):
        if phrase.start >= at:
            marked += plain(analysis.text[at : phrase.start])
            marked += Text("[", "dim") + plain(phrase.word, style) + Text(f": {label}]", "dim")
            at = phrase.end
    return marked + plain(analysis.text[at:].rstrip())


def _stands_out(metaphor: Metaphor) -> bool:
    """A routine word is marked only when it leads somewhere, as in "fell into recession"."""
    return not metaphor.routine or metaphor.features.path in ("into", "out_of")


def explanation(analysis: Analysis, start: int = 0) -> RenderableType:
    """The chain from words to beliefs, for each phrase from `start` on."""
    parts: list[RenderableType] = []
    for phrase in analysis.phrases():
        if phrase.start >= start and isinstance(phrase, Metaphor | Statement | Evaluation):
            table = Table.grid(padding=(0, 2))
            table.add_column(style="dim", no_wrap=True)
            table.add_column(overflow="fold")
            steps = _verdict(phrase) if isinstance(phrase, Evaluation) else _chain(phrase, analysis)
            for label, value in (*steps, *_effects(phrase, analysis)):
                table.add_row(label, plain(value))
            parts += ["", plain(_heading(phrase), "bold"), Padding(table, (0, 0, 0, 2), expand=False)]
    return Group(*parts)


def _heading(phrase: Metaphor | Statement | Evaluation) -> str:
    if isinstance(phrase, Evaluation):
        meant = "ironic" if phrase.irony > IRONIC else "sincere"
        return f"'{phrase.word}': {meant} evaluation ({percent(max(phrase.irony, 1 - phrase.irony))})"
    if isinstance(phrase, Statement):
        return f"'{phrase.word}': literal"
    kind = f"{'routine ' * phrase.routine}{phrase.domain}"
    return f"'{phrase.word}': {kind} metaphor ({percent(phrase.probability)})"


def _chain(phrase: Metaphor | Statement, analysis: Analysis) -> Iterator[tuple[str, str]]:
    features, run = phrase.features, phrase.simulation
    span = phrase.expression if isinstance(phrase, Metaphor) else (phrase.start, phrase.end)
    yield "words", f"{analysis.text[slice(*span)]} ({features.construction})"
    if features.borrowed_from:
        yield (
            "borrowed",
            f"not in the lexicon; uses the schema of '{features.borrowed_from}', at lower weight",
        )
    if features.in_passing:
        yield "in passing", "the story says little of this economy as a whole, so this counts for less"
    if features.gists:
        yield "gist", ", ".join(features.gists).replace("_", " ")
    yield "features in", ", ".join(_features(phrase.xschema, features))
    if run:
        yield "fired", " > ".join(run.fired) or "nothing"
        moments = {"before": run.before, "now": run.now, "ending": run.ending}
        yield (
            "simulation",
            "\n".join(f"{name}: {_places(places)}" for name, places in moments.items() if places),
        )
    if isinstance(phrase, Metaphor) and phrase.mappings:
        yield "maps", "\n".join(phrase.mappings)


def _verdict(phrase: Evaluation) -> Iterator[tuple[str, str]]:
    yield "says", phrase.literal + (f", of '{phrase.subject}'" if phrase.subject else "")
    if phrase.speaker:
        yield "speaker", phrase.speaker
    yield "judged against", f"{phrase.actor}.{phrase.about}" if phrase.about else "no belief"
    yield "cues", "; ".join(phrase.cues) or "none"
    views = {"state": phrase.state, "valence": phrase.valence, "arousal": phrase.arousal, "goal": phrase.goal}
    yield "listener", "\n".join(f"{name}: {_places(view)}" for name, view in views.items())


def _effects(phrase: Phrase, analysis: Analysis) -> Iterator[tuple[str, str]]:
    yield "evidence", "\n".join(map(_evidence, phrase.evidence)) or "none"
    if favoured := {(e.actor, e.slice, e.variable): _best(e.likelihood) for e in phrase.evidence}:
        beliefs = (
            f"{a}.{s}.{v} = {_outcome(analysis.beliefs[a][s][v], state)}"
            for (a, s, v), state in favoured.items()
        )
        yield "features out", "\n".join(beliefs)


def _features(schema: str | None, features: Features) -> Iterator[str]:
    yield f"schema={schema or 'none'}"
    for name, role in features.roles.items():
        yield f"{name}='{role.text}'" + (f" ({role.concept})" if role.concept else "")
    yield from (f"{name}={level}" for name, level in features.parameters.items())
    for name in ("path", "figure", "aspect", "tense", "modality", "speaker", "significance"):
        if (value := getattr(features, name)) is not None:
            yield f"{name}={value}"
    yield from (name for name in ("negated", "quoted", "headline") if getattr(features, name))


def _places(places: Distribution) -> str:
    return ", ".join(f"{place} {p:.0%}" for place, p in sorted(places.items(), key=lambda item: -item[1]))


def _evidence(item: Evidence) -> str:
    ranked = sorted(item.likelihood, key=item.likelihood.__getitem__)
    odds = item.likelihood[ranked[-1]] / item.likelihood[ranked[0]]
    cell = f"{item.actor}.{item.slice}.{item.variable}"
    return f"{cell}: {odds:.1f} to 1 for {ranked[-1]} over {ranked[0]} ({item.map})"


def _best(chances: Distribution) -> str:
    return max(chances, key=chances.__getitem__)


def _outcome(belief: Distribution, favoured: str) -> str:
    """The likeliest state, and then the phrase's own if the prior or the rest of the story outweighs it."""
    states = dict.fromkeys((_best(belief), favoured))
    return ", ahead of ".join(f"{state} ({percent(belief[state])})" for state in states)
