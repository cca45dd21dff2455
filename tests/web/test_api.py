from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from karma import yamlfiles
from karma.belief import Query
from karma.web.api import EXAMPLES
from karma.web.app import create_app
from karma.web.guard import MAX_BYTES
from karma.web.messages import MAX_CHARACTERS, Example

FRANCE = "France fell into recession. Pulled out by Germany."
INDIA = "Indian Government stumbling in implementing liberalization plan."
JSON = {"Content-Type": "application/json"}
STORIES = {example.title: example.text for example in yamlfiles.load(EXAMPLES, list[Example])}


@pytest.fixture
def ask(client):
    def ask(path, **question):
        response = client.post(f"/api/{path}", json=question)
        assert response.status_code == 200, response.text
        return response.json()

    return ask


def test_analyze_gives_the_readers_analysis(ask, reader):
    text = "📉 The economy stumbled."
    assert ask("analyze", text=text, actor="fra") == reader.analyze(text, actor="FRA").model_dump(mode="json")


def test_a_reading_adds_names_and_priors(ask, reader):
    france = ask("reading", text=FRANCE)["economies"]["FRA"]
    assert france["name"] == "France"
    assert france["prior"] == reader.network.prior("FRA")


@pytest.mark.parametrize("title", STORIES)
def test_each_example_replays_the_run_behind_its_evidence(ask, reader, title):
    phrases = reader.analyze(STORIES[title]).phrases()
    assert phrases
    for index, phrase in enumerate(phrases):
        chain = ask("phrase", text=STORIES[title], phrase=index)
        if not getattr(phrase, "simulation", None):
            assert chain["run"] is None
            continue
        moments = chain["run"]["moments"]
        assert [moment["fired"] for moment in moments[1 : chain["run"]["now"] + 1]] == phrase.simulation.fired
        names = {name for moment in moments for name in (moment["fired"], *moment["marking"]) if name}
        assert [name for name in names if f'data-name="{name}"' not in chain["run"]["svg"]] == []


def test_maps_lead_from_marked_places_to_the_evidence(ask, reader):
    (stumbling,) = reader.analyze(INDIA).metaphors
    maps = {found["name"]: found for found in ask("phrase", text=INDIA, phrase=0)["maps"]}
    assert maps.keys() >= {item.map for item in stumbling.evidence} - {"gist"}
    assert maps["obstacle-is-difficulty"]["source"] == "blocked"
    assert maps["obstacle-is-difficulty"]["when"] == "now"


def test_a_seed_fixes_a_random_run(ask):
    runs = [ask("phrase", text=INDIA, phrase=0, seed=seed)["run"]["moments"] for seed in (0, *range(8))]
    assert runs[0] == runs[1]
    assert any(run != runs[0] for run in runs)


def test_only_an_observation_moves_its_causes(ask):
    told, supposed, imposed = (
        ask("what-if", text="The cat is asleep.", actor="DEU", **pins)["beliefs"]
        for pins in ({}, {"given": {"next.stance": "tightening"}}, {"do": {"next.stance": "tightening"}})
    )
    assert supposed["next"]["stance"]["tightening"] == imposed["next"]["stance"]["tightening"] == 1
    assert supposed["now"]["inflation"]["high"] > told["now"]["inflation"]["high"]
    assert imposed["now"]["inflation"] == pytest.approx(told["now"]["inflation"])


def test_why_is_the_networks_answer(ask, reader):
    expected = Query(reader.analyze(FRANCE), network=reader.network).why("before.economic_state")
    answer = ask("why", text=FRANCE, about="France", cell="before.economic_state")
    assert answer["causes"]
    assert [(c["words"], c["effect"]) for c in answer["causes"]] == [
        (c.words, c.effect) for c in expected.causes
    ]


def test_a_cell_may_name_its_economy(ask):
    text = "France is sinking. Germany is booming."
    assert ask("why", text=text, cell="DEU.now.trend") == ask("why", text=text, about="DEU", cell="now.trend")


def test_simultaneous_requests_get_the_answers_of_single_ones(ask, reader):
    texts = [
        f"{text} {ending}" for text in STORIES.values() for ending in ("Prices soared.", "Exports sank.")
    ]
    questions = [
        question
        for text in texts
        for question in (
            ("analyze", {"text": text}),
            ("phrase", {"text": text, "phrase": 0, "seed": 1}),
            ("why", {"text": text, "cell": "now.trend", "do": {"now.stance": "easing"}}),
        )
    ]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda question: ask(question[0], **question[1]), questions))
    assert together == [ask(path, **question) for path, question in questions]
    assert together[::3] == [reader.analyze(text).model_dump(mode="json") for text in texts]


@pytest.mark.parametrize(
    ("path", "question", "cause"),
    [
        ("analyze", {}, "text: Field required"),
        ("analyze", {"text": ""}, "text: String should have at least 1"),
        ("analyze", {"text": 7}, "text: Input should be a valid string"),
        ("analyze", {"text": "a" * (MAX_CHARACTERS + 1)}, "over the limit of 100,000"),
        ("analyze", {"text": FRANCE, "actr": "FRA"}, "actr: Extra inputs"),
        ("analyze", {"text": FRANCE, "actor": "Narnia"}, "unknown actor 'NARNIA'"),
        ("analyze", [FRANCE], "not a JSON object"),
        ("phrase", {"text": FRANCE, "phrase": 99}, "no phrase 99"),
        ("phrase", {"text": FRANCE, "phrase": -1}, "phrase: Input should be greater"),
        ("why", {"text": FRANCE, "cell": "now.mood"}, "unknown variable 'mood'"),
        ("what-if", {"text": FRANCE, "about": "JPN"}, "says nothing of JPN"),
        ("what-if", {"text": FRANCE, "given": {"now.trend": "up"}}, "unknown state 'up'"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(client, path, question, cause):
    response = client.post(f"/api/{path}", json=question)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"\xff\xfe\xfd", rb'{"text": "\ud83d"}', rb'{"text": "It fell.", "actor": "\ud83d"}']
)
def test_a_malformed_body_is_refused(client, body):
    response = client.post("/api/analyze", content=body, headers=JSON)
    assert 400 <= response.status_code < 500
    assert response.json()["detail"]


@pytest.mark.parametrize("sent", [bytes, lambda body: iter([body])], ids=["with its length", "chunked"])
def test_an_oversized_body_is_refused(client, sent):
    response = client.post("/api/analyze", content=sent(b" " * (MAX_BYTES + 1)), headers=JSON)
    assert response.status_code == 413
    assert "over 2 MB" in response.json()["detail"]


@pytest.mark.parametrize(
    ("listening", "host", "status"),
    [
        ("127.0.0.1", "localhost:8000", 200),
        ("127.0.0.1", "[::1]:8000", 200),
        ("127.0.0.1", "[::1]", 200),
        ("127.0.0.1", "news.example", 400),
        ("127.0.0.1", "localhost.example:8000", 400),
        ("127.0.0.1", "192.0.2.7:8000", 400),
        ("0.0.0.0", "192.0.2.7:8000", 200),
        ("0.0.0.0", "news.example", 400),
        ("Lectern.example", "lectern.example:8000", 200),
    ],
)
def test_only_our_own_host_is_answered(reader, listening, host, status):
    response = TestClient(create_app(reader, listening)).get("/", headers={"Host": host})
    assert response.status_code == status
    assert status == 200 or host in response.json()["detail"]
