"""Following one story from its first sentence to its last."""

from dataclasses import dataclass

from karma.analysis import UNKNOWN_ACTOR, Simulation
from karma.discourse.actors import main_actor
from karma.discourse.flashbacks import Flashbacks
from karma.discourse.focus import grade_focus
from karma.discourse.reference import Reference
from karma.discourse.timeline import Timelines
from karma.knowledge import Knowledge
from karma.language.english import English
from karma.language.evaluative import Remarks
from karma.language.event import Event
from karma.language.metaphors import Reading
from karma.language.remark import Remark

PARTIES = frozenset({"nsubj", "nsubjpass", "dobj", "attr", "conj", "appos"})


@dataclass(slots=True)
class Story:
    readings: list[Reading]
    events: list[Event]
    gists: list[Event]
    runs: dict[Event, Simulation]
    actors: list[str]  # The main one first.
    remarks: list[Remark]


class Thread:
    """The part of following a story that only looks back, and so can go on when more sentences come."""

    def __init__(
        self,
        actor: str | None,
        opening: list[Reading],
        knowledge: Knowledge,
        english: English,
        verdicts: Remarks,
    ) -> None:
        self._given = knowledge.actors.code(actor) if actor else None
        self._main = self._main_actor(opening)
        self._reference = Reference(knowledge, english.syntax, self._main)
        self._flashbacks = Flashbacks(knowledge.grammar)
        self._english, self._verdicts, self._topics = english, verdicts, knowledge.topics
        self.readings: list[Reading] = []
        self._remarks: list[Remark] = []
        self.extend(opening)

    def continues_with(self, more: list[Reading]) -> bool:
        """Not if they make it another economy's story."""
        return self._main_actor(self.readings + more) == self._main

    def extend(self, more: list[Reading]) -> None:
        reference = self._reference
        for n, reading in enumerate(more, len(self.readings)):
            reference.resolve(reading)
            self._english.judge(reading)
            reference.resolve_gists(reading)
            self._flashbacks.follow(reading)
            for event in (*reading.events, *reading.gists):
                event.position = n
            for remark in self._verdicts.find(reading.sentence):
                remark.actor = reference.attribution.of(remark.subject or remark.anchor, reading.sentence)
                remark.at = n
                self._remarks.append(remark)
                # What a verdict means is for the listener to work out.
                reading.gists = [g for g in reading.gists if g.twin or g.word not in remark.words]
        self.readings += more

    def story(self, readings: list[Reading], date: str | None, timelines: Timelines) -> Story:
        """Date and simulate its readings. That changes them, so give copies if the thread is to go on."""
        events = [event for reading in readings for event in reading.events]
        year = date[:4] if date else ""
        news = len(readings) > 1 and readings[0].sentence.headline and readings[1].sentence.paragraph > 0
        runs = timelines.run(events, int(year) if year.isdecimal() else None, news=news)
        gists = [gist for reading in readings for gist in reading.gists]
        runs |= timelines.run_gists(gists, events, dated=year.isdecimal(), news=news)
        if any(reading.tags for reading in readings):
            grade_focus(events, gists, len(readings), self._topics)

        taking_part = [actor for reading in readings for actor in _taking_part(reading)]
        taking_part += [remark.actor for remark in self._remarks if remark.plainly_economic]
        known = self._given or self._main != UNKNOWN_ACTOR or self._main in taking_part
        actors = list(dict.fromkeys([self._main] * bool(known) + taking_part))
        return Story(readings, events, gists, runs, actors, self._remarks)

    def _main_actor(self, readings: list[Reading]) -> str:
        return self._given or main_actor([reading.sentence for reading in readings])


def _taking_part(reading: Reading) -> list[str]:
    """The economies of a sentence's events, and those that it sets beside them: "Peru, not Chile, fell"."""
    events = [event for event in (*reading.events, *reading.gists) if event.concept and not event.silent]
    codes = [
        code for event in events for code in (event.actor, *event.also, *(t.actor for t in event.themes))
    ]
    for word in reading.sentence.words if events else ():
        if word.actor and word.actor.naming == "names" and word.dep in PARTIES:
            codes.append(word.actor.code)
        codes.append(word.excepted)
    codes += [event.agent.actor for event in events if event.agent and event.agent.concept]
    return [code for code in codes if code]
