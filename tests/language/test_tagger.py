import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from karma.analysis import DOMAINS
from karma.errors import KarmaError
from karma.knowledge.gists import SENSES, TIMES, TOPICS
from karma.language.tagger import MODEL, WINDOW, Tagger

SENTENCE = "Rising debts have crippled the country 's exporters ."


@pytest.fixture(scope="module")
def tagger():
    return Tagger()


@pytest.fixture(scope="module")
def tag_word(tagger):
    """The tags of the starred word, by field."""

    def tag(sentence):
        [index] = [i for i, word in enumerate(sentence.split()) if word.startswith("*")]
        [tags] = tagger.tag([sentence.replace("*", "").split()])
        return type(tags)(*(field[index] for field in tags))

    return tag


PAIRS = [
    ("The euro *sank against the dollar .", "The ferry *sank near the harbour ."),
    ("The government *stumbled on tax reform .", "The minister *stumbled on the stairs ."),
    ("Cheap imports *flooded the market .", "Heavy rain *flooded the village ."),
    ("Congress raised the debt *ceiling .", "Workers painted the *ceiling of the treasury building ."),
]


@pytest.mark.parametrize(("figurative", "literal"), PAIRS)
def test_context_tells_an_economic_metaphor_from_the_same_word_meant_literally(tag_word, figurative, literal):
    assert tag_word(figurative).economic > 0.5 > tag_word(literal).economic


@pytest.mark.parametrize(("figurative", "literal"), PAIRS)
def test_context_tells_any_metaphor_from_the_same_word_meant_literally(tag_word, figurative, literal):
    assert tag_word(figurative).metaphor > 0.5 > tag_word(literal).metaphor


def test_a_metaphor_about_something_else_is_not_economic(tag_word):
    tags = tag_word("She *attacked his theory of poetry .")
    assert tags.metaphor > 0.5 > tags.economic


@pytest.mark.parametrize(
    ("sentence", "domain", "sign"),
    [
        ("Share prices *soared on Monday .", "motion", 1),
        ("Share prices *plunged on Monday .", "motion", -1),
        ("The economy is *recovering .", "health", 1),
        ("The *ailing economy needs help .", "health", -1),
        ("The banking system *collapsed .", "building", -1),
    ],
)
def test_domain_and_direction(tag_word, sentence, domain, sign):
    tags = tag_word(sentence)
    assert DOMAINS[tags.domain.argmax()] == domain
    assert sign * tags.direction > 0.5


@pytest.mark.parametrize(
    ("sentence", "topic", "sense", "time"),
    [
        ("Factories are *shedding staff .", "jobs", "falling", "present"),
        ("Analysts expect inflation to *climb next year .", "inflation", "rising", "forecast"),
        ("The pension reform has been *shelved .", "plan", "paused", "present"),
        ("Growth resumed after the *recession of 1982 .", "economy", "recession", "past"),
    ],
)
def test_what_a_word_tells(tag_word, sentence, topic, sense, time):
    tags = tag_word(sentence)
    assert tags.telling > 0.5
    assert (TOPICS[tags.topic.argmax()], SENSES[tags.sense.argmax()]) == (topic, sense)
    assert TIMES[tags.time.argmax()] == time


@pytest.mark.parametrize(
    "lesser",
    [
        "Sales at one Boston shop are *shrinking .",
        "In theory , prices fall when an economy is *shrinking .",
        "Thirty years ago the economy was *shrinking .",
    ],
)
def test_news_of_the_whole_economy_is_the_most_significant(tag_word, lesser):
    assert tag_word("The economy is *shrinking .").significance > tag_word(lesser).significance + 0.15


def test_a_model_with_other_columns_is_refused(monkeypatch):
    monkeypatch.setattr("karma.language.tagger.DIRECTION", slice(3))
    with pytest.raises(KarmaError, match="no tagger of this release"):
        Tagger()


def test_a_model_of_an_earlier_release_is_refused(tmp_path):
    (tmp_path / "lower.onnx").touch()
    with pytest.raises(KarmaError, match="no tagger of this release"):
        Tagger(tmp_path)


def test_the_second_network_changes_only_the_general_verdict(tagger):
    [whole], [first] = (each.tag([SENTENCE.split()]) for each in (tagger, Tagger(thorough=False)))
    np.testing.assert_array_equal(first.metaphor, whole.hunch)
    assert not np.array_equal(first.metaphor, whole.metaphor)
    for name in set(whole._fields) - {"metaphor"}:
        np.testing.assert_allclose(getattr(first, name), getattr(whole, name), rtol=1e-4)


def test_vectors_put_like_metaphors_together(tag_word):
    plunged, tumbled, healed = (
        tag_word(f"The market *{verb} last year .").vector for verb in ("plunged", "tumbled", "healed")
    )
    assert plunged @ tumbled > plunged @ healed


def test_a_sentence_is_tagged_the_same_in_any_company(tagger):
    [alone] = tagger.tag([SENTENCE.split()])
    _, among, _ = tagger.tag([["Boom", "!"], SENTENCE.split(), ["word"] * 300])
    for field, other in zip(alone, among, strict=True):
        np.testing.assert_array_equal(field, other)


def test_tags_stay_on_their_words_across_windows(tagger):
    words = SENTENCE.split() * WINDOW
    [tags] = tagger.tag([words])
    strongest = tags.economic.reshape(WINDOW, -1).argmax(axis=1)
    assert {SENTENCE.split()[index] for index in strongest} <= {"Rising", "crippled"}


def test_a_word_without_pieces_is_literal_and_shifts_nothing(tagger):
    plain, padded = tagger.tag([SENTENCE.split(), ["\u200b", *SENTENCE.split()]])
    assert padded.metaphor[0] == padded.economic[0] == 0
    np.testing.assert_array_equal(padded.economic[1:], plain.economic)


@settings(max_examples=40, deadline=None)
@given(st.lists(st.text(max_size=30) | st.just("-" * 700), max_size=8))
def test_any_words_get_well_formed_tags(tagger, words):
    [tags] = tagger.tag([words])
    assert all(len(field) == len(words) and field.dtype == np.float32 for field in tags)
    for probabilities in (tags.metaphor, tags.economic, tags.telling, tags.topic, np.abs(tags.direction)):
        assert ((probabilities >= 0) & (probabilities <= 1)).all()
    assert tags.domain.shape[1] == len(DOMAINS)
    np.testing.assert_allclose(tags.domain.sum(axis=1), 1, rtol=1e-4)
    np.testing.assert_allclose(np.linalg.norm(tags.vector, axis=1), 1, rtol=1e-4)


def test_the_model_is_small_enough_to_ship():
    assert 0 < sum(path.stat().st_size for path in MODEL.iterdir()) <= 35_000_000
