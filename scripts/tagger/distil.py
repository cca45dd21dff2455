"""Step 3: train the student on the teachers' lessons, and on the gists."""

import random
from pathlib import Path

import gists
import torch
from fitting import Example, train
from label import TEMPERATURE
from measures import calibrate
from network import LOWER, STUDENT, Network
from workspace import start

from karma.language.tagger import DIRECTION, DOMAIN, ECONOMIC, METAPHOR

PLAIN_SHARE = 0.2  # Of the sentences with no economic metaphor, how many are worth a second lesson.


def vivid(lessons: list[Example]) -> list[Example]:
    return [e for e in lessons if e.targets[:, ECONOMIC].max() > 0.3 or random.random() < PLAIN_SHARE]


def finish(student: Network, data: Path) -> None:
    """Undo the softening of the teachers' targets, and set the thresholds."""
    for parameter in student.heads.parameters():
        for columns in ([METAPHOR, ECONOMIC], DOMAIN, DIRECTION):
            parameter.data[columns] *= TEMPERATURE
    calibrate(student, data)


def main() -> None:
    data, work = start(__doc__)
    economic, general = (
        torch.load(work / name, weights_only=False) for name in ("economic.pt", "general.pt")
    )
    told = gists.real(data)[0] + gists.invented()
    student = Network(STUDENT, dropout=0.0)
    whole = range(student.depth)
    train(student, [economic], rate=4e-4, layers=whole, shallow=[told] * 3)
    train(
        student,
        [random.sample(general, len(general) * 3 // 4)],
        rate=3e-4,
        layers=whole,
        shallow=[told] * 3 + [vivid(economic)] * 3,
    )
    # The economic head forgets what a literal use looks like unless it ends on all of its lessons.
    train(student, [economic, random.sample(told, len(told) * 2 // 5)], rate=1.5e-4, layers=whole[:LOWER])
    train(student, [general] * 2, rate=3e-4, layers=whole[LOWER:])
    finish(student, data)
    torch.save(student.state_dict(), work / "student.pt")


if __name__ == "__main__":
    main()
