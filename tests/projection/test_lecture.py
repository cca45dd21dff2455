"""The examples of Narayanan's lecture, with other countries, tenses and near-synonyms."""

import pytest

RECESSION = "economic_state=recession"


@pytest.mark.parametrize(
    ("text", "actor"),
    [
        ("France fell into recession.", "FRA"),
        ("Ghana has slipped into recession.", "GHA"),
        ("Finland tumbles into recession.", "FIN"),
        ("The Thai economy sank into a recession.", "THA"),
        ("Hungary has stumbled into recession.", "HUN"),
    ],
)
def test_falling_in_presupposes_having_been_out(belief, text, actor):
    assert belief(text, f"now.{RECESSION}", actor) > 0.6
    assert belief(text, f"before.{RECESSION}", actor) < 0.4


@pytest.mark.parametrize(
    ("text", "rescued", "rescuer"),
    [
        ("France fell into recession. Pulled out by Germany.", "FRA", "DEU"),
        ("Mexico slid into recession. It was pulled out by Canada.", "MEX", "CAN"),
    ],
)
def test_a_rescue_ends_the_recession_and_spares_the_rescuer(belief, text, rescued, rescuer):
    assert belief(text, f"before.{RECESSION}", rescued) > 0.5
    assert belief(text, f"now.{RECESSION}", rescued) < 0.4
    assert belief(text, f"now.{RECESSION}", rescuer) < 0.4


@pytest.mark.parametrize(
    "text",
    [
        "US Economy on the verge of falling back into recession after moving forward on an anemic recovery.",
        "Italy is on the brink of sliding back into recession after a feeble recovery.",
    ],
)
def test_a_threatened_relapse_spans_all_four_slices(belief, text):
    slices = ("earlier", "before", "now", "next")
    assert [belief(text, f"{when}.{RECESSION}") > 0.5 for when in slices] == [True, False, False, True]


@pytest.mark.parametrize(
    "text",
    [
        "Indian Government stumbling in implementing Liberalization plan.",
        "The Egyptian government stumbled in implementing its privatisation programme.",
        "Vietnam is faltering in carrying out its liberalisation plan.",
    ],
)
def test_a_stumble_is_a_plan_under_way_in_difficulty(belief, text):
    settings = ("now.difficulty=present", "now.policy=liberalization", "now.goal=free_trade")
    for setting in (*settings, "before.status=ongoing"):
        assert belief(text, setting) > 0.5, setting


@pytest.mark.parametrize(
    "text",
    [
        "The Government is taking bold new steps. We are loosening the stranglehold on business, "
        "slashing tariffs and removing obstacles to international trade.",
        "Ghana has taken bold steps. It has loosened the chokehold on business and cut tariffs.",
    ],
)
def test_loosening_a_hold_is_liberalisation_after_protection(belief, text):
    assert belief(text, "now.policy=liberalization") > 0.6
    assert belief(text, "before.policy=protectionism") > 0.5


@pytest.mark.parametrize(
    ("pattern", "more", "less", "setting"),
    [
        ("Nepal's economy is moving at the pace of a {}.", "sprint", "jog", "now.economic_state=high_growth"),
        (
            "Kenya is {} in implementing its reform plan.",
            "stumbling",
            "striding ahead",
            "next.outcome=failure",
        ),
        ("Kenya has {} in implementing its reform plan.", "fallen flat", "stumbled", "next.outcome=failure"),
        ("Kenya's reform stumbled{}.", "", " but has regained its footing", "next.outcome=failure"),
        ("Latvia has {} recession.", "stumbled into", "sidestepped", f"now.{RECESSION}"),
        ("Cuba has taken {} towards a market economy.", "a giant leap", "small steps", "now.progress=most"),
        ("Oman {} out on the road to reform.", "is ready to set", "has set", "now.status=not_started"),
        ("Chad's reform programme is {} track.", "off", "back on", "now.difficulty=present"),
        ("Peru's economy is growing at {} a year.", "7%", "1%", "next.inflation=high"),
    ],
)
def test_a_change_of_image_changes_the_belief(belief, pattern, more, less, setting):
    assert belief(pattern.format(more), setting) > belief(pattern.format(less), setting)


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        ("We are marching towards our goal.", "now.status=ongoing"),
        ("Korea's reform drive has no steam left.", "now.resources=depleted"),
        ("Austerity is bleeding the Portuguese economy.", "now.appraisal=unfavourable"),
        ("Belgium continues its long slide into recession.", "now.trend=worsening"),
        ("Bolivia is on a slippery slope towards protectionism.", "next.policy=protectionism"),
        ("Chad's reform programme is back on track.", "before.difficulty=present"),
    ],
)
def test_an_image_implies_what_it_does_not_say(belief, text, setting):
    assert belief(text, setting) > 0.5
