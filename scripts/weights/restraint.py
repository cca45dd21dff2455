"""Score how often a story that settles nothing about any economy still gives a firm belief.

python scripts/weights/restraint.py --data DIR
"""

import argparse
from pathlib import Path

from cases import TRAINING, lines, news

import karma
from karma.analysis import Analysis

FIRM = 0.9
VARIABLES = (
    "economic_state",
    "trend",
    "inflation",
    "unemployment",
    "stance",
    "policy",
    "status",
    "difficulty",
)


def is_firm(analysis: Analysis) -> bool:
    return any(
        max(beliefs["now"][name].values()) > FIRM
        for beliefs in analysis.beliefs.values()
        for name in VARIABLES
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of development data")
    texts, reader = news(parser.parse_args().data), karma.load()
    firm, right = [], []
    for labels in lines(TRAINING / "news-held-out.jsonl"):
        analysis = reader.analyze(texts[labels["id"]])
        firm += [] if labels["beliefs"] else [is_firm(analysis)]
        for question in labels["beliefs"]:
            when, name = question["cell"].split(".")
            chances = analysis.beliefs.get(question["actor"], {}).get(when, {}).get(name, {})
            right.append(sum(chances.get(state, 0) for state in question["states"]) > 0.5)
    print(f"Of {len(firm)} stories that settle nothing, {sum(firm)} give a belief above {FIRM}.")
    print(f"Of {len(right)} questions on the other stories, {sum(right)} are answered right.")
