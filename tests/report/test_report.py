import pytest
from playwright.sync_api import expect

from karma.belief import track
from karma.errors import KarmaError
from karma.report import contents
from karma.results.frequencies import counts

MARKUP = '</script><!--<script><img src=x> <b>&amp; "\u2028'

expect.set_options(timeout=20_000)


@pytest.fixture
def news(article):
    return [
        article("The economy stumbled and looks sick.", id="a", date="2008-09-15", title="Autumn"),
        article("The economy stumbled and looks sick.", id="copy", date="2008-09-16", duplicate_of="a"),
        article("Exports rose, then 😀𝐀 output stumbled.", "IND", id="b", date="2009-02-01", outlet="Wire"),
        article("What a real miracle this is!", id="c", date="2009-03-01", ironic="real miracle"),
        article("Nothing happened today.", id="d"),
        article("Il ne se passe rien.", id="e", english=False),
    ]


def rows(page, selector):
    page.locator(selector).wait_for()
    return [row.split("\t") for row in page.locator(f"{selector} tbody tr").all_inner_texts()]


def test_the_overview_counts_as_export_does_and_needs_no_other_file(page, report, news):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address := report(news).as_uri())
    for by, selector in (("domain", ".bars.domain"), ("mapping", ".bars.mapping")):
        wanted = {
            (r[by], str(r.metaphors), f"{r.per_1000_words:.2f}") for _, r in counts(news, by).iterrows()
        }
        assert {
            (row[0].strip(), *(cell.strip() for cell in row[2:])) for row in rows(page, selector)
        } == wanted
    assert [row[:4] for row in rows(page, ".countries")] == [
        ["France", "3", "3", "200.00"],
        ["India", "1", "1", "166.67"],
    ]
    expect(page.locator("header")).to_contain_text("left out: 1 duplicate, 1 not in English")
    expect(page.get_by_label("By date", exact=True)).to_contain_text("1 undated article")
    page.get_by_label("Routine words").check()
    expect(page.locator(".totals")).to_contain_text("5 metaphors")
    page.get_by_label("2009-02: ").click()
    expect(page.locator("td.word")).to_have_text(["rose", "stumbled"])
    assert asked == [address]


def test_a_search_leads_to_the_marked_word_and_back(page, report, news):
    page.goto(report(news).as_uri())
    page.get_by_role("link", name="motion", exact=True).click()
    expect(page.locator("td.word")).to_have_text(["stumbled", "stumbled"])
    page.get_by_label("Search").press_sequentially("OUTPUT")
    expect(page.get_by_role("status")).to_have_text("1 metaphor")
    expect(page.get_by_label("Search")).to_be_focused()
    page.locator("td.word a").click()
    expect(page.locator(".prose")).to_have_text(news[2].text)
    expect(page.locator("mark")).to_have_text(["rose", "stumbled"])
    expect(page.locator(".detail")).to_contain_text("now: trend → worsening")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".detail")).to_contain_text("MORE IS UP")
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("OUTPUT")


def test_beliefs_are_those_of_track_and_lead_to_their_articles(page, report, news):
    page.goto(report(news).as_uri() + "#view=beliefs")
    for name, actor in (("France", "FRA"), ("India", "IND")):
        page.get_by_label("Economy", exact=True).select_option(label=name)
        expect(page.locator("h2").first).to_contain_text(name)
        wanted = [(r["period"], round(r["outlook"], 2)) for r in track(news, actor).rows if r["articles"]]
        assert [(row[0], float(row[2].replace("−", "-"))) for row in rows(page, ".movers")] == wanted[::-1]
    expect(page.locator("#choose-variable option")).to_have_text(["trend"])
    page.locator(".movers a").click()
    assert [row[2] for row in rows(page, ".articles")] == ["Wire"]


def test_another_economy_is_not_passed_off_as_the_chosen_one(page, report, news):
    page.goto(report(news).as_uri() + "#view=beliefs&actor=KEN")
    expect(page.get_by_text("This report has no series for")).to_be_visible()


def test_irony_and_a_headline_are_marked(page, report, article):
    story = article("😀 France sick\n\nWhat a real miracle!", ironic="real mira")
    page.goto(report([story]).as_uri() + "#view=article&article=0")
    expect(page.locator("article h2 mark")).to_have_text("sick")
    expect(page.locator(".prose")).to_have_text("What a real miracle!")
    expect(page.locator(".ironic")).to_have_text("real miracle")
    expect(page.locator(".ironic .metaphor")).to_have_text("miracle")


def test_text_stays_text_in_every_view(page, report, article):
    about = dict.fromkeys(["id", "title", "outlet"], MARKUP)
    story = article(f"{MARKUP} stumbled {MARKUP}", date="2008-01-01", **about)
    story.metaphors[0].mappings = [MARKUP]
    story.metaphors[0].expression = (0, story.metaphors[0].end)
    page.goto(report([story], "--title", MARKUP).as_uri())
    for tab in ("overview", "beliefs", "concordance", "articles"):
        page.click(f"#tab-{tab}")
        expect(page.locator(f"#tab-{tab}")).to_have_attribute("aria-current", "page")
        expect(page.locator("main")).to_contain_text("</script><!--<script><img src=x>")
    page.click(".articles a")
    assert page.locator(".prose").text_content() == story.text
    assert page.locator("h1").text_content() == MARKUP
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 3)


def test_long_lists_are_paged_and_dates_are_not_needed(page, report, article):
    one = article("Output stumbled.")
    page.goto(report([one.model_copy(update={"id": str(n)}) for n in range(120)]).as_uri())
    expect(page.locator("main")).to_contain_text("No article has a date")
    page.click("#tab-beliefs")
    expect(page.locator("main")).to_contain_text("no article has a date")
    page.click("#tab-concordance")
    page.get_by_role("link", name="Next").click()
    expect(page.locator(".pages")).to_contain_text("Page 2 of 3")
    page.locator("td.word a").last.click()
    expect(page.locator("article")).to_contain_text("99")
    page.go_back()
    expect(page.locator("td.word").last).to_be_in_viewport()


def test_where_and_corrections_are_honoured(page, report, news, tmp_path):
    (tmp_path / "sheet.csv").write_text(f"id,verdict\n{news[0].metaphors[0].id},reject\n")
    path = report(news, "--where", "date=2008", "--corrections", "sheet.csv")
    page.goto(path.as_uri() + "#view=concordance")
    expect(page.locator("td.word")).to_have_text(["sick"])
    expect(page.locator("header")).to_contain_text("where date=2008, corrected by sheet.csv")


def test_a_stray_date_does_not_stop_the_report(page, report, news):
    news[0].date = "0208-09-15"
    page.goto(report(news).as_uri())
    expect(page.locator(".column")).to_have_count(2)


def test_a_refusal_leaves_files_as_they_were(report, news, monkeypatch):
    path = report(news)
    written = path.read_bytes()
    with pytest.raises(KarmaError, match="already exists"):
        report(news[:1])
    with pytest.raises(KarmaError, match="no article that meets"):
        report(news, "--force", "--where", "date=1999")
    with pytest.raises(KarmaError, match=r"end the name in \.html"):
        report(news, "--force", output="out.jsonl")
    monkeypatch.setattr(contents, "MAX_ARTICLES", 3)
    with pytest.raises(KarmaError, match="choose some with --where"):
        report(news, "--force")
    assert path.read_bytes() == written
