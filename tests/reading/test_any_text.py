"""What holds of the reader whatever it is given."""

from textwrap import fill

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from karma import load
from karma.analysis import Analysis

HEADLINE = "Peru's reform stumbles"
PARAGRAPHS = [
    "Peru's economy has slid into recession, and the government's reform plan has run out of steam. Exports "
    "plunged in the spring, while inflation climbed to 12 per cent.",
    '"We haven\'t lost our footing," the minister said. Analysts fear that unemployment will soar, and say '
    "that Chile's recovery is already stalling.",
]
CLEAN = "\n\n".join([HEADLINE, *PARAGRAPHS])
WRAPPED = "\n\n".join([HEADLINE, *(fill(paragraph, 60) for paragraph in PARAGRAPHS)])
SAVED = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "bom": "\ufeff" + CLEAN,
    "wrapped": WRAPPED,
    "wrapped-crlf": WRAPPED.replace("\n", "\r\n"),
    "curly": CLEAN.replace("'", "’").replace('"W', "“W").replace('"', "”"),
    "non-breaking": CLEAN.replace(" ", "\xa0"),
    "double-spaced": CLEAN.replace(" ", "  "),
}

WORDS = """Peru Chile's US economy exports inflation recession reform tariffs debt growth recovery grip fell
    soared stalled pulled slide loosening sick steam out of into from on the a it they we not may if had has
    so but and said wrong after back 3% 1982 wonderful , . ? ! " - 😀"""
AWKWARD = ["\ud800", "\udc80", "\x00", "\x1b", "\x85", "\r", "\n", "\u200b", "\u2028", "İ", "ß", "😀"]
words = st.sampled_from(WORDS.split())
characters = st.characters(exclude_categories=()) | st.sampled_from(AWKWARD)
shuffled = st.lists(words, min_size=3, max_size=25).map(" ".join)
littered = st.lists(words.map(" {}".format) | characters, max_size=25).map("".join)
cased = st.builds(
    lambda case, text: case(text), st.sampled_from([str, str.upper, str.title]), shuffled | littered
)


def meaning(analysis):
    found = [(one.lemma, one.actor, one.features.quoted, one.evidence) for one in analysis.metaphors]
    return found, analysis.beliefs


@pytest.mark.parametrize("form", SAVED)
def test_a_text_reads_the_same_however_it_was_saved(analysis_of, form):
    analysis = analysis_of(SAVED[form])
    assert len(analysis.metaphors) > 5
    assert meaning(analysis) == meaning(analysis_of(CLEAN))
    assert analysis.text == SAVED[form]
    assert all(analysis.text[one.start : one.end].isalpha() for one in analysis.metaphors)


@settings(max_examples=120)
@given(st.text(characters) | cased)
@example("😀 İstanbul \ud800 Peru's exports\x00 soared.")
@example(CLEAN)
def test_any_text_gets_a_well_formed_analysis(reader, text):
    analysis = reader.analyze(text)
    assert len(analysis.text) == len(text)
    for found in analysis.phrases():
        assert found.sentence[0] <= found.start < found.end <= found.sentence[1] <= len(text)
        assert found.word == analysis.text[found.start : found.end] == found.word.strip()
        assert all(item.actor in analysis.actors for item in found.evidence)
    for found in analysis.metaphors:
        assert found.expression[0] <= found.start < found.end <= found.expression[1]
        assert all(role.text == analysis.text[slice(*role.span)] for role in found.features.roles.values())
    assert len({found.start for found in analysis.metaphors}) == len(analysis.metaphors)

    assert list(analysis.beliefs) == list(analysis.outlook) == analysis.actors
    for actor, slices in analysis.beliefs.items():
        assert -1 <= analysis.outlook[actor] <= 1
        for belief in (belief for cells in slices.values() for belief in cells.values()):
            assert min(belief.values()) >= 0
            assert sum(belief.values()) == pytest.approx(1, abs=1e-3)
    assert Analysis.model_validate_json(analysis.model_dump_json()) == analysis


@given(shuffled, shuffled)
def test_a_reading_does_not_depend_on_the_one_before(reader, text, other):
    first, _, again = reader.pipe([text, other, text])
    assert first == again


def test_two_readers_agree_whatever_the_order(shared_pipeline):
    texts = [*PARAGRAPHS, "It fell back. They were wrong.", "So has Chile."]
    forwards, backwards = load().pipe(texts), load().pipe(reversed(texts))
    assert list(map(meaning, forwards)) == list(map(meaning, backwards))[::-1]
