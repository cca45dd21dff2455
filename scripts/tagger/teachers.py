"""What the teachers, large networks that have learned the labels, say of the text for a student."""

from typing import NamedTuple

import torch
from network import PRECISION, READING_BATCH, Network
from text import COLUMNS, DEVICE, OPINION, Batch, Pieces, Text
from torch import Tensor

from karma.language.tagger import METAPHOR

HINT_DEPTH = 5 / 6  # Later layers keep only what the heads need.
HINT_WIDTH = 256


class Lessons(NamedTuple):
    """A row for each word of the text, and a spare for padding."""

    logits: Tensor
    hints: Tensor  # The first teacher's states, for the student to imitate.


@torch.no_grad()
def lessons(text: Text, teachers: list[Network]) -> Lessons:
    for teacher in teachers:
        teacher.encoder.to(PRECISION)
    first, rows = teachers[0], len(text.words) + 1
    pieces, sentences = Pieces(text, first.tokenizer), torch.arange(len(text.lengths), device=DEVICE)
    at = round(len(first.layers) * HINT_DEPTH)

    def states(batch: Batch, layers: list[Tensor]) -> Tensor:
        return batch.by_word(layers[at]).float()

    some = pieces.batches(sentences[:: len(sentences) // 2_000 + 1], READING_BATCH)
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
    graded = text.weights[:, OPINION].nonzero()[:, 0]  # There the opinion itself beats a guess at it.
    logits[graded, OPINION] = text.targets[graded, OPINION].logit()
    logits[:, METAPHOR] = mix(logits[:, [METAPHOR, OPINION]].float())[:, 0].half()
