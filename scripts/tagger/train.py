"""Step 2: train the teachers, have them read all the text, and train the student on what they say.

Run it with --seed 0 and with --seed 1. It uses a GPU if there is one. Training is hurried to keep within
--minutes for each teacher and three times that for the student.
"""

import torch
from network import probabilities
from student import distilled
from teachers import fine_tuned, lessons
from text import Text
from variants import add_variants
from workspace import start

# How often the sentences of each group are masked.
VARIANTS = {
    "general variants": {"vua": 4, "contrasts": 1, "prose": 1},
    "economic variants": {"invented": 5, "figurative": 5, "gists": 1},
}


def main() -> None:
    given = start(__doc__, data=False, teachers=2, minutes=float("inf"))
    text, seconds = Text(**torch.load(given.work / "text.pt")), 60 * given.minutes
    teachers = [fine_tuned(text, seconds) for _ in range(given.teachers)]
    add_variants(text, VARIANTS)
    taught = lessons(text, teachers)
    scored = text.places(text.sentences({"scored": 1}))
    torch.save(probabilities(taught.logits[scored].float()).half().cpu(), given.work / "answers.pt")
    torch.save(
        distilled(text, taught, 3 * seconds).cpu().state_dict(), given.work / f"student-{given.seed}.pt"
    )


if __name__ == "__main__":
    main()
