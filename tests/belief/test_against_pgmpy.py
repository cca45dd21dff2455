"""The engine and every query, checked against pgmpy's variable elimination on the unrolled network."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pgmpy.factors.discrete import TabularCPD
from pgmpy.inference import VariableElimination
from pgmpy.readwrite import BIFReader

from karma.analysis import SLICES, Evidence
from karma.belief import Network, Query
from karma.belief.cells import NOW, Cell
from karma.belief.decisions import UtilityTable, expected_utilities
from karma.belief.definition import Definition
from karma.belief.unrolled import node_name, to_bif, to_pgmpy

seeds = st.integers(0, 2**32 - 1).map(np.random.default_rng)


def close(expected):
    return pytest.approx(expected, abs=1e-9)


def random_network(random, most=4):
    states = {f"v{i}": list("abc"[: random.integers(2, 4)]) for i in range(random.integers(2, most + 1))}

    def table(levels):
        first, *rest = levels
        rows = [table(rest) for _ in first] if rest else random.dirichlet([1] * len(first)).tolist()
        return dict(zip(first, rows, strict=True))

    variables = {}
    for i, name in enumerate(states):
        candidates = [*list(states)[:i], *(f"previous {other}" for other in states)]
        parents = random.permutation(candidates)[: random.integers(0, 4)].tolist()
        variables[name] = {
            "states": states[name],
            "start": table([states[name]]),
            "parents": {parent: {} for parent in parents},
            "table": table([*(states[parent.split()[-1]] for parent in parents), states[name]]),
        }
    return Network(Definition(variables={name: variables[name] for name in random.permutation(list(states))}))


def cells(network, slices=4):
    return [Cell(time, name) for time in range(slices) for name in network.states]


def pick(random, items, count):
    return [items[i] for i in random.permutation(len(items))[:count]]


def soft_evidence(random, network, count=5):
    return [
        Evidence(
            actor="USA",
            slice=SLICES[time],
            variable=name,
            likelihood={state: random.uniform(0.01, 1) for state in network.states[name]},
            map=f"map {time} {name}",
        )
        for time, name in pick(random, cells(network), count)
    ]


class Reference:
    """pgmpy's model, with an observed child for each piece of soft evidence."""

    def __init__(self, network, evidence, slices=4, observed=None, imposed=None):
        model = to_pgmpy(network, "USA", slices)
        self.known = {node_name(c): state for c, state in ((observed or {}) | (imposed or {})).items()}
        if imposed:
            model = model.do(list(map(node_name, imposed)))
        for item in evidence:
            parent, seen = f"{item.slice}_{item.variable}", np.array(list(item.likelihood.values()))
            names = {item.map: ["seen", "unseen"], parent: list(item.likelihood)}
            model.add_edge(parent, item.map)
            model.add_cpds(TabularCPD(item.map, 2, [seen, 1 - seen], [parent], [len(seen)], names))
            self.known[item.map] = "seen"
        self.engine = VariableElimination(model)

    def joint(self, *wanted):
        names = list(map(node_name, wanted))
        factor = self.engine.query(names, self.known, show_progress=False)
        return factor.values.transpose([factor.variables.index(name) for name in names])


def values(distribution):
    return list(distribution.values())


@settings(max_examples=5)
@given(seeds)
def test_the_economics_network(network, random):
    evidence = soft_evidence(random, network, 12)
    beliefs, reference = network.infer("USA", evidence), Reference(network, evidence)
    for name in network.states:
        time = int(random.integers(4))
        assert values(beliefs[SLICES[time]][name]) == close(reference.joint(Cell(time, name)))


@given(seeds)
def test_smoothing_and_prediction(random):
    network = random_network(random)
    evidence = soft_evidence(random, network)
    query, reference = Query(evidence, network=network), Reference(network, evidence, 7)
    smoothed = list(query.smoothed(4).values())
    for cell in pick(random, cells(network, 7), 6):
        assert values(smoothed[cell.time][cell.variable]) == close(reference.joint(cell))
    assert values(query.predicted(4)["v0"]) == close(reference.joint(Cell(6, "v0")))


@settings(max_examples=15)
@given(seeds, st.integers(0, 3))
def test_filtering(random, time):
    network = random_network(random)
    evidence = soft_evidence(random, network)
    reference = Reference(network, [item for item in evidence if SLICES.index(item.slice) <= time])
    for name, belief in Query(evidence, network=network).filtered()[SLICES[time]].items():
        assert values(belief) == close(reference.joint(Cell(time, name)))


@given(seeds)
def test_observing_and_intervening(random):
    network = random_network(random)
    evidence = soft_evidence(random, network)
    seen, imposed, *others = pick(random, cells(network, 5), 6)
    query = Query(evidence, network=network).given({str(seen): "a"}).do({str(imposed): "b"})
    reference = Reference(network, evidence, 5, {seen: "a"}, {imposed: "b"})
    for cell in others:
        assert values(query.belief(str(cell))) == close(reference.joint(cell))


@settings(max_examples=20)
@given(seeds)
def test_the_most_probable_explanation(random):
    network = random_network(random, most=3)
    evidence = soft_evidence(random, network)
    imposed, *free = pick(random, cells(network), 12)
    found = Query(evidence, network=network).do({str(imposed): "b"}).explanation()
    joint = Reference(network, evidence, imposed={imposed: "b"}).joint(*free)
    chosen = tuple("abc".index(found.states[SLICES[time]][name]) for time, name in free)
    assert found.probability == pytest.approx(joint.max()) == joint[chosen]
    assert found.states[SLICES[imposed.time]][imposed.variable] == "b"


@settings(max_examples=10)
@given(seeds)
def test_informative_observations_are_ranked_by_mutual_information(random):
    network = random_network(random)
    evidence = soft_evidence(random, network)
    [target] = pick(random, cells(network), 1)
    bits, reference = Query(evidence, network=network).informative(str(target)), Reference(network, evidence)
    assert values(bits) == sorted(values(bits), reverse=True)
    for cell in set(cells(network, NOW + 1)) - {target}:
        joint = reference.joint(target, cell)
        expected = (joint * np.log2(joint / np.outer(joint.sum(1), joint.sum(0)))).sum()
        assert bits.get(str(cell), 0) == close(expected)


@given(seeds)
def test_cells_are_separated_just_when_they_are_independent(random):
    network = random_network(random)
    evidence = soft_evidence(random, network, 2)
    first, second, seen, imposed = pick(random, cells(network), 4)
    query = Query(evidence, network=network).given({str(seen): "a"}).do({str(imposed): "b"})
    joint = Reference(network, evidence, 4, {seen: "a"}, {imposed: "b"}).joint(first, second)
    independent = np.abs(joint - np.outer(joint.sum(1), joint.sum(0))).max() < 1e-13
    assert query.separated(str(first), str(second)) == independent


@settings(max_examples=10)
@given(seeds)
def test_expected_utility(random):
    network = random_network(random)
    evidence = soft_evidence(random, network)
    lever, payoff = Cell(1, "v0"), Cell(3, "v1")
    table = UtilityTable(
        choices={state: {"do": {str(lever): state}, "cost": 0.5} for state in "ab"},
        utilities={str(payoff): {"a": 3, "b": -2}},
    )
    found = expected_utilities(Query(evidence, network=network), table)
    assert values(found) == sorted(values(found), reverse=True)
    for state in "ab":
        chances = Reference(network, evidence, imposed={lever: state}).joint(payoff)
        assert found[state] == close(3 * chances[0] - 2 * chances[1] - 0.5)


@settings(max_examples=10)
@given(seeds)
def test_why_leaves_each_source_out(random):
    network = random_network(random)
    evidence = soft_evidence(random, network, 3)
    why = Query(evidence, network=network).why("now.v1", "a")
    without = {cause.words: cause.without for cause in why.causes}
    for item in evidence:
        rest = Reference(network, [other for other in evidence if other is not item])
        assert without.get(item.map, why.probability) == close(rest.joint(Cell(NOW, "v1"))[0])


def test_bif_reads_back_as_the_same_tables(alarm, network):
    model = BIFReader(string=to_bif(alarm)).get_model()
    for burglary, earthquake in product(["yes", "no"], repeat=2):
        causes = {"now.burglary": burglary, "now.earthquake": earthquake}
        read = model.get_cpds("now_alarm").get_value(
            now_alarm="yes", now_burglary=burglary, now_earthquake=earthquake
        )
        assert read == close(Query(network=alarm).given(causes).belief("now.alarm")["yes"])
    assert to_bif(network).count("\nvariable ") == 4 * len(network.states)
