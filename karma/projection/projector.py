"""Writing a story's events as the metaphors and statements of an analysis, each with its evidence."""

from karma.analysis import Metaphor, Statement, Target, metaphor_id
from karma.belief import Network
from karma.discourse.story import Story
from karma.errors import KarmaError
from karma.knowledge import Knowledge
from karma.language.event import Event
from karma.language.metaphors import CANDIDATE
from karma.options import Options
from karma.projection.claims import Claims
from karma.projection.evidence import Weigher


class Projector:
    def __init__(self, knowledge: Knowledge, network: Network, options: Options) -> None:
        for fault in knowledge.targets.network_faults(network.states, partial=options.network is not None):
            raise KarmaError(fault)
        self._schemas = knowledge.schemas
        self._without = options.without
        self._claims = Claims(knowledge)
        self._weigher = Weigher(knowledge.targets.effects, network.prior()["now"])

    def phrases(self, story: Story, text: str) -> tuple[list[Metaphor], list[Statement]]:
        metaphors, statements = [], []
        for event in story.events:
            run = story.runs.get(event)
            claims = self._claims.of(event, run)
            literal_only = "metaphors" in self._without and event.domain is not None
            evidence = [] if literal_only else self._weigher.evidence(claims)
            if not (event.listed or evidence or _is_physical_motion(event)):
                continue
            start, end = (event.word.start, event.word.end) if event.listed else event.expression
            shared = {
                "start": start,
                "end": end,
                "word": text[start:end],
                "sentence": event.sentence.span,
                "actor": event.actor if event.economic or evidence else None,
                "evidence": evidence,
                "schema": event.xschema,
                "features": event.features(
                    text, self._schemas[event.xschema].direction if event.xschema else None
                ),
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
                    "domain": event.domain,
                    "target": _target(event),
                    "mappings": self._claims.mappings(event, run, claims),
                }
                metaphors.append(Metaphor.model_validate(shared | own))
            else:
                statements.append(Statement.model_validate(shared))
        return metaphors, statements


def _is_physical_motion(event: Event) -> bool:
    """Someone or something really moves. Catch-all verbs count only as the main verb of a plain sentence."""
    if not (event.unit and event.xschema and event.themes) or event.routine or event.unlisted:
        return False
    telling = not event.unit.sense.rare or not (event.anchor.head or event.sentence.is_economic)
    return telling and event.domain == "motion" and event.word.pos == "VERB" and event.probability < CANDIDATE


def _target(event: Event) -> Target | None:
    if not event.economic:
        return None
    concept = event.concept or (event.acts_on.concept if event.acts_on else None) or event.word.concept
    concept = concept or (event.agent.concept if event.agent else None)
    return (concept.entry.target if concept else None) or "other"
