"""What the shipped network must believe, however its numbers are tuned."""

import numpy as np
import pytest

from karma.analysis import SLICES
from karma.belief import Query


def test_every_edge_has_a_reason(network):
    assert all(reason for _, _, reason in network.definition.edges())


def test_with_no_evidence_every_slice_is_alike(network):
    prior = network.prior()
    for when in SLICES:
        for name, distribution in prior[when].items():
            assert distribution == pytest.approx(prior["now"][name], abs=0.03)


def test_goal_follows_policy(network):
    query = Query(network=network).given({"now.policy": "liberalization"})
    assert query.belief("now.goal")["free_trade"] == pytest.approx(0.9)


@pytest.mark.parametrize(
    ("settings", "cell", "state", "least"),
    [
        ({"now.unemployment_trend": "falling"}, "now.trend", "improving", 0.6),
        ({"now.inflation_trend": "rising"}, "now.inflation", "high", 0.5),
        ({"now.economic_state": "recession"}, "now.difficulty", "present", 0.8),
        ({"now.economic_state": "high_growth"}, "now.difficulty", "absent", 0.8),
        ({"now.status": "ongoing", "now.difficulty": "absent"}, "next.outcome", "success", 0.65),
    ],
)
def test_what_follows(network, settings, cell, state, least):
    assert Query(network=network).given(settings).belief(cell)[state] > least


@pytest.mark.parametrize(
    ("cause", "more", "less", "cell", "state"),
    [
        ("now.economic_state", "high_growth", "low_growth", "next.inflation", "high"),
        ("now.stance", "neutral", "tightening", "next.economic_state", "high_growth"),
        ("now.difficulty", "absent", "present", "next.outcome", "success"),
    ],
)
def test_causes_push_the_right_way(network, cause, more, less, cell, state):
    query = Query(network=network)
    assert query.do({cause: more}).belief(cell)[state] > query.do({cause: less}).belief(cell)[state] + 0.01


def test_a_story_can_dip_twice(network, says):
    course = {"earlier": "recession", "before": "low_growth", "now": "recession"}
    beliefs = network.infer("USA", [says(f"{when}.economic_state={s}", 50) for when, s in course.items()])
    assert all(beliefs[when]["economic_state"][state] > 0.6 for when, state in course.items())


def test_a_recession_outlasts_the_month_and_is_as_common_as_in_a_story(network):
    columns = network.columns["economic_state"]
    likelihoods = np.ones((1, 100, network.engine.width))
    likelihoods[0, -3, columns] = [1, 0, 0, 0]
    recession = network.monthly.marginals(likelihoods, smooth=False)[0, :, columns.start]
    assert recession[-4] == pytest.approx(network.prior()["now"]["economic_state"]["recession"], abs=0.02)
    assert recession[-1] > 0.5
