"""Percentages: "grew 0.3% in the quarter", "a jobless rate of 11%"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from karma.knowledge.frames import Concept
from karma.knowledge.grammar import Grammar
from karma.language.event import Event
from karma.language.scope import scope_of
from karma.language.syntax import Syntax
from karma.language.words import VERBAL, Referent, Sentence, Word

NUMBER = re.compile(r"[-−–]?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,4})(?:\.\d+)?")
DIGITS = str.maketrans("−–", "--", ",")
FARTHEST = 6
AIM = "aim"  # The construction of a figure that is only aimed at.
# A change under the first is taken for a quarter's output or a month's prices if no period is named;
# one over the second is a year's even if the sentence speaks of a quarter.
SMALL_CHANGE, LARGE_CHANGE = 1.0, 2.0


class Measured(NamedTuple):
    """What a figure hangs from."""

    head: Word
    theme: Referent
    concept: Concept
    event: Event | None
    prepositions: list[str]  # Those between the two, nearest the figure first.


class Figures:
    def __init__(self, grammar: Grammar, syntax: Syntax) -> None:
        self._grammar, self._words, self._syntax = grammar, grammar.figures, syntax

    def find(self, sentence: Sentence, events: list[Event]) -> list[Event]:
        found: list[Event] = []
        for number, sign, value in self._percentages(sentence.words):
            measured = self._measured(sign, {event.anchor: event for event in events if event.unit})
            if measured and self._tells_level(measured, sign):
                former = not self._words.former.isdisjoint(measured.prepositions)
                former |= bool(found) and _adds_to_former(found[-1], number, measured.concept)
                if former and _is_abroad(sign, sentence.words):
                    former, measured = False, measured._replace(theme=Referent(None, measured.concept))
                event = self._event(number, sign, value, measured, sentence, former=former)
                aim = self._aim(sign) if event.scope.modality == "actual" else None
                found.append(self._beside_aim(event, aim, events) if aim else event)
        for earlier in (event for event in found if event.construction == "former-figure"):
            for later in found:
                if (
                    later.concept is earlier.concept
                    and later.construction == "figure"
                    and later.former is None
                ):
                    later.former = earlier.yearly
        return found

    def _percentages(self, words: list[Word]) -> Iterator[tuple[Word, Word, float]]:
        for before, sign in pairwise(words):
            if sign.lower in self._words.percent and before.lower not in self._words.percent:
                for number in reversed(words[max(sign.i - 2, 0) : sign.i]):
                    if NUMBER.fullmatch(number.text) or number.lower in self._words.numbers:
                        yield number, sign, self._value(number, words)
                        break

    def _value(self, number: Word, words: list[Word]) -> float:
        value = float(self._words.numbers.get(number.lower, number.text.translate(DIGITS)))
        return -abs(value) if number.i and words[number.i - 1].lower in self._words.minus else value

    def _aim(self, sign: Word) -> Word | None:
        """The target of "its 2% target" and "its target of 2%", unless that has been reached."""
        noun = sign.head.head if sign.head and sign.head.lower == "of" else sign.head
        if not noun or noun.lemma not in self._words.aims:
            return None
        is_reached = noun.head and noun.head.lower in self._words.level - {"of", *self._words.beside}
        return None if is_reached else noun

    def _beside_aim(self, figure: Event, aim: Word, events: list[Event]) -> Event:
        """It says nothing of the level, except that a rate which is above it is high."""
        is_level = figure.concept and figure.concept.is_level
        side = self._words.beside.get(aim.head.lower) if aim.head and is_level else None
        told = any(event.word is aim.head for event in events)  # The lexicon has "above target".
        return replace(
            figure, construction=AIM, xschema=side, figure=None, yearly=None, acts_on=None, seconded=told
        )

    def _measured(self, sign: Word, events: dict[Word, Event]) -> Measured | None:
        prepositions: list[str] = []
        for head in [*sign.ancestors()][:FARTHEST]:
            event, is_verb = events.get(head), head.pos in VERBAL and head.dep != "prep"
            theme = self._syntax.referent(head)
            if theme.concept and theme.concept.entry.rate:
                event = None if not event or event.landmark else event
            elif event and event.themes and event.themes[0].concept:
                theme = event.themes[0]
            elif is_verb and (subject := self._syntax.subject_of(head)):
                rated = head.child("dobj") if prepositions[-1:] == ["at"] else None  # "put growth at 3%"
                theme, event = self._syntax.referent(rated or subject), None
            if theme.concept and theme.concept.frame.scale and (event or theme.concept.entry.rate):
                return Measured(head, theme, theme.concept, event, prepositions)
            if is_verb or (head is sign.head and head.i > sign.i and theme.concept and not self._aim(sign)):
                break  # "A 30% tariff" is no change in anything above it.
            if head.dep in ("prep", "agent") and head.i != sign.i - 1:  # Not the "per" of "per cent".
                prepositions.append(head.lemma)
        return None

    def _tells_level(self, measured: Measured, sign: Word) -> bool:
        """ "Unemployment rose 2%" and "3% of GDP" say nothing of how high a rate stands."""
        whole = next((w.child("pobj") for w in sign.children if w.lower == "of" and w.i == sign.i + 1), None)
        if whole:
            return (
                whole.lemma in self._words.bases
                and measured.concept.is_a("unemployment")
                and "by" not in measured.prepositions[:1]
            )
        concept, event = measured.concept, measured.event
        moving = (
            event is not None and event.xschema not in ("hover", "arrive") and event.anchor.concept is None
        )
        placed = not (self._words.level | self._words.former).isdisjoint(measured.prepositions[:1])
        return not (concept.is_level and moving) or placed

    def _event(
        self, number: Word, sign: Word, value: float, measured: Measured, sentence: Sentence, *, former: bool
    ) -> Event:
        head, theme, concept, event, prepositions = measured
        scope = replace(event.scope) if event else scope_of(head, [], sentence, self._grammar)
        if head.pos in VERBAL and head.governs and head.governs.modality:
            scope.doubt(head.governs.modality)  # "Inflation is forecast at 4%."
        if scope.modality == "possible":
            scope.modality = "forecast"  # Nobody puts a number on a mere possibility.
        if former:
            scope.lag, scope.modality, scope.year = 1, "actual", None
        scope.year = sign.year or scope.year
        scope.take_all(sign, [], asserted=False)
        if event:
            event.quantified = True
        periods = self._own_periods(measured, sentence.words[sign.i :]) or self._periods(
            value, concept, sentence, forecast=scope.modality != "actual"
        )
        return Event(
            sentence=sentence,
            word=number,
            anchor=head,
            expression=(number.start, sign.end),
            scope=scope,
            construction="former-figure" if former else "figure",
            themes=[replace(theme)],
            figure=value,
            yearly=value * periods,
            acts_on=None if concept.entry.rate or "to" in prepositions[:1] else event,
            silent=scope.negated,
        )

    def _own_periods(self, measured: Measured, following: list[Word]) -> int | None:
        """Twelve for "monthly inflation", unless the figure is "in the year to May"."""
        noun, per_year = measured.theme.word, self._words.per_year
        if not noun or not measured.concept.is_a("prices") or any(w.lemma == "year" for w in following[:5]):
            return None
        return next((per_year[word.lower] for word in noun.children if word.lower in per_year), None)

    def _periods(self, value: float, concept: Concept, sentence: Sentence, *, forecast: bool) -> int:
        """How many of the figure's periods make a year."""
        lemmas = {word.lemma for word in sentence.words}
        if concept.is_level or abs(value) > LARGE_CHANGE or not self._words.yearly.isdisjoint(lemmas):
            return 1
        if named := [self._words.per_year[word] for word in lemmas & self._words.per_year.keys()]:
            return max(named)
        if abs(value) >= SMALL_CHANGE or forecast or "year" in lemmas:
            return 1
        return 12 if concept.is_a("prices") else 4


def _is_abroad(sign: Word, words: list[Word]) -> bool:
    """In "3%, against 12% in Spain" the comparison is with another place, not another time."""
    following = [word for word in words[sign.i + 1 : sign.i + 6] if word.pos != "DET" and not word.term]
    following = following[1:] if following and following[0].lower == "cent" else following
    return len(following) > 1 and following[0].lower == "in" and following[1].actor is not None


def _adds_to_former(last: Event, number: Word, concept: Concept) -> bool:
    """As the last figure of "9% against 8% in May and 12% a year ago" does."""
    between = last.sentence.words[last.word.i : number.i]
    joined = between[-1].dep == "cc" and not any(word.pos in VERBAL for word in between)
    return joined and last.construction == "former-figure" and last.concept is concept
