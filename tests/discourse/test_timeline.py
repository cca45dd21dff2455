"""Which slice each event lands in, and what one simulation hands to the next."""

import pytest

from karma.analysis import Article

IN_RECESSION = "economic_state=recession"


def slices(found):
    return {item.slice for item in found.evidence}


def main_slice(found):
    return max(
        found.evidence, key=lambda item: max(item.likelihood.values()) / min(item.likelihood.values())
    ).slice


def test_sentence_order_alone_does_not_advance_time(analysis_of):
    found = analysis_of("Peru's exports plunged. Unemployment soared. Inflation climbed.").metaphors
    assert ["now" in slices(one) for one in found] == [True] * 3


@pytest.mark.parametrize(
    "marked",
    [
        "Peru is booming after [falling] into recession.",
        "Peru's economy, which had [stalled], is booming.",
        "Peru's economy [grew] for years. Now it is stalling.",
        "Peru's exports were [strong]. Then they plunged.",
        "Peru's reform [stalled]. It is now back on track.",
    ],
)
def test_words_of_time_put_an_event_before_now(phrase, marked):
    assert "before" in slices(phrase(marked)) <= {"earlier", "before"}


@pytest.mark.parametrize(
    "marked",
    [
        "Peru [fell] into recession decades ago.",
        "Peru's economy is booming in 2019. It [fell] into recession in 1982.",
    ],
)
def test_history_is_never_now(phrase, marked):
    assert slices(phrase(marked)) in ({"earlier"}, {"before"})


@pytest.mark.parametrize(("date", "is_now"), [("1982-12-01", True), ("2019-03-01", False)])
def test_the_date_of_an_article_says_which_years_are_history(reader, date, is_now):
    [fell] = reader.analyze(Article(text="Peru fell into recession in 1982.", date=date)).metaphors
    assert ("now" in slices(fell)) == is_now


@pytest.mark.parametrize("rescue", ["It [climbed] out.", "Chile [pulled] it out.", "[Pulled] out by Chile."])
def test_getting_out_undoes_a_fall_and_starts_from_its_marking(phrase, lean, rescue):
    marked = f"Peru fell into recession. {rescue}"
    assert "inside" in phrase(marked).simulation.carried
    assert phrase(marked).features.roles["landmark"].concept == "recession"
    assert lean(marked, f"before.{IN_RECESSION}") > 0 > lean(marked, f"now.{IN_RECESSION}")


@pytest.mark.parametrize(
    "marked",
    [
        "Peru did not fall into recession. Its economy is [climbing].",
        "Peru may fall into recession. Its economy is [climbing].",
        "Peru fell into recession. Chile's economy is [climbing].",
    ],
)
def test_only_what_happened_to_the_same_actor_is_carried(phrase, marked):
    assert "inside" not in phrase(marked).simulation.carried


def test_a_relapse_takes_three_steps(belief):
    text = "Peru climbed out of recession. Then it fell back into recession."
    earlier, before, now = (belief(text, f"{when}.{IN_RECESSION}") for when in ("earlier", "before", "now"))
    assert min(earlier, now) > 0.5 > before


def test_a_rescue_that_is_only_forecast_undoes_nothing(belief):
    assert belief("Peru fell into recession. It will climb out next year.", f"now.{IN_RECESSION}") > 0.5


def test_a_plan_that_was_given_up_had_its_other_events_first(reader):
    analysis = reader.analyze(
        "Peru scraps reform\n\nPeru scrapped its tax reform. The reform was launched in May."
    )
    [launched] = [metaphor for metaphor in analysis.metaphors if metaphor.word == "launched"]
    assert "now" not in {item.slice for item in launched.evidence}
    assert analysis.beliefs["PER"]["now"]["status"]["abandoned"] > 0.5


def test_a_participle_after_a_past_verb_is_finished_too(reader):
    analysis = reader.analyze("Peru cut its last tariff on Monday, completing its reform.")
    assert analysis.beliefs["PER"]["now"]["status"]["done"] > 0.5


def test_a_guess_at_the_present_year_does_not_bring_the_past_forward(belief):
    text = "Peru's economy collapsed in 2001, when banks failed.\n\nIt is now expanding quickly."
    assert belief(f"Peru mends its ways\n\n{text}", f"now.{IN_RECESSION}") < 0.2


def test_what_a_verb_undoes_in_its_own_object_came_first(belief):
    text = "Jordan revives stalled subsidy reform"
    assert belief(text, "now.status=ongoing") > 0.5
    assert belief(text, "before.status=suspended") > 0.5


def test_a_plan_stands_as_it_was_last_told(belief):
    assert (
        belief("Peru unveiled a tax reform in May. Ministers buried it in June.", "now.status=abandoned")
        > 0.5
    )


def test_another_year_of_recession_is_no_new_recession(belief):
    text = "Peru is entering its third year of recession."
    assert belief(text, "now.economic_state=recession") > 0.5
    assert belief(text, "before.economic_state=recession") > 0.3


def test_what_came_near_did_not_happen(phrase):
    assert phrase("Peru came within a whisker of [sliding] into recession.").features.aspect == "averted"


def test_halfway_is_some_progress(belief):
    assert belief("Peru's tax reform has reached the halfway mark.", "now.progress=some") > 0.5


def test_an_aftermath_comes_after(belief):
    text = "Peru is growing in the aftermath of a deep recession."
    assert (
        belief(text, "before.economic_state=recession") > 0.5 > belief(text, "now.economic_state=recession")
    )


@pytest.mark.parametrize(
    "marked",
    [
        "Peru's economy [shrank] in the first quarter but grew strongly in the second.",
        "Peru's economy grew strongly in the second quarter. It [shrank] in the first quarter.",
        "Peru's exports [fell] in December. Its exports rose in January.",
        "Peru's economy [shrank]. Its economy is booming.",
        "Peru defaulted ten years ago. Its economy [sank] into recession.",
        "Peru's economy [boomed]. That was last year.",
        "Peru's economy [boomed]. Those days are gone.",
    ],
)
def test_the_calendar_or_a_neighbouring_sentence_puts_an_event_in_the_past(phrase, marked):
    assert main_slice(phrase(marked)) in ("earlier", "before")


@pytest.mark.parametrize(
    "marked",
    [
        "Peru's economy shrank in the first quarter but [grew] strongly in the second.",
        "Peru's economy [shrank] in the first quarter. Exports rose in May.",
        "Peru's exports [rose] to $5bn from $4bn in January. Its exports were strong in February.",
        "Peru's exports [fell] in December. Its exports rose in March.",
        "Peru defaulted ten years ago. On Tuesday its exports [plunged].",
        "Peru's economy is [booming]. Times have changed.",
        "Peru's economy [boomed]. Inflation is a distant memory.",
    ],
)
def test_the_latest_report_on_a_matter_stays_in_the_present(phrase, marked):
    assert main_slice(phrase(marked)) == "now"


def test_to_spend_years_is_not_to_be_spent(analysis_of):
    analysis = analysis_of("Peru spent years in recession.")
    assert "resources" not in {item.variable for item in analysis.evidence()["PER"]}


def test_a_participle_has_the_time_of_its_verb(belief):
    assert (
        belief("India grew 6.5% last year, falling short of forecasts.", "now.economic_state=high_growth")
        > 0.5
    )


def test_a_move_in_a_later_year_is_not_the_present_stance(lean):
    soon, later = (f"The Fed is expected to [cut] interest rates next {when}." for when in ("month", "year"))
    assert lean(soon, "now.stance=easing") > 0 >= lean(later, "now.stance=easing")
    assert lean(later.replace("rates", "rates again"), "now.stance=easing") > 0


def test_a_participle_in_a_headline_is_what_came_before(belief):
    assert belief("Egypt Restarts Stalled Privatisation Programme", "now.status=ongoing") > 0.5


@pytest.mark.parametrize("comparison", ["against 29.2% a year ago", "down from 29.2% a year earlier"])
def test_the_date_of_a_comparison_is_not_the_events(belief, comparison):
    assert belief(f"Peru's inflation clocked in at 1.9%, {comparison}.", "now.inflation=low") > 0.5


def test_a_year_that_leads_a_sentence_dates_the_next_too(reader):
    text = "In 2013 Cyprus closed its banks. Unemployment soared."
    [soared] = [
        m for m in reader.analyze(Article(text=text, date="2019-05-01")).metaphors if m.word == "soared"
    ]
    assert "now" not in slices(soared)


def test_a_figure_has_the_time_of_its_verb(phrase):
    assert main_slice(phrase("The ministry sees Peru's growth picking up to [5] percent by 2030.")) == "next"


@pytest.mark.parametrize(
    "overtaken",
    [
        "Economists had predicted a recession in Peru.",
        "Economists predicted a recession in Peru. Instead, exports hit a record.",
    ],
)
def test_an_overtaken_forecast_is_not_the_outlook(belief, overtaken):
    ahead = "next.economic_state=recession"
    assert belief("Economists predict a recession in Peru.", ahead) > 0.5 > belief(overtaken, ahead)


def test_a_measure_that_is_only_urged_is_not_the_present_stance(lean):
    assert lean("Italy's unions called for a [stimulus].", "now.stance=easing") <= 0
