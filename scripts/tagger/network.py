"""The tagging networks: a pretrained encoder, averaged over each word's pieces, under linear heads."""

from typing import Any

import torch
from recipes import STUDENT
from text import COLUMNS, DEVICE, Batch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from karma.language.tagger import BINARY, CHOICES, METAPHOR

STUDENT_DEPTH = 6  # It keeps only the first layers.
# A processor without bfloat16 imitates it, many times more slowly than it does single precision.
HALVED = DEVICE == "cuda" or torch.ops.mkldnn._is_mkldnn_bf16_supported()
PRECISION = torch.bfloat16 if HALVED else torch.float32
READING_BATCH = 32_768 if DEVICE == "cuda" else 2_048

torch.backends.cuda.enable_cudnn_sdp(False)  # It would compile anew for every shape of batch.


def quickly() -> torch.autocast:
    return torch.autocast(DEVICE, torch.bfloat16, enabled=HALVED)


def encode(encoder: Any, batch: Batch) -> list[Tensor]:
    """The states under the first layer, and after each layer."""
    states = [encoder.embeddings(input_ids=batch.ids)]
    mask = batch.real[:, None, None]
    for layer in encoder.encoder.layer:
        own = layer.attention.self
        parts = (
            part(states[-1]).unflatten(2, (own.num_attention_heads, -1)).transpose(1, 2)
            for part in (own.query, own.key, own.value)
        )
        mixed = nn.functional.scaled_dot_product_attention(*parts, mask).transpose(1, 2).flatten(2)
        hidden = layer.attention.output(mixed, states[-1])
        states.append(layer.output(layer.intermediate(hidden), hidden))
    return states


class Network(nn.Module):
    def __init__(self, name: str, dropout: float = 0.0) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
        self.encoder = AutoModel.from_pretrained(name, add_pooling_layer=False, hidden_dropout_prob=dropout)
        if name == STUDENT:
            del self.layers[STUDENT_DEPTH:]
        self.encoder.embeddings.requires_grad_(False)
        self.width = self.encoder.config.hidden_size
        self.heads = nn.Linear(self.width, COLUMNS)
        nn.init.normal_(self.heads.weight, std=0.02)
        nn.init.zeros_(self.heads.bias)
        self.heads.bias.data[BINARY] = -3.0
        self.heads.bias.data[METAPHOR] = -2.0
        self.to(DEVICE, torch.float32)

    @property
    def layers(self) -> nn.ModuleList:
        return self.encoder.encoder.layer

    def forward(self, batch: Batch) -> tuple[Tensor, list[Tensor]]:
        """For each piece: its word's logits, and its states."""
        with quickly() if self.training else torch.no_grad():
            states = encode(self.encoder, batch)
        with torch.set_grad_enabled(self.training):
            return batch.by_word(self.heads(states[-1].float())), states


def probabilities(logits: Tensor) -> Tensor:
    choices = (logits[..., head].softmax(-1) for head in CHOICES)
    return torch.cat([logits[..., BINARY].sigmoid(), *choices, logits[..., CHOICES[-1].stop :].sigmoid()], -1)
