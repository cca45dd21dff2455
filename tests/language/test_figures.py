import pytest


@pytest.mark.parametrize(
    ("marked", "figure", "setting"),
    [
        ("Peru's economy grew [7%] last year.", 7, "now.economic_state=high_growth"),
        ("Peru's economy grew [1.5] percent last year.", 1.5, "now.economic_state=low_growth"),
        ("Peru's economy shrank [3%] last year.", 3, "now.economic_state=recession"),
        ("Peru has a jobless rate of [14%].", 14, "now.unemployment=high"),
        ("Peru has a jobless rate of [3%].", 3, "now.unemployment=low"),
        ("Inflation in Peru rose to [12] per cent from 1 per cent.", 12, "now.inflation=high"),
        ("Inflation in Peru rose to 12 per cent from [1] per cent.", 1, "before.inflation=low"),
        ("Peru's growth slowed to 1% from [7%].", 7, "before.economic_state=high_growth"),
        ("Peru's growth slowed to [1%] from 7%.", 1, "now.trend=worsening"),
        ("Peru's economy will grow [7%] next year.", 7, "next.economic_state=high_growth"),
        ("Inflation in Peru is forecast at [9%].", 9, "next.inflation=high"),
        ("The ministry put Peru's growth at [8%].", 8, "now.economic_state=high_growth"),
        ("Inflation in Peru reached [4,500%].", 4500, "now.inflation=high"),
        ("Peru's unemployment fell to [12%] of the workforce.", 12, "now.unemployment=high"),
        ("Peru's inflation was 2% against 3% in May and [12%] in 1990.", 12, "before.inflation=high"),
    ],
)
def test_a_figure_is_evidence_for_its_band_at_its_time(phrase, lean, marked, figure, setting):
    assert phrase(marked).features.figure == figure
    assert lean(marked, setting) > 0


def test_a_quarter_is_read_as_four_in_a_year(lean):
    quarter, year = (f"Peru's economy grew [1.2%] {period}." for period in ("in the quarter", "last year"))
    high = "now.economic_state=high_growth"
    assert lean(quarter, high) > 0 > lean(year, high)


def test_a_former_figure_says_nothing_of_now(phrase):
    found = phrase("Inflation in Peru fell to 2% from [11%].")
    assert {item.slice for item in found.evidence} == {"before"}


@pytest.mark.parametrize("text", ["Unemployment in Peru rose 2%.", "Peru's deficit is 3% of GDP."])
def test_a_change_or_a_share_is_not_taken_for_a_level(analysis_of, text):
    assert [found for found in analysis_of(text).statements if found.features.figure] == []


def test_a_figure_far_past_the_last_band_counts_for_more(lean):
    near, far = (lean(f"Peru's unemployment is [{rate}%].", "now.unemployment=high") for rate in (9, 25))
    assert far > near > 0


def test_a_percent_sign_written_twice_is_one_figure(analysis_of):
    found = analysis_of("Inflation in Peru rose to 9 pct percent.").statements
    assert [one.features.figure for one in found if one.features.figure] == [9]


@pytest.mark.parametrize("written", ["minus 1.2%", "-1.2%", "−1.2%"])
def test_negative_growth_is_no_growth(belief, written):
    text = f"Peru's GDP growth was {written} last year."
    assert belief(text, "now.economic_state=recession") > belief(text, "now.economic_state=low_growth")


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("UK inflation remains well above the Bank of England's 2% target.", "high"),
        ("Inflation in Japan is still below the target of 2%.", "low"),
        ("Peru's inflation fell back to the 2% target.", "low"),
        ("Argentina's monthly inflation slowed to 4.2% in May.", "high"),
    ],
)
def test_a_target_or_a_months_rate_is_not_the_years_rate(belief, text, state):
    other = {"high": "low", "low": "high"}[state]
    assert belief(text, f"now.inflation={state}") > belief(text, f"now.inflation={other}")


def test_a_target_alone_gives_no_level(analysis_of):
    assert not any(
        found.features.figure for found in analysis_of("Peru has an inflation target of 2%.").statements
    )


def test_a_recent_high_is_not_a_high_level(phrase):
    assert not phrase("Peru's jobless rate climbed to 3.9%, a two-year [high].").evidence
    assert phrase("Peru's jobless rate climbed to 13.9%, a two-year [high].").evidence


def test_decent_growth_is_no_difficulty(belief):
    ample, thin = (
        belief(f"Peru's economy grew {n}% last year.", "now.difficulty=present") for n in (2.8, 1.1)
    )
    assert ample < 0.6 < thin


def test_the_figure_of_a_tariff_is_not_growth(analysis_of):
    found = analysis_of("Switzerland was hit with a 39% tariff.").statements
    assert not any(statement.features.figure for statement in found)
