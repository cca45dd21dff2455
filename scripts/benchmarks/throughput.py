"""Warm reading on one core: against the peers, by stage, by length, and as a spaCy component."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from statistics import mean, median
from time import perf_counter
from typing import Any
from unittest.mock import patch

from bench import HERE, ROUNDS, Bench, one_core, seconds, table, texts, words

import karma.reader
from karma.language.english import English
from karma.language.evaluative import Remarks
from karma.language.tagger import Tagger
from karma.reader import Reader

PARSING, TAGGER, LANGUAGE = "parsing", "the tagger", "words, constructions and senses"
REASONING = "discourse, simulation, maps, beliefs and irony"
# All time outside these counts as reasoning.
STAGES = [
    (PARSING, Reader, "parse"),
    (TAGGER, Tagger, "tag"),
    (LANGUAGE, karma.reader, "is_english"),
    (LANGUAGE, English, "read"),
    (LANGUAGE, English, "judge"),
    (LANGUAGE, Remarks, "find"),
]
RATES = ["words", "seconds", "words a second"]


def pipeline(bench: Bench) -> None:
    corpus, reader, spacy = texts(bench.bbc[: bench.sized(len(bench.bbc))]), bench.reader, bench.spacy
    with one_core():
        with _stage_times() as stages:
            total = seconds(reader.pipe, corpus)
        ours, stock = _rate(words(corpus), total), _rate(words(corpus), seconds(spacy.pipe, corpus))
        roberta = _roberta(bench, corpus[: bench.sized(15)]) if bench.torch_python else None
    rows = [["KARMA, `reader.pipe`", *ours], ["stock spaCy, `nlp.pipe`", *stock]]
    if roberta:
        rows.append(["RoBERTa-base token classifier, fp32", *roberta])
        bench.at_least("words a second, against RoBERTa-base", ours[-1] / roberta[-1], 15)
    else:
        bench.unmeasured("words a second, against RoBERTa-base", "needs `--torch-python`")
    bench.at_least("words a second, against stock spaCy", ours[-1] / stock[-1], 1)
    table(["", *RATES], rows, "BBC articles, on one core, with the models loaded.")

    stages[REASONING] = total - sum(stages.values())
    table(["stage", "% of KARMA's time"], [[name, 100 * spent / total] for name, spent in stages.items()])
    bench.at_most(f"share of {REASONING}", 100 * stages[REASONING] / total, 15, "%")


def length(bench: Bench) -> None:
    size, source, reader = bench.sized(8), texts(bench.wikinews), bench.reader
    parts = ["\n\n".join(source[n * size : (n + 1) * size]) for n in range(10)]
    with one_core():
        seconds(reader.pipe, parts)  # So that neither side fills the caches for the other.
        rounds = [
            (
                mean(seconds(reader.analyze, part) for part in parts),
                seconds(reader.analyze, "\n\n".join(parts)),
            )
            for _ in range(bench.sized(ROUNDS))
        ]
    short, long = map(median, zip(*rounds, strict=True))
    rows = [
        ["a tenth, the mean of ten", *_rate(words(parts) // 10, short)],
        ["the whole", *_rate(words(parts), long)],
    ]
    table(
        ["text", *RATES], rows, "Wikinews articles joined into one text, on one core; medians of three turns."
    )
    bench.linear("the length", long / short)


def component(bench: Bench) -> None:
    nlp, source = bench.spacy, texts(bench.wikinews)
    nlp.add_pipe("karma")
    seconds(nlp.pipe, bench.warm_up)
    rows = []
    with one_core():
        for corpus in (source[:1], source[1 : 1 + bench.sized(40)]):
            with nlp.select_pipes(disable="karma"):
                alone = seconds(nlp.pipe, corpus)
            both = seconds(nlp.pipe, corpus)
            rows.append([len(corpus), words(corpus), alone, both, both / alone])
    nlp.remove_pipe("karma")
    header = ["articles", "words", "stock spaCy, s", "with `karma`, s", "times"]
    table(header, rows, "`nlp.pipe` on Wikinews articles, on one core.")


def _rate(count: int, taken: float) -> tuple[int, float, float]:
    return count, taken, count / taken


def _roberta(bench: Bench, corpus: list[str]) -> tuple[int, float, float]:
    """The peer is given its sentences, and is not charged for finding them."""
    sentences = [text[slice(*sentence.span)] for text in corpus for sentence in bench.reader.parse(text)]
    command = [str(bench.torch_python), HERE / "roberta.py"]
    done = subprocess.run(command, input=json.dumps(sentences), capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"benchmark: the RoBERTa peer failed:\n{done.stderr}")
    return _rate(words(corpus), float(done.stdout.split()[-1]))


@contextmanager
def _stage_times() -> Iterator[Counter[str]]:
    """Each stage's own time: that of a stage which it calls is taken off."""
    spent: Counter[str] = Counter()

    def timed(stage: str, method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **keywords: Any) -> Any:
            began, counted = perf_counter(), spent.total()
            result = method(*arguments, **keywords)
            result = list(result) if isinstance(result, Iterator) else result
            spent[stage] += perf_counter() - began - (spent.total() - counted)
            return result

        return call

    with ExitStack() as patches:
        for stage, owner, name in STAGES:
            patches.enter_context(patch.object(owner, name, timed(stage, getattr(owner, name))))
        yield spent
