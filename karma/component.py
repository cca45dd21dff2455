"""The spaCy component. spaCy imports this module for every pipeline, so the rest of KARMA loads when used."""

from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from karma.errors import KarmaError
from karma.options import Options

if TYPE_CHECKING:
    from karma.analysis import Analysis, Metaphor

SPANS = "metaphors"
# The analysis rides on an empty span group. A DocBin always keeps those, and by default drops user data.
STORE = "karma"

_unpacked: "WeakKeyDictionary[Doc, Analysis]" = WeakKeyDictionary()


class Karma:
    """Sets `doc._.karma`, and `doc.spans["metaphors"]` labelled by domain."""

    def __init__(self, options: Options, actor: str | None = None) -> None:
        from karma.reader import Reader

        self.reader = Reader(options)
        self.actor = self.reader.knowledge.actors.code(actor) if actor else None

    def __call__(self, doc: Doc) -> Doc:
        from karma.analysis import Article
        from karma.ingest import is_english

        article = Article(text=doc.text, actor=self.actor)
        analysis = (
            self.reader.read(doc, article) if is_english(article.text) else self.reader.analyze(article)
        )
        spans = (doc.char_span(m.start, m.end, m.domain, alignment_mode="expand") for m in analysis.metaphors)
        doc.spans[SPANS] = [span for span in spans if span is not None]
        doc.spans[STORE] = SpanGroup(doc, name=STORE, attrs={"analysis": analysis.model_dump_json()})
        _unpacked[doc] = analysis
        return doc

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process loads a reader of its own."""
        return Karma, (self.reader.options, self.actor)


@Language.factory(
    "karma",
    default_config={
        "actor": None,
        "knowledge": [],
        "network": None,
        "tagger": True,
        "irony": True,
        "all_metaphors": False,
    },
    requires=["token.tag", "token.pos", "token.lemma", "token.dep"],
    assigns=["doc.spans", "doc._.karma"],
)
def make_karma(
    nlp: Language,
    name: str,
    actor: str | None,
    knowledge: list[str],
    network: str | None,
    tagger: bool,
    irony: bool,
    all_metaphors: bool,
) -> Karma:
    if nlp.lang != "en":
        raise KarmaError(f"karma reads English, and this pipeline is for '{nlp.lang}'; use en_core_web_md")
    options = Options(
        model=f"en_{nlp.meta['name']}",
        knowledge=tuple(Path(folder).resolve() for folder in knowledge),
        network=Path(network).resolve() if network else None,
        tagger=tagger,
        irony=irony,
        all_metaphors=all_metaphors,
    )
    return Karma(options, actor)


def _analysis(doc: Doc) -> "Analysis | None":
    # Joining documents, or turning one into JSON, keeps the span group but empties it.
    if doc not in _unpacked and STORE in doc.spans and doc.spans[STORE].attrs:
        from karma.analysis import Analysis

        _unpacked[doc] = Analysis.model_validate_json(doc.spans[STORE].attrs["analysis"])
    return _unpacked.get(doc)


def _metaphor(span: Span) -> "Metaphor | None":
    """The first metaphor that starts in the span."""
    analysis = _analysis(span.doc)
    found = analysis.metaphors if analysis else ()
    return next((metaphor for metaphor in found if span.start_char <= metaphor.start < span.end_char), None)


# On import, so that a stored document is readable in a process that never adds the component.
if not Doc.has_extension("karma"):
    Doc.set_extension("karma", getter=_analysis)
if not Span.has_extension("karma"):
    Span.set_extension("karma", getter=_metaphor)
