"""Negations that deny nothing, denials without a "not", and counterfactuals."""

import pytest


def reading(features):
    return features.negated, features.modality


@pytest.mark.parametrize(
    "marked",
    [
        "Peru's exports have never been [stronger].",
        "Never has Peru's economy been in better [shape].",
        "Peru's exports have never [grown] so fast.",
        "Peru's inflation could hardly be [higher].",
        "The outlook for Peru's economy could not be [gloomier].",
        "Peru's exports could scarcely be [climbing] any faster.",
    ],
)
def test_a_negation_with_a_comparative_affirms(phrase, marked):
    assert reading(phrase(marked).features) == (False, "actual")


@pytest.mark.parametrize(
    "marked",
    [
        "Peru's inflation never [rose] higher than 3%.",
        "Peru never [cut] this tax.",
        "Peru's exports never [recovered], so it borrowed.",
        "Peru's exports could not [grow] faster because of the drought.",
    ],
)
def test_other_negations_near_a_comparative_still_deny(phrase, marked):
    assert phrase(marked).features.negated


@pytest.mark.parametrize(
    "marked",
    [
        "But for the copper price, Peru's economy would be [shrinking].",
        "Without the loan, Peru would now be [stuck] in recession.",
        "Had it not been for the loan, Peru's exports would be [sliding].",
        "Were it not for oil, Norway would be [sliding] into recession.",
        "If only Peru's exports were [soaring].",
    ],
)
def test_what_would_be_so_now_is_not(phrase, marked):
    assert reading(phrase(marked).features) == (False, "counterfactual")


@pytest.mark.parametrize(
    "marked",
    [
        "Peru would not be in [recession] if it had saved more.",
        "Peru's exports would not have [collapsed] without the strike.",
        "Had Peru not [slashed] tariffs, prices would have soared.",
        "If Peru had not [slashed] tariffs, prices would have soared.",
    ],
)
def test_a_negated_counterfactual_is_a_fact(phrase, marked):
    assert reading(phrase(marked).features) == (False, "actual")


@pytest.mark.parametrize(
    ("marked", "read"),
    [
        ("Without a deal, Peru's exports would [collapse].", (False, "forecast")),
        ("It said that talks would end if Peru had not [slashed] tariffs by June.", (True, "conditional")),
    ],
)
def test_an_open_condition_is_not_counterfactual(phrase, marked, read):
    assert reading(phrase(marked).features) == read


@pytest.mark.parametrize(
    "marked",
    [
        "Few would deny that Peru's exports are [soaring].",
        "The minister did not deny that exports had [collapsed].",
        "There is no doubt that Peru's exports are [soaring].",
        "There is little doubt that Peru's exports are [soaring].",
        "Nobody has been able to stop prices from [soaring].",
    ],
)
def test_two_negations_affirm(phrase, marked):
    assert reading(phrase(marked).features) == (False, "actual")


def test_what_is_not_ruled_out_is_possible(phrase):
    assert reading(phrase("The bank did not rule out [raising] rates.").features) == (False, "possible")
    assert reading(phrase("The bank ruled out [raising] rates.").features) == (True, "forecast")


@pytest.mark.parametrize(
    ("marked", "aspect"),
    [
        ("The central bank has finished [raising] rates.", "terminative"),
        ("The central bank has not yet finished [raising] rates.", "continuative"),
        ("The central bank is not done [cutting] rates.", "continuative"),
        ("Share prices finished [higher].", "perfective"),
        ("The loan will be used to [stimulate] the economy.", "perfective"),
        ("Peru's deficit nearly [doubled].", "perfective"),
        ("Peru is almost certain to [fall] into recession.", "perfective"),
        ("Peru is all but sure to [fall] into recession.", "perfective"),
    ],
)
def test_a_word_of_aspect_counts_only_in_that_use(phrase, marked, aspect):
    assert phrase(marked).features.aspect == aspect


@pytest.mark.parametrize(
    "marked",
    [
        "Fears of a [recession] in Peru were unfounded.",
        "The risk of a [recession] has receded.",
        "The figures dispelled fears of a [recession].",
        "The [recession] never arrived.",
        "The [slump] in exports failed to materialise.",
        "Peru's economy has not run into any [headwinds].",
        "Peru's reserves are anything but [drained].",
        "Peru's exports are not [soaring]; they have not moved.",
    ],
)
def test_a_denial_may_stand_far_from_its_event(phrase, marked):
    assert phrase(marked).features.negated


@pytest.mark.parametrize(
    "marked",
    ["Fears of a [recession] have not receded.", "The figures failed to dispel fears of a [recession]."],
)
def test_a_fear_that_is_not_dispelled_stands(phrase, marked):
    assert reading(phrase(marked).features) == (False, "possible")


def test_to_finish_what_has_a_goal_is_to_reach_it(phrase):
    assert phrase("Peru has [finished] implementing its reform.").xschema == "arrive"
    assert phrase("Peru has finished [tearing] down its tariffs.").features.aspect != "terminative"


def test_what_was_not_curbed_goes_on(phrase):
    assert phrase("Peru has failed to [curb] soaring prices.").features.negated
    assert not phrase("Peru has failed to curb [soaring] prices.").features.negated
    assert not phrase("Peru's [soaring] inflation refuses to come down.").features.negated
    assert phrase("Peru has not seen [falling] prices.").features.negated


def test_an_ill_that_no_longer_harms_is_over(phrase, analysis_of):
    assert phrase("Peru is no longer plagued by [high] inflation.").features.aspect == "terminative"
    assert phrase("Peru is not plagued by its [high] inflation.").features.aspect == "perfective"
    told = analysis_of("Peru is no longer plagued by high inflation.").statements
    assert not [
        one for one in told if "inflation high" in one.features.gists and one.features.aspect != "terminative"
    ]


def test_a_small_risk_is_no_forecast_of_the_thing(belief):
    assert belief("There is little risk of recession in Peru.", "next.economic_state=recession") < 0.15


@pytest.mark.parametrize(
    "marked",
    [
        "Peru's inflation is [falling], though not by much.",
        "Peru's food prices [rose] in May but not in June.",
        "Unemployment [fell] in Spain, not in Italy.",
        "Inflation is [high] in Spain but not in Italy.",
    ],
)
def test_a_negated_afterthought_leaves_the_event_standing(phrase, marked):
    assert reading(phrase(marked).features) == (False, "actual")


def test_a_negated_place_denies_the_event_of_that_economy(belief):
    text = "Inflation is high in Spain but not in Italy."
    assert belief(text, "now.inflation=high", "ESP") > 0.5 > 0.2 > belief(text, "now.inflation=high", "ITA")


def test_nor_negates_a_participle_that_was_taken_for_a_noun(phrase):
    assert phrase("Latvia's economy is neither growing nor [shrinking].").features.negated


@pytest.mark.parametrize("governor", ["was forced to", "has been obliged to", "decided to", "chose to"])
def test_what_one_was_made_or_chose_to_do_is_done(phrase, governor):
    assert reading(phrase(f"Peru {governor} [scrap] its tax reform.").features) == (False, "actual")


@pytest.mark.parametrize(
    "marked",
    [
        "At no point did Peru [shelve] its reform.",
        "It is inconceivable that Peru's exports are [shrinking].",
        "Few believe that Peru's exports are [recovering].",
        "Peru's plan has little chance of [succeeding].",
        "Peru is not weighed down by [high] unemployment.",
    ],
)
def test_a_denial_need_not_hang_from_the_event(phrase, marked):
    assert phrase(marked).features.negated


@pytest.mark.parametrize(
    "marked",
    [
        "Peru could not avoid [sliding] into recession.",
        "Peru's exports must have [fallen].",
        "China has not escaped [falling] prices.",
    ],
)
def test_what_could_not_be_helped_or_must_have_been_is_a_fact(phrase, marked):
    assert reading(phrase(marked).features) == (False, "actual")


def test_barriers_stand_until_they_are_really_torn_down(belief):
    closed = "now.policy=protectionism"
    assert belief("Peru was urged to tear down its import barriers.", closed) > 0.5
    assert belief("Peru tore down its import barriers.", closed) < 0.3


def test_a_harm_that_failed_does_not_leave_the_economy_flat(belief):
    assert (
        belief("The strikes failed to blow France's economy off course.", "now.economic_state=no_growth")
        < 0.3
    )
