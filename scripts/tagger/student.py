"""Training the student on the teachers' lessons."""

import random

import torch
from fitting import errors, rates, train
from network import STUDENT, Network, probabilities
from teachers import Lessons
from text import OPINION, Pieces, Text
from torch import Tensor, nn

from karma.language.tagger import DIRECTION, DOMAIN, ECONOMIC, LOCAL, METAPHOR, SIGNIFICANCE, TELLING, TIME

# How often each group is met in each epoch.
DIET = {
    "vua": 2, "contrasts": 1, "doubts": 1, "prose": 1, "general variants": 1,
    "news": 1, "figurative": 2, "gists": 2, "invented": 3, "reports": 1, "economic variants": 1,
}  # fmt: skip
EPOCHS, RATE, BATCH = 20, 4e-4, 20_480
TEMPERATURE = 1.5
GOLD_WEIGHT, HINT_WEIGHT = 0.3, 0.5


def emphasis(sure: Tensor) -> Tensor:
    """A head counts where the word is of the kind that it describes."""
    weights = torch.zeros_like(sure)
    weights[..., LOCAL : TIME.stop] = 0.003 + 1.5 * sure[..., TELLING, None]
    weights[..., SIGNIFICANCE] *= 5
    figurative = torch.maximum(sure[..., ECONOMIC], 0.2 * sure[..., METAPHOR])
    weights[..., DOMAIN.start : DIRECTION.stop] = 0.01 + figurative[..., None]
    weights[..., METAPHOR] = weights[..., ECONOMIC] = weights[..., TELLING] = 1.5
    return weights


def distilled(text: Text, lessons: Lessons, seconds: float) -> Network:
    student = Network(STUDENT).train()
    pieces = Pieces(text, student.tokenizer)
    projection = nn.Linear(student.width, lessons.hints.shape[1], device=lessons.hints.device)
    steps = []
    for _ in range(EPOCHS):
        planned = pieces.plan(text.sentences(DIET), BATCH)
        steps += random.sample(planned, len(planned))

    def loss(step: tuple[Tensor, int]) -> Tensor:
        batch = pieces.batch(*step)
        logits, states = student(batch)
        taught, hints = (rows[batch.places].float() for rows in lessons)
        soft, weights = probabilities(taught / TEMPERATURE), TEMPERATURE * emphasis(probabilities(taught))
        gold, known = text.labels(batch.places)
        known[..., OPINION] = 0
        each = weights * errors(logits / TEMPERATURE, soft) + GOLD_WEIGHT * known * errors(logits, gold)
        likeness = torch.cosine_similarity(projection(batch.by_word(states[-1].float())), hints, 2)
        return ((each.sum(2) + HINT_WEIGHT * (1 - likeness)) * batch.shares).sum() / BATCH

    train(rates(student, RATE, projection), steps, loss, seconds)
    return student.eval()
