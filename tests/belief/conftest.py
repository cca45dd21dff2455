from pathlib import Path

import pytest

from karma.analysis import Analysis, Evidence, Statement
from karma.belief import load_network


@pytest.fixture(scope="session")
def network():
    return load_network()


@pytest.fixture(scope="session")
def alarm():
    return load_network(Path(__file__).with_name("alarm.yaml"))


@pytest.fixture(scope="session")
def says(network):
    """Evidence for one state, from "now.trend=worsening"."""

    def evidence(setting, ratio=20.0, actor="USA", weight=1.0):
        cell, state = setting.split("=")
        when, variable = cell.split(".")
        likelihood = {name: ratio if name == state else 1.0 for name in network.states[variable]}
        return Evidence(
            actor=actor, slice=when, variable=variable, likelihood=likelihood, map="test", weight=weight
        )

    return evidence


@pytest.fixture(scope="session")
def story(says):
    """An analysis, from {words: setting}."""

    def analysis(claims, date=None, actor="USA", **fields):
        text, statements = ". ".join(claims), []
        for words, setting in claims.items():
            span = start, end = text.index(words), text.index(words) + len(words)
            evidence = [says(setting, actor=actor)]
            statements.append(Statement(start=start, end=end, word=words, sentence=span, evidence=evidence))
        return Analysis(text=text, date=date, actors=[actor], statements=statements, **fields)

    return analysis
