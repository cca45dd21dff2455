"""A sequel that only looks like a correction, a flashback or an echo leaves the story as it was."""

import pytest

RECESSION, TIGHT = "economic_state=recession", "stance=tightening"


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        ("The economy shrank last year. It rebounded strongly in the first quarter.", "trend=improving"),
        ("Inflation hit 11% last year. It fell to 2% in May.", "inflation_trend=falling"),
        ("Unemployment fell sharply in May. It remains high.", "unemployment_trend=falling"),
        ("The economy shrank in the third quarter. The government insists the economy is strong.", RECESSION),
        ("Unemployment remains high. It actually fell a little last month.", "unemployment=high"),
        ("Inflation is rising. In fact, food prices fell, but rents are soaring.", "inflation_trend=rising"),
        ("The bank will cut rates next month. Instead of cheering, investors sold shares.", "stance=easing"),
        ("Inflation jumped to 9% in June. Cheap food is a distant memory.", "inflation=high"),
        ("The central bank raised rates sharply. No more hikes are planned.", TIGHT),
        ("The economy is booming. But wages tell a different story.", "economic_state=high_growth"),
        ("Inflation is soaring. The minister resigned. That was a mistake.", "inflation_trend=rising"),
        ("Unemployment soared last autumn. It fell sharply in June.", "unemployment_trend=falling"),
        ("Inflation fell in April. It peaked in October.", "inflation_trend=falling"),
        ("Shares rose despite expectations that the Fed will raise rates next week.", TIGHT),
        ("The United States is paying for Trump's tariffs.", "policy=protectionism"),
        ("China faces higher tariffs and has raised its own.", "policy=protectionism"),
    ],
)
def test_the_news_stands(belief, text, setting):
    assert belief(text, f"now.{setting}") > 0.5


@pytest.mark.parametrize(
    ("marked", "actor"),
    [
        ("Japan is booming. US tariffs are [fuelling] inflation.", "USA"),
        (
            "Mexico is slowing. Mexicans worry. Washington is hostile. Congress has [raised] tariffs.",
            "USA",
        ),
        ("Britain has fallen behind Germany on inflation and growth. The latter has [stalled].", "GBR"),
    ],
)
def test_the_news_keeps_its_economy(phrase, marked, actor):
    assert phrase(marked).actor == actor


def test_a_question_is_no_echo(analysis_of):
    assert "FRA" not in analysis_of("Germany is in recession. And France?").evidence()


def test_years_order_quarters(belief):
    text = "Peru's economy contracted in the fourth quarter of 2023 but grew in the second quarter of 2024."
    assert belief(text, f"now.{RECESSION}") < 0.3


def test_a_monthly_release_may_give_a_years_rate(belief):
    assert (
        belief("Monthly inflation data showed a rate of 2.4% in the year to May.", "now.inflation=high") < 0.3
    )
