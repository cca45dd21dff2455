"""A small transformer that says of each word whether it is a metaphor, and of what kind."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from karma.analysis import DOMAINS

Floats = NDArray[np.float32]

MODEL = Path(__file__).with_name("model")
# Columns of the model's logits. Direction is down, level, up.
METAPHOR, ECONOMIC = 0, 1
DOMAIN = slice(2, 2 + len(DOMAINS))
DIRECTION = slice(DOMAIN.stop, DOMAIN.stop + 3)
# A long sentence is read in windows of word pieces, each seeing a margin of its neighbours.
WINDOW, MARGIN = 96, 16


class Tags(NamedTuple):
    """What the tagger makes of one sentence, a row for each word."""

    metaphor: Floats  # P(metaphorical by MIPVU)
    economic: Floats  # P(a metaphor about something economic)
    domain: Floats  # P(each of DOMAINS), supposing that it is one
    direction: Floats  # P(up, forward, stronger) - P(the reverse), supposing the same
    vector: Floats  # its meaning in context, of unit length


class Tagger:
    """Runs the model on one thread. A word with no readable character gets zero for both probabilities."""

    def __init__(self, folder: Path = MODEL) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # The graph is written in its fastest form; the optimiser would only fuse it into a slower one.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(
            folder / "tagger.onnx", options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._opening, self._closing = self._tokenizer.encode("").ids

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[Tags]:
        """Tag sentences given as lists of tokens.

        Each runs alone: quantisation scales over all of a call's input, so in a batch a sentence's
        result would depend on its companions.
        """
        return [self._tag(words) for words in sentences]

    def _tag(self, words: Sequence[str]) -> Tags:
        pieces = self._tokenizer.encode(list(words), is_pretokenized=True, add_special_tokens=False)
        owners = np.array(pieces.word_ids, dtype=np.intp)
        readable, firsts, counts = np.unique(owners, return_index=True, return_counts=True)
        piece_logits, states = self._read(pieces.ids)

        logits = np.zeros((len(words), piece_logits.shape[1]), np.float32)
        logits[:, [METAPHOR, ECONOMIC]] = -np.inf
        logits[readable] = np.add.reduceat(piece_logits, firsts) / counts[:, None]
        vectors = np.ones((len(words), states.shape[1]), np.float32)
        vectors[readable] = np.add.reduceat(states, firsts)

        direction = _softmax(logits[:, DIRECTION])
        return Tags(
            metaphor=_sigmoid(logits[:, METAPHOR]),
            economic=_sigmoid(logits[:, ECONOMIC]),
            domain=_softmax(logits[:, DOMAIN]),
            direction=direction[:, -1] - direction[:, 0],
            vector=vectors / np.linalg.norm(vectors, axis=1, keepdims=True),
        )

    def _read(self, ids: list[int]) -> tuple[Floats, Floats]:
        """The logits and last hidden state of every piece."""
        logits, states = [], []
        for start, stop in pairwise([0, *range(WINDOW + MARGIN, len(ids), WINDOW), len(ids)]):
            left = max(start - MARGIN, 0)
            window = np.array([[self._opening, *ids[left : stop + MARGIN], self._closing]], np.int32)
            window_logits, window_states = self._session.run(None, {"pieces": window})
            own = slice(1 + start - left, 1 + stop - left)
            logits.append(window_logits[0, own])
            states.append(window_states[0, own])
        return np.concatenate(logits), np.concatenate(states)


def _sigmoid(logits: Floats) -> Floats:
    probabilities: Floats = 1 / (1 + np.exp(-logits))
    return probabilities


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    probabilities: Floats = odds / odds.sum(axis=1, keepdims=True)
    return probabilities
