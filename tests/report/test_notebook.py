import pytest
from bs4 import BeautifulSoup

from karma.analysis import Analysis
from karma.errors import KarmaError


def test_an_analysis_shows_its_text_as_text(article):
    text = "😀 <img src=x> & prices stumbled, then rose. What a real miracle!"
    html = BeautifulSoup(article(text, ironic="real miracle")._repr_html_(), "html.parser")
    assert [tag.extract().text for tag in html.select("span")] == ["motion", "other", "ironic"]
    assert [mark.text for mark in html.select("mark")] == ["stumbled", "rose", "miracle"]
    assert html.select_one("em").text == "real miracle"
    assert html.select_one("div div").text == text
    assert html.select_one("p").text.startswith("France: ")
    assert not html.select("img, style, script")


def test_tables(article):
    analysis = article("Output rose, then stumbled.", id="copy", duplicate_of="first")
    metaphors = analysis.to_pandas()
    assert metaphors[["word", "routine"]].to_numpy().tolist() == [["rose", True], ["stumbled", False]]
    beliefs = analysis.to_pandas("beliefs")
    assert set(beliefs.support) == {"observed", "inferred"}
    trend = beliefs.query("slice == 'now' and variable == 'trend'").set_index("state").probability
    assert trend.to_dict() == analysis.beliefs["FRA"]["now"]["trend"]
    assert analysis.to_pandas("evidence").query("likelihood > 0.5").state.tolist() == [
        "improving",
        "worsening",
    ]
    with pytest.raises(KarmaError, match="use one of: beliefs, evidence, metaphors"):
        analysis.to_pandas("belief")


@pytest.mark.parametrize("table", ["metaphors", "beliefs", "evidence"])
def test_an_empty_table_keeps_its_columns(article, table):
    empty = Analysis(text="").to_pandas(table)
    assert empty.empty
    assert list(empty) == list(article("Output stumbled.").to_pandas(table))
