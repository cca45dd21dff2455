import os
from itertools import permutations
from threading import Thread

import pytest

from karma.errors import KarmaError
from karma.results import read_results


def test_results_come_back_as_stored_even_from_windows(results, news):
    results.write_bytes(b"\xef\xbb\xbf" + results.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert list(read_results(results)) == news


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"format":1,"text":"cut', "is cut short"),
        ('{"format":1,"text":"cut\n', "is damaged"),
        ('{"text": "an input record"}\n', "is not an analysis"),
        ("id,text\n", "is not an analysis"),
        ('{"format":2,"text":"x"}\n', "has format 2"),
        ('{"format":2,"text":["changed"]}\n', "has format 2"),
        ('{"format":1,"text":"x","words":"many"}\n', "words"),
    ],
)
def test_a_bad_line_is_named(results, line, cause):
    results.write_bytes(results.read_bytes() + line.encode())
    with pytest.raises(KarmaError, match=f"line 7.*{cause}"):
        list(read_results(results))


@pytest.mark.parametrize(
    ("where", "ids"),
    [
        (["date=2008"], "abc"),
        (["date=2008-09"], "ab"),
        (["date=2008-Q4..2009-01"], "cd"),
        (["date=..2008-09-15"], "a"),
        (["date>2008-09"], "cdf"),
        (["date>=2008-9-16", "date<2009"], "bc"),
        (["date!=2008"], "df"),
        (["Outlet = post, the"], "bce"),
        (["outlet=wire,post*"], "abcde"),
        (["outlet!=Wire"], "bcef"),
        (["outlet="], "f"),
        (["page>2"], "d"),
        (["meta.page=1..12"], "ad"),
        (["tags=banks"], "d"),
        (["actor=fra"], "d"),
        (["actor=France,EAST"], "d"),
        (["year=2009"], "df"),
        (["quarter=2008-Q4"], "c"),
        (["month=2008-09"], "ab"),
        (["domain=health"], "abcdef"),
    ],
)
def test_where(results, where, ids):
    assert "".join(a.id for a in read_results(results, where)) == ids


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("date", "not a condition"),
        ("date=03/04/2008", "not a date"),
        ("date=2008-13", "not a date"),
        ("date=2009..2008", "backwards"),
        ("domain=helth", "choose from motion"),
        ("actor=Frnace", "unknown actor"),
        ("outlet>Wire", "not a number"),
        ("pgae!=1", "no article has the field 'pgae'.*page"),
    ],
)
def test_a_bad_condition_is_explained(results, where, cause):
    with pytest.raises(KarmaError, match=cause):
        list(read_results(results, [where]))


def test_a_copy_stands_in_for_an_original_that_was_not_selected(results):
    chosen = read_results(results, ["outlet=Post*"])
    assert [(a.id, a.duplicate_of) for a in chosen] == [("b", None), ("c", "b"), ("e", None)]


def test_copies_count_once_in_a_reordered_file(store, news):
    assert sum(a.duplicate_of is None for a in read_results(store(news[2::-1]))) == 1


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize(("where", "first"), [((), "a"), (["outlet=Post*"], "b")])
def test_the_earliest_copy_counts_wherever_it_stood(store, news, order, where, first):
    copies = [news[number] for number in order]
    for copy in copies:
        copy.duplicate_of = None if copy is copies[0] else copies[0].id
    found = list(read_results(store([copies[0], news[3], *copies[1:]]), [*where, "id!=d"]))
    assert [(a.id, a.duplicate_of) for a in found] == [
        (name, None if name == first else first) for name in "abc" if name >= first
    ]


def test_joined_runs_keep_their_copies_apart(store, news, article, caplog):
    later = [
        article("Jobs [dried liquid] up.", id="a", date="2010-02-01"),
        article("So. Jobs [dried liquid] up.", id="b", date="2010-01-01", duplicate_of="a"),
    ]
    found = read_results(store([*news[:2], *later]))
    assert [(a.id, a.duplicate_of) for a in found] == [("a", None), ("b", "a"), ("b~2", None), ("a~2", "b~2")]
    assert "repeats 2 ids" in caplog.text


def test_selecting_by_mapping(results):
    assert [m.word for a in read_results(results, ["mapping=WEATH*"]) for m in a.metaphors] == ["raging"]


def test_an_articles_own_year_comes_before_that_of_its_date(store, news):
    news[0].meta["Year"] = 1999
    assert [a.id for a in read_results(store(news), ["year=2008"])] == ["b", "c"]


def test_a_dated_copy_counts_before_an_undated_original(store, news):
    news[0].date = None
    assert [a.id for a in read_results(store(news[:3]))] == ["b", "c", "a"]


def test_results_may_come_through_a_pipe(results, news, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    Thread(target=pipe.write_bytes, args=[results.read_bytes()], daemon=True).start()
    assert list(read_results(pipe)) == news


def test_results_from_another_network_get_one_warning(store, news, network, caplog):
    list(read_results(store(news), network=network, beliefs=False))
    assert not caplog.messages
    news[0].beliefs["USA"]["now"]["difficulty"] = {"present": 0.5, "absent": 0.5}
    list(read_results(store(news), network=network, beliefs=False))
    assert ["--network" in message for message in caplog.messages] == [True]


def test_selected_metaphors_alone_give_the_beliefs(results, article):
    chosen = {a.id: a for a in read_results(results, ["domain=health"])}
    assert chosen["a"].beliefs == article("Banks are [ailing health].").beliefs
    assert chosen["d"].support["FRA"]["now"]["difficulty"] == "prior"


def test_beliefs_from_another_network_are_not_mixed_with_ours(store, news):
    news[0].beliefs["USA"]["now"]["difficulty"] = {"present": 0.5, "absent": 0.5}
    with pytest.raises(KarmaError, match="--network"):
        list(read_results(store(news), ["domain=health"]))


def test_other_facts_are_noticed_for_an_actor_that_comes_late(store, news):
    news[3].beliefs["FRA"]["now"]["market_economy"] = {"yes": 0.2, "no": 0.8}
    with pytest.raises(KarmaError, match="--knowledge"):
        list(read_results(store(news), ["domain=health"]))
