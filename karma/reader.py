"""The pipeline: text, events, timelines, simulations, evidence, beliefs."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from importlib.metadata import version
from typing import TYPE_CHECKING

from karma.analysis import Analysis, Article, Versions
from karma.belief import conclude, load_network
from karma.discourse.story import Story, Thread
from karma.discourse.timeline import Timelines
from karma.errors import KarmaError
from karma.ingest import MAX_CHARACTERS, is_english
from karma.irony.news import Listener
from karma.knowledge import Knowledge, digest
from karma.language import parser
from karma.language.english import English
from karma.language.evaluative import Remarks
from karma.language.words import Sentence
from karma.options import Options
from karma.process import collecting_later
from karma.projection.projector import Phrases, Projector

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc


class Reader:
    """Reads economic news. Loading takes a second or two, so keep one and reuse it."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.knowledge = Knowledge(options.knowledge).checked()
        self.network = load_network(options.network, options.knowledge)
        self._english = English(self.knowledge, options)
        self._remarks = Remarks(self.knowledge, self._english.syntax)
        self._timelines = Timelines(self.knowledge, options.without)
        self._projector = Projector(self.knowledge, self.network, options)
        self._listener = Listener(self.knowledge, self.network, irony=options.irony)

    @cached_property
    def nlp(self) -> "Language":
        return parser.load_pipeline(self.options.model)

    @cached_property
    def _parser(self) -> parser.Parser:
        return parser.Parser(self.nlp, self._english.mentions.spellings)

    @cached_property
    def versions(self) -> Versions:
        return Versions(
            program=version("karma-metaphor"),
            parser=self.options.model,
            tagger=self._english.tagger_version,
            knowledge=digest(self.options),
        )

    def analyze(self, text: str | Article, *, actor: str | None = None) -> Analysis:
        """`actor` says whose economy is meant where the text does not."""
        article = text if isinstance(text, Article) else Article(text=text)
        if actor and not article.actor:
            article = article.model_copy(update={"actor": actor})
        if len(article.text) > MAX_CHARACTERS:
            raise KarmaError(
                f"the text has {len(article.text):,} characters; split it into parts under {MAX_CHARACTERS:,}"
            )
        if not is_english(article.text):
            return self._blank(article).model_copy(update={"english": False})
        with collecting_later():
            return self.understand(article, self.parse(article.text))

    def pipe(self, texts: Iterable[str | Article]) -> Iterator[Analysis]:
        if isinstance(texts, str | Mapping) or hasattr(texts, "columns"):  # These yield letters or keys.
            raise KarmaError(f"pipe takes a list or a column of texts, not a {type(texts).__name__}")
        return map(self.analyze, texts)

    def read(self, doc: "Doc", article: Article | None = None) -> Analysis:
        """Read a document that your own English pipeline has parsed."""
        return self.understand(article or Article(text=doc.text), parser.adopt(doc))

    def parse(self, text: str) -> list[Sentence]:
        return self._parser.parse(text)

    def story(self, article: Article, sentences: list[Sentence]) -> Story:
        """Everything short of the network: who did what, when, and what simulating it shows."""
        thread = self._thread(article.actor, sentences)
        return thread.story(thread.readings, article.date, self._timelines)

    def understand(self, article: Article, sentences: list[Sentence]) -> Analysis:
        return self._analysis(article, self.story(article, sentences))

    def _thread(self, actor: str | None, sentences: list[Sentence]) -> Thread:
        readings = self._english.read(sentences, None)
        return Thread(actor, readings, self.knowledge, self._english, self._remarks)

    def _analysis(self, article: Article, story: Story) -> Analysis:
        analysis = self._blank(article)
        analysis.metaphors, analysis.statements = self._phrases(story, article.text)
        analysis.actors = story.actors
        heard = self._listener.hear(story, analysis)
        conclude(analysis, self.network)
        self._listener.interpret(heard, analysis)
        return analysis

    def _phrases(self, story: Story, text: str) -> Phrases:
        return self._projector.phrases(story, text)

    def _blank(self, article: Article) -> Analysis:
        about = {name: getattr(article, name) for name in ("id", "title", "date", "outlet", "meta", "text")}
        return Analysis(**about, words=len(article.text.split()), versions=self.versions)
