"""Fit karma/language/calibration.yaml: how the tagger and the lexicon combine into one probability.

    python scripts/weights/calibrate.py --data DIR

Run it after the tagger is rebuilt, and before fit.py. It uses no text that the tagger was trained on.
"""

import argparse
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import yaml
from cases import TRAINING, development, lines
from scipy.optimize import minimize
from scipy.special import log_expit

import karma
from karma.analysis import Article
from karma.language.senses import CALIBRATION, signs

SHRINKAGE = 0.5
# Stories have few physical uses of source words, so each short text that tests one counts for several.
PROBE_WEIGHT = 3.0
HEADER = "# Written by scripts/weights/calibrate.py: logistic weights on the signs that senses.py lists.\n"

Label = Callable[[int], bool | None]  # Whether the word at an offset is a metaphor; None if it is not scored.


def labelled(data: Path) -> Iterator[tuple[str, Label, float]]:
    for story in development(data, "stories"):
        gold = [(m["start"], m["end"]) for m in story["metaphors"]]

        def in_story(at: int, gold=gold, unscored=story["unscored"]) -> bool | None:
            return None if any(a <= at < b for a, b in unscored) else any(a <= at < b for a, b in gold)

        yield story["text"], in_story, 1.0
    for probe in development(data, "probes") + lines(TRAINING / "probes.jsonl"):
        if word := probe.get("metaphor") or probe.get("not_metaphor"):
            start = re.search(rf"\b{re.escape(word)}\b", probe["text"]).start()
            yield probe["text"], {start: "metaphor" in probe}.get, PROBE_WEIGHT


def calibrate(data: Path, *, tagger: bool) -> dict[str, float]:
    reader, rows = karma.load(tagger=tagger), []
    for text, label, weight in labelled(data):
        for reading in reader.story(Article(text=text), reader.parse(text)).readings:
            for event in reading.events:
                opinion, answer = reading.opinion(event.word), label(event.word.start)
                judged = event.unit and not event.routine and (opinion if tagger else event.domain)
                if judged and answer is not None:
                    rows.append((signs(event, opinion), answer, weight))
    names = list(rows[0][0])
    x = np.array([list(found.values()) for found, _, _ in rows])
    sign, weights = np.array([(1 if answer else -1, weight) for _, answer, weight in rows]).T

    def loss(w: np.ndarray) -> float:
        return -(weights * log_expit(sign * (x @ w))).sum() + SHRINKAGE * (w[1:] ** 2).sum()

    return dict(zip(names, minimize(loss, np.zeros(len(names))).x.round(2).tolist(), strict=True))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of development data")
    data = parser.parse_args().data
    fitted = {"with_tagger": calibrate(data, tagger=True), "lexicon_alone": calibrate(data, tagger=False)}
    CALIBRATION.write_text(HEADER + yaml.safe_dump(fitted, sort_keys=False))
