"""Whose economy is meant, and what a sentence leaves to the ones before it."""

import pytest

from karma.errors import KarmaError

RECESSION = "now.economic_state=recession"


@pytest.mark.parametrize(
    ("text", "actors"),
    [
        ("Uganda's economy stalled.", ["UGA"]),
        ("The Swedish economy stalled.", ["SWE"]),
        ("The U.S. economy stalled.", ["USA"]),
        ("The euro zone slid into recession.", ["EMU"]),
        ("Tokyo is slashing tariffs.", ["JPN"]),
        ("The Bundesbank slammed on the brakes.", ["DEU"]),
        ("The zloty plunged.", ["POL"]),
        ("Merkel is slashing tariffs.", ["DEU"]),
        ("Growth stalled in Spain and Italy.", ["ESP", "ITA"]),
        ("The economy stalled.", ["UNK"]),
        ("We are marching towards our goal.", ["UNK"]),
    ],
)
def test_actors(analysis_of, text, actors):
    assert analysis_of(text).actors == actors


def test_two_economies_keep_their_own_evidence(analysis_of):
    analysis = analysis_of("Peru's economy is booming, while Chile's economy is collapsing.")
    assert [found.actor for found in analysis.metaphors] == ["PER", "CHL"]
    assert analysis.outlook["PER"] > 0 > analysis.outlook["CHL"]


@pytest.mark.parametrize("given", ["KEN", "ken", "Kenya"])
def test_a_given_actor_fills_in_where_the_text_is_silent(reader, given):
    assert reader.analyze("The economy stalled.", actor=given).actors == ["KEN"]


def test_a_given_actor_has_beliefs_but_does_not_override_the_text(reader):
    analysis = reader.analyze("Peru's economy stalled.", actor="KEN")
    assert analysis.metaphors[0].actor == "PER"
    assert analysis.support["KEN"]["now"]["trend"] == "prior"


def test_an_unknown_actor_is_refused_with_the_nearest(reader):
    with pytest.raises(KarmaError, match=r"unknown actor 'KENN'.*KEN"):
        reader.analyze("The economy stalled.", actor="KENN")


@pytest.mark.parametrize(
    ("marked", "concept", "actor"),
    [
        ("Peru's economy grew for years. Now it is [stalling].", "economy", "PER"),
        ("Peru's exports were strong. Then they [plunged].", "exports", "PER"),
        ("Peru launched a reform. It has [stalled].", "plan", "PER"),
        ("Peru raised tariffs. The country [slid] into recession.", "nation", "PER"),
        ("Peru fell into recession. Chile [pulled] it out.", "nation", "PER"),
        ("Peru fell into recession. [Pulled] out by Chile.", "nation", "PER"),
        ("Peru's economy is booming, but Chile's is [stalling].", "economy", "CHL"),
    ],
)
def test_a_pronoun_or_gap_takes_its_antecedent(phrase, marked, concept, actor):
    found = phrase(marked)
    assert (found.features.roles["theme"].concept, found.actor) == (concept, actor)


@pytest.mark.parametrize(
    ("text", "shares_it"),
    [
        ("Peru has fallen into recession, and so has Chile.", True),
        ("Peru has fallen into recession. Chile has not.", False),
    ],
)
def test_ellipsis_repeats_the_event_for_another_actor(belief, text, shares_it):
    assert belief(text, RECESSION, "PER") > 0.5
    assert (belief(text, RECESSION, "CHL") > 0.5) == shares_it


@pytest.mark.parametrize(
    ("sequel", "stands"),
    [("They were wrong.", False), ("That report was false.", False), ("They were not wrong.", True)],
)
def test_a_retraction_withdraws_the_evidence_but_not_the_metaphor(phrase, sequel, stands):
    found = phrase(f"Analysts said Peru had [fallen] into recession. {sequel}")
    assert bool(found.evidence) == stands


def test_a_retraction_reaches_only_the_last_claim(phrase):
    assert phrase("Inflation [soared]. Analysts said exports had plunged. They were wrong.").evidence


@pytest.mark.parametrize(
    ("text", "actor", "cell", "state"),
    [
        ("Peru raised interest rates; Chile did the opposite.", "CHL", "stance", "easing"),
        ("Peru is in recession, and so is Chile.", "CHL", "economic_state", "recession"),
        ("Peru dodged a recession. Chile was not so lucky.", "CHL", "economic_state", "recession"),
        ("Peru is pressing on with its reform, but Chile has ditched its own.", "CHL", "status", "abandoned"),
        (
            "Peru is growing, but its rival Chile has sunk into recession.",
            "CHL",
            "economic_state",
            "recession",
        ),
        ("Peru fell into recession. China has lifted it out.", "PER", "trend", "improving"),
        ("Is Peru in recession? Yes.", "PER", "economic_state", "recession"),
    ],
)
def test_a_clause_may_lean_on_the_one_before(reader, text, actor, cell, state):
    belief = reader.analyze(text).beliefs[actor]["now"][cell]
    assert max(belief, key=belief.get) == state


@pytest.mark.parametrize(
    ("text", "cell", "state"),
    [
        ("Peru's central bank decided against raising interest rates.", "stance", "tightening"),
        ("Peru's economy has stopped deteriorating.", "trend", "worsening"),
        ("It is untrue that Peru has fallen into recession.", "economic_state", "recession"),
        ("Peru used to be mired in recession.", "economic_state", "recession"),
    ],
)
def test_a_denial_counts_against_what_it_denies(reader, text, cell, state):
    assert (
        reader.analyze(text).beliefs["PER"]["now"][cell][state]
        < reader.network.prior("PER")["now"][cell][state]
    )


def test_doing_the_same_again_does_not_withdraw_the_first_time(phrase):
    assert phrase("Peru's central bank [raised] rates in May. It did the same in June.").evidence


def test_a_gist_is_told_of_each_economy_in_a_joint_subject(belief):
    text = "Chile and Peru have both been plunged into recession by cheap copper."
    chile, peru = (belief(text, "now.economic_state=recession", actor) for actor in ("CHL", "PER"))
    assert peru == pytest.approx(chile, abs=0.02)


def test_a_bare_in_leads_back_to_the_last_state(phrase):
    fall = phrase("Peru climbed out of recession in May. It has now [slipped] back in.").features
    assert (fall.path, fall.roles["landmark"].concept) == ("into", "recession")


def test_to_leave_something_else_is_not_to_leave_the_state(belief):
    assert belief("Peru fell into recession, leaving many people poorer.", RECESSION) > 0.5


def test_the_former_and_the_latter(belief):
    text = "Peru and Chile differ, for the former is booming and the latter is in recession."
    assert belief(text, RECESSION, "CHL") > 0.5 > belief(text, RECESSION, "PER")


def test_an_ill_spreads_to_another_economy(belief):
    assert belief("Peru's recession has spread to Chile.", RECESSION, "CHL") > 0.5


def test_a_policy_belongs_to_whoever_made_it(phrase):
    assert phrase("Peru has protested against the tariff [wall] erected by Chile.").actor == "CHL"


def test_did_just_that_answers_a_question(belief):
    asked = "Traders wondered whether Peru's central bank would raise interest rates."
    tight = "now.stance=tightening"
    assert belief(f"{asked} On Friday it did just that.", tight) > 0.5 > belief(asked, tight)


def test_the_opposite_is_reversed_once(belief):
    text = "Unemployment was supposed to climb in Peru. It has done precisely the opposite."
    assert belief(text, "now.unemployment_trend=falling") > 0.5


@pytest.mark.parametrize(
    "sequel",
    [
        "The former is booming. The latter is in recession.",
        "The first is booming. The second has sunk into recession.",
        "Peru is booming. Its neighbour has sunk into recession.",
    ],
)
def test_one_of_two_economies_is_followed_across_sentences(belief, sequel):
    text = f"Peru and Chile could not be less alike. {sequel}"
    assert belief(text, RECESSION, "CHL") > 0.5 > belief(text, RECESSION, "PER")


def test_the_second_of_something_else_is_no_economy(phrase):
    assert (
        phrase("Peru has two worries about trade with Chile. The second is [soaring] prices.").actor == "PER"
    )


def test_there_is_the_economy_last_named(phrase):
    assert phrase("Peru is booming. Few are so cheerful in Chile. Output there has [shrunk].").actor == "CHL"


@pytest.mark.parametrize(
    ("first", "sequel", "shares_it"),
    [
        ("is", "Chile, too.", True),
        ("is", "Not so in Chile.", False),
        ("is not", "Nor Chile.", False),
        ("is not", "Not so Chile.", True),
    ],
)
def test_a_name_with_no_verb_repeats_or_denies(belief, first, sequel, shares_it):
    assert (belief(f"Peru {first} in recession. {sequel}", RECESSION, "CHL") > 0.5) == shares_it


def test_a_name_with_no_verb_keeps_the_forecast_a_forecast(belief):
    text = "Peru is expected to sink into recession. Chile, too."
    assert belief(text, "next.economic_state=recession", "CHL") > 0.5 > belief(text, RECESSION, "CHL")


def test_a_pronoun_reaches_past_a_short_aside(phrase):
    found = phrase("Peru escaped recession in May. The relief was brief. It has now [fallen] back in.")
    assert found.features.roles["landmark"].concept == "recession"


def test_it_is_not_a_plural(phrase):
    assert phrase("Peru's economy was flat. Then the tourists came, and it [soared].").evidence


def test_a_forecast_that_came_true_is_a_fact(belief):
    feared = "Analysts warned that Peru would fall into recession."
    assert belief(f"{feared} It has come true.", RECESSION) > 0.5 > belief(feared, RECESSION)


def test_an_echo_reaches_past_a_short_aside(phrase):
    found = phrase("Analysts warned that Peru would fall into recession. Few listened. It has [come] true.")
    assert found.features.roles["landmark"].concept == "recession"


@pytest.mark.parametrize(
    ("sequel", "stands"),
    [
        ("They spoke too soon.", False),
        ("In fact it grew strongly.", False),
        ("They did not speak too soon.", True),
        ("In fact its exports rose.", True),
    ],
)
def test_a_correction_withdraws_only_what_it_contradicts(phrase, sequel, stands):
    assert bool(phrase(f"Officials said Peru's economy had [shrunk]. {sequel}").evidence) == stands
