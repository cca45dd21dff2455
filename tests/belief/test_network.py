import pickle
import subprocess
import sys

import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from karma.belief import Query, load_network, outlook, support
from karma.errors import KarmaError

COIN = {"states": ["a", "b"], "table": {"a": 0.5, "b": 0.5}}


def written(folder, variables):
    path = folder / "network.yaml"
    path.write_text(yaml.safe_dump({"variables": variables}))
    return path


def test_the_burglar_alarm_joint(alarm):
    states = {"john_calls": "yes", "mary_calls": "yes", "alarm": "yes", "burglary": "no", "earthquake": "no"}
    joint = Query(network=alarm).probability({f"now.{name}": state for name, state in states.items()})
    assert joint == pytest.approx(0.000628, abs=5e-7)


def test_an_earthquake_explains_the_alarm_away(alarm):
    quiet = Query(network=alarm)
    ringing = quiet.given({"now.alarm": "yes"})
    assert ringing.belief("now.burglary")["yes"] == pytest.approx(0.3736, abs=1e-4)
    shaken = ringing.given({"now.earthquake": "yes"})
    assert shaken.belief("now.burglary")["yes"] == pytest.approx(0.0033, abs=1e-4)
    assert quiet.do({"now.alarm": "yes"}).belief("now.burglary")["yes"] == pytest.approx(0.001)
    assert quiet.separated("now.burglary", "now.earthquake")
    assert not ringing.separated("now.burglary", "now.earthquake")
    assert ringing.separated("now.john_calls", "now.mary_calls")


@given(st.integers(0, 1000), st.integers(2, 20), st.integers(1, 6))
def test_an_item_is_bit_identical_whatever_its_batch(network, seed, items, slices):
    random = np.random.default_rng(seed)
    batch = {name: random.random((items, slices, len(states))) for name, states in network.states.items()}
    item = seed % items
    together = network.marginals(batch)
    alone = network.marginals({name: array[item : item + 1] for name, array in batch.items()})
    assert all(np.array_equal(alone[name][0], together[name][item]) for name in batch)


def test_evidence_on_one_cell_has_diminishing_returns(network, says):
    pooled = network.infer("USA", [says("now.trend=worsening", 3)] * 10)
    single = network.infer("USA", [says("now.trend=worsening", 3 ** (10 / 10**network.discount))])
    assert pooled["now"]["trend"] == pytest.approx(single["now"]["trend"])


def test_slight_evidence_is_not_discounted(network, says):
    pooled = network.infer("USA", [says("now.trend=worsening", 2, weight=0.4)] * 2)
    assert pooled["now"]["trend"] == pytest.approx(
        network.infer("USA", [says("now.trend=worsening", 4)])["now"]["trend"]
    )


def test_certain_and_contradictory_phrases_still_give_beliefs(network, says):
    evidence = [says("now.difficulty=present", 0), says("now.difficulty=absent", 0)] * 5000
    prior = network.prior()["now"]["difficulty"]
    assert network.infer("USA", evidence)["now"]["difficulty"] == pytest.approx(prior)


def test_support_tells_observed_from_inferred_from_prior(network, says):
    evidence = [says("now.economic_state=recession"), says("now.policy=protectionism", actor="FRA")]
    beliefs = network.infer("USA", evidence)
    basis = support(network, "USA", evidence, beliefs)["now"]
    assert (basis["economic_state"], basis["difficulty"], basis["policy"]) == (
        "observed",
        "inferred",
        "prior",
    )
    assert outlook(beliefs) < -0.2


def test_outlook_is_the_mean_of_its_terms():
    situation = {
        "economic_state": {"low_growth": 1.0},
        "trend": {"improving": 0.5, "steady": 0.25, "worsening": 0.25},
        "difficulty": {"present": 1.0},
    }
    assert outlook({"now": situation, "next": situation}) == pytest.approx((1 / 3 + 0.25 - 1) / 3)


def test_a_network_without_the_usual_variables_skips_their_evidence(alarm, says):
    beliefs = alarm.infer("USA", [says("now.trend=worsening")])
    assert beliefs == alarm.prior()
    assert outlook(beliefs) == 0


def test_a_usual_variable_with_other_states_is_refused(tmp_path, says):
    with pytest.raises(KarmaError, match="network has a, b"):
        load_network(written(tmp_path, {"trend": COIN})).infer("USA", [says("now.trend=worsening")])


def test_facts_by_country_can_be_overridden(network, tmp_path):
    assert network.prior("USA")["now"]["market_economy"]["yes"] > 0.9
    assert network.prior("XYZ") == network.prior()
    (tmp_path / "belief").mkdir()
    facts = tmp_path / "belief" / "facts.yaml"
    facts.write_text("market_economy: {USA: {yes: 0.25, no: 0.75}}")
    changed = load_network(extra=[tmp_path])
    assert changed.prior("USA")["next"]["market_economy"]["yes"] == pytest.approx(0.25)
    assert changed.prior("CUB") == network.prior("CUB")
    assert changed.digest != network.digest
    facts.write_text("market: {USA: {yes: 0.25, no: 0.75}}")
    with pytest.raises(KarmaError, match=r"facts\.yaml.*unknown constant 'market'"):
        load_network(extra=[tmp_path])


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        ({"table": {"a": 0.5, "b": 0.4}}, r"variables\.x\.table: .* add up to 0\.9"),
        ({"table": {"a": 0.5, "c": 0.5}}, "unknown state 'c'"),
        ({"table": {"a": "half", "b": 0.5}}, "needs a probability"),
        ({"parents": {"z": {}}}, "unknown variable 'z'"),
        ({"parents": {"y": {}}}, r"x\.table\.a: give an entry"),
        ({"parents": {"x": {"times": {}}}}, "cycle"),
        ({"parents": {"previous y": {"times": {}}}}, "start distribution"),
        ({"parents": {"y": {"times": {"a": {"a": 0, "b": 0}}}}}, "rule out every state"),
        ({"monthly": {"a": 1}}, r"x\.monthly"),
    ],
)
def test_a_faulty_network_names_its_entry(tmp_path, faulty, message):
    with pytest.raises(KarmaError, match=message):
        load_network(written(tmp_path, {"x": COIN | faulty, "y": COIN}))


def test_too_many_persisting_states_are_refused(tmp_path):
    chain = {
        f"v{i}": COIN
        | {"start": COIN["table"]}
        | {"parents": {f"previous v{i}": {"times": {}}, f"previous v{(i + 1) % 40}": {"times": {}}}}
        for i in range(40)
    }
    with pytest.raises(KarmaError, match="the limit is 250,000"):
        load_network(written(tmp_path, chain))


def test_impossible_observations_are_refused(network):
    query = Query(network=network).given({"now.market_economy": "yes"})
    assert query.probability({"next.market_economy": "no"}) == 0
    with pytest.raises(KarmaError, match="probability 0"):
        query.given({"next.market_economy": "no"}).smoothed()


def test_a_network_survives_pickling(network, says):
    evidence = [says("now.trend=worsening")]
    assert pickle.loads(pickle.dumps(network)).infer("USA", evidence) == network.infer("USA", evidence)


def test_inference_imports_no_heavy_library():
    code = "import sys, karma.belief as b; b.load_network().prior(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"pgmpy", "pandas", "spacy", "altair"} & set(loaded.split())
