"""Figures worked out on paper, for readings that are made up."""

import pytest
from scipy.stats import binom

from karma.analysis import Analysis, Evaluation, Evidence, Metaphor, Statement
from karma.belief import load_network
from karma.evaluation.estimates import Bootstrap, reliability
from karma.evaluation.labels import LabelledStory
from karma.evaluation.scoring import Card, commonest_answers

TEXT = "Sales slid, prices rose and jobs sank as a storm hit. Splendid, lovely, awful and grim."


def at(word, **more):
    return {"start": (start := TEXT.index(word)), "end": start + len(word), "word": word, **more}


def metaphor(word, domain="motion", **more):
    return Metaphor(
        **at(word, **more),
        sentence=(0, 1),
        expression=(0, 1),
        lemma=word,
        pos="",
        probability=1,
        domain=domain,
    )


def evaluation(word, irony):
    listener = {name: {} for name in ("state", "valence", "arousal", "goal")}
    return Evaluation(**at(word), **listener, sentence=(0, 1), literal="", about="", irony=irony)


def card(**labels):
    return Card(LabelledStory(**{"text": TEXT, "metaphors": []} | labels))


def values(*cards):
    return {name: figure.value for name, figure in Bootstrap(cards).figures().items()}


def test_identification_domain_and_actor():
    scored = card(
        metaphors=[
            at("slid", domains=["force", "motion"], actor="CHL"),
            at("sank", domains=["liquid"], actor="CHL"),
            at("storm", domains=["weather"]),
            at("hit", domains=["force"]),
            at("grim", domains=["other"]),
        ]
    )
    found = [metaphor("slid", actor="CHL"), metaphor("sank", actor="PER"), metaphor("storm", "weather")]
    scored.metaphors([*found, metaphor("jobs"), metaphor("rose", routine=True)])
    assert values(scored) == pytest.approx(
        {
            "metaphor_precision": 3 / 4,
            "metaphor_recall": 3 / 5,
            "metaphor_f1": 2 / 3,
            "domain_accuracy": 2 / 3,
            "actor_accuracy": 1 / 2,
            "simulated_share": 0,
            "projected_share": 0,
        }
    )
    assert [(miss.fault, miss.word) for miss in scored.misses] == [
        ("domain", "sank"),
        ("not found", "hit"),
        ("not found", "grim"),
        ("not labelled", "jobs"),
        ("actor", "sank"),
    ]


def test_a_corpus_that_lists_its_unscored_words_overrules_the_program():
    scored = card(unscored=[(0, 5)])
    scored.metaphors([metaphor("Sales"), metaphor("rose", routine=True)])
    assert [miss.word for miss in scored.misses] == ["rose"]


def test_beliefs_and_their_calibration():
    asked = {"actor": "CHL", "cell": "now.trend"}
    scored = card(
        beliefs=[
            asked | {"states": ["worsening"], "basis": "metaphor", "kind": "aspect"},
            asked | {"states": ["steady", "worsening"], "basis": "literal", "kind": "fact"},
        ]
    )
    trend = {"worsening": 0.45, "steady": 0.25, "improving": 0.3}
    evidence = Evidence(
        actor="CHL",
        slice="now",
        variable="trend",
        likelihood={"worsening": 0.1, "steady": 0.1, "improving": 0.8},
        map="",
    )
    rose = Statement(**at("rose"), sentence=(0, 1), evidence=[evidence])
    analysis = Analysis(text=TEXT, statements=[rose], beliefs={"CHL": {"now": {"trend": trend}}})
    scored.beliefs(analysis, load_network(), commonest_answers([scored.story]))
    wrong, right = 0.55**2 + 0.25**2 + 0.3**2, 0.3**2 + 0.3**2
    assert values(scored) == pytest.approx(
        {
            "belief_accuracy": 0.5,
            "belief_accuracy_from_metaphor": 0,
            "belief_accuracy_from_literal": 1,
            "belief_accuracy_aspect": 0,
            "belief_accuracy_fact": 1,
            "belief_brier": (wrong + right) / 2,
            "belief_brier_aspect": wrong,
            "belief_brier_fact": right,
        }
    )
    assert [(b.low, b.answers, b.right) for b in reliability([scored])] == [
        (0.2, 3, 0),
        (0.4, 1, 1),
        (0.6, 1, 1),
    ]
    assert [(miss.word, miss.got) for miss in scored.misses] == [("rose", "0.45 for it, 0.30 for improving")]


def test_an_actor_that_was_not_found_is_wrong_however_likely_the_answer():
    states = ["no_growth", "low_growth", "high_growth"]
    scored = card(
        beliefs=[{"actor": "CHL", "cell": "now.economic_state", "states": states, "basis": "literal"}]
    )
    scored.beliefs(Analysis(text=TEXT), load_network(), {"now.economic_state": "recession"})
    assert values(scored)["belief_accuracy"] == values(scored)["belief_accuracy_uncommon"] == 0


def test_irony_is_scored_only_where_it_was_labelled():
    marks = [at("Splendid", ironic=True), at("lovely", ironic=True), at("awful", ironic=False)]
    heard = [
        evaluation("Splendid, ", 0.9),
        evaluation("lovely", 0.5),
        evaluation("awful", 0.8),
        evaluation("grim", 0.7),
    ]
    scored, unlabelled = card(evaluations=marks), card()
    scored.irony(heard)
    unlabelled.irony(heard)
    assert values(unlabelled) == {}
    assert values(scored) == pytest.approx(
        {"irony_precision": 1 / 3, "irony_recall": 1 / 2, "irony_f1": 2 / 5, "irony_accuracy": 1 / 3}
    )


def recalling(stories, of):
    """Two metaphors a story, and both are found in the first few."""
    cards = [card(metaphors=[at(word, domains=["motion"]) for word in ("slid", "sank")]) for _ in range(of)]
    for scored, number in zip(cards, range(of), strict=True):
        scored.metaphors([metaphor("slid"), metaphor("sank")] if number < stories else [])
    return Bootstrap(cards)


def test_intervals_resample_whole_stories_and_are_seeded():
    recall = recalling(50, of=100).figures()["metaphor_recall"]
    assert recall.interval == pytest.approx([end / 100 for end in binom.interval(0.95, 100, 0.5)], abs=0.011)
    assert recall == recalling(50, of=100).figures()["metaphor_recall"]


def test_differences_are_paired():
    change = recalling(45, of=100).figures(recalling(50, of=100))["metaphor_recall"].difference
    assert change.value == pytest.approx(-0.05)
    assert -0.11 < change.interval[0] < change.interval[1] < 0


def test_one_story_gives_no_interval():
    assert recalling(1, of=1).figures()["metaphor_recall"].interval is None
