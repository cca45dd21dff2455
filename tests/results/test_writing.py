import csv

import pandas as pd
import pytest
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from karma.errors import KarmaError
from karma.results import tables
from karma.results.tables import write_table

FORMULAS = ["=1+1", "+44", "-x", "@A1", " =2", "\t=3"]
AWKWARD = [*FORMULAS, "{=1}", "bell\x07\x00", "_x0041_", "<r>a&b</r>", "£5 “é”", "two\nlines", "007"]


def sheets(path):
    return [[list(row) for row in sheet.values] for sheet in load_workbook(path)]


def test_csv_defuses_formulas_and_nothing_else(tmp_path):
    write_table(pd.DataFrame({"=text": AWKWARD, "number": -1.5}), tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_bytes().startswith(b"\xef\xbb\xbf'=text,number\r\n")
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as lines:
        assert list(csv.reader(lines))[1:] == [["'" * (t in FORMULAS) + t, "-1.5"] for t in AWKWARD]


def test_xlsx_keeps_text_as_text(tmp_path):
    write_table(pd.DataFrame({"text": AWKWARD, "number": -1.5}), tmp_path / "t.xlsx")
    rows = list(load_workbook(tmp_path / "t.xlsx").active.rows)[1:]
    assert [(t.data_type, unescape(t.value), n.value) for t, n in rows] == [("s", t, -1.5) for t in AWKWARD]


def test_xlsx_limits_lose_nothing(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(tables, "SHEET_ROWS", 2)
    long = "ab" * 40_000
    write_table(pd.DataFrame({"text": ["a", "b", long], "n": [1, 2, 3]}), tmp_path / "t.xlsx")
    first, (header, (start, n, *rest)) = sheets(tmp_path / "t.xlsx")
    assert first == [["text", "n"], ["a", 1], ["b", 2]]
    assert (header[:2], n, start + "".join(rest)) == (["text", "n"], 3, long)
    assert "2 sheets" in caplog.text and "too long" in caplog.text


@pytest.mark.parametrize(
    ("suffix", "read"), [("csv", pd.read_csv), ("xlsx", pd.read_excel), ("parquet", pd.read_parquet)]
)
def test_parts_make_one_table(tmp_path, suffix, read):
    path = tmp_path / f"t.{suffix}"
    parts = [pd.DataFrame({"a": pd.Series(a, dtype="string"), "n": 1}) for a in ([], [None], ["x", "y"])]
    assert write_table(iter(parts), path) == 3
    assert read(path)["a"].fillna("").tolist() == ["", "x", "y"]
    assert write_table(parts[0], path) == 0
    assert list(read(path)) == ["a", "n"]


def test_an_unknown_ending_is_refused(tmp_path):
    with pytest.raises(KarmaError, match=r"\.parquet"):
        write_table(pd.DataFrame(), tmp_path / "t.xls")
