"""Whole commands, each in a new process."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import median, median_low

from bench import KARMA, ROUNDS, Bench, Cost, table, texts, words

from karma.analysis import Article
from karma.language.pipelines import ensure_model
from karma.options import DEFAULT_MODEL
from karma.paths import data_root

SENTENCE = "Indian Government stumbling in implementing liberalization plan."
MODEL_LIBRARIES = {"spacy", "onnxruntime", "numpy"}
COSTS = ["seconds", "peak MB"]
FEW = 80  # Articles. The large corpus has ten times as many.


def analyze(bench: Bench) -> None:
    commands = {
        "`karma --help`": [*KARMA, "--help"],
        "`spacy.load` alone": [
            sys.executable,
            "-c",
            f"import spacy; spacy.load({ensure_model(DEFAULT_MODEL)!r})",
        ],
        "`karma analyze`, a sentence": [*KARMA, "analyze", SENTENCE],
    }
    rounds = [[bench.run(*command) for command in commands.values()] for _ in range(bench.sized(5))]
    costs = [Cost(*map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
    rows = [[name, *cost] for name, cost in zip(commands, costs, strict=True)]
    long = texts(bench.wikinews[: bench.sized(80)])
    rows.append(
        [f"`karma analyze`, {words(long):,} words", *bench.run(*KARMA, "analyze", stdin="\n\n".join(long))]
    )
    table(["command", *COSTS], rows, f"From cold. The first three are medians of {len(rounds)}.")
    _, loading, sentence = costs
    bench.at_most("`karma analyze` from cold, against `spacy.load`", sentence.seconds / loading.seconds, 1.3)

    trace = subprocess.run([sys.executable, "-X", "importtime", *KARMA[1:], "--help"], capture_output=True)
    loaded = MODEL_LIBRARIES.intersection(trace.stderr.decode().split())
    bench.target("model libraries that `--help` imports", ", ".join(loaded) or "none", "none", not loaded)


def batch(bench: Bench) -> None:
    many = _many(bench)
    runs = [(many[:1], 1), (many[::10], 1), (many, 1), (many, 2)]
    sizes = [words(texts(articles)) for articles, _ in runs]
    rounds = [
        [_batch(bench, articles, workers) for articles, workers in runs] for _ in range(bench.sized(ROUNDS))
    ]
    costs = [median_low(tries) for tries in zip(*rounds, strict=True)]
    rows = [
        [len(articles), size, workers, *cost, size / cost.seconds]
        for (articles, workers), size, cost in zip(runs, sizes, costs, strict=True)
    ]
    note = (
        "Wikinews articles, start-up included; medians of three turns. Memory is that of the largest process."
    )
    table(["articles", "words", "workers", *COSTS, "words a second"], rows, note)

    start, few, one, two = (cost.seconds for cost in costs)
    bench.at_least("two workers, against one", one / two, 1.8)
    what = "the articles, less start-up"
    if few > 1.1 * start:
        per_word = (one - start) / (sizes[2] - sizes[0]), (few - start) / (sizes[1] - sizes[0])
        bench.linear(what, 10 * per_word[0] / per_word[1])
    else:
        bench.unmeasured(f"time at ten times {what}", "needs a larger `--scale`")
    bench.at_most("a worker's peak memory", max(cost.megabytes for cost in costs), 1000, " MB")


def results(bench: Bench) -> None:
    many = _many(bench)
    large, small = _output(bench, many), bench.folder / "small.jsonl"
    if not large.exists():
        _batch(bench, many, 2)
    lines = large.read_bytes().splitlines(keepends=True)
    small.write_bytes(b"".join(lines[:10]))
    [(actor, _)] = Counter(a for line in lines[:10] for a in json.loads(line)["actors"]).most_common(1)
    rows = []
    for command in [
        "export -o t.csv",
        "export -o t.xlsx",
        "export --table beliefs -o t.parquet",
        "export --by month --by domain -o t.csv",
        f"track --actor {actor} -o t.csv",
        "report -o t.html",
    ]:
        name, *options = command.split()
        quick, slow = (bench.run(*KARMA, name, path, *options, "--force") for path in (small, large))
        rows.append([f"`{command}`", quick.seconds, *slow])
    header = ["command", "10 articles, s", f"{len(lines):,} articles, s", "peak MB"]
    table(header, rows, "On the results of `karma batch`, start-up included.")


def evaluation(bench: Bench) -> None:
    stories = sorted((data_root() / "corpora/stories").glob("*.yaml"))
    stories, folder = stories[: bench.sized(len(stories), 2)], bench.folder / "stories"
    folder.mkdir()
    for story in stories:
        (folder / story.name).write_bytes(story.read_bytes())
    runs = {
        "1 story, `--quick`": [stories[0], "--quick"],
        f"{len(stories)} stories, `--quick`": [folder, "--quick"],
        f"{len(stories)} stories, with baselines and ablations": [folder],
    }
    rows = [[name, *bench.run(*KARMA, "eval", *arguments)] for name, arguments in runs.items()]
    table(["`karma eval`", *COSTS], rows, "The project's corpus, start-up included.")


def _many(bench: Bench) -> list[Article]:
    return bench.wikinews[: 10 * bench.sized(FEW, 2)]


def _output(bench: Bench, articles: list[Article]) -> Path:
    return bench.folder / f"results-{len(articles)}.jsonl"


def _batch(bench: Bench, articles: list[Article], workers: int) -> Cost:
    source = bench.folder / "articles.jsonl"
    lines = (article.model_dump_json(include={"id", "title", "date", "text"}) for article in articles)
    source.write_text("\n".join(lines), "utf-8")
    output = _output(bench, articles)
    return bench.run(*KARMA, "batch", source, "-o", output, "--workers", str(workers), "--force")
