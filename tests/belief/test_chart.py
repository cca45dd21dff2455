from xml.etree import ElementTree

import pytest

from karma.belief import track
from karma.belief.chart import save_chart

SLUMP = {"output slumps": "now.economic_state=recession"}


@pytest.fixture
def drawn(network, story, tmp_path):
    def elements(by, shaded=()):
        articles = [story(SLUMP, "2007-12-03"), story(SLUMP, "2008-04-01")]
        save_chart(track(articles, "USA", by=by, network=network), tmp_path / "chart.svg", shaded)
        return list(ElementTree.parse(tmp_path / "chart.svg").iter())

    return elements


def marks(elements, kind):
    return [element.get("aria-label") for element in elements if element.get("aria-roledescription") == kind]


@pytest.mark.parametrize(
    ("by", "labels"),
    [("month", {"Dec 2007", "Apr 2008"}), ("quarter", {"2007-Q4", "2008-Q2"}), ("year", {"2007", "2008"})],
)
def test_periods_are_named_and_only_those_with_news_get_a_dot(drawn, by, labels):
    elements = drawn(by)
    assert labels <= {element.text for element in elements}
    assert len(marks(elements, "circle")) == 4  # Two in each panel.


def test_shading_stays_within_the_series(drawn):
    elements = drawn("month", [("2001-03", "2001-11"), ("2008-01", "2009-06")])
    assert len(marks(elements, "rect mark")) == 2
    assert marks(elements, "axis") == marks(drawn("month"), "axis")
