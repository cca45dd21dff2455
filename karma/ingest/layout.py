"""The text of an article whose file has a layout of its own: headline, blank line, paragraphs."""

import re
import unicodedata
from typing import Any

from karma.analysis import Article

WRAPPED = 160  # No hard-wrapped line is longer.
PARAGRAPHS = ("p", "li", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "tr", "figcaption", "dd")


def compose(
    title: str | None, body: str, *, date: str | None = None, outlet: str | None = None, **meta: Any
) -> Article:
    title = squeeze(title or "")
    body = tidy(body)
    repeated = squeeze(body.partition("\n\n")[0]).casefold() == title.casefold()
    return Article(
        text=body if repeated else f"{title}\n\n{body}".strip(),
        title=title or None,
        date=date,
        outlet=squeeze(outlet or "") or None,
        meta={key: squeeze(value) for key, value in meta.items() if value},
    )


def squeeze(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def tidy(text: str) -> str:
    """Lines without padding, and one blank line between paragraphs."""
    lines = [squeeze(line) for line in text.splitlines()]
    text = "\n".join(lines).strip()
    if "\n\n" not in text and any(len(line) > WRAPPED for line in lines):
        return text.replace("\n", "\n\n")
    return re.sub(r"\n{3,}", "\n\n", text)


def html_text(markup: str, *, break_after: str | None = None) -> str:
    """All the words of some HTML. `break_after` is an XPath of more elements that end a paragraph."""
    from lxml import etree, html

    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    root = html.document_fromstring(f"<html><body>{markup}".encode(), parser=parser)
    etree.strip_elements(root, "script", "style", "title", with_tail=False)
    paragraphs = set(root.xpath(break_after)) if break_after else set()
    parts = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if element.tag in PARAGRAPHS or (event == "end" and element in paragraphs):
            parts.append("\n\n")
        elif event == "end":
            parts.append({"div": "\n", "br": "\n", "td": " ", "th": " "}.get(element.tag, ""))
        parts.append(re.sub(r"\s+", " ", (element.text if event == "start" else element.tail) or ""))
    return tidy("".join(parts))
