"""Training text as arrays, so that millions of words are cut into pieces and batched in seconds."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil
from typing import Any

import torch
from torch import Tensor

from karma.language.tagger import DIRECTION

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# After the tagger's own columns, the teachers have one for the second opinions of doubts.py.
OPINION = DIRECTION.stop
COLUMNS = OPINION + 1
WORD_PIECES, MAX_PIECES = 10, 256


def spans(starts: Tensor, lengths: Tensor) -> Tensor:
    """The indices within each span, end to end."""
    shifts = (starts - (lengths.cumsum(0) - lengths)).repeat_interleave(lengths)
    return shifts + torch.arange(len(shifts), device=DEVICE)


def _edges(groups: Mapping[str, Sized]) -> dict[str, tuple[int, int]]:
    return dict(zip(groups, pairwise(accumulate(map(len, groups.values()), initial=0)), strict=True))


@dataclass
class Text:
    """Sentences in named groups. The labelled ones come first, and a last blank row stands for the rest."""

    vocabulary: list[str]
    words: Tensor  # Indices into the vocabulary.
    lengths: Tensor
    groups: dict[str, tuple[int, int]]
    targets: Tensor
    weights: Tensor

    def __post_init__(self) -> None:
        for name in ("words", "lengths", "targets", "weights"):
            setattr(self, name, getattr(self, name).to(DEVICE))

    @classmethod
    def of(cls, groups: Mapping[str, Sequence[list[str]]], targets: Tensor, weights: Tensor) -> "Text":
        sentences = [sentence for group in groups.values() for sentence in group]
        numbers: dict[str, int] = {}
        words = [numbers.setdefault(word, len(numbers)) for sentence in sentences for word in sentence]
        return cls(
            list(numbers),
            torch.tensor(words, dtype=torch.int32),
            torch.tensor([len(sentence) for sentence in sentences]),
            _edges(groups),
            *(torch.nn.functional.pad(labels, (0, 0, 0, 1)) for labels in (targets, weights)),
        )

    def add(self, group: str, words: Tensor, lengths: Tensor) -> None:
        self.groups[group] = len(self.lengths), len(self.lengths) + len(lengths)
        self.words, self.lengths = torch.cat([self.words, words]), torch.cat([self.lengths, lengths])

    def sentences(self, diet: Mapping[str, float]) -> Tensor:
        """Each group's sentences, as many times as it is given. A fraction is drawn at random."""
        met = [torch.arange(*self.groups[name]).repeat(ceil(times)) for name, times in diet.items()]
        kept = (s[torch.rand(len(s)) < n / ceil(n)] for s, n in zip(met, diet.values(), strict=True))
        return torch.cat(list(kept)).to(DEVICE)

    def only(self, *names: str) -> "Text":
        """These groups alone, for the teachers need not read the rest."""
        kept = {name: self.sentences({name: 1}) for name in self.groups if name in names}
        sentences = torch.cat(list(kept.values()))
        places, blank = self.places(sentences), len(self.targets) - 1
        rows = torch.nn.functional.pad(places[places < blank], (0, 1), value=blank)
        words, lengths = self.words[places], self.lengths[sentences]
        return Text(self.vocabulary, words, lengths, _edges(kept), self.targets[rows], self.weights[rows])

    def places(self, sentences: Tensor) -> Tensor:
        """Where their words are."""
        return spans((self.lengths.cumsum(0) - self.lengths)[sentences], self.lengths[sentences])

    def labels(self, places: Tensor) -> tuple[Tensor, Tensor]:
        rows = places.clamp(max=len(self.targets) - 1)
        return self.targets[rows].float(), self.weights[rows].float()


@dataclass
class Batch:
    ids: Tensor
    real: Tensor  # Not padding.
    places: Tensor  # Of each piece's word in the text, or -1.

    def by_word(self, values: Tensor) -> Tensor:
        """Gives each piece the mean over its word."""
        together = (self.places[:, :, None] == self.places[:, None]).to(values.dtype)
        return together / together.sum(2, keepdim=True) @ values

    @property
    def shares(self) -> Tensor:
        """How much of a word each piece is."""
        return (self.places >= 0) / (self.places[:, :, None] == self.places[:, None]).sum(2)


class Pieces:
    """A text as one tokenizer cuts it."""

    def __init__(self, text: Text, tokenizer: Any) -> None:
        cut = tokenizer(
            [[word] for word in text.vocabulary], is_split_into_words=True, add_special_tokens=False
        )
        kept = [ids[:WORD_PIECES] for ids in cut["input_ids"]]
        sizes = torch.tensor([len(ids) for ids in kept], device=DEVICE)
        table = torch.tensor([piece for ids in kept for piece in ids], device=DEVICE)
        counts = sizes[text.words]
        self._ids = table[spans((sizes.cumsum(0) - sizes)[text.words], counts)]
        self._places = torch.repeat_interleave(counts)
        ends = counts.cumsum(0)[text.lengths.cumsum(0) - 1]
        self._lengths = ends.diff(prepend=ends.new_zeros(1))
        self._starts, self._tokenizer = ends - self._lengths, tokenizer

    def plan(self, sentences: Tensor, size: int) -> list[tuple[Tensor, int]]:
        """Sentences of like length, about `size` pieces at a time, and the width that they need."""
        lengths, order = (self._lengths[sentences] + 2 + torch.rand(len(sentences), device=DEVICE) / 2).sort()
        widths, ordered = lengths.long().clamp(max=MAX_PIECES).cpu().numpy(), sentences[order]
        planned, end = [], len(widths)
        while end:
            width = int(widths[end - 1])
            start = max(end - max(size // width, 1), 0)
            planned.append((ordered[start:end], width))
            end = start
        return planned

    def batch(self, sentences: Tensor, width: int) -> Batch:
        at, lengths = torch.arange(-1, width - 1, device=DEVICE), self._lengths[sentences, None]
        inside = (at >= 0) & (at < lengths)
        index = (self._starts[sentences, None] + at) * inside
        ids = self._ids[index].where(inside, self._tokenizer.pad_token_id)
        ids.masked_fill_(at < 0, self._tokenizer.cls_token_id)
        ids.masked_fill_(at == lengths, self._tokenizer.sep_token_id)
        return Batch(ids, at <= lengths, self._places[index].where(inside, -1))

    def batches(self, sentences: Tensor, size: int) -> Iterator[Batch]:
        return (self.batch(*planned) for planned in self.plan(sentences, size))
