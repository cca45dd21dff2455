"""Step 1: fine-tune two teachers, one on all the metaphor labels and a larger one on MIPVU's alone."""

import random

import corpus
import torch
from fitting import Example, train
from measures import calibrate
from network import LARGE_TEACHER, TEACHER, Network
from workspace import start

from karma.language.tagger import ECONOMIC


def main() -> None:
    data, work = start(__doc__)
    general, news, invented = corpus.vua(data), corpus.labelled_news(data), corpus.invented()
    figurative = [example for example in news if example.targets.any()]
    plain = [example for example in news if not example.targets.any()]

    teacher = Network(TEACHER)
    groups = [general, invented] * 3 + [figurative] * 2 + [random.sample(plain, len(plain) * 2 // 5)]
    train(teacher, groups, rate=8e-5, layers=range(3, teacher.depth))
    calibrate(teacher, data)
    torch.save(teacher.state_dict(), work / "teacher.pt")

    large = Network(LARGE_TEACHER)
    train(large, [list(map(only_mipvu, general))] * 2, rate=4e-5, layers=range(8, large.depth))
    calibrate(large, data)
    torch.save(large.state_dict(), work / "large.pt")


def only_mipvu(example: Example) -> Example:
    example.weights[:, ECONOMIC] = 0
    return example


if __name__ == "__main__":
    main()
