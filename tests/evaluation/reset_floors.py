"""Rewrite corpora/floors.yaml from the program's present figures."""

import typer
import yaml

import karma
from karma.evaluation import evaluate, load_corpus
from karma.evaluation.corpus import FLOORS
from karma.evaluation.figures import lower_is_better

HEADER = """\
# A test fails if a figure of `karma eval` on this corpus is under its floor or over its ceiling.
# Each limit is {margin} from the figure when it was set. To set them anew:
#     python tests/evaluation/reset_floors.py --margin {margin}
"""


def reset(margin: float = 0.05):
    limits = {"floors": {}, "ceilings": {}}
    for name, figure in evaluate(karma.load(), load_corpus(), compare=False).figures.items():
        if lower_is_better(name):
            limits["ceilings"][name] = round(figure.value + margin, 3)
        else:
            limits["floors"][name] = round(max(figure.value - margin, 0), 3)
    FLOORS.write_text(HEADER.format(margin=margin) + yaml.safe_dump(limits, sort_keys=False), "utf-8")


if __name__ == "__main__":
    typer.run(reset)
