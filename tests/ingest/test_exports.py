"""The layouts are those of real downloads; the articles are invented."""

import io

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

NEXIS = """
                 {n} of 9 DOCUMENTS

                     The Bugle

              March {n}, 2021 Monday
                    Edition 1

{title}

BYLINE: A. Writer

LENGTH: 9 words

{first}

{second}

LOAD-DATE: April 9, 2021

LANGUAGE: ENGLISH

             Copyright 2021 Bugle Ltd
"""
NEXIS_UNI = """{title}
The Bugle
March {n}, 2021 Monday 9:20 AM GMT

Copyright 2021 Bugle Ltd All Rights Reserved
Length:\xa09 words
Byline:\xa0A. Writer
Body

{first}

{second}
Classification
Language: ENGLISH
Load-Date: April 9, 2021
End of Document
"""
FACTIVA = """
Business and Financial News of the Day
{title}

A. Writer
9 words
{n} March 2021
00:08
The Bugle
BUGL
English
(c) 2021 Bugle Ltd

{first}

{second}

Document BUGL000020210301eh310000{n}
"""
FACTIVA_CODED = """
SE|Business|
HD|{title}|
BY|A. Writer|
WC|9 words|
PD|{n} March 2021|
SN|The Bugle|
LP|{first}|
TD|{second}|
IN|i814 : Banking|
AN|Document BUGL000020210301eh310000{n}|
"""
FACTIVA_PAGE = """<div class="article"><div>Business</div><div id="hd"><span>{title}</span></div>
<div class="author">A. Writer</div><div>9 words</div><div>{n} March 2021</div><div>The Bugle</div>
<div>BUGL</div><div>English</div><div>(c) 2021 Bugle Ltd</div><p>{first}</p><p>{second}</p>
<p>Document BUGL000020210301eh310000{n}</p></div>"""
PROQUEST = """
____________________________________________________________

{title}

Author: A. Writer

Abstract: None available.

Full text: {first}

{second}
CAPTION: A picture.

Subject: Economics

Publication title: The Bugle; Strelsau

Publication date: Mar {n}, 2021

ProQuest document ID: 12{n}
"""
LAYOUTS = [NEXIS, NEXIS_UNI, FACTIVA, FACTIVA_CODED, PROQUEST]
COVER = "Search: economy\nDate and Time: Friday, 5. July 2019\n\n"
SENTENCES = st.lists(st.sampled_from(["Prices", "fell", "“again”", "3%", "café", "body", "In"]), min_size=1)
STORIES = st.lists(
    st.tuples(*[SENTENCES.map(lambda words: " ".join(words) + ".")] * 3), min_size=1, max_size=9
)
TWO = [("Prices soar", "They rose.", "IN March they fell."), ("Slump", "It fell.", "Note: it hurt.")]


def export(layout, stories):
    return COVER + "".join(
        layout.format(n=n, title=title, first=first, second=second)
        for n, (title, first, second) in enumerate(stories, 1)
    )


def check(read, stories):
    assert read.texts == ["\n\n".join(story) for story in stories]
    assert read.facts == [(story[0], f"2021-03-0{n}", "The Bugle") for n, story in enumerate(stories, 1)]
    assert {article.meta["author"] for article in read.articles} == {"A. Writer"}


@given(
    st.sampled_from(LAYOUTS), STORIES, st.sampled_from(["\n", "\r\n"]), st.sampled_from(["cp1252", "utf-16"])
)
def test_an_export_gives_back_its_articles(ingest, layout, stories, end, encoding):
    stories = [(f"On {title}", first, second) for title, first, second in stories]
    check(ingest("a.TXT", export(layout, stories).replace("\n", end).encode(encoding)), stories)


@pytest.mark.parametrize("layout", LAYOUTS, ids=range(len(LAYOUTS)))
def test_as_rich_text(ingest, layout):
    check(ingest("a.rtf", "{\\rtf1 " + export(layout, TWO).replace("\n", "\\par ") + "}"), TWO)


@pytest.mark.parametrize("layout", [NEXIS_UNI, FACTIVA], ids=["nexis", "factiva"])
def test_as_a_word_document(ingest, layout):
    document = docx.Document()
    for line in export(layout, TWO).splitlines():
        document.add_paragraph(line)
    document.save(saved := io.BytesIO())
    check(ingest("a.DOCX", saved.getvalue()), TWO)


def test_as_a_web_page(ingest):
    read = ingest("a.html", export(FACTIVA_PAGE, TWO))
    check(read, TWO)
    assert [article.id for article in read.articles] == ["a.html#1", "a.html#2"]


def test_a_damaged_article_costs_only_itself(ingest):
    read = ingest("a.txt", export(FACTIVA, TWO).replace("9 words", "", 1))
    assert [article.title for article in read.articles] == ["Slump"]
    assert read.faults[0].startswith("a.txt#1: lacks the length")


def test_a_text_with_a_rule_in_it_is_no_export(ingest):
    text = "Prices rose.\n" + "_" * 60 + "\nBody\n1 of 2 DOCUMENTS\n"
    assert ingest("a.txt", text).texts == [text]
