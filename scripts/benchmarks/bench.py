"""What the sections share: inputs, loaded models, timers and tables."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

import karma
from karma.analysis import Article
from karma.language.pipelines import ensure_model
from karma.options import DEFAULT_MODEL
from karma.reader import Reader

if TYPE_CHECKING:
    from spacy.language import Language

HERE = Path(__file__).parent
ROUNDS = 3  # Two long timings that are compared take turns, since a shared host's speed drifts.
KARMA = (sys.executable, "-m", "karma")


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # The peak of the largest process.


@dataclass
class Bench:
    data: Path
    folder: Path
    scale: float
    torch_python: Path | None
    targets: list[list[str]] = field(default_factory=list)

    def sized(self, count: int, least: int = 1) -> int:
        return max(least, round(count * self.scale))

    @cached_property
    def bbc(self) -> list[Article]:
        return self._articles("bbc.jsonl")

    @cached_property
    def wikinews(self) -> list[Article]:
        return self._articles("wikinews.jsonl")

    def _articles(self, name: str) -> list[Article]:
        return list(map(Article.model_validate_json, (self.data / name).read_bytes().splitlines()))

    @cached_property
    def warm_up(self) -> list[str]:
        """Texts that no section times."""
        return texts(self.wikinews[-self.sized(30) :])

    @cached_property
    def reader(self) -> Reader:
        reader = karma.load()
        list(reader.pipe(self.warm_up))
        return reader

    @cached_property
    def spacy(self) -> "Language":
        """The stock pipeline, with every component and setting as it comes."""
        import spacy

        nlp = spacy.load(ensure_model(DEFAULT_MODEL))
        list(nlp.pipe(self.warm_up))
        return nlp

    def run(self, *command: str | Path, stdin: str = "") -> Cost:
        """A new process in the scratch folder, start-up included."""
        launch = [sys.executable, "-S", HERE / "launch.py", *command]
        done = subprocess.run(launch, input=stdin, capture_output=True, encoding="utf-8", cwd=self.folder)
        if done.returncode:
            sys.exit(f"benchmark: {' '.join(map(str, command))} failed:\n{done.stderr}")
        return Cost(*json.loads(done.stdout))

    def at_least(self, what: str, measured: float, bound: float, unit: str = " times") -> None:
        self.target(what, figure(measured) + unit, f"at least {bound:,g}{unit}", measured >= bound)

    def at_most(self, what: str, measured: float, bound: float, unit: str = " times") -> None:
        self.target(what, figure(measured) + unit, f"at most {bound:,g}{unit}", measured <= bound)

    def linear(self, what: str, measured: float) -> None:
        """Ten times the input may take a fifth more than ten times as long, which allows for noise."""
        self.at_most(f"time at ten times {what}", measured, 12)

    def target(self, what: str, measured: str, target: str, met: bool) -> None:
        self.targets.append([what, measured, target, "yes" if met else "**no**"])

    def unmeasured(self, what: str, why: str) -> None:
        self.targets.append([what, why, "", ""])


def texts(articles: Iterable[Article]) -> list[str]:
    return [article.text for article in articles]


def words(texts: Iterable[str]) -> int:
    return sum(len(text.split()) for text in texts)


def seconds(task: Callable[..., object], *arguments: object) -> float:
    """Takes an iterator to its end, keeping nothing."""
    began = perf_counter()
    result = task(*arguments)
    for _ in result if isinstance(result, Iterator) else ():
        pass
    return perf_counter() - began


@contextmanager
def one_core() -> Iterator[None]:
    """Pins this thread and the processes that it starts, where the system can."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(allowed)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def figure(value: object) -> str:
    if isinstance(value, int) or (isinstance(value, float) and value >= 100):
        return f"{value:,.0f}"
    return f"{value:.3g}" if isinstance(value, float) else str(value)


def table(header: Sequence[str], rows: Iterable[Sequence[object]], note: str = "") -> None:
    lines = [f"| {' | '.join(map(figure, row))} |" for row in (header, *rows)]
    lines.insert(1, "|---" * len(header) + "|")
    print(*([note, ""] if note else []), *lines, "", sep="\n", flush=True)
