"""Making one model of two students. They err on different words, so their mean is steadier than either."""

import random
from copy import deepcopy

import torch
from fitting import train
from network import READING_BATCH, Network, probabilities, quickly
from text import Pieces, Text
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from karma.language.tagger import DOMAIN, ECONOMIC, METAPHOR

DIET = {"vua": 3, "contrasts": 1, "doubts": 1, "prose": 1}
RATE, BATCH = 1e-4, 1_024
TEMPERATURE, HINT_WEIGHT = 1.5, 3
FIGURATIVE, SHRINKAGE = 0.3, 1e-3


def refit_domains(first: Network, second: Network, text: Text) -> None:
    """The first's domain head learns the marked metaphors, and other words that the second flags."""
    sentences, rows = text.sentences({"news": 1, "figurative": 1, "invented": 1}), []
    for batch in Pieces(text, first.tokenizer).batches(sentences, READING_BATCH):
        gold, guess = text.labels(batch.places)[0], probabilities(second(batch)[0])
        marked = gold[..., ECONOMIC] > 0
        used = (marked | (guess[..., ECONOMIC] > FIGURATIVE)) & (batch.places >= 0)
        blend = torch.where(marked[..., None], (gold + guess) / 2, guess)
        rows.append((batch.by_word(first(batch)[1][-1])[used], blend[..., DOMAIN][used]))
    states, targets = map(torch.cat, zip(*rows, strict=True))
    optimizer = torch.optim.LBFGS(first.heads.parameters(), max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        value = cross_entropy(first.heads(states)[:, DOMAIN], targets)
        (value := value + SHRINKAGE * first.heads.weight[DOMAIN].square().sum()).backward()
        return value

    optimizer.step(loss)


def transplanted(first: Network, second: Network, text: Text, seconds: float) -> Network:
    """There is room for one table of embeddings, so the second learns to say the same from the first's."""
    moved = deepcopy(second).train()
    moved.encoder.embeddings = deepcopy(first.encoder.embeddings).requires_grad_(False)
    pieces = Pieces(text, first.tokenizer)
    steps = pieces.plan(text.sentences(DIET), BATCH)

    def loss(step: tuple[Tensor, int]) -> Tensor:
        batch = pieces.batch(*step)
        with quickly():
            taught, hints = second(batch)
        logits, states = moved(batch)
        own, soft = (each[..., METAPHOR].float() / TEMPERATURE for each in (logits, taught))
        total = TEMPERATURE * binary_cross_entropy_with_logits(own, soft.sigmoid(), reduction="none")
        total += HINT_WEIGHT * (1 - torch.cosine_similarity(states[-1].float(), hints[-1].float(), 2))
        return (total * batch.shares).sum() / BATCH

    groups = [{"params": [*moved.layers.parameters(), *moved.heads.parameters()], "lr": RATE}]
    train(groups, random.sample(steps, len(steps)), loss, seconds)
    return moved.eval()
