"""The tagger's reading of what a word tells: a topic, a sense and a time, whatever the construction.

The grammar reads the same words more exactly, but misses many. An event of each kind is simulated, and
where both read one phrase, each takes from the other what it knows better.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from typing import TYPE_CHECKING, TypeVar

from karma.analysis import Modality, Tense
from karma.knowledge import Knowledge
from karma.knowledge.frames import Concept
from karma.knowledge.gists import SENSES, TIMES, TOPICS, Time
from karma.language.event import GIST, Accord, Event, Gist
from karma.language.events import ABSENT
from karma.language.precision import heed_figures, narrow
from karma.language.scope import Scope, clause_scope
from karma.language.words import Referent, Sentence, Word

if TYPE_CHECKING:
    from karma.language.tagger import Tags

Name = TypeVar("Name")

TELLING = 0.25
SECOND = 0.3  # Beside its first choice, a word may have another topic or sense that is this likely.
LEAST = 0.12  # A gist whose parts are together less likely than this is dropped.
SURE = 0.4  # From here up, a gist may lend its topic.
NEAR = 3  # Words between two readings of one phrase.
PACE_REACH = 6
AWAY = ("out_of", "around")
MODALITIES: dict[Time, Modality] = {"forecast": "forecast", "possible": "possible"}
UNREAL = [TIMES.index(time) for time in MODALITIES]


class Gists:
    def __init__(self, knowledge: Knowledge) -> None:
        self._topics, self._concepts = knowledge.topics, knowledge.targets.concepts
        self._schemas, self._paces = knowledge.schemas, knowledge.grammar.paces
        self._grammar = knowledge.grammar

    def find(self, sentence: Sentence, tags: "Tags", parsed: list[Event]) -> list[Event]:
        """`parsed` holds the events that the grammar found. Each is told of the gist that it shares."""
        telling, events = tags.telling.tolist(), list[Event]()
        taught = {event.word for event in parsed if event.is_users}
        for word in sentence.words:
            token = word.tokens.start if len(word.tokens) == 1 else max(word.tokens, key=telling.__getitem__)
            if telling[token] > TELLING and word not in taught:
                events += [self._event(gist, word, sentence) for gist in self._read(tags, token)]
        is_dated = any(word.period for word in sentence.words)
        kept: dict[tuple[object, ...], Event] = {}
        for event in sorted(events, key=lambda event: -event.probability):
            _lend_topic(event, parsed)
            event.twin = twin = _twin(event, parsed)
            narrow(event)
            event.speaker = parsed[0].speaker if parsed else None
            if is_dated:
                clause = twin.scope if twin else clause_scope(event.word, sentence, self._grammar)
                event.scope.period = clause.period
            if twin:
                event.scope.degree = twin.scope.degree or event.scope.degree
                event.accord = self._accord(event, twin)
                if _ends_with(event, twin):
                    event.aspect = "terminative"
                if not twin.gist or (event.accord == "alike" and twin.accord != "alike"):
                    twin.gist, twin.accord = event.gist, event.accord
            if event.gist and not (twin and (_yields(event, twin) or self._misreads(event, twin))):
                # Two words of one phrase may have the same gist, which is then told once.
                kept.setdefault((twin or event.word, event.gist.topic, event.gist.sense), event)
        _second_mentions(parsed, kept.values())
        heed_figures(list(kept.values()), parsed, self._topics)
        return [gist for gist in kept.values() if not gist.silent]

    def _misreads(self, gist: Event, twin: Event) -> bool:
        """To "squeeze inflation" is not to cut rates, and what "failed to derail" growth did not halt it."""
        if not gist.gist or not twin.concept or not twin.xschema:
            return False
        if (gist.gist.topic, gist.gist.sense) == ("interest", "falling"):
            return twin.agent is not None and twin.agent.is_actor and twin.concept.is_a("prices")
        harms = (
            twin.is_vivid and twin.concept.is_a("economy") and self._schemas[twin.xschema].direction == "down"
        )
        return harms and twin.agent is not None and twin.aspect == "averted" and gist.gist.sense == "flat"

    def _accord(self, gist: Event, twin: Event) -> Accord:
        if not gist.shares_timeline(twin):
            return "apart"
        if gist.landmark and twin.landmark:
            return "alike" if (gist.path in AWAY) == (twin.path in AWAY) else "opposite"
        ways = {self._schemas[event.xschema].direction if event.xschema else None for event in (gist, twin)}
        return "alike" if len(ways) == 1 else "opposite" if ways == {"up", "down"} else "near"

    def _read(self, tags: "Tags", token: int) -> Iterator[Gist]:
        senses = dict(zip(SENSES, tags.sense[token].tolist(), strict=True))
        time, local = TIMES[tags.time[token].argmax()], bool(tags.local[token] > 0.5)
        significance, unreal = float(tags.significance[token]), float(tags.time[token, UNREAL].sum())
        for topic, of_topic in _chosen(dict(zip(TOPICS, tags.topic[token].tolist(), strict=True))):
            for sense, of_sense in _chosen({name: senses[name] for name in self._topics[topic].senses}):
                if (probability := float(tags.telling[token]) * of_topic * of_sense) > LEAST:
                    yield Gist(topic, sense, time, local, probability, significance, unreal)

    def _event(self, gist: Gist, word: Word, sentence: Sentence) -> Event:
        topic = self._topics[gist.topic]
        sense, theme = topic.senses[gist.sense], self._concepts[topic.concept]
        return Event(
            sentence=sentence,
            word=word,
            anchor=word,
            expression=(word.start, word.end),
            scope=Scope(
                modality=MODALITIES.get(gist.time, "actual"),
                tense=_tense(gist, word),
                degree=sum(cue.degree for _, cue in word.cues),
            ),
            construction=GIST,
            xschema=sense.xschema,
            parameters=sense.parameters() | (self._pace(word, sentence) if gist.sense == "modest" else {}),
            aspect=sense.aspect or "perfective",
            path=sense.path,
            themes=[] if sense.about else [Referent(_naming(theme, word, sentence), theme)],
            landmark=Referent(word, self._concepts[sense.about]) if sense.about else None,
            gist=gist,
            probability=gist.probability,
            step=int(gist.time == "past"),
        )

    def _pace(self, told: Word, sentence: Sentence) -> dict[str, float]:
        """From the nearest word for one in its clause, and any just beside that: "modest to moderate"."""

        def goes_on(word: Word) -> bool:
            return word.pos != "CCONJ" and word.lower not in self._grammar.clause_breaks

        before, after = sentence.words[: told.i][::-1], sentence.words[told.i + 1 :]
        near = [told, *(word for side in (before, after) for word in takewhile(goes_on, side[:PACE_REACH]))]
        named = sorted((word for word in near if word.lower in self._paces), key=lambda w: abs(w.i - told.i))
        speeds = [self._paces[word.lower] for word in named if abs(word.i - named[0].i) <= 2]
        return {"speed": round(sum(speeds) / len(speeds), 2)} if speeds else {}


def _chosen(chances: Mapping[Name, float]) -> list[tuple[Name, float]]:
    least = min(max(chances.values(), default=0), SECOND)
    return [(name, p) for name, p in chances.items() if p >= least]


def _tense(gist: Gist, word: Word) -> Tense:
    if gist.time == "forecast":
        return "future"
    return "past" if gist.time == "past" or word.tag == "VBD" else "present"


def _naming(topic: Concept, told: Word, sentence: Sentence) -> Word | None:
    """The nearest word for the topic, or for a kind of it."""
    named = (word for word in sentence.words if word.concept and word.concept.is_a(topic.frame.name))
    return min(named, key=lambda word: abs(word.i - told.i), default=None)


def _lend_topic(gist: Event, parsed: list[Event]) -> None:
    """Where the grammar found a schema but not what it is about, the gist's topic is its theme."""
    topic = gist.themes[0].concept if gist.themes else None
    # More spending is less austerity, so a word's direction need not be that of a policy's topic.
    if not topic or topic.is_a("policy") or gist.probability < SURE:
        return
    for event in parsed:
        adrift = not event.concept or event.concept.name == "unlisted"
        if event.word is gist.word and event.xschema and adrift and not (event.silent or event.acts_on):
            event.themes = [Referent(event.themes[0].word if event.themes else None, topic)]
            event.construction = "lent-topic"


def _second_mentions(parsed: list[Event], gists: Iterable[Event]) -> None:
    """To name a plan suggests that it is under way, unless the sentence says how it stands."""
    if any(gist.concept and gist.concept.is_a("plan") and gist.probability >= SURE for gist in gists):
        for event in parsed:
            event.seconded |= event.construction == "mention" and bool(
                event.concept and event.concept.is_a("plan")
            )


def _yields(gist: Event, twin: Event) -> bool:
    """The tagger may overlook a negation, and has not heard of what a user has taught the lexicon."""
    goes_on = twin.scope.negated and twin.scope.aspect == "terminative"  # "Has not stopped" is no pause.
    overlooks = gist.accord == "near" if goes_on else gist.accord == "alike" and twin.aspect in ABSENT
    guesses = twin.construction == "ellipsis" and gist.accord == "opposite"  # "Chile did the opposite."
    return twin.is_users or overlooks or guesses


def _ends_with(gist: Event, twin: Event) -> bool:
    """In "debt no longer holds it back", the tagger may take the agent to be as high as ever."""
    cause = twin.agent.concept if twin.agent else None
    if not (cause and gist.concept and gist.gist and twin.aspect == "terminative") or gist.step:
        return False
    return cause.frame is gist.concept.frame and gist.gist.sense == "high"


def _twin(gist: Event, parsed: list[Event]) -> Event | None:
    """The grammar's reading of the same word, or else of the same matter close by."""
    twin, nearest = None, NEAR + 1
    for event in parsed:
        if event.silent or not event.concept:
            continue
        landmark = event.landmark.word if event.landmark else None
        distance = min(abs(word.i - gist.word.i) for word in (event.word, event.anchor, landmark) if word)
        if distance < nearest and (not distance or gist.shares_timeline(event)):
            twin, nearest = event, distance
    return twin
