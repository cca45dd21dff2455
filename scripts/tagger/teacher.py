"""Step 1: fine-tune the teacher on all the labelled text."""

import random

import corpus
import torch
from fitting import train
from measures import calibrate, predictor, report
from network import TEACHER, Network
from workspace import start


def main() -> None:
    data, work = start(__doc__)
    general, news, invented = corpus.vua(data), corpus.labelled_news(data), corpus.invented()
    figurative = [example for example in news if example.targets.any()]
    plain = [example for example in news if not example.targets.any()]
    random.shuffle(plain)

    teacher = Network(TEACHER)
    epochs = [
        general + invented,
        general + invented + figurative + plain[0::5],
        general + invented + figurative + plain[1::5],
    ]
    train(teacher, epochs, rate=8e-5, frozen=3)
    calibrate(teacher, data)
    torch.save(teacher.state_dict(), work / "teacher.pt")
    print(report(predictor(teacher), data))


if __name__ == "__main__":
    main()
