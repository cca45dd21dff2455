"""Who does what to whom: each construction binds the roles of its x-schema."""

import pytest


def concepts(found):
    return {name: role.concept for name, role in found.features.roles.items()}


@pytest.mark.parametrize(
    ("marked", "construction", "roles"),
    [
        ("Peru's economy [stalled].", "intransitive", {"theme": "economy"}),
        ("Exports [picked] up.", "intransitive", {"theme": "exports"}),
        ("Portugal [slid] into recession.", "intransitive", {"theme": "nation", "landmark": "recession"}),
        (
            "Interest rates are [strangling] the economy.",
            "transitive",
            {"agent": "interest", "theme": "economy"},
        ),
        ("Tariffs [weigh] on exports.", "verb-preposition", {"agent": "barriers", "theme": "exports"}),
        ("The economy was [battered] by the crisis.", "passive", {"agent": "crisis", "theme": "economy"}),
        ("A [shrinking] economy awaits the new cabinet.", "attributive", {"theme": "economy"}),
        ("Chile has a [sickly] economy.", "adjective-noun", {"theme": "economy"}),
        ("The rules are a [stranglehold] on business.", "noun-preposition", {"theme": "business"}),
        ("The [collapse] of exports surprised nobody.", "noun-preposition", {"theme": "exports"}),
        ("The export [slump] surprised nobody.", "compound", {"theme": "exports"}),
        ("The economy is [feeble].", "copula", {"theme": "economy"}),
        ("The economy is a [wreck].", "copula", {"theme": "economy"}),
        ("The economy's [collapse] was swift.", "possessive", {"theme": "economy"}),
        (
            "Japan's [slide] into recession continues.",
            "possessive",
            {"theme": "nation", "landmark": "recession"},
        ),
        ("The economy suffered a [setback].", "support-verb", {"theme": "economy"}),
        ("The economy has run out of [steam].", "intransitive", {"theme": "economy"}),
        ("The government put the reform on [ice].", "idiom", {"agent": "government", "theme": "plan"}),
        ("Peru is in [recession].", "location", {"landmark": "recession"}),
    ],
)
def test_a_construction_binds_its_roles(phrase, marked, construction, roles):
    found = phrase(marked)
    assert found.features.construction == construction
    assert concepts(found).items() >= roles.items()
    assert found.evidence


def test_joined_subjects_are_each_a_theme(phrase):
    roles = phrase("Exports and investment [plunged].").features.roles
    assert [role.text for role in roles.values()] == ["Exports", "investment"]


def test_a_burden_is_named_for_its_cause(phrase):
    assert concepts(phrase("The debt [burden] is heavy."))["agent"] == "debt"


def test_an_idiom_is_one_metaphor_that_spans_its_words(analysis_of):
    text = "The economy has run out of steam."
    [found] = analysis_of(text).metaphors
    assert text[slice(*found.expression)] == "run out of steam"


@pytest.mark.parametrize(
    ("marked", "domain"),
    [
        ("The reform is [stumbling].", "motion"),
        ("Taxes are [strangling] business.", "force"),
        ("Chile has a [sickly] economy.", "health"),
        ("The economy has run out of [steam].", "machine"),
        ("The economy is [crumbling].", "building"),
        ("Banks were [flooded] with cash.", "liquid"),
        ("The economy faces a [storm].", "weather"),
        ("Wage rises could [ignite] inflation.", "fire"),
        ("The government is [fighting] inflation.", "conflict"),
        ("The economy is [withering].", "plant"),
    ],
)
def test_each_domain_is_simulated_and_mapped(phrase, marked, domain):
    found = phrase(marked)
    assert found.domain == domain
    assert found.simulation and found.mappings


def test_worn_words_are_marked_routine(phrase):
    assert phrase("Exports [rose].").routine
    assert not phrase("Exports [rocketed].").routine


@pytest.mark.parametrize("case", [str, str.title, str.upper])
@pytest.mark.parametrize(
    ("marked", "actor", "theme", "setting"),
    [
        ("Sweden [slips] into recession as exports stall", "SWE", "nation", "now.economic_state=recession"),
        ("Sweden slips into recession as exports [stall]", "SWE", "exports", "now.difficulty=present"),
        ("Kenya [axes] privatisation plan", "KEN", "liberalisation", "now.status=abandoned"),
        ("Inflation [soars] in Turkey", "TUR", "inflation", "now.inflation_trend=rising"),
        ("Chilean economy [battered] by drought", "CHL", "economy", "now.difficulty=present"),
    ],
)
def test_a_headline_reads_alike_in_any_case(phrase, lean, case, marked, actor, theme, setting):
    found = phrase(case(marked))
    assert found.features.headline
    assert (found.actor, concepts(found)["theme"]) == (actor, theme)
    assert f"[{found.word}]" in case(marked)
    assert lean(case(marked), setting) > 0


def test_only_the_first_line_is_a_headline(analysis_of):
    found = analysis_of("Exports plunge\n\nThe economy stalled in the spring.").metaphors
    assert [one.features.headline for one in found] == [True, False]
