import json

import pytest

from karma import KarmaError
from karma.evaluation import evaluate, load_corpus, views


def test_the_command_prints_and_saves_every_system(karma, capsys, story_file, tmp_path, reader, monkeypatch):
    pipeline, loaded = reader.nlp, []
    monkeypatch.setattr("karma.language.parser.load_pipeline", lambda name: loaded.append(name) or pipeline)
    story_file()
    story_file("[war|conflict|-]", "war", name="peace.yaml")
    assert not karma("eval", tmp_path, "--no-tagger", "--errors", "--json", "r.json", "--html", "r.html")
    printed = capsys.readouterr().out

    saved = json.loads((tmp_path / "r.json").read_text())
    others = saved["comparisons"]
    assert list(others) == [name for name in views.SYSTEMS if name != "no_tagger"]
    assert saved["figures"]["projected_share"]["value"] > 0
    assert others["literal_only"]["projected_share"]["value"] == 0
    assert others["literal_only"]["metaphor_f1"]["difference"] == {"value": 0, "interval": [0, 0]}
    assert others["every_listed_word"]["metaphor_recall"]["value"] > 0.5
    assert others["prior_only"]["belief_brier"]["difference"]["value"] > 0
    assert others["commonest_answer"]["belief_accuracy"]["value"] == 1
    assert len(loaded) == 1

    f1 = f"{saved['figures']['metaphor_f1']['value']:.3f}"
    assert f1 in printed and f1 in (tmp_path / "r.html").read_text("utf-8")
    assert (
        "not labelled: expected no metaphor; got conflict" in printed and "The trade [war] goes on" in printed
    )
    assert max(map(len, printed.splitlines())) <= 80


def test_an_output_is_not_overwritten(karma, story_file, tmp_path):
    story = story_file()
    (tmp_path / "r.json").touch()
    assert "--force" in karma("eval", story, "--json", "r.json")
    assert "its own file" in karma("eval", story, "--json", "r", "--html", "r")
    (tmp_path / "link.json").symlink_to(story)
    for corpus in (story, tmp_path):
        assert "also being read" in karma("eval", corpus, "--json", "link.json", "--force")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("now.trend", "today.trend", "'today.trend' is not a cell"),
        ("now.trend", "now.trnd", "unknown variable 'trnd'"),
        ("[worsening]", "[worse]", "unknown state 'worse'"),
        ("[worsening]", "[steady, steady]", "a state is given twice"),
    ],
)
def test_a_question_that_the_network_cannot_answer(story_file, reader, old, new, message):
    with pytest.raises(KarmaError, match=f"chile.yaml: belief 1: {message}"):
        evaluate(reader, load_corpus(story_file(old, new)))


def test_a_storys_text_stays_text(tmp_path, reader):
    path = tmp_path / "a.yaml"
    path.write_text('text: "It is <b>the</b> \\e[31m [Tuesday|motion] & no more."')
    result = evaluate(reader, load_corpus(path), compare=False)
    page, printed = views.page(result, "<i>mine</i>"), views.errors(result)
    assert "&lt;b&gt;the&lt;/b&gt;" in page and "&lt;i&gt;mine" in page and "<i>mine" not in page
    assert "[Tuesday]" in printed and "\x1b" not in printed
    assert "://" not in page


def test_scores_never_replace_a_corpus(karma, story_file):
    path = story_file()
    before = path.read_bytes()
    assert "named like a corpus" in karma("eval", "--json", path, "--force")
    assert path.read_bytes() == before


def test_slips_in_a_corpus_are_named(karma, story_file, tmp_path, shared_pipeline, capsys, caplog):
    story_file("{actor: CHL", "{actor: CHI")
    story_file(name="more.yaml.txt")
    assert not karma("eval", tmp_path, "--quick", "--no-tagger")
    assert "no actor has the code CHI" in capsys.readouterr().err
    assert "more.yaml.txt was not scored" in caplog.text


def test_an_impossible_date_names_its_file(karma, story_file):
    assert "chile.yaml: day" in karma("eval", story_file("2019-01-08", "2019-02-30"))
