"""Percentages: "grew 0.3% in the quarter", "a jobless rate of 11%"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from karma.knowledge.frames import Concept
from karma.knowledge.grammar import Figures, Grammar
from karma.language.event import Event
from karma.language.words import Referent
from karma.language.scope import scope_of
from karma.language.syntax import Syntax
from karma.language.words import VERBAL, Sentence, Word

NUMBER = re.compile(r"-?\d{1,4}(?:\.\d+)?")
FARTHEST = 5
# A change this small that names no period is taken for a quarter's output or a month's prices.
SMALL_CHANGE = 1.2


def figures(sentence: Sentence, events: list[Event], grammar: Grammar, syntax: Syntax) -> list[Event]:
    by_anchor = {event.anchor: event for event in events if event.unit}
    found = []
    for number, sign, value in _percentages(sentence.words, grammar.figures):
        prepositions: list[str] = []
        for head in [sign, *sign.ancestors()][: FARTHEST + 1]:
            owner, concept = _measured(head, by_anchor, syntax)
            if concept:
                break
            if head.dep in ("prep", "agent") or head.pos == "ADP":
                prepositions.append(head.lemma)
            if owner or (head.pos in VERBAL and head.dep != "prep"):
                break
        if not concept or not concept.frame.scale:
            continue
        event = owner or by_anchor.get(head)
        former = not grammar.figures.former.isdisjoint(prepositions)
        level = former or not grammar.figures.level.isdisjoint(prepositions[:1])
        changing = event is not None and event.anchor.concept is None and event.xschema not in ("hover", "arrive")
        if (concept.entry.rate and changing and not level and not concept.is_a("economy")) or "of" in _following(sign):
            continue  # "Unemployment rose 2%" and "3% of GDP" give no level.
        if not concept.entry.rate and not event:
            continue
        scope = replace(event.scope) if event else scope_of(head, [], sentence, grammar)
        if former:
            scope.lag, scope.modality = 1, "actual"
        scope.year = sign.year or scope.year
        for _, cue in sign.cues:
            scope.take(cue, asserted=False)
        measured = event.themes[0].word if event and event.themes else syntax.subject_of(head) if head.pos in VERBAL else head
        found.append(
            Event(
                sentence=sentence,
                word=number,
                anchor=head,
                expression=(number.start, sign.end),
                scope=scope,
                construction="figure",
                themes=[Referent(measured, concept)],
                figure=value,
                yearly=value * _periods(value, concept, sentence, grammar.figures),
                acts_on=event if not concept.entry.rate else None,
                silent=scope.negated,
            )
        )
    return found


def _percentages(words: list[Word], figures: Figures) -> Iterator[tuple[Word, Word, float]]:
    for sign in words:
        if sign.lower in figures.percent:
            for number in reversed(words[max(sign.i - 2, 0) : sign.i]):
                if written := NUMBER.fullmatch(number.text):
                    yield number, sign, float(written[0])
                    break
                if number.lower in figures.numbers:
                    yield number, sign, figures.numbers[number.lower]
                    break


def _measured(word: Word, by_anchor: dict[Word, Event], syntax: Syntax) -> tuple[Event | None, Concept | None]:
    """The event that a figure under this word belongs to, and the concept that it measures."""
    named = syntax.concept_of(word).concept
    if named and named.entry.rate:
        return None, named
    if event := by_anchor.get(word):
        return event, event.themes[0].concept if event.themes else None
    if word.pos in VERBAL and word.dep != "prep" and (subject := syntax.subject_of(word)):
        named = syntax.concept_of(subject).concept
        return None, named if named and named.entry.rate else None
    return None, None


def _following(sign: Word) -> list[str]:
    return [child.lower for child in sign.children if child.i == sign.i + 1]


def _periods(value: float, concept: Concept, sentence: Sentence, figures: Figures) -> int:
    """How many of the figure's periods make a year."""
    words = {word.lemma for word in sentence.words}
    if concept.is_a("unemployment") or concept.is_a("inflation") or not figures.yearly.isdisjoint(words):
        return 1
    named = max((figures.per_year[word] for word in words & figures.per_year.keys()), default=0)
    if abs(value) > 2 * SMALL_CHANGE or (not named and "year" in words):
        return 1
    if named and abs(value) <= 1.5 * SMALL_CHANGE:
        return named
    return 1 if abs(value) > SMALL_CHANGE else 12 if concept.is_a("prices") else 4
