import csv
import io
import json
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
LINE_ENDS = st.sampled_from(["\n", "\r\n", "\r"])
CELLS = st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff") | st.sampled_from(',;"\t\r\n'))


def jsonl(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@given(st.lists(st.text(), min_size=1), ENCODINGS, LINE_ENDS, st.booleans())
def test_json_lines_never_alter_a_text(ingest, texts, encoding, end, escaped):
    content = end.join(json.dumps({"text": text}, ensure_ascii=escaped) for text in texts)
    assert ingest("a.jsonl", content.encode(encoding)).texts == texts


@given(st.lists(CELLS, min_size=1), ENCODINGS, st.sampled_from(",;\t|"))
def test_tables_never_alter_a_text(ingest, texts, encoding, delimiter):
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    assert ingest("a.csv", table.getvalue().encode(encoding)).texts == texts


def test_fields_are_read_and_the_rest_pass_through(ingest):
    record = {
        "id": 0,
        "text": "It fell.",
        "headline": "Fall",
        "date": "4 March 2021",
        "actor": "IND",
        "n": [1],
    }
    (article,) = ingest("a.jsonl", jsonl(record)).articles
    assert (article.id, article.title, article.date, article.actor) == ("0", "Fall", "2021-03-04", "IND")
    assert article.meta == {"headline": "Fall", "n": [1]}


def test_a_bad_row_costs_only_itself_and_moves_no_id(ingest):
    read = ingest("a.jsonl", '{"text": "A"}\n\n{"text": \n{"words": "B"}\n{"text": 3}\n7\n{"text": null}\n')
    assert [(article.id, article.text) for article in read.articles] == [
        ("a.jsonl#1", "A"),
        ("a.jsonl#6", ""),
    ]
    assert [fault.partition(":")[0] for fault in read.faults] == [f"a.jsonl, line {n}" for n in (3, 4, 5, 6)]
    assert "--text-column" in read.faults[1]
    assert read.notices == ["a.jsonl, line 7: has no text, so its result is empty"]


def test_half_an_emoji_keeps_the_offsets(ingest):
    assert ingest("a.jsonl", r'{"text": "\ud83d up \ud83d\ude00"}').texts == ["\ufffd up 😀"]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_json_and_json_lines_under_either_ending(ingest, name):
    records = [{"text": "A"}, {"text": "B"}]
    assert ingest(name, jsonl(*records)).texts == ["A", "B"]
    assert ingest(name, json.dumps(records, indent=2)).texts == ["A", "B"]


@pytest.mark.parametrize(
    "document",
    [
        ["A", "B"],
        {"status": "ok", "articles": [{"content": "A"}, {"content": "B"}]},
        {"response": {"docs": [{"body": "A"}, {"body": "B"}]}},
        {"x": {"text": "A"}, "y": {"text": "B"}},
        {"text": {"0": "A", "1": "B"}, "year": {"0": 1, "1": 2}},
        {"text": ["A", "B"], "year": [1, 2]},
    ],
)
def test_shapes_of_json(ingest, document):
    assert ingest("a.json", json.dumps(document)).texts == ["A", "B"]


def test_a_table_as_a_european_spreadsheet_saves_it(ingest):
    content = "Articles;;\r\n;;\r\nHeadline;Full Text;Date\r\n\r\nCafé;“Up”, by £5;25.03.2021\r\n;;\r\n"
    read = ingest("a.csv", content.encode("cp1252"))
    assert (read.texts, read.facts, read.faults) == (["“Up”, by £5"], [("Café", "2021-03-25", None)], [])


def test_windows_1252_far_down_a_file(ingest):
    content = "id,text\n" + "1,plain\n" * 2000 + "2,it’s\n"
    assert ingest("a.csv", content.encode("cp1252")).texts[-1] == "it’s"


def test_an_unusual_text_column_must_be_named(ingest):
    content = "n,prose\n1,It fell.\n"
    assert ingest("a.csv", content).faults == [
        "a.csv: has no text column (found: n, prose); name the one that holds the text with --text-column"
    ]
    assert ingest("a.csv", content, text_column="Prose").texts == ["It fell."]


def test_a_stray_quote_or_comma_costs_one_row(ingest):
    read = ingest("a.csv", 'id,text\n1,"Open\n2,Fine\n3,"Also, fine"\n4,Not, quoted\n')
    assert read.texts == ["Fine", "Also, fine"]
    assert [fault.partition(":")[0] for fault in read.faults] == ["a.csv, line 2", "a.csv, line 5"]


def test_tables_written_without_quoting(ingest):
    assert ingest("a.tsv", 'id\ttext\n1\t"No," he said.\n').texts == ['"No," he said.']
    assert ingest("a.csv", "text\nUp, then down\n").texts == ["Up, then down"]


def test_a_long_cell(ingest):
    assert ingest("a.csv", "id,text\n1," + "word " * 40_000).texts == ["word " * 40_000]


def test_a_workbook_with_notes_a_title_and_two_sheets(ingest):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for name in ("North", "South"):
        sheet = book.create_sheet(name)
        for row in (["My corpus"], [], ["ID", "Date", "Body"], [7, datetime(2021, 3, 4), f"{name} fell."]):
            sheet.append(row)
    book.save(saved := io.BytesIO())
    read = ingest("a.xlsx", saved.getvalue())
    assert [(a.id, a.date, a.text) for a in read.articles] == [
        ("7", "2021-03-04", "North fell."),
        ("7", "2021-03-04", "South fell."),
    ]
    assert not read.faults


def test_a_skipped_sheet_is_named_unless_it_is_empty(ingest):
    book = openpyxl.Workbook()
    for name, column in (("2008", "Prose"), ("2009", "Text")):
        sheet = book.create_sheet(name)
        sheet.append([column])
        sheet.append(["It fell."])
    book.save(saved := io.BytesIO())
    read = ingest("a.xlsx", saved.getvalue())
    assert [article.id for article in read.articles] == ["a.xlsx#1"]
    [notice] = read.notices
    assert "sheet 2008" in notice and "found: Prose" in notice


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_table_that_excel_saved_as_text(ingest, encoding):
    read = ingest("a.txt", 'Date\tText\r\n2021-03-04\t"Up, by £5"\r\n\tDown\r\n'.encode(encoding))
    assert [(a.date, a.text) for a in read.articles] == [("2021-03-04", "Up, by £5"), (None, "Down")]


@pytest.mark.parametrize(
    "content", ["My corpus\t\n\t\nn\ttext\n1\tUp\n", '"id","text"\n1,"Up"\n', "id;text\n1;Up"]
)
def test_other_tables_with_the_ending_of_a_text(ingest, content):
    assert ingest("a.txt", content).texts == ["Up"]


@pytest.mark.parametrize(
    "text", ["\tStory\n\nIt fell.", "Slump\ntext\tdate\n", "Story, by our staff\nIt fell."]
)
def test_tabs_or_commas_alone_make_no_table(ingest, text):
    assert ingest("a.txt", text).texts == [text]


@pytest.mark.parametrize("label", ["17", "a-1", "my news.csv#3"])
def test_ids_are_not_taken_for_the_text(ingest, label):
    content = f"article,summary\n{label},It fell.\n{label},It rose.\n"
    read = ingest("a.csv", content)
    assert not read.articles
    assert "only ids under 'article'" in read.faults[0] and "found: summary" in read.faults[0]
    assert ingest("a.csv", content, text_column="article").texts == [label, label]


def test_one_short_text_does_not_make_a_column_of_ids(ingest):
    assert ingest("a.csv", "n,sentence\n1,Slump\n2,It fell.\n").texts == ["Slump", "It fell."]
    assert ingest("a.csv", "n,story\n" + "1,\n" * 60 + "2,Slump\n3,It fell.").texts[-2:] == [
        "Slump",
        "It fell.",
    ]


def test_a_date_in_several_columns(ingest):
    read = ingest("a.csv", "Year,Month,Day,text\n2021,3,4,A\n2021,March,,B\n2021.0,3.0,Thu,C\n2021,,,D\n")
    assert [article.date for article in read.articles] == ["2021-03-04", "2021-03-01", "2021-03-01", None]
    assert read.articles[0].meta == {"Year": "2021", "Month": "3", "Day": "4"}


def dated(*days):
    return "date,text\n" + "".join(f"{day},It fell.\n" for day in days)


def test_an_ambiguous_date_names_the_option(ingest):
    (fault,) = ingest("a.csv", dated("03/04/2021")).faults
    assert all(part in fault for part in ("line 2", "03/04/2021", "--date-order"))
    assert ingest("a.csv", dated("03/04/2021"), date_order="mdy").articles[0].date == "2021-03-04"


def test_a_later_date_settles_an_ambiguous_one_unless_they_disagree(ingest):
    assert ingest("a.csv", dated("03/04/2021", "25/04/2021")).articles[0].date == "2021-04-03"
    assert len(ingest("a.csv", dated("03/04/2021", "25/04/2021", "04/26/2021")).faults) == 1


def test_what_is_no_date_is_kept_and_noted(ingest):
    read = ingest("a.csv", dated("n.d."))
    assert (read.articles[0].date, read.articles[0].meta) == (None, {"date": "n.d."})
    assert "'n.d.'" in read.notices[0]
