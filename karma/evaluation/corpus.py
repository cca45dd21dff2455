"""Reading a corpus: YAML stories with marks in their text, or JSON Lines with offsets."""

import datetime
import logging
import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from karma import yamlfiles
from karma.analysis import DOMAINS
from karma.errors import KarmaError
from karma.evaluation.labels import Code, EvaluationMark, LabelledStory, MetaphorMark, Question
from karma.ingest.decoding import decode_lines
from karma.paths import data_root

STORIES = data_root() / "corpora" / "stories"
FLOORS = data_root() / "corpora" / "floors.yaml"
YAML = (".yaml", ".yml")

# Brackets with no bar between them, as in "[sic]", are ordinary text.
MARK = re.compile(r"\[([^\[\]|]*)\|([^\[\]]*)\]")
HALF_MARK = re.compile(r"\[[^\[\]|\n]{0,60}\|\S*|[^\s|]{0,60}\|[^\s\[\]]{1,60}\]")
TONES = ("ironic", "sincere")
NOBODY = "-"

log = logging.getLogger(__name__)


class StoryFile(yamlfiles.Entry):
    title: str | None = None
    date: datetime.date | None = None
    genre: str | None = None
    actor: Code | None = None
    text: str
    beliefs: tuple[Question, ...] = ()


def load_corpus(path: Path | None = None) -> list[LabelledStory]:
    """The stories of a folder, a YAML file or a JSON Lines file; by default, the project's own."""
    path = path or STORIES
    if not path.exists():
        raise KarmaError(f"{path} does not exist; check the path")
    if path.is_dir():
        stories = [_story(file, file.relative_to(path).with_suffix("").as_posix()) for file in _files(path)]
    elif path.suffix.lower() in YAML:
        stories = [_story(path, path.stem)]
    elif path.suffix.lower() == ".jsonl":
        stories = list(_records(path))
    else:
        raise KarmaError(f"{path} is not a corpus; name a .yaml story, a folder of them or a .jsonl file")
    if not stories:
        raise KarmaError(f"{path} holds no stories; name a .yaml story, a folder of them or a .jsonl file")
    return stories


def _files(folder: Path) -> Iterator[Path]:
    for file in yamlfiles.visible(folder, "**/*"):
        if file.name == FLOORS.name:
            continue
        if file.suffix.lower() in YAML:
            yield file
        elif {".jsonl", *YAML} & {suffix.lower() for suffix in file.suffixes}:
            log.warning("%s was not scored: of a folder, only the files that end in .yaml are.", file)


def _records(path: Path) -> Iterator[LabelledStory]:
    with path.open("rb") as stream:
        for number, line in enumerate(decode_lines(stream), 1):
            if not line.strip():
                continue
            source = f"{path}, line {number}"
            try:
                story = LabelledStory.model_validate_json(line)
            except ValidationError as error:
                raise KarmaError(f"{source}: {yamlfiles.first_fault(error)}; correct that record") from error
            yield story.model_copy(update={"id": story.id or f"line {number}", "source": source})


def _story(path: Path, name: str) -> LabelledStory:
    file = yamlfiles.load(path, StoryFile)
    marked = f"{file.title}\n\n{file.text}" if file.title else file.text
    if broken := HALF_MARK.search(MARK.sub(r"\1", marked)):
        raise KarmaError(f"{path}: the mark {broken[0]!r} lacks a bracket; write it as in [slid|motion]")
    marks, removed = [], 0
    for found in MARK.finditer(marked):
        try:
            marks.append(_mark(found[1], found[2], found.start() - removed, file.actor))
        except ValueError as error:
            cause = yamlfiles.first_fault(error) if isinstance(error, ValidationError) else error
            raise KarmaError(f"{path}: the mark {found[0]!r}: {cause}") from error
        removed += len(found[0]) - len(found[1])
    return LabelledStory(
        id=name,
        source=str(path),
        text=MARK.sub(r"\1", marked),
        date=file.date.isoformat() if file.date else None,
        metaphors=[mark for mark in marks if isinstance(mark, MetaphorMark)],
        evaluations=[mark for mark in marks if isinstance(mark, EvaluationMark)],
        beliefs=list(file.beliefs),
    )


def _mark(word: str, labels: str, start: int, actor: str | None) -> MetaphorMark | EvaluationMark:
    label, *others = (part.strip() for part in labels.split("|"))
    if not word.strip():
        raise ValueError("it has no word; write it as in [slid|motion]")
    if len(others) > (0 if label in TONES else 1):
        raise ValueError("it has too many parts; write it as in [raced|motion|PER] or [splendid|ironic]")
    end = start + len(word)
    if label in TONES:
        return EvaluationMark(start=start, end=end, word=word, ironic=label == "ironic")
    domains = [domain.strip() for domain in label.split("/")]
    for domain in domains:
        if domain not in DOMAINS:
            raise ValueError(yamlfiles.unknown("label", domain, [*DOMAINS, *TONES]))
    actor = others[0] if others else actor
    return MetaphorMark.model_validate(
        {
            "start": start,
            "end": end,
            "word": word,
            "domains": domains,
            "actor": None if actor == NOBODY else actor,
        }
    )
