"""Step 4, optional: have the packaged model learn from an earlier one, in --earlier, as well.

Taggers from different teachers err on different words, so their mean beats either. The lower layers stay as
they are: only the domain head and the upper half learn, within --minutes.
"""

import random
from itertools import accumulate, pairwise
from pathlib import Path

import graph
import numpy as np
import torch
from corpus import vua_split
from fitting import train
from measures import best_shift, predictor, vua_words
from network import LOWER, READING_BATCH, Network, encode, quickly
from text import DEVICE, Pieces, Text
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from workspace import start

from karma.language.tagger import DOMAIN, ECONOMIC, METAPHOR, MODEL, Tagger

EARLIER = 0.55  # Its share of the mean of the two models' logits.
LABELLED = {"vua": 2, "contrasts": 1, "doubts": 1}
DISPUTED = 0.5  # The share of other prose that is used: where the two differ most.
EPOCHS, RATE, BATCH = 4, 2e-4, 2_048
TEMPERATURE, GOLD_WEIGHT, HINT_WEIGHT = 1.5, 0.1, 0.5
FIGURATIVE, SHRINKAGE = 0.3, 1e-3


def answers(tagger: Tagger, text: Text, sentences: Tensor, *fields: str) -> list[Tensor]:
    """These fields of its tags, with a row for each word of the text and a spare for padding."""
    spans, words = list(pairwise(accumulate(text.lengths.tolist(), initial=0))), text.words.tolist()
    [blank] = tagger.tag([["."]])
    found = [np.zeros((len(words) + 1, *getattr(blank, name).shape[1:]), "e") for name in fields]
    for first, last in map(spans.__getitem__, sentences.tolist()):
        [tags] = tagger.tag([[text.vocabulary[word] for word in words[first:last]]])
        for rows, name in zip(found, fields, strict=True):
            rows[first:last] = getattr(tags, name)
    return [torch.from_numpy(rows).to(DEVICE) for rows in found]


def refit_domains(student: Network, text: Text, earlier: Tagger) -> None:
    """On the marked metaphors, and on the other words that the earlier model takes for such."""
    sentences = text.sentences({"news": 1, "figurative": 1, "invented": 1})
    economic, domains = answers(earlier, text, sentences, "economic", "domain")
    rows = []
    for batch in Pieces(text, student.tokenizer).batches(sentences, READING_BATCH):
        gold = text.labels(batch.places)[0]
        marked, guessed = gold[..., ECONOMIC, None] > 0, domains[batch.places].float()
        used = (marked[..., 0] | (economic[batch.places] > FIGURATIVE)) & (batch.places >= 0)
        states = batch.by_word(student(batch, LOWER)[1][-1])
        rows.append((states[used], torch.where(marked, (gold[..., DOMAIN] + guessed) / 2, guessed)[used]))
    states, targets = map(torch.cat, zip(*rows, strict=True))
    heads = student.heads[0]
    optimizer = torch.optim.LBFGS(heads.parameters(), max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        value = cross_entropy(heads(states)[:, DOMAIN], targets)
        (value := value + SHRINKAGE * heads.weight[DOMAIN].square().sum()).backward()
        return value

    optimizer.step(loss)


def lessons(text: Text, earlier: Tagger) -> tuple[Tensor, Tensor, Tensor]:
    """The sentences to learn from, and for each word the mean logit and the earlier model's vector."""
    labelled, prose = text.sentences(LABELLED), text.sentences({"prose": 1})
    sentences = torch.cat([labelled, prose]).unique()
    theirs, hints = answers(earlier, text, sentences, "metaphor", "vector")
    [own] = answers(Tagger(), text, sentences, "metaphor")
    gaps = torch.segment_reduce((theirs - own)[:-1].float().abs(), "mean", lengths=text.lengths)
    disputed = prose[gaps[prose].topk(int(DISPUTED * len(prose))).indices]
    logits = torch.lerp(own.float().logit(1e-3), theirs.float().logit(1e-3), EARLIER)
    return torch.cat([labelled, disputed]), logits, hints


def retrain_upper(
    student: Network, text: Text, taught: tuple[Tensor, Tensor, Tensor], seconds: float
) -> None:
    sentences, logits, hints = taught
    pieces, heads = Pieces(text, student.tokenizer), student.heads[1]
    projection = nn.Linear(student.width, hints.shape[1], device=DEVICE)
    student.requires_grad_(False)
    learning = nn.ModuleList([*student.layers[LOWER:], heads]).requires_grad_(True)
    steps = []
    for _ in range(EPOCHS):
        planned = pieces.plan(sentences, BATCH)
        steps += random.sample(planned, len(planned))

    def loss(step: tuple[Tensor, int]) -> Tensor:
        batch = pieces.batch(*step)
        with quickly():
            states = encode(student.encoder, batch, student.depth)[-1]
        states = batch.by_word(states.float())
        own, soft = heads(states)[..., METAPHOR], (logits[batch.places] / TEMPERATURE).sigmoid()
        gold, known = (labels[..., METAPHOR] for labels in text.labels(batch.places))
        total = 3 * TEMPERATURE * binary_cross_entropy_with_logits(own / TEMPERATURE, soft, reduction="none")
        total += GOLD_WEIGHT * known * binary_cross_entropy_with_logits(own, gold, reduction="none")
        total += HINT_WEIGHT * (
            1 - torch.cosine_similarity(projection(states), hints[batch.places].float(), 2)
        )
        return (total * batch.shares).sum() / BATCH

    groups = [{"params": learning.parameters(), "lr": RATE}, {"params": projection.parameters(), "lr": 1e-3}]
    train(groups, steps, loss, seconds)


def main() -> None:
    given = start(__doc__, earlier=Path(), minutes=float("inf"))
    text, student = Text(**torch.load(given.work / "text.pt")), graph.load(MODEL)
    earlier = Tagger(given.earlier)
    refit_domains(student, text, earlier)
    retrain_upper(student, text, lessons(text, earlier), 60 * given.minutes)
    aside = vua_words(predictor(student, student.depth), vua_split(given.data)[1])
    student.heads[1].bias.data[METAPHOR] += best_shift(*aside)
    graph.save(student.cpu(), MODEL)


if __name__ == "__main__":
    main()
