"""Step 3: set the two networks' thresholds, and put them in the package as int8."""

from pathlib import Path

import graph
import torch
from measures import calibrate
from network import Network
from recipes import STUDENT
from workspace import start

from karma.language.tagger import MODEL


def trained(path: Path) -> Network:
    network = Network(STUDENT).eval()
    network.load_state_dict(torch.load(path))
    return network


def main() -> None:
    given = start(__doc__)
    first, second = trained(given.work / "first.pt"), trained(given.work / "second.pt")
    calibrate(first, second, given.data)
    graph.save(first.cpu(), second.cpu(), MODEL)


if __name__ == "__main__":
    main()
