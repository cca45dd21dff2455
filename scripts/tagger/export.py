"""Step 4: quantise the student and put it in the package."""

import graph
from network import STUDENT, Network
from workspace import start

from karma.language.tagger import MODEL

if __name__ == "__main__":
    _, work = start(__doc__)
    graph.save(Network(STUDENT, work / "student.pt"), MODEL)
