"""The tagger's reading of a sentence, and how it joins the grammar's."""

from itertools import pairwise

import pytest

from karma import load
from karma.errors import KarmaError

UNLISTED = "Kenya's factories are letting people go."
STUMBLE = "Peru's exports tumbled."


def gist_evidence(analysis):
    return [item for phrase in analysis.phrases() for item in phrase.evidence if item.map == "gist"]


def test_a_statement_that_the_grammar_misses_is_simulated_and_gives_evidence(analysis_of, belief):
    found = [one for one in analysis_of(UNLISTED).statements if "jobs falling" in one.features.gists]
    assert found[0].simulation.now["falling"] == 1
    assert belief(UNLISTED, "now.unemployment_trend=rising", "KEN") > 0.5


def test_two_readings_of_a_word_are_one_phrase(analysis_of):
    [phrase] = analysis_of(STUMBLE).phrases()
    assert phrase.features.gists[0].startswith("exports")
    assert {"gist", "falling-is-less"} <= {item.map for item in phrase.evidence}


def test_an_images_own_schema_counts_for_more_than_its_gist(phrase):
    evidence = [e for e in phrase("Peru is [stumbling] in its land reform.").evidence if e.slice == "now"]
    assert max(evidence, key=lambda item: item.weight).map != "gist"


def test_a_pronoun_takes_its_topic_from_the_sentence_before(phrase):
    told = "{} has been high for years. It is now [falling] fast."
    assert phrase(told.format("Spain's unemployment")).features.gists[0].startswith("unemployment")
    assert phrase(told.format("Spain's inflation")).features.gists[0].startswith("inflation")


def test_a_retraction_withdraws_the_gist_too(analysis_of, phrase):
    assert gist_evidence(analysis_of("Analysts said that Peru's exports had tumbled."))
    assert not phrase("Analysts said that Peru's exports had [tumbled]. They were wrong.").evidence


def test_each_gist_of_a_word_goes_to_its_own_economy(analysis_of):
    evidence = gist_evidence(analysis_of("French exports and German wages tumbled."))
    assert not [item for item in evidence if item.actor == "FRA" and "inflation" in item.variable]


def test_a_gist_is_told_once(analysis_of):
    for phrase in analysis_of("Germany pulled France out of recession.").metaphors:
        assert len(set(phrase.features.gists)) == len(phrase.features.gists)


def test_a_users_word_counts_as_much_as_with_no_tagger(shared_pipeline, knowledge):
    mine = knowledge({"lexicon/literal.yaml": "{domain: null, entries: [{schema: drop, verbs: [decrease]}]}"})
    tagged, untagged = (
        load(knowledge=[mine], tagger=tagger).analyze("Peru's exports decreased.") for tagger in (True, False)
    )
    assert tagged.outlook["PER"] == pytest.approx(untagged.outlook["PER"])


def test_plain_prose_tells_nothing(analysis_of):
    assert not gist_evidence(analysis_of("The minister walked to the bank and opened the door."))


def test_there_are_no_gists_without_the_tagger(shared_pipeline):
    analysis = load(tagger=False).analyze(STUMBLE)
    assert analysis.outlook["PER"] < 0
    assert not gist_evidence(analysis)


def test_beliefs_do_not_depend_on_which_metaphors_are_listed(shared_pipeline, analysis_of):
    text = f"{UNLISTED} Its economy is sliding into recession."
    every = load(all_metaphors=True).analyze(text)
    assert every.outlook["KEN"] == pytest.approx(analysis_of(text).outlook["KEN"], abs=0.01)


@pytest.mark.parametrize(
    "files",
    [
        {"lexicon/sources/mine.yaml": "{domain: motion, entries: [{schema: rise, verbs: [tumble]}]}"},
        {"lexicon/sources/mine.yaml": "{domain: motion, entries: [{schema: null, verbs: [tumble]}]}"},
        {"lexicon/gists.yaml": "topics: {exports: {concept: exports, senses: {}}}"},
    ],
)
def test_a_users_knowledge_overrules_the_tagger(shared_pipeline, knowledge, files):
    assert not gist_evidence(load(knowledge=[knowledge(files)]).analyze(STUMBLE))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("jobs: {concept: job, senses: {}}", "jobs: unknown concept 'job'"),
        ("jobs: {concept: jobs, senses: {low: {schema: lowly}}}", "jobs: unknown schema 'lowly'"),
        ("weather: {concept: jobs, senses: {}}", "topics.weather"),
    ],
)
def test_a_faulty_topic_is_named(knowledge, entry, cause):
    with pytest.raises(KarmaError, match=rf"gists\.yaml: {cause}"):
        load(knowledge=[knowledge({"lexicon/gists.yaml": f"topics: {{{entry}}}"})])


def test_slow_growth_is_graded_by_the_word_for_its_pace(analysis_of):
    texts = [
        f"Peru's economy expanded at a {pace} pace." for pace in ("slight", "modest", "moderate", "robust")
    ]
    outlooks = [analysis_of(text).outlook["PER"] for text in texts]
    assert all(slower + 0.02 < faster for slower, faster in pairwise(outlooks))


def test_what_is_moderate_is_neither_trouble_nor_low(belief):
    assert belief("Peru's economy is growing at a moderate pace.", "now.difficulty=present") < 0.5
    assert belief("Peru's economy is growing at a moderate pace.", "now.economic_state=low_growth") > 0.5
    assert belief("Inflation in Peru is moderate.", "now.inflation=moderate") > 0.5


@pytest.mark.parametrize(
    "marked",
    [
        "Peru's growth was [sluggish], but inflation was moderate.",
        "Peru [grew] slowly and prices rose moderately.",
    ],
)
def test_a_pace_stays_in_its_own_clause(lean, marked):
    assert lean(marked, "now.difficulty=present") > 0


@pytest.mark.parametrize(
    ("marked", "variable"),
    [
        ("Britain's house-price inflation is [running] at 20%.", "inflation"),
        ("Japan's real wages [fell] again.", "inflation_trend"),
    ],
)
def test_a_narrower_concept_replaces_the_gists_topic(phrase, marked, variable):
    assert variable not in {item.variable for item in phrase(marked).evidence}


def test_core_inflation_counts_for_less_than_the_headline_rate(belief):
    assert belief("UK inflation fell in April, but core inflation rose.", "now.inflation_trend=falling") > 0.5


@pytest.mark.parametrize("act", ["putting the brakes on", "squeezing"])
def test_to_bring_inflation_down_is_not_to_ease(belief, act):
    assert belief(f"The Fed is {act} inflation.", "now.stance=easing") < 0.35


def test_a_cooling_economy_is_slowing_and_not_shrinking(belief):
    text = "Peru's economy is cooling."
    assert belief(text, "now.trend=worsening") > 0.5 > belief(text, "now.economic_state=recession")
