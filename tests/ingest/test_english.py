import pytest
from hypothesis import given
from hypothesis import strategies as st

from karma.ingest import is_english


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Peso tumbles",
        "JAPAN SLIPS INTO RECESSION AS EXPORTS STALL",
        "Banco de España, Société Générale, Crédit Agricole slump",
        "osaka has denied the claims.",
        "We 'll see , wo n't we .",
        "Tbe rnarket fe11 sbarply yesterday as tra ders so1d off tbeir ho1dings in tbe steel cornpanies",
        "Shr 12 cts vs 9 cts\nNet 1,204,000 vs 988,000\nRevs 14.1 mln vs 12.9 mln\nAvg shrs 3.4 mln",
        'The minister was blunt about the outlook for the year. "La situation est très grave," he said.',
    ],
)
def test_english_is_never_refused(text):
    assert is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "Die Wirtschaft ist im letzten Quartal in eine tiefe Rezession gestürzt, und es wird nicht besser.",
        "La economía se desploma y el paro sube por tercer mes consecutivo.",
        "L'économie française est tombée en récession au cours du dernier trimestre.",
        "日本経済は不況に陥った。",
        "Экономика упала.",
    ],
)
def test_other_languages_are(text):
    assert not is_english(text)


@given(st.text(st.characters()))
def test_any_text_gets_an_answer(text):
    assert is_english(text) in (True, False)
