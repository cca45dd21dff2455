"""How long a warm shell or server takes to answer, against spaCy's time for the same text."""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from io import StringIO
from itertools import islice
from statistics import median

from bench import KARMA, Bench, seconds, table, texts, words
from rich.console import Console

from karma.options import Options
from karma.shell.commands import respond
from karma.shell.lines import LineReader
from karma.shell.story import Story

HEADER = ["input", "words", "ms", "stock spaCy, ms", "times"]
DEPTHS = [(1, 10), (41, 50), (91, 100)]
BOUND = 3

Timing = tuple[int, float, float]  # Words, our seconds and spaCy's.


def shell(bench: Bench) -> None:
    reader, console = LineReader(Options()), Console(file=StringIO())
    list(reader.pipe(bench.warm_up))
    story = Story(reader)

    def tell(story: Story, line: str) -> None:
        for part in respond(story, line):
            console.print(part)

    lines = _sentences(bench, bench.sized(200, 20))
    half = len(lines) // 2
    first = _race(bench, lambda line: tell(Story(reader), line), lines[:half])
    later = _race(bench, lambda line: tell(story, line), lines[half:])
    rows = [_row("a story's first line", first)]
    rows += [_row(f"lines {a} to {b} of a story", later[a - 1 : b]) for a, b in DEPTHS if b <= len(later)]
    table(HEADER, rows, "Medians over BBC sentences, printing included.")
    for name, *_, times in rows[:2]:
        bench.at_most(f"a sentence in the shell, against spaCy: {name}", times, BOUND)


def server(bench: Bench) -> None:
    sentences, source = _sentences(bench, bench.sized(100, 5)), texts(bench.wikinews)
    inputs = {
        "a sentence": sentences,
        "an article": source[: bench.sized(20)],
        "a long text": ["\n\n".join(source[20 : 20 + bench.sized(25)])],
    }
    with _serving() as ask:
        for text in bench.warm_up:
            ask(text)
        rows = [_row(name, _race(bench, ask, given)) for name, given in inputs.items()]
    table(HEADER, rows, "Medians of `POST /api/analyze` over one loopback connection, each text new.")
    bench.at_most("a sentence in the server, against spaCy", rows[0][-1], BOUND)


def _sentences(bench: Bench, count: int) -> list[str]:
    found = (
        " ".join(text[slice(*sentence.span)].split())
        for text in texts(bench.bbc)
        for sentence in bench.reader.parse(text)
        if not sentence.headline
    )
    return list(islice(found, count))


def _race(bench: Bench, answer: Callable[[str], object], inputs: list[str]) -> list[Timing]:
    return [(words([text]), seconds(answer, text), seconds(bench.spacy, text)) for text in inputs]


def _row(name: str, timings: list[Timing]) -> tuple[str, int, float, float, float]:
    size, ours, theirs = map(median, zip(*timings, strict=True))
    return name, round(size), 1000 * ours, 1000 * theirs, ours / theirs


@contextmanager
def _serving() -> Iterator[Callable[[str], None]]:
    def ask(text: str) -> None:
        body = json.dumps({"text": text})
        connection.request("POST", "/api/analyze", body.encode(), {"Content-Type": "application/json"})
        reply = connection.getresponse()
        content = reply.read()
        if reply.status != 200:
            sys.exit(f"benchmark: the server answered {reply.status}: {content.decode()}")

    with subprocess.Popen([*KARMA, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            if not (address := re.search(r"127\.0\.0\.1:\d+", process.stdout.readline())):
                sys.exit("benchmark: karma serve did not start")
            with closing(HTTPConnection(address[0])) as connection:
                yield ask
        finally:
            process.terminate()
