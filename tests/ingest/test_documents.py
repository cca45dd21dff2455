import gzip
import io
import zipfile

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from karma.errors import KarmaError
from karma.ingest import MAX_CHARACTERS, decode, limits, source
from karma.ingest.files import Inputs
from karma.ingest.formats import DOCUMENTS, PACKED, RECORDS

STORY = "The economy of Ruritania stumbled in the spring, and its exporters have been crawling back since. "


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def pdf(*pages):
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for lines in pages:
        drawing = "BT /F 12 Tf 20 TL 50 700 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(drawing)}>>\nstream\n{drawing}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{item}\nendobj\n" for number, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF"


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_plain_text_is_never_altered(ingest, text, encoding):
    text = f"It fell.\r\n{text}"
    assert ingest("a.txt", text.encode(encoding)).texts == [text]


def test_windows_1252():
    assert decode("“Café” – £5…".encode("cp1252")) == "“Café” – £5…"


@pytest.mark.parametrize("suffix", [*DOCUMENTS, *RECORDS, *PACKED])
@given(content=st.binary())
def test_any_bytes_are_accounted_for(ingest, suffix, content):
    read = ingest(f"a{suffix}", content)
    assert read.articles or read.faults or read.notices


def test_markdown_loses_its_markup(ingest):
    read = ingest(
        "a.md", "---\ndate: 2021-03-04\n---\n# Prices *soar*\n\nThey [rose](http://x.test)\nagain.\n"
    )
    assert (read.texts, read.facts) == (
        ["Prices soar\n\nThey rose again."],
        [("Prices soar", "2021-03-04", None)],
    )


def test_a_word_document_with_a_table(ingest):
    document = docx.Document()
    document.add_heading("Prices soar")
    document.add_paragraph("They rose.")
    document.add_table(1, 1).cell(0, 0).text = "Wages fell."
    document.save(saved := io.BytesIO())
    assert ingest("a.docx", saved.getvalue()).texts == ["Prices soar\n\nThey rose.\n\nWages fell."]


def test_rich_text(ingest):
    markup = r"{\rtf1\ansi\ansicpg1252 Caf\'e9s close\par They {\b fell} \u-10179?\u-8704?.\par}"
    assert ingest("a.rtf", markup).texts == ["Cafés close\n\nThey fell 😀."]


def test_a_pdf_loses_its_running_heads_and_page_numbers(ingest):
    pages = [["Annual Review", words, str(n)] for n, words in enumerate(["Prices", "fell", "again."], 1)]
    assert ingest("a.pdf", pdf(*pages)).texts == ["Prices\nfell\nagain."]


def test_a_scan_is_named(ingest):
    assert ingest("scan.pdf", pdf([])).faults == [
        "scan.pdf: has no text layer, as with a scan; run OCR on it first"
    ]


def test_a_web_page_loses_its_menus(ingest):
    page = f"""<html><head><title>Ruritania stumbles</title>
        <meta property="og:site_name" content="The Bugle">
        <meta property="article:published_time" content="2021-03-04T10:00:00Z"></head><body>
        <nav><a href="/">Home</a> <a href="/s">Sport</a></nav>
        <article><h1>Ruritania stumbles</h1><p>{STORY * 3}</p><p>It may yet fall.</p></article>
        <footer>Subscribe now</footer></body></html>"""
    read = ingest("a.html", page)
    assert read.texts == [f"Ruritania stumbles\n\n{(STORY * 3).strip()}\n\nIt may yet fall."]
    assert read.facts == [("Ruritania stumbles", "2021-03-04", "The Bugle")]


RSS = """<rss version="2.0"><channel><title>The Bugle</title><item><title>Up &amp; away</title>
    <pubDate>Thu, 04 Mar 2021 23:30:00 -0500</pubDate>
    <description>&lt;p&gt;One.&lt;/p&gt;&lt;p&gt;Two.&lt;/p&gt;</description></item></channel></rss>"""
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom"><title>The Bugle</title><entry>
    <title>Up &amp; away</title>
    <updated>2021-03-04T10:00:00Z</updated><summary>One.</summary>
    <content type="html">&lt;p&gt;One.&lt;/p&gt;Two.</content></entry></feed>"""


@pytest.mark.parametrize("feed", [RSS, ATOM], ids=["rss", "atom"])
def test_feeds(ingest, feed):
    read = ingest("a.xml", feed)
    assert (read.texts, read.facts) == (
        ["Up & away\n\nOne.\n\nTwo."],
        [("Up & away", "2021-03-04", "The Bugle")],
    )


def test_a_feed_cut_short_says_so(ingest):
    read = ingest("a.rss", RSS.replace("</channel></rss>", ""))
    assert len(read.articles) == 1
    assert "cut short" in read.faults[0]


def test_archives_go_on_past_a_bad_member(ingest):
    files = {
        "b/c.jsonl.gz": gzip.compress(b'{"text": "C"}'),
        "a.txt": "A",
        "bad.docx": "not a document",
        "inner.zip": zipped({"d.txt": "D"}),
        "old.doc": "",
        "photo.jpg": "",
        "__MACOSX/._a.txt": "junk",
    }
    read = ingest("x.zip", zipped(files))
    ids = ["x.zip/a.txt", "x.zip/b/c.jsonl.gz#1", "x.zip/inner.zip/d.txt"]
    assert [article.id for article in read.articles] == ids
    assert [fault.partition(":")[0] for fault in read.faults] == ["x.zip/bad.docx", "x.zip/old.doc"]
    assert [notice.partition(":")[0] for notice in read.notices] == ["x.zip/photo.jpg"]


def test_an_article_over_the_limit_is_refused(ingest):
    assert "over the limit of 2,000,000" in ingest("a.txt", "a" * (MAX_CHARACTERS + 1)).faults[0]


def test_the_size_limit_holds_unpacked_but_not_for_streams(ingest, monkeypatch):
    for module in (limits, source):
        monkeypatch.setattr(module, "MAX_BYTES", 1000)
    large = b'{"text": "A"}\n' * 200
    for name, content in [
        ("a.txt", large),
        ("a.txt.gz", gzip.compress(large)),
        ("a.zip", zipped({"a.txt": large})),
        ("a.docx", zipped({"word/document.xml": large})),
    ]:
        assert "over the limit" in ingest(name, content).faults[0]
    assert len(ingest("a.jsonl.gz", gzip.compress(large)).articles) == 200


def test_a_binary_file_is_not_text(ingest):
    assert "is not text" in ingest("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0").faults[0]


def test_folders_and_patterns(tmp_path):
    for name in ["a/2.txt", "a/1.txt", "a/.hidden", "a/~$x.docx", "a/p.html", "a/p_files/ad.html", "b/1.txt"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "a/loop").symlink_to(tmp_path / "a")

    def names(*paths):
        return [file.name for file in Inputs([tmp_path / path for path in paths])]

    assert names("a") == ["1.txt", "2.txt", "p.html"]
    assert names("a/*.txt") == ["1.txt", "2.txt"]
    assert names("b", "a/2.txt", "a") == ["b/1.txt", "a/2.txt", "a/1.txt", "a/p.html"]
    with pytest.raises(KarmaError, match="no such file"):
        names("*.csv")
