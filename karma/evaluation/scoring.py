"""Comparing the reading of one story with its labels."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from pydantic import BaseModel

from karma.analysis import Analysis, Beliefs, Distribution, Evaluation, Metaphor, Phrase
from karma.belief import Network
from karma.evaluation.labels import LabelledStory, Mark, MetaphorMark, Question

LIKELY = 0.5
CONTEXT = 40  # Characters on each side of a missed word.

Fault = Literal["not found", "not labelled", "domain", "actor", "belief", "irony"]


class Miss(BaseModel):
    """One disagreement with the labels. For a belief, the words are those that weighed most against it."""

    story: str
    fault: Fault
    expected: str
    got: str
    start: int | None = None
    before: str = ""
    word: str = ""
    after: str = ""


class Card:
    """The scorecard of one system on one story."""

    def __init__(self, story: LabelledStory) -> None:
        self.story = story
        self.earned: dict[str, float] = defaultdict(float)
        self.possible: dict[str, float] = defaultdict(float)
        self.cases: Counter[str] = Counter()
        self.forecasts: list[tuple[float, bool]] = []  # A probability, and whether it came true.
        self.misses: list[Miss] = []

    def identification(self, listed: Sequence[Metaphor]) -> list[tuple[MetaphorMark, Metaphor | None]]:
        """Scores which words were listed and their domains; returns each label with its match."""
        marks = self.story.metaphors
        pairs = [
            (mark, next((m for m in listed if mark.start <= m.start < mark.end), None)) for mark in marks
        ]
        for mark, match in pairs:
            self._detection("metaphor", labelled=True, found=match is not None)
            if match is None:
                self._miss("not found", "/".join(mark.domains), "no metaphor", mark)
            elif not self._count("domain_accuracy", match.domain in mark.domains):
                self._miss("domain", "/".join(mark.domains), match.domain, mark)
        known = [*((mark.start, mark.end) for mark in marks), *(self.story.unscored or ())]
        for metaphor in listed:
            routine = metaphor.routine and self.story.unscored is None
            if not routine and not any(start <= metaphor.start < end for start, end in known):
                self._detection("metaphor", labelled=False, found=True)
                self._miss("not labelled", "no metaphor", metaphor.domain, metaphor)
        return pairs

    def metaphors(self, listed: Sequence[Metaphor]) -> None:
        """Identification, and how far each labelled metaphor was understood."""
        for mark, match in self.identification(listed):
            self._count(
                "simulated_share", bool(match and match.xschema and match.simulation and match.mappings)
            )
            evidence = match.evidence if match else []
            self._count("projected_share", any(len(set(item.likelihood.values())) > 1 for item in evidence))
            if match and mark.actor and not self._count("actor_accuracy", match.actor == mark.actor):
                self._miss("actor", mark.actor, match.actor or "no actor", mark)

    def beliefs(self, analysis: Analysis, network: Network, commonest: Mapping[str, str]) -> None:
        """An actor that was not found answers nothing, and its probabilities are the prior's."""
        for question in self.story.beliefs:
            found = question.actor in analysis.beliefs
            belief = _cell(analysis.beliefs.get(question.actor) or network.prior(question.actor), question)
            mass = sum(belief[state] for state in question.states)
            wrong = {state: p for state, p in belief.items() if state not in question.states}
            right, brier = found and mass > LIKELY, (1 - mass) ** 2 + sum(p**2 for p in wrong.values())
            self.forecasts += [(mass, True), *((p, False) for p in wrong.values())]

            self._count(f"belief_accuracy_from_{question.basis}", right)
            if commonest[question.cell] not in question.states:
                self._count("belief_accuracy_uncommon", right)
            for suffix in ("", f"_{question.kind}") if question.kind else ("",):
                self._count(f"belief_accuracy{suffix}", right)
                self._count(f"belief_brier{suffix}", brier)
            if not right:
                expected = f"{question.actor} {question.cell} {'/'.join(question.states)}"
                likeliest = max(wrong, key=wrong.__getitem__, default="")
                got = f"{mass:.2f} for it, {wrong.get(likeliest, 0):.2f} for {likeliest}"
                self._miss(
                    "belief", expected, got if found else "no such actor", _most_against(analysis, question)
                )

    def irony(self, evaluations: Iterable[Evaluation]) -> None:
        if (marks := self.story.evaluations) is None:
            return
        ironic = [evaluation for evaluation in evaluations if evaluation.irony > LIKELY]
        for mark in marks:
            found = any(_overlap(mark, evaluation) for evaluation in ironic)
            self._count("irony_accuracy", found == mark.ironic)
            if mark.ironic:
                self._detection("irony", labelled=True, found=found)
                if not found:
                    self._miss("irony", "ironic", "no irony", mark)
        for evaluation in ironic:
            if not any(mark.ironic and _overlap(mark, evaluation) for mark in marks):
                self._detection("irony", labelled=False, found=True)
                self._miss("irony", "no irony", f"ironic ({evaluation.irony:.2f})", evaluation)

    def _detection(self, thing: str, *, labelled: bool, found: bool) -> None:
        if labelled:
            self._count(f"{thing}_recall", found)
        if found:
            self._count(f"{thing}_precision", labelled)
        self._count(f"{thing}_f1", labelled and found, weight=labelled + found)

    def _count(self, figure: str, value: float, weight: int = 1) -> float:
        self.earned[figure] += value * weight
        self.possible[figure] += weight
        self.cases[figure] += 1
        return value

    def _miss(self, fault: Fault, expected: str, got: str, at: Mark | Phrase | None) -> None:
        miss = Miss(story=self.story.id, fault=fault, expected=expected, got=got)
        if at:
            text = self.story.text
            before, after = text[: at.start].rpartition("\n\n")[2], text[at.end :].partition("\n\n")[0]
            if len(before) > CONTEXT:
                before = "..." + before[-CONTEXT:].partition(" ")[2]
            if len(after) > CONTEXT:
                after = after[:CONTEXT].rpartition(" ")[0] + "..."
            miss.start, miss.before, miss.word, miss.after = at.start, before, at.word, after.rstrip()
        self.misses.append(miss)


def commonest_answers(stories: Iterable[LabelledStory]) -> dict[str, str]:
    """The state that is most often right, for each cell."""
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for story in stories:
        for question in story.beliefs:
            tallies[question.cell].update(question.states)
    return {cell: tally.most_common(1)[0][0] for cell, tally in tallies.items()}


def _cell(beliefs: Beliefs, question: Question) -> Distribution:
    when, variable = question.cell.split(".")
    return beliefs[when][variable]


def _most_against(analysis: Analysis, question: Question) -> Phrase | None:
    """The phrase whose evidence on the question's own cell most favours a wrong state."""
    against = [
        (
            1
            - max(item.likelihood.get(state, 0) for state in question.states) / max(item.likelihood.values()),
            phrase,
        )
        for phrase in analysis.phrases()
        for item in phrase.evidence
        if (item.actor, f"{item.slice}.{item.variable}") == (question.actor, question.cell)
    ]
    strength, phrase = max(against, key=lambda pair: pair[0], default=(0, None))
    return phrase if strength else None


def _overlap(mark: Mark, phrase: Phrase) -> bool:
    return mark.start < phrase.end and phrase.start < mark.end
