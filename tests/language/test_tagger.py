import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from karma.analysis import DOMAINS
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


@pytest.mark.parametrize(
    ("figurative", "literal"),
    [
        ("The government *stumbled on tax reform .", "The minister *stumbled on the stairs ."),
        pytest.param(
            "Cheap imports *flooded the market .",
            "Heavy rain *flooded the village .",
            marks=pytest.mark.xfail(reason="the general head takes this flood for a metaphor"),
        ),
        ("Congress raised the debt *ceiling .", "Workers painted the *ceiling of the treasury building ."),
        ("The euro *sank against the dollar .", "The ferry *sank near the harbour ."),
    ],
)
def test_context_tells_a_metaphor_from_the_same_word_meant_literally(tag_word, figurative, literal):
    assert tag_word(figurative).metaphor > 0.5 > tag_word(literal).metaphor
    assert tag_word(figurative).economic > 0.5 > tag_word(literal).economic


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
    for probabilities in (tags.metaphor, tags.economic, np.abs(tags.direction)):
        assert ((probabilities >= 0) & (probabilities <= 1)).all()
    assert tags.domain.shape[1] == len(DOMAINS)
    np.testing.assert_allclose(tags.domain.sum(axis=1), 1, rtol=1e-4)
    np.testing.assert_allclose(np.linalg.norm(tags.vector, axis=1), 1, rtol=1e-4)


def test_the_model_is_small_enough_to_ship():
    assert (MODEL / "tagger.onnx").stat().st_size <= 35_000_000
