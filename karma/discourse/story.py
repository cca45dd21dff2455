"""Following one story from its first sentence to its last."""

from dataclasses import dataclass

from karma.analysis import UNKNOWN_ACTOR, Article, Simulation
from karma.discourse.actors import main_actor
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


def follow(
    article: Article,
    readings: list[Reading],
    knowledge: Knowledge,
    english: English,
    timelines: Timelines,
    verdicts: Remarks,
) -> Story:
    given = knowledge.actors.code(article.actor) if article.actor else None
    main = given or main_actor([reading.sentence for reading in readings])
    reference = Reference(knowledge, english.syntax, main)
    remarks = []
    for n, reading in enumerate(readings):
        reference.resolve(reading)
        english.judge(reading)
        reference.resolve_gists(reading)
        for event in (*reading.events, *reading.gists):
            event.position = n
        for remark in verdicts.find(reading.sentence):
            remark.actor = reference.attribution.of(remark.subject or remark.anchor, reading.sentence)
            remark.at = n
            remarks.append(remark)
            # What a verdict means is for the listener to work out.
            reading.gists = [gist for gist in reading.gists if gist.twin or gist.word not in remark.words]
    events = [event for reading in readings for event in reading.events]
    year = article.date[:4] if article.date else ""
    news = len(readings) > 1 and readings[0].sentence.headline and readings[1].sentence.paragraph > 0
    runs = timelines.run(events, int(year) if year.isdecimal() else None, news=news)
    gists = [gist for reading in readings for gist in reading.gists]
    runs |= timelines.run_gists(gists)

    taking_part = [actor for reading in readings for actor in _taking_part(reading)]
    taking_part += [remark.actor for remark in remarks if remark.plainly_economic]
    first = [main] if given or main != UNKNOWN_ACTOR or main in taking_part else []
    return Story(readings, events, gists, runs, list(dict.fromkeys(first + taking_part)), remarks)


def _taking_part(reading: Reading) -> list[str]:
    """The economies of a sentence's events, and those that it sets beside them: "Peru, not Chile, fell"."""
    events = [event for event in (*reading.events, *reading.gists) if event.concept and not event.silent]
    codes = [
        code for event in events for code in (event.actor, *event.also, *(t.actor for t in event.themes))
    ]
    for word in reading.sentence.words if events else ():
        if word.actor and word.actor.naming == "names" and word.dep in PARTIES:
            codes.append(word.actor.code)
    codes += [event.agent.actor for event in events if event.agent and event.agent.concept]
    return [code for code in codes if code]
