"""The JSON API. One question is answered at a time, since a Reader's models and caches are shared."""

from functools import lru_cache
from pathlib import Path
from threading import Lock

from fastapi import APIRouter

from karma import yamlfiles
from karma.analysis import Analysis, Metaphor, Statement
from karma.belief import Query, outlook
from karma.belief.cells import one_actor
from karma.belief.queries import Why
from karma.display.findings import findings
from karma.errors import KarmaError
from karma.reader import Reader
from karma.web import messages
from karma.web.correspondences import correspondences
from karma.web.playback import playback

EXAMPLES = Path(__file__).with_name("examples.yaml")
REMEMBERED_STORIES = 16  # So that a click on the page does not read its story again.


def api(reader: Reader) -> APIRouter:
    router = APIRouter(prefix="/api", responses={"4XX": {"model": messages.Refusal}})
    knowledge, network = reader.knowledge, reader.network
    turn = Lock()
    remembered = lru_cache(REMEMBERED_STORIES)(reader.analyze)

    def read(story: messages.Story) -> Analysis:
        return remembered(story.text, actor=story.actor)

    def suppose(question: messages.WhatIf, *cells: str) -> Query:
        about = one_actor([*cells, *question.given, *question.do], knowledge.actors.code, question.about)
        query = Query(read(question), about, network, code=knowledge.actors.code)
        return query.given(question.given).do(question.do)

    @router.post("/analyze")
    def analyze(story: messages.Story) -> Analysis:
        """One analysis, as `karma analyze --json` prints it."""
        with turn:
            return read(story)

    @router.post("/reading")
    def reading(story: messages.Story) -> messages.Reading:
        """The analysis, with each economy's name, findings and prior."""
        with turn:
            analysis = read(story)
            economies = {
                actor: messages.Economy(
                    name=knowledge.actors.name(actor),
                    findings=said,
                    prior=network.prior(actor),
                )
                for actor, said in findings(analysis).items()
            }
        return messages.Reading(analysis=analysis, economies=economies)

    @router.post("/phrase")
    def phrase(question: messages.PhraseQuestion) -> messages.Chain:
        """One phrase's Petri net, its run step by step, and the maps that it fired."""
        with turn:
            phrases = read(question).phrases()
            if question.phrase >= len(phrases):
                raise KarmaError(f"no phrase {question.phrase}: the story has {len(phrases)}, counted from 0")
            chosen, run = phrases[question.phrase], None
            if isinstance(chosen, Metaphor | Statement) and chosen.xschema and chosen.simulation:
                event = (chosen.xschema, chosen.features, chosen.simulation)
                run = playback(knowledge.schemas, *event, seed=question.seed, whole=question.whole)
            maps = correspondences(chosen, knowledge) if isinstance(chosen, Metaphor) else []
        return messages.Chain(run=run, maps=maps)

    @router.post("/what-if")
    def what_if(question: messages.WhatIf) -> messages.Supposition:
        """One economy's beliefs, had some states been observed or imposed."""
        with turn:
            beliefs = suppose(question).smoothed()
        return messages.Supposition(beliefs=beliefs, outlook=outlook(beliefs))

    @router.post("/why")
    def why(question: messages.WhyQuestion) -> Why:
        """The phrases behind a belief, each with what the belief would be without it."""
        with turn:
            return suppose(question, question.cell).why(question.cell, question.state)

    @router.get("/setup")
    def setup() -> messages.Setup:
        """The examples, and the actors and variables that this server knows."""
        return messages.Setup(
            examples=yamlfiles.load(EXAMPLES, list[messages.Example]),
            actors={named.code: knowledge.actors.name(named.code) for _, named in knowledge.actors.phrases()},
            variables={name: variable.about for name, variable in network.definition.variables.items()},
        )

    return router
