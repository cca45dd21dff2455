import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from karma.cli import build
from karma.errors import KarmaError
from karma.irony import Definition, Model, load_model

WEATHER = load_model()
weights = st.lists(st.floats(0.01, 100), min_size=3, max_size=3)


def run(*arguments):
    return CliRunner().invoke(build(["irony"]), ["irony", *arguments], catch_exceptions=False).output


# Computed by exact enumeration in WebPPL 0.9.15.
@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], [0.043842257802988, 0.485379310675417, 0.470778431521596]),
        (["--goals", "state,valence"], [0.087115650750609, 0.878111147796644, 0.034773201452747]),
        (
            ["--prior", "7,2,1", "--goals", "state,arousal"],
            [0.935412026726058, 0.024053452115813, 0.040534521158129],
        ),
    ],
)
def test_the_listener_agrees_with_webppl(arguments, expected):
    state = json.loads(run("terrible", "--json", *arguments))["state"]
    assert list(state.values()) == pytest.approx(expected, abs=1e-12)


def test_the_speaker_agrees_with_webppl():
    says = WEATHER.speaker("valence", state="terrible", valence="negative", arousal="high")
    assert says == pytest.approx({"terrible": 0.66, "ok": 1 / 3, "amazing": 1 / 150})


@given(weights, weights, st.sampled_from(WEATHER.utterances))
def test_the_listener_is_the_prior_times_the_likelihood(prior, goals, utterance):
    joint = WEATHER.likelihood(utterance, goals) * prior
    heard = WEATHER.listener(utterance, prior, goals)["state"]
    assert list(heard.values()) == pytest.approx(joint / joint.sum())


def test_hyperbole_keeps_the_feeling_and_drops_the_figure():
    price = load_model("price")
    heard = price.listener("50000")
    assert heard["state"]["50000"] < 0.1
    assert heard["valence"]["negative"] > 0.9


def test_five_states_turn_round_in_fine_weather():
    heard = load_model("weather-five").listener("terrible")["state"]
    assert max(heard, key=heard.get) == "amazing"


@pytest.mark.parametrize(
    ("extra", "expected"), [({}, 3 / 4), ({"rationality": 2}, 5 / 6), ({"costs": {"all": 50}}, 1 / 2)]
)
def test_scalar_implicature(extra, expected):
    meanings = {"some": {"part": 1, "whole": 1}, "all": {"whole": 1}}
    model = Model(Definition(states={"part": 1, "whole": 1}, utterances=meanings, **extra))
    assert model.listener("some")["state"]["part"] == pytest.approx(expected)


def test_the_command_prints_three_levels():
    printed = run("terrible")
    assert printed.index("Literal listener") < printed.index("Speaker") < printed.index("Pragmatic listener")
    assert "ok 48.5%, amazing 47.1%" in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["grim"], "use one of: amazing, ok, terrible"),
        (["ok", "--prior", "1,2"], "one for each state"),
        (["ok", "--prior", "1,x,2"], "not a number"),
        (["ok", "--prior", "1,nan,2"], "must be finite"),
        (["ok", "--prior", "1,-1,2"], "none negative"),
        (["ok", "--goals", "mood"], "unknown goal 'mood'"),
        (["ok", "--prior", "1,0,0", "--goals", "state"], "no speaker says 'ok'"),
        (["ok", "--model", "climate"], "unknown model"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, message):
    with pytest.raises(KarmaError, match=message):
        run(*arguments)


def test_a_dimension_cannot_take_a_name_of_the_output(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("states: {a: 1}\ndimensions: {speaker: {a: {kind: 1}}}")
    with pytest.raises(KarmaError, match="rename that dimension"):
        run("a", "--model", str(path))


def test_a_faulty_model_names_its_file(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("states: {a: 1, b: 1}\ndimensions: {mood: {a: {up: 1}}}")
    with pytest.raises(KarmaError, match=r"mine\.yaml: dimensions\.mood: no row for b"):
        load_model(path)
