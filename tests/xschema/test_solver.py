from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karma.xschema import Net, Transition
from karma.xschema.net import NetError, race
from karma.xschema.solver import Chain, sample


def frozen(marking):
    return frozenset(marking.items())


def moves_of(*transitions):
    net = Net("test", (), transitions, {})

    def moves(state):
        marking = dict(state)
        return [(t, p, frozen(t.fire(marking))) for t, p in race(net.enabled(marking), marking, {})]

    return moves


def endings(moves, **marking):
    return Chain([frozen(marking)], moves).endings({frozen(marking): 1.0})


@pytest.mark.parametrize(("stake", "total", "odds"), [(1, 3, 0.5), (3, 10, 1.5), (7, 20, 0.9)])
def test_gamblers_ruin_has_its_closed_form(stake, total, odds):
    moves = moves_of(
        Transition("win", takes={"bank": 1}, gives={"purse": 1}, needs={"purse": 1}, rate=odds),
        Transition("lose", takes={"purse": 1}, gives={"bank": 1}, needs={"bank": 1}),
    )
    found = endings(moves, purse=stake, bank=total - stake)
    assert found[frozen({"purse": total})] == pytest.approx(
        (1 - odds**-stake) / (1 - odds**-total), abs=1e-12
    )


def test_a_walk_survives_its_four_phases_as_the_closed_form_says(overlaid):
    tireless = overlaid(
        "schemas: {walk: {like: walk, body: {tire: null, flag: '-> halted, failed; rate 0.5'}}}"
    )
    assert tireless.simulate("walk", {}, "progressive").ending["arrived"] == round((4 / 4.5) ** 4, 3)


def test_arcs_take_test_inhibit_and_reset():
    t = Transition("t", {"a": 2}, {"d": 3}, needs={"b": 1}, unless={"c": 2}, clears=frozenset({"c"}))
    assert not t.enabled({"a": 1, "b": 1})
    assert not t.enabled({"a": 2})
    assert not t.enabled({"a": 2, "b": 1, "c": 2})
    assert t.enabled({"a": 3, "b": 1, "c": 1})
    assert t.fire({"a": 3, "b": 1, "c": 1}) == {"a": 1, "b": 1, "d": 3}


def test_an_immediate_transition_beats_any_timed_one():
    moves = moves_of(
        Transition("slow", {"a": 1}, {"b": 1}, rate=1000),
        Transition("quick", {"a": 1}, {"c": 1}, timing="immediate", rate=0.001),
    )
    assert endings(moves, a=1) == {frozen({"c": 1}): 1.0}


def test_unbounded_and_endless_nets_are_refused():
    with pytest.raises(NetError, match=r"unbounded.*'breed'"):
        endings(moves_of(Transition("breed", {"a": 1}, {"a": 2})), a=1)
    with pytest.raises(NetError, match="for ever"):
        endings(moves_of(Transition("tick", {"a": 1}, {"b": 1}), Transition("tock", {"b": 1}, {"a": 1})), a=1)


def test_the_likeliest_run_is_not_the_greedy_one():
    moves = moves_of(
        Transition("fork", {"a": 1}, {"b": 1}, rate=0.6),
        Transition("direct", {"a": 1}, {"end": 1}, rate=0.4),
        Transition("left", {"b": 1}, {"c": 1}),
        Transition("right", {"b": 1}, {"d": 1}),
    )
    start = frozen({"a": 1})
    assert [t.name for t, _ in Chain([start], moves).likeliest(start, lambda _: True)] == ["direct"]


@st.composite
def random_nets(draw):
    """Tokens wander among three places, in loops too, and each can always leave for one of two sinks."""
    place, rate = st.sampled_from("abc"), st.floats(0.2, 5)
    transitions = [
        Transition(f"leave_{p}", {p: 1}, {draw(st.sampled_from("yz")): 1}, rate=draw(rate)) for p in "abc"
    ]
    for number in range(draw(st.integers(0, 5))):
        source, target, weight = draw(place), draw(place), draw(st.integers(1, 2))
        immediate = source < target and draw(st.booleans())  # Only forwards, or they could trap the run.
        guards = st.dictionaries(st.sampled_from("abcyz"), st.integers(1, 2), max_size=1)
        transitions.append(
            Transition(
                f"move_{number}",
                {source: weight},
                {target: weight},
                needs=draw(guards),
                unless=draw(guards),
                timing="immediate" if immediate else "timed",
                rate=draw(rate),
            )
        )
    return transitions, draw(st.dictionaries(place, st.integers(1, 2), min_size=1, max_size=2))


@given(random_nets())
def test_endings_sum_to_one_and_conserve_tokens(case):
    transitions, marking = case
    found = endings(moves_of(*transitions), **marking)
    assert sum(found.values()) == pytest.approx(1)
    assert all(sum(dict(ending).values()) == sum(marking.values()) for ending in found)


@given(random_nets(), st.floats(0.01, 100))
def test_endings_do_not_depend_on_the_order_of_transitions_or_the_unit_of_time(case, scale):
    transitions, marking = case
    rescaled = [replace(t, rate=t.rate * scale) for t in reversed(transitions)]
    assert endings(moves_of(*rescaled), **marking) == pytest.approx(
        endings(moves_of(*transitions), **marking)
    )


@given(random_nets())
def test_sampling_agrees_with_the_solver_on_random_nets(case):
    transitions, marking = case
    moves, random, draws = moves_of(*transitions), Random(0), 400
    counts = Counter(sample(frozen(marking), moves, random)[-1][1] for _ in range(draws))
    for ending, chance in endings(moves, **marking).items():
        assert counts[ending] / draws == pytest.approx(chance, abs=0.1)


@pytest.mark.parametrize(
    "question",
    [
        ("stumble", {"speed": 0.9}, "progressive", frozenset({"spent"}), None),
        ("struggle", {}, "prospective", frozenset(), "out_of"),
        ("climb", {"size": 0.8}, "perfective", frozenset(), None),
        ("sputter", {}, "iterative", frozenset(), "into"),
    ],
)
def test_sampled_runs_agree_with_the_solver_on_schemas(schemas, question):
    exact = schemas.simulate(*question)
    traces = [schemas.trace(*question, seed=seed) for seed in range(1000)]
    for table, index in ((exact.now, lambda trace: trace.now), (exact.ending, lambda _: -1)):
        assert table
        for place, chance in table.items():
            share = sum(place in trace.steps[index(trace)].marking for trace in traces) / len(traces)
            assert share == pytest.approx(chance, abs=0.05), place
