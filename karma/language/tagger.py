"""A small transformer that says of each word whether it is a metaphor, and what it tells of the economy.

It is two networks on one table of embeddings. The first answers all that the pipeline asks. The second only
gives another opinion on whether a word is a metaphor of any kind, and runs only if every metaphor is wanted.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from karma.analysis import DOMAINS
from karma.errors import KarmaError
from karma.knowledge.gists import SENSES, TIMES, TOPICS

Floats = NDArray[np.float32]

MODEL = Path(__file__).with_name("model")
# Columns of the first network's logits. Direction is down, level, up.
METAPHOR, ECONOMIC, TELLING, LOCAL, SIGNIFICANCE = range(5)
TOPIC, SENSE, TIME, DOMAIN, DIRECTION = (
    slice(*edges)
    for edges in pairwise(accumulate([5, len(TOPICS), len(SENSES), len(TIMES), len(DOMAINS), 3]))
)
# These are each yes or no, since a word can have two topics or two senses. The rest are choices.
BINARY = slice(SENSE.stop)
CHOICES = (TIME, DOMAIN, DIRECTION)
# A long sentence is read in windows of word pieces, each seeing a margin of its neighbours.
WINDOW, MARGIN = 96, 16
WORDS_REMEMBERED = 50_000


class Tags(NamedTuple):
    """What the tagger makes of one sentence, a row for each word."""

    metaphor: Floats  # P(metaphorical by MIPVU), from the networks that ran
    hunch: Floats  # The same from the first alone
    economic: Floats  # P(a metaphor about something economic)
    domain: Floats  # P(each of DOMAINS), supposing that it is one
    direction: Floats  # P(up, forward, stronger) - P(the reverse), supposing the same
    telling: Floats  # P(it tells how something economic is going)
    topic: Floats  # P(each of TOPICS), supposing that it does
    sense: Floats  # P(each of SENSES), likewise
    time: Floats  # P(each of TIMES), likewise
    local: Floats  # P(it is of one firm, place or product), likewise
    vector: Floats  # its meaning in context, of unit length
    significance: Floats  # how much it tells of the whole economy, from 0 to 1, supposing that it is telling

    def after(self, words: int) -> "Tags":
        return Tags(*(field[words:] for field in self))


class Tagger:
    """Runs the model on one thread. A word with no readable character is no metaphor and tells nothing."""

    def __init__(self, folder: Path = MODEL, *, thorough: bool = True) -> None:
        first = _session(path) if (path := folder / "first.onnx").is_file() else None
        if not first or first.get_outputs()[0].shape[-1] != DIRECTION.stop:
            raise KarmaError(f"{folder} has no tagger of this release; rebuild it, or use the shipped one")
        self._first = first
        self._second = _session(folder / "second.onnx") if thorough else None
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._opening, self._closing = self._tokenizer.encode("").ids
        self._pieces = lru_cache(WORDS_REMEMBERED)(self._split)

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[Tags]:
        """Tag sentences given as lists of tokens.

        Each runs alone: quantisation scales over all of a call's input, so in a batch a sentence's
        result would depend on its companions.
        """
        return [self._tag(words) for words in sentences]

    def _tag(self, words: Sequence[str]) -> Tags:
        pieces = list(map(self._pieces, words))
        piece_logits, states = self._read(list(chain.from_iterable(pieces)))
        owned = np.eye(len(words), dtype=np.float32).repeat(list(map(len, pieces)), axis=1)
        counts = owned.sum(axis=1, keepdims=True)
        odds = np.exp(owned @ piece_logits / np.maximum(counts, 1))
        chances = odds / (1 + odds) * (counts > 0)
        time, domain, direction = (odds[:, head] / odds[:, head].sum(1, keepdims=True) for head in CHOICES)
        vectors = owned @ states + (counts == 0)
        return Tags(
            metaphor=chances[:, -1 if self._second else METAPHOR],
            hunch=chances[:, METAPHOR],
            economic=chances[:, ECONOMIC],
            domain=domain,
            direction=direction[:, -1] - direction[:, 0],
            telling=chances[:, TELLING],
            topic=chances[:, TOPIC],
            sense=chances[:, SENSE],
            time=time,
            local=chances[:, LOCAL],
            vector=vectors / np.linalg.norm(vectors, axis=1, keepdims=True),
            significance=chances[:, SIGNIFICANCE],
        )

    def _split(self, word: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(word, add_special_tokens=False).ids
        return ids

    def _read(self, ids: list[int]) -> tuple[Floats, Floats]:
        """The logits of every piece, with the two networks' mean last, and its state in the first."""
        logits, states = [], []
        for start, stop in pairwise([0, *range(WINDOW + MARGIN, len(ids), WINDOW), len(ids)]):
            left = max(start - MARGIN, 0)
            window = np.array([[self._opening, *ids[left : stop + MARGIN], self._closing]], np.int32)
            window_logits, window_states, embedded = self._first.run(None, {"pieces": window})
            if self._second:
                [opinion] = self._second.run(None, {"embedded": embedded})
                considered = (window_logits[..., METAPHOR, None] + opinion) / 2
                window_logits = np.concatenate([window_logits, considered], axis=-1)
            own = slice(1 + start - left, 1 + stop - left)
            logits.append(window_logits[0, own])
            states.append(window_states[0, own])
        return np.concatenate(logits), np.concatenate(states)


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # The graph is written in its fastest form; the optimiser would only fuse it into a slower one.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
