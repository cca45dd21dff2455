"""Step 3: set the student's thresholds, quantise it and put it in the package."""

import graph
import torch
from measures import calibrate
from network import STUDENT, Network
from workspace import start

from karma.language.tagger import MODEL

if __name__ == "__main__":
    given = start(__doc__)
    student = Network(STUDENT).eval()
    student.load_state_dict(torch.load(given.work / "student.pt"))
    calibrate(student, given.data)
    graph.save(student.cpu(), MODEL)
