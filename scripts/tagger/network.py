"""The tagging network, which is the same for teacher and student but for its encoder."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from karma.language.tagger import DIRECTION, DOMAIN, ECONOMIC, METAPHOR

TEACHER = "FacebookAI/roberta-base"
STUDENT = "sentence-transformers/all-MiniLM-L6-v2"
COLUMNS = DIRECTION.stop
MAX_PIECES = 256


class Network(nn.Module):
    """A pretrained encoder, averaged over each word's pieces, under one linear layer of heads."""

    def __init__(self, name: str, weights: Path | None = None, dropout: float = 0.1) -> None:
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
        if weights:
            self.load_state_dict(torch.load(weights))

    def forward(self, sentences: Sequence[list[str]], layer: int = -1) -> tuple[Tensor, Tensor]:
        """Logits, and states at `layer`, of all the sentences' words end to end."""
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
            sums = torch.zeros(spare + 1, values.shape[-1]).index_add(0, owners, values.flatten(0, 1))
            return (sums / counts)[:spare]

        with torch.autocast("cpu", torch.bfloat16):
            ids, mask = torch.tensor(pieces["input_ids"]), torch.tensor(pieces["attention_mask"])
            states = self.encoder(ids, mask, output_hidden_states=True).hidden_states
        return by_word(self.heads(states[-1].float())), by_word(states[layer].float())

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
    def read(self, sentences: Sequence[list[str]], layer: int = -1) -> list[tuple[Tensor, Tensor]]:
        """Each sentence's logits and states."""
        self.eval()
        results = {}
        for batch in self.batches(sentences, 1024):
            logits, states = self([sentences[i] for i in batch], layer)
            sizes = [len(sentences[i]) for i in batch]
            pairs = zip(logits.split(sizes), states.half().split(sizes), strict=True)
            results.update(zip(batch, pairs, strict=True))
        return [results[i] for i in range(len(sentences))]


def probabilities(logits: Tensor) -> np.ndarray:
    parts = logits[:, : DOMAIN.start].sigmoid(), logits[:, DOMAIN].softmax(1), logits[:, DIRECTION].softmax(1)
    return torch.cat(parts, 1).numpy()
