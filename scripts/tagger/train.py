"""Step 2: train one of the two networks, after its teachers if its recipe has any.

Run it with --network first and with --network second; they can run at once, on a core each.
"""

from argparse import Namespace

import torch
from fitting import fine_tuned
from measures import best_shift
from network import probabilities
from recipes import RECIPES, Recipe
from student import distilled, every_head, metaphor_head
from teachers import Lessons, lessons
from text import Text
from variants import add_variants
from workspace import start

from karma.language.tagger import METAPHOR

EMPHASES = {"first": every_head, "second": metaphor_head}


def answers(text: Text, said: Lessons) -> torch.Tensor:
    """For the scored sentences, with the threshold set as a student's is, so that the two compare."""
    aside, scored = (text.places(text.sentences({name: 1})) for name in ("vua aside", "scored"))
    chances, gold = said.logits[aside, METAPHOR].float().sigmoid(), text.labels(aside)[0][:, METAPHOR] > 0
    logits = said.logits[scored].float()
    logits[:, METAPHOR] += best_shift(chances.cpu().numpy(), gold.cpu().numpy())
    return probabilities(logits)


def taught(text: Text, recipe: Recipe, given: Namespace) -> tuple[Text, Lessons]:
    """What the student is to read, and what its teachers say of it. Their answers are kept for score.py."""
    teachers = [fine_tuned(text, course) for course in recipe.teachers]
    if recipe.variants:
        add_variants(text, recipe.variants)
    text = text.only(*recipe.student.diet, "vua aside", "scored")
    said = lessons(text, teachers)
    torch.save(answers(text, said).half().cpu(), given.work / f"{given.network}-answers.pt")
    return text, said


def main() -> None:
    given = start(__doc__, data=False, network=list(RECIPES))
    text, recipe = Text(**torch.load(given.work / "text.pt")), RECIPES[given.network]
    if recipe.teachers:
        text, said = taught(text, recipe, given)
        network = distilled(text, said, recipe.student, EMPHASES[given.network])
    else:
        network = fine_tuned(text, recipe.student)
    torch.save(network.cpu().state_dict(), given.work / f"{given.network}.pt")


if __name__ == "__main__":
    main()
