"""Which of several economies a phrase is about."""

import pytest


@pytest.mark.parametrize(
    ("marked", "concept"),
    [
        ("Peruvian exports are soaring, while Chilean ones are [tumbling].", "exports"),
        ("The Peruvian economy is booming, but the Chilean one has [stalled].", "economy"),
        ("Peru's exports are soaring; those of Chile are [tumbling].", "exports"),
    ],
)
def test_one_and_those_take_the_noun_before_and_keep_their_own_country(phrase, marked, concept):
    found = phrase(marked)
    assert (found.features.roles["theme"].concept, found.actor) == (concept, "CHL")


@pytest.mark.parametrize(
    "marked",
    [
        "Peru's exporters worry about a Chile [deep] in recession.",
        "Peru's banks are nervous about a Chile [knee-deep] in recession.",
        "It is the Chileans, not the thriving Peruvians, who have [tumbled] into recession.",
        "It is Chile, not Peru, that has [slid] into recession.",
    ],
)
def test_a_modifier_or_cleft_is_about_the_country_that_it_describes(phrase, marked):
    assert phrase(marked).actor == "CHL"


def test_the_same_story_repeats_the_event(phrase):
    found = phrase("Inflation is soaring in Peru. It is the same [story] in Chile.")
    assert (found.features.construction, found.actor) == ("ellipsis", "CHL")


@pytest.mark.parametrize(
    "text",
    [
        "Unemployment is {soaring} in Peru; in Chile it is [tumbling].",
        "In Peru inflation is {soaring}, while in Chile it is [cooling].",
    ],
)
def test_joined_clauses_keep_their_own_countries(phrase, text):
    first = text.replace("[", "").replace("]", "").replace("{", "[").replace("}", "]")
    assert phrase(first).actor == "PER"
    assert phrase(text.replace("{", "").replace("}", "")).actor == "CHL"


@pytest.mark.parametrize(
    "marked",
    [
        "The risks include a hard landing for the Chinese economy, high oil prices and a housing [slump].",
        "The risks include a hard landing for the Chinese economy. Growth could [stall].",
        "The deficit with China has [soared].",
        "The currency's [battering] in European trading alarmed investors.",
        "Ministers have asked for an EU [bailout].",
        "Europe's fifth largest economy has [stalled].",
        "The highest inflation in the European Union is still [soaring].",
    ],
)
def test_a_country_named_in_passing_does_not_take_over(phrase, marked):
    assert phrase(f"Spain's economy is in trouble.\n\n{marked}").actor == "ESP"


@pytest.mark.parametrize(
    "marked",
    [
        "Chile's economy has stalled. Exports have [plunged].",
        "Aid has revived Chile's economy. Exports have [soared].",
        "Chilean exports and imports have [plunged].",
        "In Chile, growth has stalled and exports have [plunged].",
    ],
)
def test_a_country_that_leads_a_clause_does(phrase, marked):
    assert phrase(f"Spain's economy is booming, says Spain's central bank.\n\n{marked}").actor == "CHL"


def test_a_name_that_two_places_share_does_not_take_over(phrase):
    marked = "The US economy is booming.\n\nGeorgia was an exception, and elsewhere hiring [soared]."
    assert phrase(marked).actor == "USA"


def test_the_unit_of_a_sum_is_no_economy(analysis_of):
    assert analysis_of("Greece got a 110 billion euro bailout.").actors == ["GRC"]
    assert analysis_of("Spain launched a 70 billion euro stimulus package.").actors == ["ESP"]


def test_an_editors_insertion_is_part_of_its_sentence(belief):
    text = """"[Chile] has fallen into [a] recession," he said."""
    assert belief(text, "now.economic_state=recession", "CHL") > 0.5


def test_a_state_that_is_only_conceded_is_not_where_the_subject_is(belief):
    text = "Peru is growing in spite of the recession in Chile."
    assert belief(text, "now.economic_state=recession", "PER") < 0.2
    assert belief(text, "now.economic_state=recession", "CHL") > 0.5


def test_the_unit_of_a_price_does_not_own_it(analysis_of):
    assert analysis_of("The dollar fell to 105 yen.").actors[0] == "USA"


def test_a_provincial_city_places_a_story(analysis_of):
    assert analysis_of("Factories in Brno are cutting jobs as orders dry up.").actors == ["CZE"]


def test_a_verb_tagged_as_a_noun_keeps_its_own_subject(phrase):
    text = "China's property crisis is dragging down growth, while India [powers] ahead."
    assert {item.actor for item in phrase(text).evidence} == {"IND"}


@pytest.mark.parametrize(
    ("text", "spared"),
    [
        ("Every Nordic economy except Iceland is in recession.", ["ISL"]),
        ("Apart from South Korea and the Philippines, Asia is in recession.", ["KOR", "PHL"]),
        ("The euro zone, excluding Germany, has slid into recession.", ["DEU"]),
    ],
)
def test_an_economy_that_is_excepted_takes_part_but_gets_no_evidence(analysis_of, text, spared):
    analysis = analysis_of(text)
    assert set(spared) <= set(analysis.actors[1:]) - analysis.evidence().keys()


def test_an_economy_that_is_excepted_keeps_its_own_clause(phrase):
    assert phrase("Growth is strong everywhere except in Japan, where output is [sinking].").actor == "JPN"


@pytest.mark.parametrize("verb", ["excluding", "barring"])
def test_an_economy_that_is_shut_out_of_something_is_not_excepted(phrase, verb):
    assert phrase(f"Rules {verb} Iran from the banking system have [wrecked] the economy.").actor == "IRN"


@pytest.mark.parametrize(
    ("text", "actor"),
    [
        ("Brazil's Congress approved spending cuts.", "BRA"),
        ("Argentina's president sent a bill to Congress. Congress approved spending cuts.", "ARG"),
        ("China is worried. Congress approved spending cuts.", "USA"),
        ("Poland was the fastest-growing economy in the European Union.", "POL"),
        ("Europe's biggest economy is losing steam.", "DEU"),
        ("The world's second-largest economy is losing steam.", "UNK"),
    ],
)
def test_a_congress_or_a_ranking_goes_to_the_right_economy(analysis_of, text, actor):
    assert list(analysis_of(text).evidence())[-1] == actor


@pytest.mark.parametrize(
    ("text", "protectionists"),
    [
        ("Vietnam faces a steep tariff on its exports.", set()),
        ("Switzerland was hit with a steep tariff.", set()),
        ("Peru hit Chile with a steep tariff.", {"PER"}),
        ("Peru slapped a steep tariff on steel.", {"PER"}),
        ("American consumers face higher tariffs.", {"USA"}),
    ],
)
def test_a_tariff_is_not_its_victims_policy(analysis_of, text, protectionists):
    evidence = analysis_of(text).evidence()
    assert {
        actor for actor in evidence if any(e.variable == "policy" for e in evidence[actor])
    } == protectionists


def test_what_a_foreign_tariff_hits_is_not_its_makers(phrase):
    assert phrase("Mexico's economy shrinks as U.S. tariffs [hammer] exports").actor == "MEX"


def test_a_figure_compared_with_another_countrys_is_that_countrys(phrase):
    found = phrase("Norway's unemployment is 3%, compared with more than [12%] in Spain.")
    assert {item.actor for item in found.evidence} == {"ESP"}


def test_a_sum_in_euros_is_not_the_euro_area(analysis_of):
    assert analysis_of("Spain unveils 30bn euro squeeze to tackle deficit").actors == ["ESP"]
