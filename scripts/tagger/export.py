"""Step 3: pair the students of seeds 0 and 1, set their thresholds, and put them in the package as int8."""

from pathlib import Path

import graph
import torch
from measures import calibrate
from network import STUDENT, Network
from pairing import refit_domains, transplanted
from text import Text
from workspace import start

from karma.language.tagger import MODEL


def student(work: Path, seed: int) -> Network:
    network = Network(STUDENT).eval()
    network.load_state_dict(torch.load(work / f"student-{seed}.pt"))
    return network


def main() -> None:
    given = start(__doc__, minutes=float("inf"))
    text = Text(**torch.load(given.work / "text.pt"))
    first, second = student(given.work, 0), student(given.work, 1)
    refit_domains(first, second, text)
    second = transplanted(first, second, text, 60 * given.minutes)
    calibrate(first, second, given.data)
    graph.save(first.cpu(), second.cpu(), MODEL)


if __name__ == "__main__":
    main()
