"""Reading the cases as far as their claims, which is all of the pipeline that no weight affects."""

from collections.abc import Iterable
from dataclasses import dataclass

from cases import Case

from karma.analysis import UNKNOWN_ACTOR, Article
from karma.projection.claims import Claim, Claims
from karma.reader import Reader


@dataclass
class Collected:
    cases: list[Case]
    claims: dict[str, list[Claim]]  # By text.


def collect(reader: Reader, cases: Iterable[Case]) -> Collected:
    collected = Collected(list(cases), {})
    claims = Claims(reader.knowledge, tagged=True)
    for case in collected.cases:
        rivals = [Article(text=question.than) for question in case.questions if question.than]
        for article in (case.article, *rivals):
            story = reader.story(article, reader.parse(article.text))
            collected.claims[article.text] = [
                claim
                for event in story.events + story.gists
                for claim in claims.of(event, story.runs.get(event))
            ]
        if case.kind == "unsettled":
            case.article.actor = next(iter(story.actors), UNKNOWN_ACTOR)
    return collected
