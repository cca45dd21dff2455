"""Choosing articles, and the metaphors within them."""

from collections.abc import Iterable
from typing import Any

from karma.analysis import Analysis, Phrase
from karma.results.conditions import (
    METAPHOR_FIELDS,
    Condition,
    article_value,
    meta_fields,
    metaphor_value,
    parse,
    unknown_field,
)


def actors_of(phrase: Phrase) -> set[str]:
    """In "France and Italy stalled", one word is about two."""
    return {item.actor for item in phrase.evidence} | ({phrase.actor} if phrase.actor else set())


class Selection:
    """One pass over some results. It never changes an analysis that it is given."""

    def __init__(self, where: Iterable[str | Condition] | str | None = ()) -> None:
        written = [where] if isinstance(where, str) else where or ()
        self.conditions = [parse(one) if isinstance(one, str) else one for one in written]
        self._on_metaphors = [one for one in self.conditions if one.field in METAPHOR_FIELDS]
        self._on_actors = [one for one in self.conditions if one.field == "actor"]
        self._on_articles = [one for one in self.conditions if one.field not in (*METAPHOR_FIELDS, "actor")]
        self._meta: set[str] | None = None
        self._originals: set[str | None] = set()
        self._stand_ins: dict[str | None, str] = {}  # For an original that has not come, its first copy.

    def apply(self, analysis: Analysis) -> Analysis | None:
        if self._on_articles:
            self._meta = (self._meta or set()) | meta_fields(analysis).keys()
        if not all(one.holds(article_value(analysis, one.field)) for one in self._on_articles):
            return None
        if self._on_actors:
            analysis = self._about_actors(analysis)
            if not (analysis.actors or analysis.metaphors):
                return None
        if self._on_metaphors:
            metaphors = [
                metaphor
                for metaphor in analysis.metaphors
                if all(one.holds(metaphor_value(metaphor, one.field)) for one in self._on_metaphors)
            ]
            analysis = analysis.model_copy(
                update={"metaphors": metaphors, "statements": [], "evaluations": []}
            )
        return self._once(analysis)

    def finish(self) -> None:
        """A misspelt field must not pass for one that every article leaves empty."""
        for one in self._on_articles:
            if self._meta is not None and one.field.startswith("meta.") and one.field not in self._meta:
                raise unknown_field(one.field, self._meta)

    def _about_actors(self, analysis: Analysis) -> Analysis:
        def wanted(actor: str) -> bool:
            return all(one.holds(actor) for one in self._on_actors)

        update: dict[str, Any] = {"actors": list(filter(wanted, analysis.actors))}
        for name in ("metaphors", "statements", "evaluations"):
            update[name] = [
                phrase for phrase in getattr(analysis, name) if any(map(wanted, actors_of(phrase)))
            ]
        for name in ("beliefs", "support", "outlook"):
            update[name] = {actor: value for actor, value in getattr(analysis, name).items() if wanted(actor)}
        return analysis.model_copy(update=update)

    def _once(self, analysis: Analysis) -> Analysis:
        original = analysis.duplicate_of
        if original is None:
            self._originals.add(analysis.id)
        elif original not in self._originals and original not in self._stand_ins:
            self._stand_ins[original] = analysis.id or original
            return analysis.model_copy(update={"duplicate_of": None})
        if stand_in := self._stand_ins.get(original or analysis.id):
            return analysis.model_copy(update={"duplicate_of": stand_in})
        return analysis
