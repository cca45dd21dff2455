import pickle
import subprocess
import sys
from collections import Counter
from typing import get_args

import pytest

from karma.analysis import Aspect, Path
from karma.errors import KarmaError


def assert_valid(schemas, found):
    for table in (found.before, found.now, found.ending):
        totals = Counter()
        for place, chance in table.items():
            assert 0.01 <= chance <= 1
            totals[schemas.groups[place]] += chance
        assert all(total <= 1.002 for total in totals.values())


@pytest.mark.parametrize("aspect", get_args(Aspect))
def test_every_schema_runs_in_every_aspect(schemas, aspect):
    for name in schemas:
        found = schemas.simulate(name, {}, aspect)
        assert_valid(schemas, found)
        assert found.now, name


@pytest.mark.parametrize("path", get_args(Path))
def test_every_schema_takes_every_path(schemas, path):
    for name in schemas:
        for aspect in ("progressive", "perfective"):
            found = schemas.simulate(name, {"speed": 0.8}, aspect, frozenset({"spent", "inside"}), path)
            assert_valid(schemas, found)
            assert found.now.get("inside", 0) + found.now.get("outside", 0) == 1, name


def test_an_averted_event_contrasts_with_a_finished_one(schemas):
    for name in schemas:
        averted = schemas.simulate(name, {}, "averted")
        assert not averted.before and not averted.ending
        actual = schemas.simulate(name, {}, "perfective")
        assert averted.now.keys() - actual.now.keys() or actual.ending.get("inside", 0) > 0.5, name


def test_at_least_fifty_nets_differ_in_structure(schemas):
    def structure(name):
        own = [t for t in schemas.net(name).transitions if t.part != "controller"]
        shared = (sorted(schemas.places & t.gives.keys()) for t in own)
        return str(
            sorted((t.part, t.timing, len(t.takes), gives) for t, gives in zip(own, shared, strict=True))
        )

    assert len({structure(name) for name in schemas}) >= 50


@pytest.mark.parametrize(
    ("name", "aspect", "path", "before", "now"),
    [
        ("stumble", "progressive", None, "moving upright", "unsteady blocked halted"),
        ("walk", "perfective", None, "", "moving clear"),
        ("walk", "perfective", "into", "outside", "arrived clear inside"),
        ("walk", "almost", None, "", "moving clear near_goal"),
        ("walk", "suspended", None, "", "halted"),
        ("walk", "resumptive", None, "halted", "moving clear"),
        ("illness", "continuative", None, "sick", "sick"),
        ("illness", "terminative", None, "sick", "well"),
        ("illness", "resumptive", None, "well", "sick"),
        ("halt", "almost", None, "moving", "moving"),
        ("rise", "averted", None, "", "level"),
        ("recover", "averted", None, "", "sick"),
        ("restrain", "averted", None, "", "rising high free"),
        ("enter", "prospective", None, "outside", "outside"),
        ("pull", "perfective", "out_of", "inside", "aided outside"),
        ("slide", "perfective", "towards", "", "falling outside"),
        ("stay", "progressive", None, "", "inside"),
        ("stay", "terminative", None, "inside", "outside"),
        ("dodge", "averted", None, "", "blocked inside"),
    ],
)
def test_aspect_and_path_fix_what_held_before_and_holds_now(schemas, name, aspect, path, before, now):
    found = schemas.simulate(name, {}, aspect, path=path)
    assert found.before == dict.fromkeys(before.split(), 1.0)
    assert {place: p for place, p in found.now.items() if p > 0.1} == dict.fromkeys(now.split(), 1.0)


def test_an_unfinished_crossing_is_likely_but_not_sure(schemas):
    def inside(name, aspect, path):
        return schemas.simulate(name, {}, aspect, path=path).ending["inside"]

    assert 0.7 < inside("drop", "prospective", "into") < inside("drop", "progressive", "into") < 0.85
    assert 0.7 < inside("drop", "progressive", "towards") < inside("slide", "progressive", "towards") < 1


@pytest.mark.parametrize(
    ("name", "parameter", "place"),
    [
        ("stumble", "speed", "down"),
        ("walk", "speed", "arrived"),
        ("walk", "energy", "arrived"),
        ("rise", "size", "high"),
        ("drop", "size", "low"),
        ("obstruct", "size", "halted"),
        ("grip", "force", "failing"),
        ("burden", "size", "down"),
        ("illness", "size", "dead"),
        ("treat", "force", "well"),
        ("race", "speed", "winning"),
    ],
)
def test_a_parameter_makes_its_ending_likelier(schemas, name, parameter, place):
    low, middle, high = (
        schemas.simulate(name, {parameter: v}, "progressive").ending[place] for v in (0.1, 0.5, 0.9)
    )
    assert low < middle < high


@pytest.mark.parametrize(
    ("name", "carried", "place"),
    [("stumble", "spent", "down"), ("stumble", "burdened", "down"), ("walk", "aided", "arrived")],
)
def test_what_earlier_events_left_changes_the_run(schemas, name, carried, place):
    found = schemas.simulate(name, {}, "progressive", frozenset({carried}))
    assert found.ending[place] > schemas.simulate(name, {}, "progressive").ending[place]
    assert found.carried == [carried]


@pytest.mark.parametrize(("name", "carried"), [("walk", "spent"), ("walk", "fuelled"), ("rise", "low")])
def test_what_is_merely_carried_is_not_reported(schemas, name, carried):
    found = schemas.simulate(name, {}, "progressive", frozenset({carried}))
    assert carried not in {*found.before, *found.now, *found.ending}


def test_an_averted_event_leaves_things_as_they_stood_but_denies_its_own_result(schemas):
    assert schemas.simulate("rise", {}, "averted", frozenset({"falling"})).now == {"falling": 1.0}
    assert schemas.simulate("rise", {}, "averted", frozenset({"rising"})).now == {"level": 1.0}


def test_an_event_runs_even_if_the_story_contradicts_its_precondition(schemas):
    assert schemas.simulate("stumble", {}, "progressive", frozenset({"down"})).now["unsteady"] == 1


def test_a_walk_is_steps_and_a_step_is_stance_and_swing(schemas):
    trace = schemas.trace("walk", {}, "perfective", path="into")
    fired = [step.transition for step in trace.steps]
    assert fired == ["prepare", "start", *["step", "step.stance", "step.swing"] * 2, "reach", "finish"]
    assert fired[: trace.now + 1] == schemas.simulate("walk", {}, "perfective", path="into").fired
    assert (
        schemas.trace("walk", {"speed": 0.9}, "perfective", path="into").steps[-1].time < trace.steps[-1].time
    )


def test_a_seed_repeats_its_run(schemas):
    runs = [schemas.trace("struggle", {}, "progressive", seed=seed) for seed in (0, 0, 1)]
    assert runs[0] == runs[1] != runs[2]


def test_altering_a_result_does_not_alter_the_next(schemas):
    schemas.simulate("fall", {}, "perfective").now.clear()
    assert schemas.simulate("fall", {}, "perfective").now["down"] == 1


def test_schemas_survive_pickling(schemas):
    found = schemas.simulate("stumble", {}, "perfective")
    assert pickle.loads(pickle.dumps(schemas)).simulate("stumble", {}, "perfective") == found


def test_loading_imports_nothing_heavy():
    code = "import sys, karma.xschema as x; x.load_schemas(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "scipy", "networkx"}.intersection(modules)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        (("stumbel", {}, "progressive"), "nearest are: stumble"),
        (("walk", {"sped": 1}, "progressive"), "unknown parameter 'sped'"),
        (("walk", {"speed": float("nan")}, "progressive"), "from 0 to 1"),
        (("walk", {}, "pluperfect"), "unknown aspect"),
        (("walk", {}, "progressive", frozenset({"high", "low"})), "high and low exclude each other"),
        (("walk", {}, "progressive", frozenset(), "under"), "unknown path"),
    ],
)
def test_a_bad_question_is_named(schemas, question, message):
    with pytest.raises(KarmaError, match=message):
        schemas.simulate(*question)
