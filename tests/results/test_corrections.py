import pandas as pd
import pytest

from karma.errors import KarmaError
from karma.results import read_results
from karma.results.corrections import Corrections
from karma.results.listings import concordance, sample
from karma.results.tables import write_table


@pytest.fixture
def sheet(news, tmp_path):
    """The sample, with these cells filled in on each word's row, and then these rows added."""

    def fill(*added, name="checked.csv", **edits):
        rows = [row | edits.get(row["word"], {}) for row in sample(news, 9).to_dict("records")]
        write_table(pd.DataFrame([*rows, *added]), tmp_path / name)
        return tmp_path / name

    return fill


def read(results, sheet, where=()):
    return {a.id: a for a in read_results(results, where, sheet)}


def labels(analysis):
    return [(metaphor.word, metaphor.domain) for metaphor in analysis.metaphors]


@pytest.mark.parametrize("name", ["checked.csv", "checked.xlsx"])
def test_rejecting_takes_the_evidence_away(results, sheet, article, name):
    found = read(results, sheet(name=name, stalled={"verdict": " Reject "}))["d"]
    expected = article("It was [raging weather FRA].")
    assert labels(found) == [("raging", "weather")]
    assert (found.beliefs, found.support, found.outlook) == (
        expected.beliefs,
        expected.support,
        expected.outlook,
    )


def test_relabelling(results, sheet):
    path = sheet(
        stumbled={"new_domain": "Force"},
        ailing={"verdict": "relabel", "target": "company"},
        stalled={"verdict": "relabel", "new_actor": "Germany"},
    )
    found = read(results, path)
    stumbled, _, ailing = found["a"].metaphors
    assert (stumbled.domain, stumbled.mappings, len(stumbled.evidence)) == ("force", [], 1)
    assert (ailing.target, ailing.evidence) == ("company", [])
    assert found["d"].support["DEU"]["now"]["difficulty"] == "observed"
    assert labels(read(results, path, ["domain=force"])["a"]) == [("stumbled", "force")]


@pytest.mark.parametrize("clue", [{"left": "And the"}, {"right": "was"}])
def test_adding(results, sheet, news, clue):
    row = {"article": "d", "word": "Storm", "verdict": "add", "new_domain": "weather"}
    added = read(results, sheet(row | clue))["d"].metaphors[1]
    assert (added.word, added.start, added.domain) == ("storm", news[3].text.rindex("storm"), "weather")


def test_verdicts_outlast_a_rerun_and_score_it(store, sheet, article):
    path = sheet(**{w: {"verdict": "ok"} for w in ("stalled", "raging")}, stumbled={"verdict": "no"})
    rerun = [
        article("The economy stumbled as prices rose. Banks are ailing."),
        article("France [stalled motion FRA], a storm came, and the storm was raging.", id="renamed"),
    ]
    corrections = Corrections(path)
    found = read(store(rerun), corrections)
    assert labels(found["renamed"]) == [("stalled", "machine"), ("raging", "weather")]
    assert corrections.agreement.counts == {"gone": 1, "relabelled": 1, "restored": 1, "unjudged": 1}


def test_the_same_words_of_two_economies_are_checked_once_and_keep_their_actors(store, article, tmp_path):
    twins = [article(f"Growth [stalled machine {actor}].", id=actor) for actor in ("FRA", "ITA")]
    assert write_table(sample(twins, 9).assign(verdict="accept"), tmp_path / "s.csv") == 1
    assert list(read_results(store(twins), (), tmp_path / "s.csv")) == twins


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({"verdict": ["accept", "accept"]}, [["FRA machine"], ["ITA machine"]]),
        ({"verdict": ["accept", "reject"]}, [["FRA machine"], []]),
        ({"verdict": ["", "reject"]}, [[], []]),
        ({"new_actor": ["", "DEU"]}, [["FRA machine"], ["DEU machine"]]),
        ({"new_domain": ["motion", ""]}, [["FRA motion"], ["ITA motion"]]),
    ],
)
def test_verdicts_on_the_same_words_of_two_economies(store, article, tmp_path, edits, expected):
    twins = [article(f"Growth [stalled machine {actor}].", id=actor) for actor in ("FRA", "ITA")]
    write_table(concordance(twins).assign(**{"verdict": ""} | edits), tmp_path / "s.csv")
    found = read_results(store(twins), (), tmp_path / "s.csv")
    assert [[f"{m.actor} {m.domain}" for m in twin.metaphors] for twin in found] == expected


def test_a_verdict_reaches_the_copies(results, sheet):
    found = read(results, sheet(ailing={"verdict": "reject"}), ["outlet=Post*"])
    assert [word for word, _ in labels(found["b"])] == ["stumbled", "rose"]


def test_a_verdict_reaches_a_reprint_that_was_read_first(store, news, sheet):
    path = sheet(ailing={"verdict": "reject"})
    news[0].duplicate_of, news[1].duplicate_of, news[2].duplicate_of = "c", "c", None
    found = read(store(news[2::-1]), path)
    assert [[word for word, _ in labels(copy)] for copy in found.values()] == [["stumbled", "rose"]] * 3


def test_a_sheet_as_a_european_excel_saves_it(results, sheet):
    path = sheet(stumbled={"verdict": "reject", "note": "café; “no”"})
    clean = read(results, path)
    table = pd.read_csv(path).rename(columns=lambda name: name.replace("_", " ").title())
    text = table[table.columns[::-1]].to_csv(sep=";", index=False, lineterminator="\r\n")
    path.write_bytes(f"Checked in May;;\r\n\r\n{text};;;\r\n".encode("cp1252"))
    assert read(results, path) == clean


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"verdict": "maybe"}, r"line \d: 'maybe' is not a verdict"),
        ({"new_domain": "wether"}, r"line \d: unknown domain"),
        ({"new_actor": "Narnia"}, "unknown actor"),
        ({"verdict": "reject", "id": "17"}, "not a metaphor's id"),
        ({"verdict": "reject", "word": "storm"}, "not the word that its id names"),
        ({"verdict": "add", "word": "storm"}, "more than once"),
        ({"verdict": "add", "word": "gale"}, "has no word 'gale'"),
        ({"verdict": "add", "id": None, "domain": None}, "fill in"),
        ({"verdict": "reject", "id": "m000000000000-7"}, "no row of"),
        ({}, "has no verdicts"),
    ],
)
def test_a_bad_sheet_is_explained(results, sheet, edit, cause):
    with pytest.raises(KarmaError, match=cause):
        read(results, sheet(stalled=edit))


def test_two_verdicts_on_one_word_must_agree(results, sheet, news):
    with pytest.raises(KarmaError, match="disagree"):
        read(results, sheet({"id": news[0].metaphors[0].id, "verdict": "no"}, stumbled={"verdict": "yes"}))


def test_what_goes_unused_is_said(results, sheet, caplog):
    stray = {"id": "m000000000000-7", "verdict": "reject"}
    read(results, sheet(stray, stalled={"verdict": "relabel"}, raging={"domain": "fire"}))
    assert all(words in caplog.text for words in ("1 (line 6)", "no other label", "has no verdict"))


def test_export_reports_agreement_and_spares_the_sheet(karma, results, sheet, tmp_path, capsys):
    accepted = {word: {"verdict": "accept"} for word in ("stumbled", "ailing")}
    path = sheet(**accepted, stalled={"new_domain": "motion"}, raging={"verdict": "reject"})
    assert karma("export", results, "--corrections", path, "--by", "domain", "-o", "t.csv") == 0
    assert pd.read_csv(tmp_path / "t.csv", index_col=0)["metaphors"].to_dict() == {"motion": 2, "health": 1}
    printed = capsys.readouterr().out
    assert "Precision: 0.750 (3 of 4" in printed and "Kappa on domain: 0.500" in printed
    assert "also being read" in karma("export", results, "--corrections", path, "-o", path, "--force")


def test_track_honours_corrections(karma, results, sheet, tmp_path):
    path = sheet(stalled={"verdict": "reject"}, raging={"verdict": "reject"})
    assert karma("track", results, "--actor", "FRA", "-o", "raw.csv") == 0
    assert karma("track", results, "--actor", "FRA", "-o", "fixed.csv", "--corrections", path) == 0
    raw, checked = (pd.read_csv(tmp_path / name, index_col=0) for name in ("raw.csv", "fixed.csv"))
    assert raw.loc["2009-01", "difficulty.present"] > checked.loc["2009-01", "difficulty.present"] + 0.05
