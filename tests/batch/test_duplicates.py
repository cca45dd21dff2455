from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karma.analysis import Article
from karma.batch.duplicates import Index

WIRE = (
    "Ruritania's economy stumbled in the spring as its exporters lost ground to cheaper rivals abroad. "
    "Output fell 0.4 percent, the statistics office said on Tuesday, after two years of steady growth. "
    "The central bank is expected to cut its main rate when it meets next week, analysts said. "
    "Ministers insist that the country will be back on its feet before the end of the year. "
)
REPORT = (
    "The Strelsau index closed at {} in moderate trading, as banks and miners led the market. Dealers said "
    "that investors were waiting for the week's figures on jobs and prices before placing any large bets. "
    "Government bonds were little changed, and the crown held steady against the dollar and the euro."
)


def originals(*articles):
    articles = [Article(text=one) if isinstance(one, str) else one for one in articles]
    with closing(Index()) as index:
        return [index.original_of(one.model_copy(update={"id": str(n)})) for n, one in enumerate(articles)]


@pytest.mark.parametrize(
    "copy",
    [
        f"Output down 0.4% in 2nd quarter\n\nBy A. Writer, 4 March 2021\n\n{WIRE}",
        f"Spring slump hits exporters\nBy A. Writer\n{WIRE}Reporting by B. Writer.",
        WIRE.replace("'", "’").replace(". ", ".\r\n").upper(),
        WIRE.replace("on Tuesday", "yesterday"),
        WIRE.partition("Ministers")[0],
    ],
    ids=["headline", "byline", "saved otherwise", "edited", "cut"],
)
def test_a_near_copy_points_to_the_first(copy):
    assert originals(f"Ruritania's 5 bad months\n\n{WIRE}", REPORT, copy, copy) == [None, None, "0", "0"]


def test_market_reports_on_one_template_differ():
    assert originals(REPORT.format("1,204.5"), REPORT.format("1,198.2"), REPORT.format("1,204.5")) == [
        None,
        None,
        "0",
    ]


def test_a_digest_is_no_copy_of_a_story_in_it():
    assert originals(REPORT, WIRE + REPORT + WIRE[::-1]) == [None, None]


def test_short_texts_must_be_the_same():
    texts = ["Prices rose.", "Prices fell.", "prices  rose", "", "", "GDP: -2%", "GDP: 2%"]
    assert originals(*texts) == [None, None, "0", None, None, None, None]


def test_a_short_text_is_news_again_later_or_elsewhere():
    days = ["2001-03-04", "2001-03-05", "2008-10-01"]
    assert originals(*(Article(text="Stocks fall", date=day) for day in days)) == [None, "0", None]
    assert originals(*(Article(text="It fell.", actor=actor) for actor in ("IND", "USA"))) == [None, None]


@given(st.lists(st.sampled_from(["a", "b", "a~2", "a~3", "a~2~2"])))
def test_ids_tell_articles_apart(names):
    with closing(Index()) as index:
        ids = [index.unique(name) for name in names]
    assert len(set(ids)) == len(names)
    assert ids[:1] == names[:1]
