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

from karma.language.tagger import DIRECTION, DOMAIN, ECONOMIC

PLAIN_SHARE = 0.2  # Of the sentences with no economic metaphor, how many are worth a second lesson.


def vivid(lessons: list[Example]) -> list[Example]:
    return [e for e in lessons if e.targets[:, ECONOMIC].max() > 0.3 or random.random() < PLAIN_SHARE]


def finish(student: Network, data: Path) -> None:
    """Undo the softening of the teachers' targets, and set the thresholds.

    `metaphor` stays soft, which is what calibrates it on the VU corpus.
    """
    for parameter in student.heads.parameters():
        for columns in (ECONOMIC, DOMAIN, DIRECTION):
            parameter.data[columns] *= TEMPERATURE
    calibrate(student, data)


def main() -> None:
    data, work = start(__doc__)
    economic = torch.load(work / "economic.pt", weights_only=False)
    general, gold, contrasts = torch.load(work / "general.pt", weights_only=False)
    invented = gists.invented()
    told = gists.real(data)[0] + invented
    student = Network(STUDENT, dropout=0.0)
    whole, metaphors = range(student.depth), [general, gold, contrasts]
    train(student, [economic], rate=4e-4, layers=whole, shallow=[told] * 3)
    train(student, metaphors * 2, rate=3e-4, layers=whole, shallow=[told] * 3 + [vivid(economic)] * 3)
    # The economic head forgets what a literal use looks like unless it ends on all of its lessons.
    train(student, [*metaphors, gold], rate=2.5e-4, layers=whole, shallow=[told, invented, economic])
    train(student, [*metaphors, gold] * 2, rate=2e-4, layers=whole[LOWER:])
    finish(student, data)
    torch.save(student.state_dict(), work / "student.pt")


if __name__ == "__main__":
    main()
