import shlex

import pytest

FIRM = (
    "Norwegian ferry firm near collapse\n\n"
    "Fjordlink, a Norwegian ferry operator, warned on Monday that it could go bankrupt unless its lenders"
    " agree to a rescue. The company's shares tumbled after it reported record losses. Its debts have "
    "doubled in two years. Bookings on its routes have slumped, and its chief executive resigned last "
    'week. Crews have voted to strike over pay. "The company is in deep trouble," said one analyst. Talks'
    " with its banks broke down on Friday. The firm will lay off 300 staff and sell two ships."
)

NATION = (
    "Norway near recession\n\n"
    "Norway's economy is in deep trouble, the central bank warned on Monday. Exports have slumped, and "
    "factory output has fallen for six months. Unemployment has doubled in two years. Consumers are "
    "cutting back. Business confidence has tumbled. The bank's governor will speak again next week."
)


def difficulty(reader, text):
    return reader.analyze(text).beliefs["NOR"]["now"]["difficulty"]["present"]


def test_one_firms_troubles_are_not_its_countrys(reader):
    assert difficulty(reader, FIRM) < 0.9
    assert difficulty(reader, NATION) > 0.95


def test_a_firms_story_still_has_its_metaphors(reader):
    assert {"collapse", "tumbled", "slumped"} <= {m.word for m in reader.analyze(FIRM).metaphors}


@pytest.mark.parametrize(("name", "code"), [("Norway", "NOR"), ("Sweden", "SWE")])
def test_what_is_said_of_a_whole_economy_holds_in_any_story(reader, name, code):
    analysis = reader.analyze(f"{FIRM} {name}'s economy is in recession.")
    assert analysis.beliefs[code]["now"]["economic_state"]["recession"] > 0.6


def test_a_survey_of_regions_is_not_diluted_by_its_detail(reader):
    detail = " Car sales in Bergen slumped. A Stavanger shipyard laid off 200 workers."
    text = " ".join([NATION, *[NATION.partition("\n\n")[2]] * 2]) + detail * 20
    assert not any(phrase.features.in_passing for phrase in reader.analyze(text).metaphors)


def test_the_explanation_says_why_the_evidence_is_weak(printed, shared_pipeline):
    firm, nation = (printed(f"analyze --explain {shlex.quote(text)}") for text in (FIRM, NATION))
    assert "in passing" in firm and "in passing" not in nation
    assert "significance=0." in nation


def test_without_the_tagger_nothing_is_judged_to_be_in_passing(printed, shared_pipeline):
    assert "in passing" not in printed(f"analyze --explain --no-tagger {shlex.quote(FIRM * 3)}")


@pytest.mark.parametrize(
    "news", ["Norway has abandoned its privatisation plan.", "Norway's reform plan has been scrapped."]
)
def test_a_governments_plan_holds_among_company_news(reader, news):
    text = FIRM.partition("\n\n")[2].replace("Talks with its banks broke down on Friday.", "")
    assert reader.analyze(f"{text} {news}").beliefs["NOR"]["now"]["status"]["abandoned"] > 0.6
