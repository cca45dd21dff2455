"""The tagging networks: a pretrained encoder, averaged over each word's pieces, under linear heads."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from karma.language.tagger import BINARY, CHOICES, DIRECTION, METAPHOR

TEACHER = "FacebookAI/roberta-base"
LARGE_TEACHER = "FacebookAI/roberta-large"
STUDENT = "sentence-transformers/all-MiniLM-L12-v2"
LOWER = 6  # The student's layers under its main heads.
COLUMNS = DIRECTION.stop
MAX_PIECES = 256


class Exit(NamedTuple):
    """What one set of heads gives for all the sentences' words, end to end."""

    logits: Tensor
    states: Tensor


class Network(nn.Module):
    """It has heads after each layer that `exits` counts to."""

    def __init__(self, name: str, weights: Path | None = None, dropout: float = 0.1) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
        self.encoder = AutoModel.from_pretrained(
            name,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=dropout,
            attn_implementation="eager",  # On a CPU the fused kind takes nearly half of a training step.
        )
        self.width, self.depth = self.encoder.config.hidden_size, self.encoder.config.num_hidden_layers
        self.exits = (LOWER, self.depth) if name == STUDENT else (self.depth,)
        self.heads = nn.ModuleList(nn.Linear(self.width, COLUMNS) for _ in self.exits)
        for heads in self.heads:
            nn.init.normal_(heads.weight, std=0.02)
            nn.init.zeros_(heads.bias)
            heads.bias.data[BINARY] = -3.0
            heads.bias.data[METAPHOR] = -2.0
        if weights:
            self.load_state_dict(torch.load(weights))

    @property
    def layers(self) -> nn.ModuleList:
        return self.encoder.encoder.layer

    def forward(self, sentences: Sequence[list[str]], depth: int, below: int = 0) -> list[Exit]:
        """Each exit within the first `depth` layers, with the states `below` layers under it."""
        pieces = self.tokenizer(
            list(sentences), is_split_into_words=True, padding=True, truncation=True, max_length=MAX_PIECES
        )
        starts = np.cumsum([0, *map(len, sentences)]).tolist()
        spare = starts[-1]  # The row that collects padding and special pieces.
        owners = torch.tensor(
            [
                spare if word is None else starts[row] + word
                for row in range(len(sentences))
                for word in pieces.word_ids(row)
            ]
        )
        counts = torch.bincount(owners, minlength=spare + 1).clamp(min=1)[:, None]

        def by_word(values: Tensor) -> Tensor:
            sums = torch.zeros(spare + 1, self.width).index_add(0, owners, values.flatten(0, 1).float())
            return (sums / counts)[:spare]

        mask = torch.tensor(pieces["attention_mask"]).log().bfloat16()[:, None, None]
        with torch.autocast("cpu", torch.bfloat16):
            states = [self.encoder.embeddings(torch.tensor(pieces["input_ids"]))]
            for layer in self.layers[:depth]:
                states.append(layer(states[-1], mask))
        return [
            Exit(heads(by_word(states[at])), by_word(states[at - below]))
            for at, heads in zip(self.exits, self.heads, strict=True)
            if at <= depth
        ]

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

    def halve(self, layers: int) -> "Network":
        """Store the lowest layers in bfloat16, so that they are not converted again for every batch."""
        for module in self.layers[:layers].modules():
            if isinstance(module, nn.Linear):
                module.bfloat16()
        return self

    @torch.no_grad()
    def read(self, sentences: Sequence[list[str]], depth: int | None = None, below: int = 0) -> list[Exit]:
        """The last exit within `depth` layers, for each sentence."""
        self.eval()
        results = {}
        for batch in self.batches(sentences, 1024):
            logits, states = self([sentences[i] for i in batch], depth or self.depth, below)[-1]
            sizes = [len(sentences[i]) for i in batch]
            exits = map(Exit, logits.split(sizes), states.half().split(sizes))
            results.update(zip(batch, exits, strict=True))
        return [results[i] for i in range(len(sentences))]


def probabilities(logits: Tensor) -> np.ndarray:
    return torch.cat(
        [logits[:, BINARY].sigmoid(), *(logits[:, head].softmax(1) for head in CHOICES)], 1
    ).numpy()
