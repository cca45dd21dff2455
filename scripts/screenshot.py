"""Remake the picture of the page. Needs Chromium on PATH, and looks best with Inter and Charis SIL."""

import shutil
from pathlib import Path

import typer
from playwright.sync_api import sync_playwright

import karma
from karma.web.app import create_app
from karma.web.server import in_background

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "page.png"


def screenshot(output: Path = PICTURE) -> None:
    with in_background(create_app(karma.load())) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 1100}, device_scale_factor=1.5)
        page.goto(url)
        page.get_by_label("Examples").select_option("Stumbling")
        page.locator(".net svg").first.wait_for()
        page.locator("[data-key='next.outcome.failure']").click()
        page.locator(".why table").wait_for()
        page.evaluate("document.activeElement.blur()")
        page.mouse.move(0, 0)
        net = page.locator(".net").bounding_box()
        assert net
        page.set_viewport_size({"width": 1440, "height": int(net["y"] + net["height"]) + 8})
        page.screenshot(path=output)


if __name__ == "__main__":
    typer.run(screenshot)
