import pytest

from karma.belief import track
from karma.errors import KarmaError

GLOOM = {"output slumps": "now.economic_state=recession", "exports stall": "now.trend=worsening"}
CHEER = {"business booms": "now.economic_state=high_growth"}
RECESSION = "economic_state.recession"


@pytest.fixture
def rows(network):
    return lambda analyses, **options: track(iter(analyses), "USA", network=network, **options).rows


def test_later_articles_leave_earlier_months_unchanged(rows, story):
    early = [story(GLOOM, "2008-11-03"), story(CHEER, "2009-01-20")]
    later = story(GLOOM | {"it had boomed": "before.economic_state=high_growth"}, "2009-02-01")
    assert [row["period"] for row in rows(early)] == ["2008-11", "2008-12", "2009-01"]
    assert rows([later, *early])[:3] == rows(early)
    assert rows([later, *early], smooth=True)[2][RECESSION] > rows(early, smooth=True)[2][RECESSION]


def test_doubling_the_volume_changes_nothing(rows, story):
    articles = [story(GLOOM, "2008-11-03"), story(CHEER, "2008-11-04"), story(GLOOM, "2008-12-01")]
    for once, twice in zip(rows(articles), rows(articles * 2), strict=True):
        assert twice == pytest.approx(once | {"articles": 2 * once["articles"]})


def test_a_stray_mention_counts_for_less_in_a_busy_month(rows, story):
    busy = [story({"tariffs rise": "now.policy=protectionism"}, "2008-11-01")] * 50
    stray = [story(GLOOM, "2008-11-02")]
    assert rows(busy)[0][RECESSION] < rows(busy + stray)[0][RECESSION] < rows(stray)[0][RECESSION] / 2


def test_empty_months_drift_to_the_prior(rows, story):
    series = rows([story(GLOOM, "2000-01-01"), story({}, "2010-01-01")])
    chances = [row[RECESSION] for row in series]
    assert chances[0] > 0.7
    assert chances[:24] == sorted(chances[:24], reverse=True)
    assert chances[-1] == pytest.approx(0.16, abs=0.02)
    assert (series[1]["articles"], series[1]["phrases"]) == (0, "")


def test_a_forecast_counts_for_less_than_a_report_and_history_not_at_all(rows, story):
    now, forecast, history = (
        rows([story({"slump": f"{when}.economic_state=recession"}, "2008-11-01")])[0][RECESSION]
        for when in ("now", "next", "earlier")
    )
    assert now > forecast > history == rows([story({}, "2008-11-01")])[0][RECESSION]


def test_an_unreliable_outlet_counts_for_less(rows, story):
    articles = [story(GLOOM, "2008-11-03", outlet="Daily Scare"), story(CHEER, "2008-11-04", outlet="Wire")]
    full, half, none = (rows(articles, reliability={"daily scare": w})[0]["outlook"] for w in (1, 0.5, 0))
    assert full < half < none == rows(articles[1:])[0]["outlook"]
    with pytest.raises(KarmaError, match="0 to 1"):
        rows(articles, reliability={"Wire": 2})


def test_leaving_an_outlet_out_lets_another_outlets_copy_count(rows, story):
    first = story(GLOOM, "2008-11-03", id="a", outlet="Daily Scare")
    copies = [story(GLOOM, "2008-11-04", duplicate_of="a", outlet=name) for name in ("Wire", "Post")]
    assert rows([first, *copies], reliability={"Daily Scare": 0}) == rows([first])


@pytest.mark.parametrize("doubt", [0.01, 0.5])
def test_a_story_is_as_reliable_as_its_best_copy(rows, story, doubt):
    first = story(GLOOM, "2008-11-03", id="a", outlet="Daily Scare")
    same, later = (story(GLOOM, day, duplicate_of="a", outlet="Wire") for day in ("2008-11-04", "2009-06-01"))
    doubted = {"reliability": {"Daily Scare": doubt}}
    assert rows([first, same, same], **doubted)[0] == pytest.approx(rows([first])[0])
    assert rows([first, later], **doubted)[0] == rows([first], **doubted)[0]
    assert rows([first, later], **doubted)[-1][RECESSION] > 0.5 > rows([first, later])[-1][RECESSION]


def test_the_order_of_a_months_copies_does_not_matter(rows, story):
    first = story(GLOOM, "2008-11-30", id="a", outlet="Blog")
    post, wire = (story(GLOOM, "2008-12-01", duplicate_of="a", outlet=name) for name in ("Post", "Wire"))
    doubts = {"reliability": {"Blog": 0.3, "Post": 0.6}}
    assert rows([first, post, wire], **doubts)[1] == pytest.approx(rows([first, wire, post], **doubts)[1])


@pytest.mark.parametrize(
    "text",
    [
        "The US economy is growing strongly.",
        "The US economy is in recession.",
        "The US economy will fall into recession next year.",
        "Some economists fear that the US economy could slide into recession.",
    ],
)
def test_a_month_with_one_article_is_about_as_sure_as_the_article(rows, reader, text):
    analysis = reader.analyze(text).model_copy(update={"date": "2008-01-10"})
    own, tracked = (
        analysis.beliefs["USA"]["now"]["economic_state"]["recession"],
        rows([analysis])[0][RECESSION],
    )
    assert 1 / 3 < tracked / (1 - tracked) * (1 - own) / own < 3


def test_an_unknown_period_is_refused(rows, story):
    with pytest.raises(KarmaError, match="choose from month"):
        rows([story(GLOOM, "2008-11-03")], by="week")


def test_articles_that_are_left_out_are_counted(network, story):
    used = story(CHEER, "2008-11-03")
    others = [story(GLOOM), story(GLOOM, "2008-11-05", duplicate_of="1"), story(GLOOM, "2008-11-06", "FRA")]
    series = track([used, *others], "USA", network=network)
    assert series.counts == {"used": 1, "undated": 1, "duplicate": 1, "unrelated": 1}
    assert series.rows == track([used], "USA", network=network).rows


def test_longer_periods_are_means_of_their_months(rows, story):
    articles = [story(GLOOM, "2008-11-03"), story(CHEER, "2009-01-20")]
    months, quarters = rows(articles), rows(articles, by="quarter")
    assert [row["period"] for row in quarters + rows(articles, by="year")] == [
        "2008-Q4", "2009-Q1", "2008", "2009",
    ]  # fmt: skip
    assert quarters[0][RECESSION] == pytest.approx((months[0][RECESSION] + months[1][RECESSION]) / 2)


def test_phrases_are_those_that_moved_the_month(rows, story):
    noise = [story({f"rumour {i}": "next.trend=worsening"}, "2008-11-04") for i in range(500)]
    [row] = rows([*[story(GLOOM, "2008-11-03")] * 5, story(CHEER, "2008-11-04"), *noise])
    assert set(row["phrases"].split("; ")[:2]) == GLOOM.keys()
    assert "business booms" not in row["phrases"]


def test_phrases_are_of_the_outlook_where_any_are(rows, story):
    plans = {"plan begins": "now.status=ongoing", "tariffs rise": "now.policy=protectionism"}
    [row] = rows([*[story(plans, "2008-11-03")] * 9, story(GLOOM, "2008-11-04")])
    assert set(row["phrases"].split("; ")) == GLOOM.keys()
    assert set(rows([story(plans, "2008-11-03")])[0]["phrases"].split("; ")) == plans.keys()


def test_a_mistyped_year_is_refused(rows, story):
    with pytest.raises(KarmaError, match=r"from 0208-11 \(id 'typo'\) to 2008-11"):
        rows([story(GLOOM, "0208-11-03", id="typo"), story(GLOOM, "2008-11-03")])
