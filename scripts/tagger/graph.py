"""The two students as int8 ONNX graphs, written directly in ONNX Runtime's fused operators."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from network import Network
from onnx import TensorProto, helper, numpy_helper
from text import MAX_PIECES, OPINION
from torch import Tensor, nn

from karma.language.tagger import METAPHOR

RUNTIME = "com.microsoft"
# Weights use seven bits: eight overflow the 16-bit sums of processors that lack VNNI.
WEIGHT_LIMIT = 63
EMBEDDING_LIMIT = 127


def quantised(matrix: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    """Integers, and a scale for each row."""
    scale = matrix.abs().amax(dim=1).clamp(min=1e-8) / limit
    return (matrix / scale[:, None]).round().to(torch.int8), scale


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | Tensor, output: str = "", **attributes: Any) -> str:
        names = [item if isinstance(item, str) else self.constant(item) for item in inputs]
        output = output or f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def constant(self, tensor: Tensor) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.array(tensor.detach().numpy(), order="C"), name))
        return name

    def linear(self, source: str, *layers: nn.Linear) -> str:
        weights, scale = quantised(torch.cat([layer.weight for layer in layers]), WEIGHT_LIMIT)
        bias = torch.cat([layer.bias for layer in layers])
        return self.add("DynamicQuantizeMatMul", source, weights.T, scale, "", bias, domain=RUNTIME)

    def add_and_norm(self, source: str, skip: str, norm: nn.LayerNorm) -> str:
        # Two operators, because the fused SkipLayerNormalization makes the whole model a quarter slower.
        total = self.add("Add", source, skip)
        return self.add("LayerNormalization", total, norm.weight, norm.bias, epsilon=norm.eps)

    def embed(self, pieces: str, embeddings: Any) -> str:
        table, scale = quantised(embeddings.word_embeddings.weight, EMBEDDING_LIMIT)
        rows = self.add("Cast", self.add("Gather", table, pieces), to=TensorProto.FLOAT)
        words = self.add("Mul", rows, self.add("Gather", scale[:, None], pieces))
        places = (
            embeddings.position_embeddings.weight[:MAX_PIECES] + embeddings.token_type_embeddings.weight[0]
        )
        length = self.add("Shape", pieces, start=1)
        used = self.add("Slice", places[None], torch.tensor([0]), length, torch.tensor([1]))
        return self.add_and_norm(words, used, embeddings.LayerNorm)

    def layer(self, hidden: str, layer: Any) -> str:
        attention = layer.attention
        heads = attention.self.num_attention_heads
        parts = [self.linear(hidden, getattr(attention.self, name)) for name in ("query", "key", "value")]
        mixed = self.add("MultiHeadAttention", *parts, num_heads=heads, domain=RUNTIME)
        hidden = self.add_and_norm(
            self.linear(mixed, attention.output.dense), hidden, attention.output.LayerNorm
        )
        wide = self.add("Gelu", self.linear(hidden, layer.intermediate.dense), domain=RUNTIME)
        return self.add_and_norm(self.linear(wide, layer.output.dense), hidden, layer.output.LayerNorm)

    def read(self, hidden: str, network: Network, columns: slice | list[int]) -> str:
        """Adds its layers and these columns of its heads, and returns the last states."""
        for layer in network.layers:
            hidden = self.layer(hidden, layer)
        weight, bias = network.heads.weight[columns], network.heads.bias[columns]
        self.add("Add", self.add("MatMul", hidden, weight.T), bias, output="logits")
        return hidden

    def model(self, source: onnx.ValueInfoProto, *outputs: onnx.ValueInfoProto) -> bytes:
        return helper.make_model(
            helper.make_graph(self.nodes, "tagger", [source], outputs, self.constants),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)],
            ir_version=9,
        ).SerializeToString()


def _rows(name: str, width: int) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "length", width])


def _first(network: Network) -> bytes:
    graph = Graph()
    embedded = graph.add("Identity", graph.embed("pieces", network.encoder.embeddings), output="embedded")
    graph.add("Identity", graph.read(embedded, network, slice(OPINION)), output="states")
    pieces = helper.make_tensor_value_info("pieces", TensorProto.INT32, [1, "length"])
    states = (_rows(name, network.width) for name in ("states", "embedded"))
    return graph.model(pieces, _rows("logits", OPINION), *states)


def _second(network: Network) -> bytes:
    graph = Graph()
    graph.read("embedded", network, [METAPHOR])
    return graph.model(_rows("embedded", network.width), _rows("logits", 1))


@torch.no_grad()
def save(first: Network, second: Network, folder: Path) -> None:
    """Write what `Tagger` loads. A reader that is running never sees half a file."""
    tokenizer = first.tokenizer.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    files = {
        "tokenizer.json": tokenizer.to_str().encode(),
        "first.onnx": _first(first),
        "second.onnx": _second(second),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        partial = folder / f"{name}.partial"
        partial.write_bytes(content)
        partial.replace(folder / name)
