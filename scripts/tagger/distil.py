"""Step 3: train the student on the teacher's labels and states."""

import torch
from fitting import train
from label import TEMPERATURE
from measures import calibrate
from network import STUDENT, Network
from workspace import start

EPOCHS = 4


def main() -> None:
    data, work = start(__doc__)
    lessons = torch.load(work / "lessons.pt", weights_only=False)
    student = Network(STUDENT, dropout=0.0)
    projection = torch.nn.Linear(student.heads.in_features, lessons[0].hints.shape[1])
    train(student, [lessons] * EPOCHS, rate=4e-4, projection=projection, hint_weight=0.4)
    for parameter in student.heads.parameters():
        parameter.data *= TEMPERATURE  # Undo the softening of the targets.
    calibrate(student, data)
    torch.save(student.state_dict(), work / "student.pt")


if __name__ == "__main__":
    main()
