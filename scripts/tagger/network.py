"""The tagging network and its training loop, shared by teacher and student."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

# Columns of a word's targets and logits. Direction is down, level, up.
METAPHOR, ECONOMIC, DOMAIN, DIRECTION = 0, 1, slice(2, 14), slice(14, 17)
COLUMNS = 17
HEADS = 4
MAX_PIECES = 256


@dataclass
class Example:
    """A sentence, with each word's target probabilities and its weight in each head's loss."""

    words: list[str]
    targets: np.ndarray
    weights: np.ndarray

    @classmethod
    def unlabelled(cls, words: list[str]) -> "Example":
        return cls(words, np.zeros((len(words), COLUMNS), "f"), np.zeros((len(words), HEADS), "f"))


class Network(nn.Module):
    """A pretrained encoder, averaged over each word's pieces, under one linear layer of heads."""

    def __init__(self, name: str, dropout: float = 0.1) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
        self.encoder = AutoModel.from_pretrained(
            name, add_pooling_layer=False, attention_probs_dropout_prob=0.0, hidden_dropout_prob=dropout
        )
        self.heads = nn.Linear(self.encoder.config.hidden_size, COLUMNS)
        with torch.no_grad():
            self.heads.weight.normal_(std=0.02)
            self.heads.bias.zero_()
            self.heads.bias[[METAPHOR, ECONOMIC]] = torch.tensor([-2.0, -3.5])

    def forward(self, sentences: Sequence[list[str]]) -> Tensor:
        """Logits of all the sentences' words, end to end."""
        pieces = self.tokenizer(
            list(sentences), is_split_into_words=True, padding=True, truncation=True, max_length=MAX_PIECES
        )
        starts = np.cumsum([0, *map(len, sentences)]).tolist()
        total = starts[-1]
        owners = [
            total if word is None else starts[row] + word
            for row in range(len(sentences))
            for word in pieces.word_ids(row)
        ]
        with torch.autocast("cpu", torch.bfloat16):
            ids, mask = torch.tensor(pieces["input_ids"]), torch.tensor(pieces["attention_mask"])
            hidden = self.encoder(ids, mask).last_hidden_state
        logits, index = self.heads(hidden.float().flatten(0, 1)), torch.tensor(owners)
        sums = torch.zeros(total + 1, COLUMNS).index_add(0, index, logits)
        return (sums / torch.bincount(index, minlength=total + 1).clamp(min=1)[:, None])[:total]

    def batches(self, sentences: Sequence[list[str]], size: int) -> Iterator[list[int]]:
        """Indices of sentences of like length, about `size` pieces a batch, so little is padding."""
        lengths = [len(ids) for ids in self.tokenizer(list(sentences), is_split_into_words=True)["input_ids"]]
        batch: list[int] = []
        for index in sorted(range(len(lengths)), key=lambda i: (lengths[i], random.random())):
            if batch and (len(batch) + 1) * lengths[index] > size:
                yield batch
                batch = []
            batch.append(index)
        yield batch

    @torch.no_grad()
    def predict(self, sentences: Sequence[list[str]]) -> list[np.ndarray]:
        self.eval()
        logits = {}
        for batch in self.batches(sentences, 1024):
            chosen = [sentences[i] for i in batch]
            logits.update(zip(batch, self(chosen).split([len(words) for words in chosen]), strict=True))
        return [logits[i].numpy() for i in range(len(sentences))]


def loss(logits: Tensor, examples: Sequence[Example]) -> Tensor:
    targets = torch.from_numpy(np.concatenate([example.targets for example in examples]))
    weights = torch.from_numpy(np.concatenate([example.weights for example in examples]))
    binary = functional.binary_cross_entropy_with_logits(logits[:, :2], targets[:, :2], reduction="none")
    classes = [
        functional.cross_entropy(logits[:, head], targets[:, head], reduction="none")
        for head in (DOMAIN, DIRECTION)
    ]
    return (torch.column_stack([binary, *classes]) * weights).sum()


def train(
    network: Network, epochs: Sequence[Sequence[Example]], rate: float, size: int, frozen: int = 0
) -> None:
    """One warm-up and linear decay over the epochs. The embeddings and `frozen` lowest layers stay fixed."""
    layers = network.encoder.encoder.layer
    for module in (network.encoder.embeddings, *layers[:frozen]):
        module.requires_grad_(False)
    groups = [{"params": network.heads.parameters(), "lr": 1e-3}] + [
        {"params": layer.parameters(), "lr": rate * 0.93**depth}
        for depth, layer in enumerate(reversed(layers[frozen:]))
    ]
    steps = []
    for examples in epochs:
        batches = [[examples[i] for i in b] for b in network.batches([e.words for e in examples], size)]
        steps += random.sample(batches, len(batches))
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.06 * len(steps)), (1 - step / len(steps)) / 0.94)
    )
    network.train()
    started, recent = time.monotonic(), []
    for step, batch in enumerate(steps, 1):
        error = loss(network([example.words for example in batch]), batch) / size
        error.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent.append(error.item())
        if step % 25 == 0:
            print(f"{step}/{len(steps)} loss {np.mean(recent):.4f} {time.monotonic() - started:.0f} s", flush=True)
            recent = []


def seed(value: int = 0) -> None:
    random.seed(value)
    torch.manual_seed(value)
