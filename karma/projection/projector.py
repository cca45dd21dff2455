"""Writing a story's events as the metaphors and statements of an analysis, each with its evidence."""

from karma.analysis import Features, Metaphor, Statement, Target, metaphor_id
from karma.belief import Network
from karma.discourse.story import Story
from karma.errors import KarmaError
from karma.knowledge import Knowledge
from karma.language.event import Event
from karma.language.metaphors import CANDIDATE
from karma.options import Options
from karma.projection.claims import Claims
from karma.projection.evidence import Weigher

Phrases = tuple[list[Metaphor], list[Statement]]

SIMULATED = ("roles", "parameters", "aspect", "path")  # The features that a run depends on.


class Projector:
    def __init__(self, knowledge: Knowledge, network: Network, options: Options) -> None:
        for fault in knowledge.targets.network_faults(network.states, partial=options.network is not None):
            raise KarmaError(fault)
        self._schemas = knowledge.schemas
        self._without = options.without
        self._claims = Claims(knowledge, tagged=options.tagger)
        self._weigher = Weigher(knowledge.targets.effects, network.prior()["now"])

    def phrases(self, story: Story, text: str) -> Phrases:
        metaphors, statements = [], []
        told = {gist.word for gist in story.gists}
        for events in _by_phrase(story):
            event = events[0]
            claims = [claim for each in events for claim in self._claims.of(each, story.runs.get(each))]
            literal_only = "metaphors" in self._without and event.domain is not None
            evidence = [] if literal_only else self._weigher.evidence(claims)
            if not (event.listed or evidence or (_is_physical_motion(event) and event.word not in told)):
                continue
            # A word with no schema of its own is shown with that of its gist.
            simulated = event if event.figure is not None else next((e for e in events if e.xschema), event)
            run = story.runs.get(simulated)
            start, end = (event.word.start, event.word.end) if event.listed else event.expression
            shared = {
                "start": start,
                "end": end,
                "word": text[start:end],
                "sentence": event.sentence.span,
                "actor": event.actor if event.economic or evidence else None,
                "evidence": evidence,
                "schema": simulated.xschema,
                "features": self._features(events, simulated, text),
                "simulation": run,
            }
            if event.listed:
                own = {
                    "id": metaphor_id(text, start),
                    "lemma": event.word.lemma,
                    "pos": event.word.pos,
                    "expression": event.expression,
                    "probability": round(event.probability, 3),
                    "routine": event.routine,
                    "domain": event.domain or event.seeming_domain,
                    "target": _target(events),
                    "mappings": self._claims.mappings(event, run, claims),
                }
                metaphors.append(Metaphor.model_validate(shared | own))
            else:
                statements.append(Statement.model_validate(shared))
        return metaphors, statements

    def _features(self, events: list[Event], simulated: Event, text: str) -> Features:
        direction = self._schemas[simulated.xschema].direction if simulated.xschema else None
        gists = [f"{e.gist.topic} {e.gist.sense}" for e in events if e.gist and e.is_gist and not e.silent]
        features = events[0].features(text, direction, gists)
        if simulated is events[0]:
            return features
        lent = simulated.features(text, direction, gists)
        return features.model_copy(update={name: getattr(lent, name) for name in SIMULATED})


def _by_phrase(story: Story) -> list[list[Event]]:
    """Each event, followed by the gists that are readings of the same phrase, in text order."""
    phrases = {event: [event] for event in story.events}
    hosts = {event.word: event for event in story.events if event.economic}
    for gist in story.gists:
        host = hosts.get(gist.word) or gist.twin or hosts.setdefault(gist.word, gist)
        phrases.setdefault(host, []).append(gist)
    return sorted(phrases.values(), key=lambda events: events[0].word.start)


def _is_physical_motion(event: Event) -> bool:
    """Someone or something really moves. Catch-all verbs count only as the main verb of a plain sentence."""
    if not (event.unit and event.xschema and event.themes) or event.routine or event.unlisted:
        return False
    telling = not event.unit.sense.rare or not (event.anchor.head or event.sentence.is_economic)
    return telling and event.domain == "motion" and event.word.pos == "VERB" and event.probability < CANDIDATE


def _target(events: list[Event]) -> Target | None:
    event = events[0]
    if not event.economic:
        return None
    concepts = (
        event.concept,
        event.acts_on.concept if event.acts_on else None,
        event.word.concept,
        event.agent.concept if event.agent else None,
        *(gist.concept for gist in events[1:]),
    )
    targets = (concept.entry.target for concept in concepts if concept and concept.name != "unlisted")
    return next(targets, None) or "other"
