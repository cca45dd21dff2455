"""Applying a person's verdicts to stored results.

A verdict states what is true of one word of one text, so it holds whatever a later run finds there.
"""

import logging
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from karma.analysis import Analysis, Metaphor, metaphor_id
from karma.errors import KarmaError
from karma.results.agreement import Agreement
from karma.results.sheet import Verdict, read_sheet

NEARBY = 200  # Characters from a copied row's own word, within which an added word is sought first.
PASSAGE = 40  # Characters round a word by which it is found again in a syndicated copy.

log = logging.getLogger(__name__)


class Corrections:
    """A filled-in sheet, for one pass over some results. After the pass, `agreement` is complete."""

    def __init__(self, path: str | PathLike[str], knowledge: Sequence[Path] = ()) -> None:
        self.path = Path(path)
        self.agreement = Agreement()
        self._by_text: dict[str, list[Verdict]] = defaultdict(list)
        self._by_article: dict[str | None, list[Verdict]] = defaultdict(list)
        self._for_copies: dict[str, list[tuple[str, int, Verdict]]] = {}
        self._met: set[Verdict] = set()
        self._judged: list[Verdict] = []
        for verdict in read_sheet(self.path, knowledge):
            rows = self._by_text[verdict.text_key] if verdict.text_key else self._by_article[verdict.article]
            rows.append(verdict)
            if verdict.kind:
                self._judged.append(verdict)
        if not self._judged:
            raise KarmaError(f"{path} has no verdicts; write accept, reject, relabel or add in that column")

    def apply(self, analysis: Analysis, stories: Mapping[str, str]) -> Analysis:
        """A corrected copy, or the analysis itself where no verdict concerns it.

        `stories` gives the original of each article in the results. Two stories may have one text, said of
        different economies: a verdict on one then holds for the other's word, but not for its actor.
        """
        text = analysis.text
        listed = {metaphor.start: metaphor for metaphor in analysis.metaphors}
        story = analysis.duplicate_of or analysis.id or ""
        text_key = metaphor_id(text, 0).rpartition("-")[0]
        rows = [*self._by_text.get(text_key, ()), *self._by_article.get(analysis.id, ())]
        twins = [row for row in rows if row.text_key and stories.get(row.article, story) != story]
        own = self._own(text, [row for row in rows if row not in twins], listed)
        borrowed = {_locate(row, text): row for row in twins if row.kind}
        inherited = {
            text.find(passage) + offset: verdict
            for passage, offset, verdict in self._for_copies.get(story, ())
            if text.count(passage) == 1
        }
        if own and story:
            passages = [(*_passage(text, at), verdict) for at, verdict in own.items()]
            self._for_copies.setdefault(story, []).extend(passages)
        if not (verdicts := borrowed | inherited | own):
            return analysis
        actors = list(analysis.actors)
        for start, verdict in verdicts.items():
            old = listed.pop(start, None)
            if verdict.kind != "reject":
                labels = verdict.labels
                as_it_was = verdict.kind == "accept" and not verdict.renamed
                if verdict in twins or (old and as_it_was and verdict.article != analysis.id):
                    labels = labels | {"actor": old.actor if old else None}
                new = listed[start] = _relabelled(old or _new(analysis, start, verdict), labels)
                if new.actor and new.actor not in actors and not (old and old.actor == new.actor):
                    actors.append(new.actor)
        metaphors = [listed[start] for start in sorted(listed)]
        return analysis.model_copy(update={"metaphors": metaphors, "actors": actors})

    def finish(self) -> None:
        unmet = [verdict for verdict in self._judged if verdict not in self._met]
        if len(unmet) == len(self._judged):
            raise KarmaError(f"no row of {self.path} is about an article in these results; check both names")
        if unmet:
            places = ", ".join(verdict.place.removeprefix(f"{self.path}, ") for verdict in unmet[:10])
            log.warning(
                "%s: verdicts not used, as their article is not in the results or has changed: %d (%s).",
                *(self.path, len(unmet), places),
            )

    def _own(self, text: str, rows: list[Verdict], listed: dict[int, Metaphor]) -> dict[int, Verdict]:
        found: dict[int, Verdict] = {}
        for verdict in rows:
            start = _locate(verdict, text)
            if verdict not in self._met and start not in found:
                self._record(verdict, listed.get(start))
            self._met.add(verdict)
            first = found.setdefault(start, verdict) if verdict.kind else verdict
            if (first.kind == "reject", first.labels) != (verdict.kind == "reject", verdict.labels):
                raise KarmaError(f"{first.place} and {verdict.place} disagree about one word; keep one row")
        return found

    def _record(self, verdict: Verdict, metaphor: Metaphor | None) -> None:
        differs = metaphor and any(getattr(metaphor, k) != v for k, v in verdict.labels.items())
        if verdict.kind is None and differs:
            log.warning("%s: its labels are not those of the results, but it has no verdict.", verdict.place)
        if verdict.kind == "relabel" and metaphor and not (differs or verdict.renamed):
            log.warning("%s: says relabel, but gives no other label, so counts as accepted.", verdict.place)
        self.agreement.add(verdict, metaphor)


def _locate(verdict: Verdict, text: str) -> int:
    row = verdict.start
    if verdict.kind != "add" and row is not None:
        word = _pattern(verdict.word)
        if row >= len(text) or not word.match(text, row):
            raise KarmaError(
                f"{verdict.place}: {verdict.word!r} is not the word that its id names; restore the row, "
                "or write add if this is another word"
            )
        return row
    left, right = _letters(verdict.left), _letters(verdict.right)
    clues: list[Callable[[re.Match[str]], bool]] = [
        lambda at: _letters(text[max(0, at.start() - 9 * len(left)) : at.start()]).endswith(left),
        lambda at: _letters(text[at.end() : at.end() + 9 * len(right)]).startswith(right),
        lambda at: row is not None and abs(at.start() - row) <= NEARBY,
    ]
    places = list(_pattern(verdict.word, whole=True).finditer(text))
    for clue in clues:
        places = list(filter(clue, places)) or places
    if not places:
        raise KarmaError(f"{verdict.place}: the article has no word {verdict.word!r}; spell it as it does")
    if len(places) > 1:
        raise KarmaError(
            f"{verdict.place}: {verdict.word!r} is in the article more than once; "
            "put the words before the one you mean under left"
        )
    return places[0].start()


def _pattern(word: str, *, whole: bool = False) -> re.Pattern[str]:
    """Any punctuation stands for any other, since a keyboard or a spreadsheet changes quotes and dashes."""
    parts = r"[\W_]+".join(re.findall(r"[^\W_]+", word))
    return re.compile(rf"(?<![^\W_]){parts}(?![^\W_])" if whole else rf"[\W_]*{parts}", re.IGNORECASE)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _passage(text: str, start: int) -> tuple[str, int]:
    """The words round `start`, as far as its sentence goes, and where among them it lies."""
    before = re.split(r"[.!?]\s+|\n", text[max(0, start - PASSAGE) : start])[-1]
    return before + re.split(r"[.!?]\s|\n", text[start : start + PASSAGE])[0], len(before)


def _new(analysis: Analysis, start: int, verdict: Verdict) -> Metaphor:
    """A metaphor that the program did not list. It is counted, but not simulated."""
    found = _pattern(verdict.word).match(analysis.text, start) if verdict.word else None
    if not found or "domain" not in verdict.labels:
        raise KarmaError(f"{verdict.place}: the results do not list this word; fill in its word and domain")
    sentences = (phrase.sentence for phrase in analysis.phrases())
    return Metaphor(
        id=metaphor_id(analysis.text, start),
        start=start,
        end=found.end(),
        word=found[0],
        lemma=found[0].lower(),
        pos="X",
        expression=found.span(),
        sentence=next((span for span in sentences if span[0] <= start < span[1]), found.span()),
        probability=1,
        **verdict.labels,
    )


def _relabelled(metaphor: Metaphor, labels: dict[str, Any]) -> Metaphor:
    new = metaphor.model_copy(update=labels)
    if (new.domain, new.target) != (metaphor.domain, metaphor.target):
        new.mappings = []
    if new.target != metaphor.target:  # Its evidence was drawn for something else.
        new.evidence = []
    if new.actor != metaphor.actor:
        moved = [item for item in new.evidence if item.actor == metaphor.actor and new.actor]
        others = [item for item in new.evidence if item.actor not in (metaphor.actor, new.actor)]
        new.evidence = others + [item.model_copy(update={"actor": new.actor}) for item in moved]
    return new
