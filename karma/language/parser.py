"""Running spaCy, as little of it as we need."""

from collections.abc import Mapping
from contextlib import nullcontext
from functools import lru_cache
from typing import TYPE_CHECKING

from karma.errors import KarmaError
from karma.language.pipelines import ensure_model
from karma.language.sentences import Token, mark_quotes, sentences_of
from karma.language.text import is_headline, passages
from karma.language.words import Sentence

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# The stored strings only spell out the words that have vectors, and take two thirds of the loading time.
UNUSED = ("ner", "senter", "strings")
# These look at one word at a time and are slow, so each distinct word goes through them once.
WORD_LEVEL = ("attribute_ruler", "lemmatizer")
UNINFLECTED = frozenset(
    {"NN", "NNP", "JJ", "CD"}
)  # Such a word is its own lemma, and its tag gives its class.
WORDS_REMEMBERED = 100_000
# Past this many strings spaCy's vocabulary stops growing, so that memory is flat over any corpus.
LARGEST_VOCABULARY = 300_000
PASSAGES_A_BATCH = 64


def load_pipeline(name: str) -> "Language":
    import spacy
    from spacy.pipeline import Lemmatizer
    from thinc.api import NumpyOps

    try:
        nlp = spacy.load(ensure_model(name), exclude=UNUSED)
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise KarmaError(f"cannot load the spaCy pipeline '{name}' ({cause}); reinstall it") from error
    if nlp.lang != "en" or "parser" not in nlp.pipe_names:
        raise KarmaError(f"'{name}' is not an English pipeline with a parser; use en_core_web_md")
    quicker = NumpyOps(use_blis=False)
    for _, component in nlp.pipeline:
        model = getattr(component, "model", None)
        for layer in model.walk() if model else ():
            layer.ops = quicker if isinstance(layer.ops, NumpyOps) else layer.ops
        if isinstance(component, Lemmatizer):  # It would search each list of lemmas from end to end.
            index = component.lookups.get_table("lemma_index", {})
            for word_class, lemmas in list(index.items()):
                index[word_class] = dict.fromkeys(lemmas)
    return nlp


class Parser:
    def __init__(self, nlp: "Language", spellings: Mapping[str, str]) -> None:
        self._nlp, self._spellings = nlp, spellings
        self._word_level = [name for name in WORD_LEVEL if name in nlp.pipe_names]
        self._token = lru_cache(WORDS_REMEMBERED)(self._describe)
        self._analysed = lru_cache(WORDS_REMEMBERED)(self._analyse)

    def parse(self, text: str) -> list[Sentence]:
        """A text is never batched with another, so that its parse cannot depend on its neighbours."""
        nlp, pieces, sentences = self._nlp, list(passages(text, self._spellings)), list[Sentence]()
        with nlp.memory_zone() if len(nlp.vocab.strings) > LARGEST_VOCABULARY else nullcontext():
            docs = nlp.pipe((p.text for p in pieces), batch_size=PASSAGES_A_BATCH, disable=self._word_level)
            for passage, doc in zip(pieces, docs, strict=True):
                tokens = [self._token(*keys) for keys in doc.to_array(["ORTH", "TAG", "DEP"]).tolist()]
                sentences += (
                    Sentence(words, texts, passage.paragraph, passage.headline, passage.recased)
                    for words, texts in sentences_of(doc, tokens, passage.origin)
                )
        mark_quotes(sentences)
        return sentences

    def _describe(self, *keys: int) -> Token:
        text, tag, dep = (self._nlp.vocab.strings[key] for key in keys)
        if tag in UNINFLECTED and text.lower() not in self._nlp.Defaults.stop_words:
            return Token(text, text.lower(), text.lower(), self._analysed("word", tag, "dep")[1], tag, dep)
        open_class = tag.startswith(("NN", "JJ", "CD"))  # Its class and lemma owe nothing to its place.
        return Token(text, text.lower(), *self._analysed(text, tag, "dep" if open_class else dep), tag, dep)

    def _analyse(self, text: str, tag: str, dep: str) -> tuple[str, str]:
        from spacy.tokens import Doc

        doc = Doc(self._nlp.vocab, words=[text])
        doc[0].tag_, doc[0].dep_ = tag, dep
        for name in self._word_level:
            doc = self._nlp.get_pipe(name)(doc)
        return (doc[0].lemma_ or text).lower(), doc[0].pos_


def adopt(doc: "Doc") -> list[Sentence]:
    """Sentences from someone else's parse."""
    whole = {"DEP": False, "TAG": False, "POS": False, "LEMMA": True}  # Rules alone give a few lemmas.
    if len(doc) and not all(doc.has_annotation(name, require_complete=all_) for name, all_ in whole.items()):
        raise KarmaError("the document has no tags, lemmas or parse; add karma after those components")
    if merged := next((token.text for token in doc if " " in token.text.strip()), None):
        raise KarmaError(f"{merged[:40]!r} is one token; add karma before the component that merges words")
    text, sentences, paragraph = doc.text, list[Sentence](), 0
    tokens = [Token(t.text, t.lower_, t.lemma_.lower(), t.pos_, t.tag_, t.dep_) for t in doc]
    for words, texts in sentences_of(doc, tokens, int):
        if sentences and text.count("\n", sentences[-1].span[1], words[0].start) > 1:
            paragraph += 1
        headline = not sentences and is_headline(texts)
        sentences.append(Sentence(words, texts, paragraph, headline, " ".join(texts).isupper()))
    mark_quotes(sentences)
    return sentences
