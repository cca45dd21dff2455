import shlex
import sys
from functools import cache
from math import log

import pytest
from hypothesis import settings

from karma import load
from karma.cli import main

settings.register_profile("quick", derandomize=True, max_examples=30, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def reader():
    return load()


@pytest.fixture
def shared_pipeline(reader, monkeypatch):
    """Further readers take the spaCy pipeline that is already loaded."""
    nlp = reader.nlp
    monkeypatch.setattr("karma.language.parser.load_pipeline", lambda name: nlp)


@pytest.fixture
def karma(monkeypatch, tmp_path):
    """Runs the command in this process, and returns its error message or exit status."""

    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["karma", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code

    return run


@pytest.fixture
def printed(karma, capsys):
    """What a command line that must succeed prints, on standard output and then on standard error."""

    def run(line):
        assert not karma(*shlex.split(line))
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def knowledge(tmp_path):
    """Writes a user's knowledge folder from {file: text}."""

    def write(files, name="mine"):
        for file, text in files.items():
            path = tmp_path / name / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture(scope="session")
def analysis_of(reader):
    return cache(reader.analyze)


@pytest.fixture(scope="session")
def phrase(analysis_of):
    """The metaphor or statement at the bracketed word of "Exports [soared]."."""

    def find(marked):
        analysis, at = analysis_of(marked.replace("[", "").replace("]", "")), marked.index("[")
        found = [one for one in (*analysis.metaphors, *analysis.statements) if one.start <= at < one.end]
        assert found, f"nothing was read at the brackets of {marked!r}"
        return found[0]

    return find


@pytest.fixture(scope="session")
def lean(phrase):
    """The log odds of a bracketed word's evidence for "now.trend=worsening" over the other states."""

    def odds(marked, setting):
        cell, state = setting.split("=")
        logs = [
            log(item.likelihood[state] / other) / (len(item.likelihood) - 1)
            for item in phrase(marked).evidence
            if f"{item.slice}.{item.variable}" == cell
            for other in item.likelihood.values()
        ]
        return sum(logs)

    return odds


@pytest.fixture(scope="session")
def belief(analysis_of):
    """P("now.trend=worsening") after a text, for its main actor or another."""

    def probability(text, setting, actor=None):
        analysis = analysis_of(text)
        when, variable, state = setting.replace("=", ".").split(".")
        return analysis.beliefs[actor or analysis.actors[0]][when][variable][state]

    return probability
