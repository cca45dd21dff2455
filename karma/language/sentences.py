"""Copying a parse into sentences of words: no white space, and a hyphenated compound as one word."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from karma.language.words import Sentence, Word

if TYPE_CHECKING:
    from spacy.tokens import Doc

QUOTES = frozenset('"“”')


class Token(NamedTuple):
    text: str
    lower: str
    lemma: str
    pos: str
    tag: str
    dep: str


def sentences_of(
    doc: "Doc", tokens: list[Token], origin: Callable[[int], int]
) -> Iterator[tuple[list[Word], list[str]]]:
    """Each sentence's words and token texts. `origin` maps offsets in `doc` to the user's text."""
    steps, offsets, opens = doc.to_array(["HEAD", "IDX", "SENT_START"]).astype("int64").T.tolist()
    heads = [n + step for n, step in enumerate(steps)]
    for first, last in pairwise([*(n for n, start in enumerate(opens) if start == 1 or n == 0), len(doc)]):
        kept = [n for n in range(first, last) if not tokens[n].text.isspace()]
        words: list[Word] = []
        owners: dict[int, Word] = {}
        tops = []
        for group in _compounds(kept, tokens, offsets):
            members = kept[group.start : group.stop]
            top, token = (
                (members[0], tokens[members[0]]) if len(group) == 1 else _joined(members, tokens, heads)
            )
            start = origin(offsets[members[0]])
            words.append(word := Word(len(words), *token, start, start + len(token.text), group))
            tops.append(top)
            for n in members:
                owners[n] = word
        for word, top in zip(words, tops, strict=True):
            head = owners.get(heads[top])
            # Joining tokens can close a loop in the tree.
            if head and head is not word and (len(words) == len(kept) or word not in head.ancestors()):
                word.head = head
                head.children.append(word)
        if words:
            yield words, [tokens[n].text for n in kept]


def _compounds(kept: list[int], tokens: list[Token], offsets: list[int]) -> Iterator[range]:
    """Runs of tokens that make one word: "export", "-", "driven"."""
    first = 0
    while first < len(kept):
        last = first
        while last + 2 < len(kept) and tokens[n := kept[last + 1]].text == "-":
            touching = offsets[n - 1] + len(tokens[n - 1].text) == offsets[n] == offsets[n + 1] - 1
            if not (touching and tokens[n - 1].text.isalpha() and tokens[n + 1].text.isalpha()):
                break
            last += 2
        yield range(first, last + 1)
        first = last + 1


def _joined(members: list[int], tokens: list[Token], heads: list[int]) -> tuple[int, Token]:
    """A compound hangs by the token that its others hang from, and inflects like its last."""
    top = next(n for n in reversed(members) if heads[n] not in members or heads[n] == n)
    stem, last = "".join(tokens[n].text for n in members[:-1]), tokens[members[-1]]
    return top, tokens[top]._replace(
        text=stem + last.text, lower=stem.lower() + last.lower, lemma=stem.lower() + last.lemma
    )


def mark_quotes(sentences: list[Sentence]) -> None:
    """A quotation ends with its paragraph, closed or not."""
    quoted, paragraph = False, 0
    for sentence in sentences:
        quoted, paragraph = quoted and sentence.paragraph == paragraph, sentence.paragraph
        for word in sentence.words:
            quoted ^= word.text in QUOTES
            word.quoted = quoted
