"""A pytest plugin: `browser` and `page` drive the Chromium that is on PATH."""

import shutil

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


# Not for the whole session: while Playwright runs, its event loop keeps other tests from starting theirs.
@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("no chromium on PATH; install it to run the browser tests")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A laptop-sized tab. The test fails if a script on it throws."""
    tab = browser.new_page(viewport={"width": 1366, "height": 768})
    tab.set_default_timeout(20_000)
    thrown = []
    tab.on("pageerror", lambda error: thrown.append(error))
    yield tab
    tab.close()
    assert not thrown
