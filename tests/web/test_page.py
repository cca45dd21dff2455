import pytest
from playwright.sync_api import expect

from karma.analysis import Evaluation

INDIA = "Indian Government stumbling in implementing liberalization plan."
TWO = "Spain's economy is recovering. Italy's economy is stumbling."

expect.set_options(timeout=20_000)


@pytest.fixture
def page(page, url):
    page.goto(url)
    return page


def read(page, text):
    page.locator("#text").fill(text)
    page.locator("#text").press("Control+Enter")
    expect(page.locator("#marked")).to_have_text(text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def marked_places(page):
    return set(page.locator(".place.marked").evaluate_all("all => all.map(place => place.dataset.name)"))


def test_an_example_shows_the_whole_chain(page):
    page.locator("#gallery").get_by_role("button", name="Stumbling").click()
    expect(page.get_by_role("button", name="stumbling: motion metaphor")).to_be_visible()
    expect(page.get_by_label("Features")).to_contain_text("progressive")
    expect(page.get_by_label("Maps")).to_contain_text("DIFFICULTIES ARE IMPEDIMENTS TO MOTION")
    page.get_by_label("Evidence").get_by_role("button", name="India, now: difficulty").first.click()
    expect(page.locator(".why")).to_contain_text("stumbling")

    page.locator("#text").fill("")
    expect(page.locator("#welcome")).to_be_visible()
    expect(page.locator("#beliefs")).to_be_hidden()


def test_tokens_follow_the_run(page, client):
    run = client.post("/api/phrase", json={"text": INDIA, "phrase": 0}).json()["run"]
    markings = [set(moment["marking"]) for moment in run["moments"]]
    read(page, INDIA)
    expect(page.locator(".narration")).to_contain_text("Now.")
    assert marked_places(page) == markings[run["now"]]
    press(page, "outset")
    step = page.get_by_role("button", name="Step", exact=True)
    for marking in markings[1:]:
        assert step.evaluate("step => (step.click(), document.querySelectorAll('.travelling').length)")
        assert marked_places(page) == marking
    press(page, "Back")
    assert marked_places(page) == markings[-2]

    press(page, "Play")
    expect(page.locator(".timeline button").last).to_have_attribute("aria-current", "step")
    expect(page.locator(".play")).to_have_text("Play")
    page.get_by_label("Whole net").check()
    expect(page.locator(".transition[data-name=give_up]")).to_be_visible()


def test_offsets_are_code_points_and_markup_stays_text(page):
    read(
        page,
        "📉👩‍👩‍👧 <img src=x onerror=alert(1)> <b>News</b> 𝔸.\nFrance's economy stumbled. 🎉 Prices soared.",
    )
    assert {"stumbled", "soared"} <= set(page.locator("#marked .metaphor").all_text_contents())
    expect(page.locator(".features")).to_be_visible()
    assert page.locator("main img, #marked b").count() == 0


def test_the_keyboard_reaches_words_beliefs_and_what_ifs(page):
    read(page, TWO)
    page.get_by_role("button", name="Read").focus()
    for key in ("Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#phrase h2")).to_have_text("“stumbling”")
    expect(page.locator(".actors [aria-pressed=true]")).to_have_text("Italy")

    page.locator(".actors button").last.focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    cell = page.locator(f"[data-key='{page.locator(':focus').get_attribute('data-key')}']")
    assert ", now, " in cell.get_attribute("aria-label")
    told = cell.text_content()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(cell).to_have_text("100%")
    expect(page.locator(".key")).to_contain_text("story alone")
    page.keyboard.press("Escape")
    expect(cell).to_be_focused()

    page.get_by_role("button", name="Unpin").press("Enter")
    expect(cell).to_have_text(told)


def test_irony_is_marked_and_explained(page):
    page.get_by_label("Examples").select_option("Irony")
    expect(page.locator("#marked .ironic")).to_contain_text("wonderful")
    expect(page.get_by_label("Literal against intended")).to_contain_text("Probably ironic")


def test_an_evaluation_shows_literal_against_intended_even_on_a_metaphor(page, client):
    text = "France's economy is soaring."
    reading = client.post("/api/reading", json={"text": text}).json()
    (metaphor,) = reading["analysis"]["metaphors"]
    evaluation = Evaluation(
        **{name: metaphor[name] for name in ("start", "end", "word", "sentence", "actor")},
        literal="amazing",
        about="now.economic_state",
        state={"terrible": 0.8, "ok": 0.05, "amazing": 0.15},
        valence={"negative": 0.8, "positive": 0.2},
        arousal={"low": 0.1, "high": 0.9},
        goal={"state": 0.1, "valence": 0.1, "arousal": 0.8},
        irony=0.8,
    )
    reading["analysis"]["evaluations"] = [evaluation.model_dump(mode="json")]
    page.route("**/api/reading", lambda route: route.fulfill(json=reading))
    page.route("**/api/phrase", lambda route: route.fulfill(json={"run": None, "maps": []}))
    read(page, text)
    expect(page.get_by_role("button", name="soaring: ironic evaluation")).to_be_visible()
    expect(page.locator("#marked .metaphor")).to_have_text("soaring")
    expect(page.locator(".contrast .figure")).to_have_text(["0%", "0%", "100%", "80%", "5%", "15%"])


def test_a_late_answer_never_overwrites_a_newer_one(page, client):
    late = client.post("/api/reading", json={"text": TWO}).json()
    # The first answer is held back, and arrives even though its request was aborted.
    page.evaluate(
        """late => {
          const real = fetch;
          fetch = () => new Promise((resolve) => {
            fetch = real;
            window.release = () => resolve({ ok: true, json: async () => late });
          });
        }""",
        late,
    )
    page.locator("#text").fill(TWO)
    press(page, "Read")
    expect(page.locator("#status")).to_have_text("Reading…")
    read(page, INDIA)
    page.evaluate("release()")
    assert page.locator("#marked").text_content() == INDIA


def test_errors_and_empty_results_are_explained(page):
    read(page, "The cat is asleep.")
    expect(page.locator("#status")).to_contain_text("Nothing economic")
    page.locator("#text").fill("word " * 20_001)
    expect(page.get_by_role("alert")).to_contain_text("over the limit")
    page.route("**/api/reading", lambda route: route.abort(), times=1)
    page.locator("#text").fill(INDIA)
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    read(page, INDIA)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_page_and_the_api_docs_use_only_local_assets(page, url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    read(page, INDIA)
    page.get_by_role("link", name="API").click()
    expect(page.get_by_text("/api/what-if")).to_be_visible()
    assert [address for address in asked if not address.startswith((url, "data:"))] == []
