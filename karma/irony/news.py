"""The RSA model on a story's verdicts.

The thing judged has an RSA state s, which depends on one cell x of the network and on the facts f told beside
the verdict. The speaker does not depend on any prior, so an utterance u is plain evidence on that cell:
L(x) = sum over s of P(s | x) P(f | s) P(u | s, cues). The network is then run once, and the listener's
view is its posterior over x times P(s, valence, arousal, goal | x, f, u).
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import log, prod
from pathlib import Path
from typing import NamedTuple

import numpy as np

from karma.analysis import SLICES, Analysis, Evaluation, Evidence, Slice
from karma.belief import Network
from karma.discourse.story import Story
from karma.irony.definition import Weights
from karma.irony.grounds import Ground, Grounds, Told, balance, expression
from karma.irony.rsa import Array, load_model
from karma.knowledge import Knowledge
from karma.knowledge.evaluative import POLARITY
from karma.language.circumstances import Breath, Circumstances
from karma.language.event import phrase_span
from karma.language.remark import Remark
from karma.projection.evidence import NEGLIGIBLE
from karma.yamlfiles import Entry, load

CELLS = Path(__file__).with_name("cells.yaml")
# Facts whose balance passes this clash or agree with the verdict, and wholly so from twice as much.
TELLING = 0.3
# From this share of the arousal goal up, an image in the verdict no longer gives its own evidence.
IN_DOUBT = 0.25
# From this share up, the writer is plainly mocking, and other verdicts of that polarity are suspect.
MOCKING = 0.8
FULL_OBSERVATION = log(10)
LONGEST_EXPRESSION = 60
CLASHES_NAMED = 3


class Cell(NamedTuple):
    actor: str
    slice: Slice
    variable: str


class Cells(Entry):
    subjects: dict[str, str]
    situation: str
    situation_weight: float
    deed: str
    alongside: dict[str, str]
    states: dict[str, dict[str, Weights]]
    welcome: dict[str, dict[str, float]]
    good_facts: dict[str, float]


@dataclass(slots=True)
class Heard:
    """A verdict that waits for the network's posterior."""

    evaluation: Evaluation
    goals: dict[str, float]
    priors: Array  # Over s, for each x, and scaled so that the speaker's likelihood then adds up to 1.
    cell: Cell | None


class Listener:
    def __init__(self, knowledge: Knowledge, network: Network, *, irony: bool) -> None:
        self._cues, self._irony = knowledge.evaluative.cues, irony
        self._deeds = knowledge.evaluative.words["deeds"]
        self._circumstances = Circumstances(knowledge)
        self._model = model = load_model("news")
        self._cells = cells = load(CELLS, Cells)
        self._states = network.states
        self._usual = self._row(model.definition.states)
        self._good_facts = self._row(cells.good_facts)
        self._polarity = np.array([POLARITY[state] for state in model.states])
        self._tables = {
            name: np.array([self._row(rows[state]) for state in network.states[name]])
            for name, rows in cells.states.items()
            if rows.keys() == set(network.states.get(name, ()))  # A user's network may lack the variable.
        }

    def hear(self, story: Story, analysis: Analysis) -> list[Heard]:
        """Add each verdict to the analysis, with its evidence."""
        if not story.remarks:
            return []
        grounds = Grounds([*analysis.metaphors, *analysis.statements], self._cells.welcome)
        own = {remark: _own_phrases(remark, grounds) for remark in story.remarks}
        spoken_for = {phrase.start for phrases in own.values() for phrase in phrases}
        spoken_for |= {word.start for remark in story.remarks for word in remark.words}
        sentences = [reading.sentence for reading in story.readings]
        in_news = any(phrase.start not in spoken_for for phrase in grounds.within(0, len(analysis.text)))
        weighed = []
        for remark in story.remarks:
            breath = self._circumstances.of(remark, sentences)
            facts = grounds.of(breath, remark.actor, spoken_for)
            if "bare verdict" in remark.cues and not (breath.contrasted or remark.subject or remark.speaker):
                facts += grounds.drift(remark.actor)
            weighed.append((remark, facts, _weighed_cues(remark, breath, facts if self._irony else [])))
        mocking = {
            POLARITY[remark.grade]
            for remark, _, cues in weighed
            if "clash" in cues and _feeling(self._goals(cues)) > MOCKING
        }
        heard = []
        for remark, facts, cues in weighed:
            if POLARITY[remark.grade] in mocking and _feeling(self._goals(cues)) <= MOCKING:
                cues["mocking voice"] = 1
            of_situation = not remark.subject and any(fact.read for fact in facts)
            economic = remark.plainly_economic or (remark.concept and in_news) or of_situation
            cell = self._cell(remark) if economic and remark.actor in analysis.actors else None
            heard.append(self._hear(remark, cell, cues, facts, own[remark], analysis.text))
        analysis.evaluations = [item.evaluation for item in heard]
        return heard

    def interpret(self, heard: list[Heard], analysis: Analysis) -> None:
        """Complete each verdict, once the analysis has its beliefs."""
        for item in heard:
            posterior, evaluation = [1.0], item.evaluation
            if item.cell:
                actor, when, variable = item.cell
                posterior = list(analysis.beliefs[actor][when][variable].values())
            view = self._model.listener(evaluation.literal, posterior @ item.priors, item.goals).marginals()
            for name, distribution in view.items():
                setattr(evaluation, name, {value: round(p, 4) for value, p in distribution.items()})
            opposite = {1: "negative", -1: "positive"}.get(POLARITY[evaluation.literal])
            evaluation.irony = evaluation.valence[opposite] if opposite and self._irony else 0.0

    def _hear(
        self,
        remark: Remark,
        cell: Cell | None,
        cues: dict[str, float],
        facts: list[Ground],
        own: list[Told],
        text: str,
    ) -> Heard:
        facts = facts if self._irony else []
        goals = self._goals(cues)
        if _feeling(goals) > IN_DOUBT:
            for phrase in own:
                phrase.evidence = []
        said = self._model.likelihood(remark.grade, goals)
        told = self._told(remark, cues, facts)
        priors = self._given(remark, cell) * told
        odds = priors @ said

        evaluation = _describe(remark, cues, facts, text)
        if cell:
            evaluation.actor, evaluation.about = cell.actor, f"{cell.slice}.{cell.variable}"
            if self._relevance(remark) and not any(p.evidence and _overlaps(p, remark) for p in own):
                for judged in self._with_alongside(cell):
                    evaluation.evidence += self._evidence(judged, self._given(remark, judged) * told @ said)
        return Heard(evaluation, goals, priors / odds[:, None], cell)

    def _given(self, remark: Remark, cell: Cell | None) -> Array:
        """P(s | x)."""
        if not cell:
            return self._usual[None]
        relevance = self._relevance(remark)
        return relevance * self._tables[cell.variable] + (1 - relevance) * self._usual

    def _told(self, remark: Remark, cues: Iterable[str], facts: list[Ground]) -> Array:
        """How likely these facts and cues are in each state s."""
        polarity = POLARITY[remark.grade]
        doubt = prod(self._cues[name].doubt for name in cues) if self._irony else 1
        return np.asarray(
            self._good_facts ** balance(facts, polarity) * doubt ** (self._polarity * polarity < 0)
        )

    def _with_alongside(self, cell: Cell) -> list[Cell]:
        """A verdict on today's policy is one on its outcome too, and the other way round."""
        other = self._cells.alongside.get(f"{cell.slice}.{cell.variable}", "")
        when, _, variable = other.partition(".")
        if variable not in self._tables:
            return [cell]
        return [cell, Cell(cell.actor, SLICES[SLICES.index(when)], variable)]

    def _goals(self, strengths: dict[str, float]) -> dict[str, float]:
        goals = self._model.definition.goals
        odds = prod(self._cues[name].odds ** strength for name, strength in strengths.items())
        return goals | {"arousal": goals["arousal"] * odds * self._irony}

    def _cell(self, remark: Remark) -> Cell | None:
        concept, scope, cells = remark.concept, remark.scope, self._cells
        fitting = (cell for frame, cell in cells.subjects.items() if concept and concept.is_a(frame))
        of_deed = any({word.lower, word.lemma} & self._deeds for word in (remark.top, *remark.words))
        when, variable = next(fitting, cells.deed if of_deed else cells.situation).split(".")
        if variable not in self._tables:
            return None
        time = SLICES.index("next" if scope.modality != "actual" else when)
        return Cell(remark.actor, SLICES[SLICES.index("now") - scope.lag if scope.lag else time], variable)

    def _relevance(self, remark: Remark) -> float:
        """The chance that the thing judged goes as the cell does."""
        weight = remark.concept.entry.weight if remark.concept else self._cells.situation_weight
        return min(weight, 1) * prod(self._cues[name].trust for name in remark.cues)

    def _evidence(self, cell: Cell, odds: Array) -> list[Evidence]:
        actor, when, variable = cell
        ratio = float(odds.max() / odds.min())
        if ratio < NEGLIGIBLE:
            return []
        likelihood = dict(
            zip(self._states[variable], (odds / odds.sum()).round(4).clip(1e-4).tolist(), strict=True)
        )
        weight = round(min(log(ratio) / FULL_OBSERVATION, 1), 3)
        return [
            Evidence(
                actor=actor,
                slice=when,
                variable=variable,
                likelihood=likelihood,
                map="evaluation",
                weight=weight,
            )
        ]

    def _row(self, weights: dict[str, float]) -> Array:
        total = sum(weights.values())
        return np.array([weights[state] / total for state in self._model.states])


def _feeling(goals: dict[str, float]) -> float:
    return goals["arousal"] / sum(goals.values())


def _weighed_cues(remark: Remark, breath: Breath, facts: list[Ground]) -> dict[str, float]:
    """Each cue that holds, with how fully it does."""
    cues = dict.fromkeys(remark.cues + ["contrast"] * breath.contrasted, 1.0)
    polarity = POLARITY[remark.grade]
    agreement = balance(facts, polarity) * polarity
    if abs(agreement) > TELLING:
        cues["clash" if agreement < 0 else "agreement"] = min(abs(agreement) / TELLING / 2, 1)
    return cues


def _describe(remark: Remark, cues: Iterable[str], facts: list[Ground], text: str) -> Evaluation:
    """The listener's view is left empty until the network has run."""
    polarity, (start, end) = POLARITY[remark.grade], remark.span
    against = sorted((fact for fact in facts if fact.tone * polarity < 0), key=lambda fact: -abs(fact.tone))
    clash = "clash: " + ", ".join(
        dict.fromkeys(" ".join(fact.words.split()) for fact in against[:CLASHES_NAMED])
    )
    return Evaluation(
        start=start,
        end=end,
        word=text[start:end],
        sentence=remark.sentence.span,
        literal=remark.grade,
        about="",
        subject=text[slice(*phrase_span(remark.subject))] if remark.subject else None,
        speaker=text[slice(*phrase_span(remark.speaker))] if remark.speaker else None,
        cues=[clash if name == "clash" else name for name in cues],
        state={},
        valence={},
        arousal={},
        goal={},
        irony=0,
    )


def _own_phrases(remark: Remark, grounds: Grounds) -> list[Told]:
    """The images and claims that are part of the verdict: "triumph", or "worked" in "worked wonderfully"."""
    head, polarity = remark.qualifies, POLARITY[remark.grade]
    start, end = remark.span
    return [
        phrase
        for phrase in grounds.within(start - LONGEST_EXPRESSION, end + LONGEST_EXPRESSION)
        if _overlaps(phrase, remark)
        or (head and phrase.start <= head.start < phrase.end and grounds.tone(phrase) * polarity > 0)
    ]


def _overlaps(phrase: Told, remark: Remark) -> bool:
    start, end = expression(phrase)
    return start < remark.span[1] and remark.span[0] < end
