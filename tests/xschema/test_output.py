import json
from xml.etree.ElementTree import fromstring

import pytest

from karma.xschema import to_pnml, to_svg


def test_every_drawing_names_all_its_places_and_transitions(schemas):
    for name in schemas:
        net = schemas.net(name)
        nodes = fromstring(to_svg(net)).findall(".//*[@data-name]")
        drawn = {(node.get("class").split()[0], node.get("data-name")) for node in nodes}
        assert drawn == {("place", p.name) for p in net.places} | {
            ("transition", t.name) for t in net.transitions
        }


def test_a_drawing_shows_the_marking_and_keeps_roles_as_text(schemas):
    drawing = fromstring(to_svg(schemas.net("walk", roles={"theme": '<b>"Harry"'}), {"ahead": 2}))
    assert {node.get("data-name") for node in drawing.findall(".//*[@class='place marked']")} == {"ahead"}
    assert 'walk(theme=<b>"Harry")' in "".join(drawing.itertext())


def test_the_plain_net_has_every_kind_of_arc(schemas):
    plain = json.loads(json.dumps(schemas.net("walk", "into").as_dict()))
    assert {arc["kind"] for arc in plain["arcs"]} == {"resource", "enable", "inhibit", "reset"}
    assert {arc["place"] for arc in plain["arcs"]} <= {place["name"] for place in plain["places"]}


def test_the_exported_net_plays_the_same_run(schemas):
    trace = schemas.trace("struggle", {}, "progressive", path="out_of", seed=3)
    page = fromstring(to_pnml(schemas.net("struggle", "out_of"))).find(".//{*}page")
    names = {node.get("id"): node.findtext("{*}name/{*}text") for node in page}
    tokens = {
        p.get("id"): int(p.findtext("{*}initialMarking/{*}text", "0")) for p in page.findall("{*}place")
    }
    for step in trace.steps:
        [fired] = [
            t.get("id") for t in page.findall("{*}transition") if names[t.get("id")] == step.transition
        ]
        for arc in page.findall(f"{{*}}arc[@target='{fired}']"):
            place, kind = arc.get("source"), arc.findtext("{*}arctype/{*}text")
            weight = int(arc.findtext("{*}inscription/{*}text", "1"))
            assert kind == "reset" or (tokens[place] < weight) == (kind == "inhibitor")
            tokens[place] -= {"reset": tokens[place], "inhibitor": 0, None: weight}[kind]
        for arc in page.findall(f"{{*}}arc[@source='{fired}']"):
            tokens[arc.get("target")] += int(arc.findtext("{*}inscription/{*}text", "1"))
        assert {names[place]: count for place, count in tokens.items() if count} == step.marking


def test_the_command_prints_the_run_and_its_endings(printed):
    text = printed("simulate stumble --aspect progressive --param speed=fast --role theme=Harry")
    assert text.startswith("stumble(theme=Harry): progressive, speed 0.9")
    assert "topple" in text
    assert "down 72%" in text


def test_the_command_prints_json(printed):
    found = json.loads(printed("simulate walk --path into --marking aided,sick --seed 1 --json"))
    assert found["carried"] == ["aided", "sick"]
    assert found["trace"]["steps"][found["trace"]["now"]]["marking"]["outside"] == 1


def test_with_no_name_the_command_lists_the_schemas(printed, schemas):
    assert schemas["stumble"].summary in printed("simulate")
    assert [entry["name"] for entry in json.loads(printed("simulate --json"))] == list(schemas)


def test_the_command_writes_nothing_unless_it_can_write_everything(karma, tmp_path):
    drawing, export = tmp_path / "net.svg", tmp_path / "net.pnml"
    export.write_text("mine")
    assert "--force" in karma("simulate", "walk", "--draw", drawing, "--pnml", export)
    assert export.read_text() == "mine" and not drawing.exists()
    assert not karma("simulate", "walk", "--draw", drawing, "--pnml", export, "--force")
    assert fromstring(drawing.read_text()).tag.endswith("svg")
    assert fromstring(export.read_text()).tag.endswith("pnml")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("walk --param speed", "NAME=VALUE"),
        ("walk --param speed=brisk", "fast, medium, slow"),
        ("walk --param speed=3", "from 0 to 1"),
        ("walk --role cook=Harry", "unknown role 'cook'"),
        ("walk --marking tired", "unknown shared place 'tired'"),
        ("walk --draw net.png", "ends in .svg"),
        ("--path into", "no schema is named"),
    ],
)
def test_a_bad_argument_is_named(karma, arguments, message):
    assert message in karma("simulate", *arguments.split())
