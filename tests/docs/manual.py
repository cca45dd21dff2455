"""Reading the manual's pages: their fenced blocks, links and headings.

A page's blocks run from top to bottom, in one scratch folder that also holds docs/ and corpora/.

    ```sh                each line is a command, which must succeed
    ```python            runs in one namespace for the page
    ```yaml file=PATH    is saved there, in any language; the prose must name PATH
    ```text output       its lines appear in this order in what the last block printed; ... is anything
    ```sh not-run        is left alone: servers, installing, training

Any other block is only an illustration.
"""

import re
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


class Block(NamedTuple):
    language: str
    mark: str
    code: str
    line: int


def name(page):
    return page.relative_to(ROOT).as_posix()


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def blocks(page):
    for token in tokens(page):
        if token.type == "fence":
            language, _, mark = token.info.partition(" ")
            yield Block(language, mark, token.content, token.map[0] + 1)


def links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    return [link for child in inline if (link := child.attrs.get("href") or child.attrs.get("src"))]


def anchors(page):
    found = tokens(page)
    headings = [found[n + 1].content for n, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
