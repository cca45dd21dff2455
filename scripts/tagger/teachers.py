"""Large networks that learn all the labels, and then read all the text for the student."""

import random
from typing import NamedTuple

import torch
from fitting import errors, rates, train
from network import PRECISION, READING_BATCH, TEACHER, Network
from text import COLUMNS, DEVICE, OPINION, Batch, Pieces, Text
from torch import Tensor

from karma.language.tagger import METAPHOR

# How often each group is met in each epoch.
DIET = {"vua": 2, "contrasts": 1, "news": 1, "figurative": 1, "gists": 1, "invented": 1}
EPOCHS, RATE, BATCH = 3, 5e-5, 5_120
HINT_DEPTH = 5 / 6  # Later layers keep only what the heads need.
HINT_WIDTH = 256


class Lessons(NamedTuple):
    """A row for each word of the text, and a spare for padding."""

    logits: Tensor
    hints: Tensor  # The first teacher's states, for the student to imitate.


def fine_tuned(text: Text, seconds: float) -> Network:
    teacher = Network(TEACHER, dropout=0.1).train()
    teacher.encoder.embeddings.requires_grad_(False)
    pieces = Pieces(text, teacher.tokenizer)
    doubts = text.sentences({"doubts": 1})
    steps = []
    for part in doubts[torch.randperm(len(doubts))].chunk(EPOCHS):
        planned = pieces.plan(torch.cat([text.sentences(DIET), part]), BATCH)
        steps += random.sample(planned, len(planned))

    def loss(step: tuple[Tensor, int]) -> Tensor:
        batch = pieces.batch(*step)
        logits, _ = teacher(batch)
        targets, weights = text.labels(batch.places)
        return ((errors(logits, targets) * weights).sum(2) * batch.shares).sum() / BATCH

    train(rates(teacher, RATE), steps, loss, seconds)
    teacher.encoder.to(PRECISION)
    return teacher.eval()


@torch.no_grad()
def lessons(text: Text, teachers: list[Network]) -> Lessons:
    first, rows = teachers[0], len(text.words) + 1
    pieces, sentences = Pieces(text, first.tokenizer), torch.arange(len(text.lengths), device=DEVICE)
    at = round(len(first.layers) * HINT_DEPTH)

    def states(batch: Batch, layers: list[Tensor]) -> Tensor:
        return batch.by_word(layers[at]).float()

    some = pieces.batches(sentences[:: len(sentences) // 5_000 + 1], READING_BATCH)
    sample = torch.cat([states(batch, first(batch)[1])[batch.places >= 0] for batch in some])
    mean, spread = sample.mean(0), sample.std(0)
    axes = torch.linalg.eigh(sample.T.corrcoef().cpu()).eigenvectors[:, -HINT_WIDTH:].to(DEVICE)

    made = Lessons(*(torch.zeros(rows, n, dtype=torch.half, device=DEVICE) for n in (COLUMNS, axes.shape[1])))
    for batch in pieces.batches(sentences, READING_BATCH):
        logits, layers = first(batch)
        made.hints[batch.places] = ((states(batch, layers) - mean) / spread @ axes).half()
        logits += sum(other(batch)[0] for other in teachers[1:])
        made.logits[batch.places] = (logits / len(teachers)).half()
    _blend(text, made.logits)
    return made


def _blend(text: Text, logits: Tensor) -> None:
    """Mix the VU corpus's lesson with the second opinions', as best suits the documents kept aside."""
    places = text.places(text.sentences({"vua aside": 1}))
    both, gold = logits[places][:, [METAPHOR, OPINION]].float(), text.labels(places)[0][:, METAPHOR]
    mix = torch.nn.Linear(2, 1, device=DEVICE)
    optimizer = torch.optim.LBFGS(mix.parameters(), max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        (value := torch.nn.functional.binary_cross_entropy_with_logits(mix(both)[:, 0], gold)).backward()
        return value

    optimizer.step(loss)
    print("blend", mix.weight.tolist(), mix.bias.tolist(), flush=True)
    logits[:, METAPHOR] = mix(logits[:, [METAPHOR, OPINION]].float())[:, 0].half()
