import re
from pathlib import Path

import pytest

from karma.errors import KarmaError
from karma.xschema import load_schemas


def test_our_schemas_have_no_faults(schemas):
    assert schemas.faults() == []


def test_a_user_changes_one_rate_and_keeps_the_rest(schemas, overlaid):
    mine = overlaid("schemas: {stumble: {like: stumble, after: {topple: '->; runs fall; rate 1.6'}}}")
    assert mine.simulate("stumble", {}, "progressive").ending["down"] == 0.8
    assert mine["stumble"].summary == schemas["stumble"].summary
    assert mine["stumble"].source.name == "mine.yaml"
    assert schemas.simulate("stumble", {}, "progressive").ending["down"] == 0.6


def test_a_user_adds_shared_places(overlaid):
    mine = overlaid("""
        places:
          wetness: wet, dry
        schemas:
          soak: {presupposes: dry, during: wet}
    """)
    assert mine.groups["wet"] == "wetness"
    assert mine.simulate("soak", {}, "terminative").now == {"dry": 1.0}


def test_the_examples_in_the_manual_work(overlaid):
    manual = (Path(__file__).parents[2] / "docs" / "x-schemas.md").read_text(encoding="utf-8")
    for example in re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL):
        assert overlaid(example).faults() == []
    [program] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec(program, {})


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("during: unstedy", "unknown place 'unstedy'; the nearest are: unsteady"),
        ("after: {t: '-> down; by sped 2'}", "unknown place 'sped'; the nearest are: speed"),
        ("uses: jurney", "unknown subnet or schema 'jurney'"),
        ("like: wlak", "unknown schema 'wlak'"),
        ("like: odd", "is like itself"),
        ("after: {t: '->; runs odd'}", "contains itself"),
        ("during: [high, low]", "two places of the group 'height'"),
        ("during: 2 high", "several tokens"),
        ("after: {t: down}", "transition 't': no arrow"),
        ("after: {t: '-> down; rate fast'}", "give a number"),
        ("after: {t: '-> down; rate 0'}", "give a number"),
        ("after: {t: '-> down; when high'}", "unknown clause 'when'"),
        ("after: {stop: '-> down'}", "in use elsewhere"),
        ("during: a, body: {breed: 'a -> 2 a', end: '-> goal'}", "unbounded: 'breed'"),
        ("during: a, body: {spin: 'a -> a'}", "'spin' can fire for ever"),
        ("during: a, body: {fizzle: 'a ->; rate 2', end: 'a -> goal'}", "can get stuck"),
        ("body: {flop: '-> failed'}", "can never finish"),
        ("during: a, body: {greedy: '2 a -> goal', end: 'a -> goal'}", "'greedy' can never fire"),
    ],
)
def test_a_fault_is_named_with_its_file_and_entry(overlaid, entry, cause):
    [fault] = overlaid(f"schemas: {{odd: {{start: level, {entry}}}}}").faults()
    assert "mine.yaml: odd: " in fault
    assert cause in fault


def test_a_transition_that_waits_for_an_earlier_event_is_no_fault(overlaid):
    mine = overlaid("schemas: {odd: {start: level, after: {t: '-> down; if spent, sick'}}}")
    assert mine.faults() == []


def test_faults_in_subnets_are_traced_to_them(overlaid):
    [unused] = overlaid("subnets: {spare: {during: high}}").faults()
    assert "mine.yaml: spare: no schema uses" in unused
    broken = overlaid("subnets: {gait: {body: {stance: 'planted'}}}")
    with pytest.raises(KarmaError, match=r"in 'gait' of mine\.yaml: transition 'stance': no arrow"):
        broken.simulate("walk", {}, "progressive")


def test_a_misspelt_key_or_missing_folder_stops_the_load(overlaid, tmp_path):
    with pytest.raises(KarmaError, match=r"mine\.yaml: schemas\.odd\.durring"):
        overlaid("schemas: {odd: {durring: high}}")
    with pytest.raises(KarmaError, match="not a folder"):
        load_schemas([tmp_path / "missing"])
