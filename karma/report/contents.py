"""What the report's page needs of each article. static/data.js names the fields of each row."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

from karma.analysis import Analysis, Evidence, Metaphor
from karma.belief import Network
from karma.display.findings import summary
from karma.errors import KarmaError
from karma.report.marks import ironic_spans
from karma.report.series import Histories
from karma.results.selection import actors_of

MAX_ARTICLES = 50_000
MAX_CHARACTERS = 200_000_000  # A browser cannot hold a string of much more, once it is escaped.
LONGEST_TITLE = 120


class Contents:
    """`index` is what the page counts as it opens. It reads `texts` only when one is to be shown."""

    def __init__(self, network: Network, name_of: Callable[[str], str]) -> None:
        self.texts: list[list[Any]] = []
        self.left_out: Counter[str] = Counter()
        self._name_of = name_of
        self._histories = Histories(network)
        self._articles: list[list[Any]] = []
        self._metaphors: list[list[int]] = []
        self._labels: dict[Hashable, int] = {}
        self._actors: set[str] = set()
        self._characters = 0

    def add(self, analysis: Analysis) -> None:
        self._histories.add(analysis)
        if analysis.duplicate_of is not None or not analysis.english:
            self.left_out["duplicate" if analysis.duplicate_of is not None else "not in English"] += 1
            return
        number = len(self.texts)
        self._characters += len(analysis.text)
        if number == MAX_ARTICLES or self._characters > MAX_CHARACTERS:
            raise KarmaError(
                f"a report holds {MAX_ARTICLES:,} articles and {MAX_CHARACTERS:,} characters; "
                "choose some with --where, or use `karma export`"
            )
        actors = dict.fromkeys(
            [*analysis.actors, *(a for m in analysis.metaphors for a in sorted(actors_of(m)))]
        )
        self._actors.update(actors)
        outlet = self._label(analysis.outlet)
        self._articles.append([_title(analysis), analysis.date, outlet, analysis.words, list(actors)])
        self._metaphors += [[number, *self._counted(metaphor)] for metaphor in analysis.metaphors]
        details = [self._details(metaphor) for metaphor in analysis.metaphors]
        findings = summary(analysis, self._name_of)
        self.texts.append([analysis.text, analysis.id, findings, ironic_spans(analysis), details])

    def index(self) -> dict[str, Any]:
        return {
            "labels": list(self._labels),
            "names": {actor: self._name_of(actor) for actor in sorted(self._actors)},
            "articles": self._articles,
            "metaphors": self._metaphors,
            "histories": self._histories.series(),
        }

    def _counted(self, metaphor: Metaphor) -> list[int]:
        actors, mappings = tuple(sorted(actors_of(metaphor))), tuple(metaphor.mappings)
        labels = (metaphor.lemma, metaphor.domain, metaphor.target, actors, mappings)
        return [int(metaphor.routine), *map(self._label, labels)]

    def _details(self, metaphor: Metaphor) -> list[Any]:
        features = metaphor.features
        reading = (metaphor.xschema, features.aspect, features.tense, features.modality, features.negated)
        evidence = [self._label(found) for found in dict.fromkeys(map(_claim, metaphor.evidence))]
        percent = round(100 * metaphor.probability)
        return [metaphor.start, metaphor.end, *metaphor.sentence, percent, self._label(reading), evidence]

    def _label(self, value: Hashable) -> int:
        """A value that recurs is stored once, and known by its number."""
        return self._labels.setdefault(value, len(self._labels))


def _title(analysis: Analysis) -> str:
    title = analysis.title or analysis.text.lstrip()[: LONGEST_TITLE + 1].partition("\n")[0] or analysis.id
    title = (title or "Untitled").strip()
    return title if len(title) <= LONGEST_TITLE else title[:LONGEST_TITLE].rsplit(" ", 1)[0] + "…"


def _claim(item: Evidence) -> tuple[str, ...]:
    return item.actor, item.slice, item.variable, max(item.likelihood, key=item.likelihood.__getitem__)
