import numpy as np
import pandas as pd
import pytest
from scipy import stats

from karma.results.frequencies import compare, counts
from karma.results.listings import beliefs, concordance, sample
from karma.results.statistics import Frequency, contrast, kappa, rate_interval, wilson


def test_concordance_lists_copies_once_and_cuts_context_between_words(news):
    table = concordance(news, context=10, meta=["page"])
    assert table["word"].tolist() == ["stumbled", "rose", "ailing", "stalled", "raging"]
    shown = ["left", "right", "mapping", "outlet", "meta.page"]
    assert table.loc[0, shown].tolist() == ["economy", "as prices", "MOTION", "Wire", "1"]
    assert len(concordance(news, duplicates=True)) == 11


def test_a_prior_is_never_shown(news):
    table = beliefs(news).set_index(["article", "actor"])
    assert table.index.tolist() == [("a", "USA"), ("d", "FRA")]
    row = table.loc["a", "USA"]
    assert "prior" in row.dropna().tolist() and row["now.difficulty.present"] > 0.8 and row["outlook"] < 0
    for when, variables in news[0].support["USA"].items():
        for name, support in variables.items():
            for state in news[0].beliefs["USA"][when][name]:
                assert pd.isna(row[f"{when}.{name}.{state}"]) == (support == "prior")


def test_counts_leave_out_routine_words_copies_and_other_languages(news):
    assert counts(news, ()).loc[0].tolist()[:4] == [3, 500, 4, 8]
    assert counts(news, (), routine=True).loc[0, "metaphors"] == 5


def test_counts_keep_zeros_and_the_undated(news):
    table = counts(news, ["quarter", "domain"]).fillna({"quarter": "?"}).set_index(["quarter", "domain"])
    assert len(table) == 12
    assert table["per_1000_words"].xs("health", level=1).to_dict() == {"2008-Q3": 10, "2009-Q1": 0, "?": 0}


def test_an_actor_is_set_against_the_articles_that_it_is_in(news):
    assert counts(news, "actor")[["actor", "words"]].to_numpy().tolist() == [["FRA", 300], ["USA", 100]]


def test_each_group_counts_a_syndicated_story_once(news, caplog):
    row = compare(news, "outlet=Wire").set_index("domain").loc["health"]
    assert row[["metaphors_a", "words_a", "metaphors_b", "words_b"]].tolist() == [1, 400, 1, 201]
    assert not caplog.text
    compare(news, "outlet=Wire", "date=2008")
    assert "in both groups: 1" in caplog.text


def test_statistics_match_references():
    a, b = Frequency(30, 10_000, 1, 0), Frequency(15, 20_000, 1, 0)
    reference = stats.power_divergence([30, 15], [15, 30], lambda_="log-likelihood")
    found = contrast(a, b)
    assert (found["log_likelihood"], found["p"], found["log_ratio"]) == pytest.approx((*reference, 2))
    assert rate_interval(a) == pytest.approx(stats.chi2.ppf([0.025, 0.975], [60, 62]) / 20)
    assert wilson(7, 10) == pytest.approx(tuple(stats.binomtest(7, 10).proportion_ci(method="wilson")))
    assert kappa([(1, 1)] * 20 + [(1, 0)] * 5 + [(0, 1)] * 10 + [(0, 0)] * 15) == pytest.approx(0.4)
    assert kappa([(1, 1)] * 3) is None


def test_intervals_hold_when_metaphors_bunch_in_articles():
    random = np.random.default_rng(0)

    def group():
        words = random.integers(200, 900, 150)
        found = random.poisson(words * 0.005 * random.gamma(0.5, 2, 150))
        return Frequency(found.sum(), words.sum(), 150, (found**2 / words).sum())

    results = [contrast(group(), group()) for _ in range(500)]
    assert 0.92 < np.mean([r["log_ratio_low"] < 0 < r["log_ratio_high"] for r in results]) < 0.98
    assert np.mean([r["p"] < 0.05 for r in results]) < 0.08


def test_a_sample_depends_on_its_seed_alone(news):
    def ids(analyses, size, seed=0):
        return sample(analyses, size, seed=seed)["id"].tolist()

    assert ids(news, 2) == ids(news[::-1], 9)[:2]
    assert len({tuple(ids(news, 4, seed)) for seed in range(5)}) > 1
    assert len(ids(news, 9)) == 4 and sample(news, 9)["verdict"].isna().all()


def test_a_condition_on_metaphors_keeps_every_articles_words(karma, results, tmp_path):
    assert karma("export", results, "--by", "domain", "--where", "domain=health", "-o", "t.csv") == 0
    assert pd.read_csv(tmp_path / "t.csv").loc[0].tolist()[:5] == ["health", 3, 500, 1, 2]


@pytest.mark.parametrize(
    ("arguments", "rows"),
    [([], 5), (["--table", "beliefs"], 2), (["--compare", "date=2008"], 4), (["--sample", 3], 3)],
)
def test_export_writes_each_table_and_never_overwrites(karma, results, tmp_path, arguments, rows):
    assert karma("export", results, "-o", "t.parquet", *arguments) == 0
    assert len(pd.read_parquet(tmp_path / "t.parquet")) == rows
    assert "--force" in karma("export", results, "-o", "t.parquet", *arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--where", "date=1999"], "no article that meets"),
        (["--by", "colour"], "field 'colour'"),
        (["--meta", "colour"], "field 'colour'"),
        (["--table", "beliefs", "--by", "year"], "--by does not apply"),
        (["--against", "date=2008"], "--compare"),
        (["--compare", "date=1999"], "first group has no articles"),
    ],
)
def test_a_refused_export_writes_nothing(karma, results, tmp_path, arguments, cause):
    assert cause in karma("export", results, "-o", "t.xlsx", *arguments)
    assert list(tmp_path.iterdir()) == [results]
