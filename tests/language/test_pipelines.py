"""Fetching the spaCy pipeline on a first run. The download is always a stand-in."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from karma.errors import KarmaError
from karma.language import pipelines
from karma.language.pipelines import SHA256, VERSION, ensure_model

NAME = "en_core_web_sm"


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Sets what a download gives, on a machine with no pipeline. Returns the list of downloads made."""
    monkeypatch.setenv("KARMA_CACHE", str(tmp_path))
    monkeypatch.setattr(pipelines, "find_spec", lambda name: None)

    def answer_with(answer):
        made = []

        async def download(name, destination):
            made.append(name)
            folder = destination / "site-packages" / name / f"{name}-{VERSION}"
            folder.mkdir(parents=True)
            await asyncio.sleep(0.1)  # Long enough for a second run to arrive.
            if isinstance(answer, Exception):
                raise answer
            (folder / "config.cfg").touch()
            return answer

        monkeypatch.setattr(pipelines, "_download", download)
        return made

    return answer_with


def test_two_first_runs_at_once_fetch_once_and_say_so_off_standard_output(serve, capsys):
    made = serve(SHA256[NAME])
    with ThreadPoolExecutor(2) as runs:
        [folder] = set(runs.map(ensure_model, [NAME, NAME]))
    assert Path(folder, "config.cfg").is_file()
    assert ensure_model(NAME) == folder
    assert made == [NAME]
    out, err = capsys.readouterr()
    assert (out, err.count("fetching")) == ("", 1)


@pytest.mark.parametrize(
    ("answer", "cause"), [(OSError("no route\nmore detail"), "no route"), ("0" * 64, "wrong checksum")]
)
def test_a_failed_fetch_is_one_line_and_leaves_nothing_behind(serve, tmp_path, answer, cause):
    serve(answer)
    with pytest.raises(KarmaError, match=rf"\A.*{cause}.*spacy download {NAME}.*\Z"):
        ensure_model(NAME)
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == []

    serve(SHA256[NAME])
    assert Path(ensure_model(NAME), "config.cfg").is_file()


def test_an_unknown_pipeline_is_not_looked_for(serve, karma):
    made = serve(SHA256[NAME])
    error = karma("analyze", "--no-tagger", "--model", "en_core_web_xl", "Exports fell.")
    assert "'en_core_web_xl' is not installed" in error and NAME in error
    assert made == []
