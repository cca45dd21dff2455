"""Saved web pages and feeds. Nothing is fetched."""

import re
import warnings
from contextlib import suppress
from html import escape
from io import BytesIO
from typing import Any

from karma.analysis import Article
from karma.errors import KarmaError
from karma.ingest.dates import read_date
from karma.ingest.exports import Part, split_export
from karma.ingest.items import Hints
from karma.ingest.layout import compose, html_text
from karma.ingest.source import Source


def page(source: Source, hints: Hints) -> list[Part]:
    markup = re.sub(r"^\s*<\?xml.*?>", "", source.text())
    if export := split_export(html_text(markup, break_after="//div[@id='hd']")):
        return export
    with warnings.catch_warnings(action="ignore"):  # About proxies, for the downloading that we do not use.
        from trafilatura import bare_extraction

    found: Any = bare_extraction(
        markup if re.search("<html", markup, re.I) else f"<html><body>{markup}</body></html>",
        with_metadata=True,
        include_comments=False,
        # The extensive search takes any year on the page for its date.
        date_extraction_params={"extensive_search": False, "original_date": True},
    )
    if found is None or not found.text:
        raise KarmaError(
            "holds no article; if the page is drawn by scripts, save it from the browser as complete"
        )
    paragraphs = found.text.splitlines()
    title = found.title
    if title and title.split()[:4] == paragraphs[0].split()[:4] and not paragraphs[0].endswith("."):
        title = paragraphs.pop(0)  # The headline as printed, where the page's title shortens it.
    body = "\n\n".join(paragraphs)
    return [compose(title, body, date=found.date, outlet=found.sitename, author=found.author, url=found.url)]


def feed(source: Source, hints: Hints) -> list[Part]:
    import feedparser

    # As a stream: given a string, feedparser would take it for an address.
    parsed = feedparser.parse(
        BytesIO(source.read().lstrip()), resolve_relative_uris=False, sanitize_html=False
    )
    if not parsed.get("version"):
        raise KarmaError("is not an RSS or Atom feed; other XML must be turned into JSON Lines or CSV first")
    parts: list[Part] = [_entry(entry, parsed.feed.get("title")) for entry in parsed.entries]
    if re.search("no element found|unclosed", str(parsed.get("bozo_exception"))):
        parts.append(KarmaError("the feed is cut short here; download it again"))
    return parts


def _entry(entry: Any, outlet: str | None) -> Article:
    bodies = [_words(part) for part in [*entry.get("content", []), entry.get("summary_detail")]]
    date = None
    with suppress(KarmaError):
        date = read_date(entry.get("published") or dict(entry).get("updated", ""))
    return compose(
        _words(entry.get("title_detail")),
        max(bodies, key=len),
        date=date,
        outlet=entry.get("source", {}).get("title") or outlet,
        author=entry.get("author"),
        url=entry.get("link"),
    )


def _words(part: Any) -> str:
    if not part:
        return ""
    return html_text(part["value"] if "html" in part["type"] else escape(part["value"]))
