"""Running spaCy, and copying its parse into sentences of words."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING

from karma.errors import KarmaError
from karma.language.pipelines import ensure_model
from karma.language.text import is_headline, passages
from karma.language.words import Sentence, Word

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

ATTRIBUTES = ["ORTH", "LEMMA", "POS", "TAG", "DEP", "HEAD", "IDX", "SENT_START"]
PASSAGES_A_BATCH = 64


def load_pipeline(name: str) -> "Language":
    import spacy

    try:
        nlp = spacy.load(ensure_model(name), exclude=["ner", "senter"])
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise KarmaError(f"cannot load the spaCy pipeline '{name}' ({cause}); reinstall it") from error
    if nlp.lang != "en" or "parser" not in nlp.pipe_names:
        raise KarmaError(f"'{name}' is not an English pipeline with a parser; use en_core_web_md")
    return nlp


def parse(nlp: "Language", text: str, spellings: Mapping[str, str]) -> list[Sentence]:
    """A text is never batched with another, so that its parse cannot depend on its neighbours."""
    pieces = list(passages(text, spellings))
    sentences = []
    for passage, doc in zip(pieces, nlp.pipe((p.text for p in pieces), batch_size=PASSAGES_A_BATCH), strict=True):
        for words, tokens in _sentences(doc, passage.origin):
            sentences.append(Sentence(words, tokens, passage.paragraph, passage.headline, passage.recased))
    _mark_quotes(sentences)
    return sentences


def adopt(doc: "Doc") -> list[Sentence]:
    """Sentences from someone else's parse."""
    if len(doc) and not all(doc.has_annotation(name) for name in ("DEP", "TAG", "POS", "LEMMA")):
        raise KarmaError("the document has no tags, lemmas or parse; add karma after those components")
    text, sentences = doc.text, list[Sentence]()
    paragraph = 0
    for words, tokens in _sentences(doc, int):
        if sentences and text.count("\n", sentences[-1].span[1], words[0].start) > 1:
            paragraph += 1
        headline = not sentences and is_headline(tokens)
        sentences.append(Sentence(words, tokens, paragraph, headline, " ".join(tokens).isupper()))
    _mark_quotes(sentences)
    return sentences


def _sentences(doc: "Doc", origin: Callable[[int], int]) -> Iterator[tuple[list[Word], list[str]]]:
    strings = doc.vocab.strings
    table = doc.to_array(ATTRIBUTES)
    heads, offsets, opens = (table[:, column].astype("int64").tolist() for column in (5, 6, 7))
    labels = [[strings[key] for key in row] for row in table[:, :5].tolist()]
    heads = [n + step for n, step in enumerate(heads)]
    for first, last in pairwise([*(n for n, start in enumerate(opens) if start == 1 or n == 0), len(doc)]):
        kept = [n for n in range(first, last) if not labels[n][0].isspace()]
        words: list[Word] = []
        owner: dict[int, Word] = {}
        tops = []
        for group in _compounds(kept, labels, offsets):
            members = kept[group.start : group.stop]
            top = members[0] if len(members) == 1 else next(n for n in reversed(members) if heads[n] not in members or heads[n] == n)
            text, lemma, pos, tag, dep = labels[top]
            if len(members) > 1:
                stem = "".join(labels[n][0] for n in members[:-1])
                text, lemma = stem + labels[members[-1]][0], stem + labels[members[-1]][1]
            start = origin(offsets[members[0]])
            word = Word(len(words), text, text.lower(), lemma.lower(), pos, tag, dep, start, start + len(text), group)
            words.append(word)
            tops.append(top)
            for n in members:
                owner[n] = word
        for word, top in zip(words, tops, strict=True):
            head = owner.get(heads[top])
            if head and head is not word and (len(words) == len(kept) or word not in head.ancestors()):
                word.head = head
                head.children.append(word)
        if words:
            yield words, [labels[n][0] for n in kept]


def _compounds(kept: list[int], labels: list[list[str]], offsets: list[int]) -> Iterator[range]:
    """Runs of tokens that make one word: "export", "-", "driven"."""
    first = 0
    while first < len(kept):
        last = first
        while (
            last + 2 < len(kept)
            and labels[n := kept[last + 1]][0] == "-"
            and offsets[n - 1] + len(labels[n - 1][0]) + 1 == offsets[n] + 1 == offsets[n + 1]
            and labels[n - 1][0].isalpha()
            and labels[n + 1][0].isalpha()
        ):
            last += 2
        yield range(first, last + 1)
        first = last + 1


def _mark_quotes(sentences: list[Sentence]) -> None:
    """A quotation ends with its paragraph, closed or not."""
    quoted, paragraph = False, 0
    for sentence in sentences:
        quoted, paragraph = quoted and sentence.paragraph == paragraph, sentence.paragraph
        for word in sentence.words:
            if word.text in ('"', "“", "”"):
                quoted = not quoted
            word.quoted = quoted
