"""The beliefs over time of the economies most written about, as `karma track` gives them."""

import logging
import re
from collections import Counter, defaultdict
from typing import Any

from karma.analysis import UNKNOWN_ACTOR, Analysis
from karma.belief import Network, Tracker
from karma.errors import KarmaError

ACTORS_SHOWN = 30
MONTHLY_YEARS = 40  # A longer span is shown by year.
MONTH = re.compile(r"\d{4}-(0[1-9]|1[0-2])")

log = logging.getLogger(__name__)


class Histories:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._trackers: dict[str, Tracker] = {}
        self._telling: Counter[str] = Counter()  # Articles with evidence on each actor.
        self._spoken_of: dict[str, set[str]] = defaultdict(set)
        self._months: dict[str, str | None] = {}  # An article's id for each.

    def add(self, analysis: Analysis) -> None:
        if not (month := MONTH.match(analysis.date or "")):
            return
        self._months.setdefault(month[0], analysis.id)
        if analysis.duplicate_of is not None:
            return
        cells = {(item.actor, item.variable) for phrase in analysis.phrases() for item in phrase.evidence}
        for actor, variable in cells:
            self._spoken_of[actor].add(variable)
        self._telling.update(sorted({actor for actor, _ in cells}.intersection(analysis.actors)))
        for actor in analysis.actors:
            if actor not in self._trackers:
                self._trackers[actor] = Tracker(actor, self._network)
            self._trackers[actor].add(analysis)

    def series(self) -> dict[str, Any]:
        """A series for each actor, or the reason that there is none."""
        # Unnamed economies are not one economy, unless the articles name no other.
        ranked = [actor for actor, _ in self._telling.most_common() if actor != UNKNOWN_ACTOR]
        ranked = ranked or list(self._telling)
        if not ranked:
            cause = (
                "no dated article gives evidence on an economy" if self._months else "no article has a date"
            )
            return {"actors": [], "fault": cause}
        try:
            return {"actors": [self._one(actor) for actor in ranked[:ACTORS_SHOWN]], "of": len(ranked)}
        except KarmaError as error:  # A stray date should not cost the user the rest of the report.
            log.warning("The report has no beliefs over time: %s.", error)
            return {"actors": [], "fault": str(error)}

    def _one(self, actor: str) -> dict[str, Any]:
        tracker, (first, last) = self._trackers[actor], (min(self._months), max(self._months))
        for month in (first, last):  # Every series spans all the articles.
            tracker.add(Analysis(id=self._months[month], text="", date=month))
        rows = tracker.series("month" if int(last[:4]) - int(first[:4]) < MONTHLY_YEARS else "year").rows
        return {
            "actor": actor,
            "periods": [[r["period"], r["articles"], round(r["outlook"], 2), r["phrases"]] for r in rows],
            "variables": {
                name: [[state, [round(100 * row[f"{name}.{state}"]) for row in rows]] for state in states]
                for name, states in self._network.states.items()
                if name in self._spoken_of[actor]
            },
        }
