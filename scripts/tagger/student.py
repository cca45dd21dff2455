"""Training a student on the teachers' lessons."""

from collections.abc import Callable

import torch
from fitting import errors, train
from network import Network, probabilities
from recipes import Course
from teachers import Lessons
from text import Batch, Text
from torch import Tensor, nn

from karma.language.tagger import DIRECTION, DOMAIN, ECONOMIC, LOCAL, METAPHOR, SIGNIFICANCE, TELLING, TIME

TEMPERATURE = 1.5
GOLD_WEIGHT, HINT_WEIGHT = 0.3, 0.5


def every_head(sure: Tensor) -> Tensor:
    """A head counts where the word is of the kind that it describes."""
    weights = torch.zeros_like(sure)
    weights[..., LOCAL : TIME.stop] = 0.003 + 1.5 * sure[..., TELLING, None]
    weights[..., SIGNIFICANCE] *= 5
    figurative = torch.maximum(sure[..., ECONOMIC], 0.2 * sure[..., METAPHOR])
    weights[..., DOMAIN.start : DIRECTION.stop] = 0.01 + figurative[..., None]
    weights[..., METAPHOR] = weights[..., ECONOMIC] = weights[..., TELLING] = 1.5
    return weights


def metaphor_head(sure: Tensor) -> Tensor:
    weights = torch.zeros_like(sure)
    weights[..., METAPHOR] = 1.5
    return weights


def distilled(text: Text, lessons: Lessons, course: Course, emphasis: Callable[[Tensor], Tensor]) -> Network:
    student = Network(course.encoder)
    projection = nn.Linear(student.width, lessons.hints.shape[1], device=lessons.hints.device)

    def loss(batch: Batch) -> Tensor:
        logits, states = student(batch)
        taught, hints = (rows[batch.places].float() for rows in lessons)
        soft, weights = probabilities(taught / TEMPERATURE), TEMPERATURE * emphasis(probabilities(taught))
        gold, known = text.labels(batch.places)
        each = weights * errors(logits / TEMPERATURE, soft)
        each += GOLD_WEIGHT * known * (weights > 0) * errors(logits, gold)
        likeness = torch.cosine_similarity(projection(batch.by_word(states[-1].float())), hints, 2)
        return each.sum(2) + HINT_WEIGHT * (1 - likeness)

    train(student, text, course, loss, projection)
    return student
