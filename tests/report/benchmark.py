"""Time a large report, made by repeating real results. Arguments: OUT.jsonl [ARTICLES]"""

import json
import shutil
import sys
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from playwright.sync_api import sync_playwright

from karma.cli.report import report

YEARS = 15


def repeat(source, path, size):
    records = [json.loads(line) for line in source.read_bytes().splitlines()]
    with path.open("w") as stream:
        for n, record in enumerate(islice(cycle(records), size)):
            day = date(2005, 1, 1) + timedelta(n * YEARS * 365 // size)
            print(json.dumps(record | {"id": str(n), "date": str(day), "duplicate_of": None}), file=stream)


def timed(name, page, action, done):
    start = perf_counter()
    action()
    page.locator(done).first.wait_for()
    print(f"{name}: {perf_counter() - start:.2f} s")


def main(source, size="5000"):
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        results, html = Path(folder, "out.jsonl"), Path(folder, "report.html")
        repeat(Path(source), results, int(size))
        start = process_time()
        report(results, html)
        print(f"write: {process_time() - start:.1f} s of CPU, {html.stat().st_size / 1e6:.1f} MB")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        timed("open", page, lambda: page.goto(html.as_uri(), wait_until="commit"), ".totals")
        timed("concordance", page, lambda: page.click("#tab-concordance"), ".concordance")
        timed("search", page, lambda: page.fill("#search", "recovery"), "td.word:has-text('recovery')")
        timed("article", page, lambda: page.click("td.word a"), ".prose")
        timed("beliefs", page, lambda: page.click("#tab-beliefs"), ".movers")


if __name__ == "__main__":
    main(*sys.argv[1:])
