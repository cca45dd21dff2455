"""A word says only what happens physically. What that means comes from its roles and from the net."""

from math import log

import pytest

from karma import load

INDIA = "Indian Government stumbling in implementing Liberalization plan."


@pytest.mark.parametrize(("verb", "sign"), [("soared", 1), ("climbed", 1), ("plunged", -1), ("tumbled", -1)])
def test_one_entry_is_good_news_or_bad_by_its_theme(phrase, lean, verb, sign):
    exports, jobless = (f"Peru's {theme} [{verb}]." for theme in ("exports", "unemployment"))
    assert phrase(exports).xschema == phrase(jobless).xschema
    assert phrase(exports).features.parameters == phrase(jobless).features.parameters
    assert sign * lean(exports, "now.trend=improving") > 0 > sign * lean(jobless, "now.trend=improving")
    assert sign * lean(jobless, "now.unemployment_trend=rising") > 0


@pytest.mark.parametrize(
    ("marked", "setting"),
    [
        ("Peru is tightening its [grip] on business.", "now.policy=protectionism"),
        ("Peru is loosening its [grip] on business.", "now.policy=liberalization"),
        ("Peru is loosening its [grip] on business.", "before.policy=protectionism"),
        ("Peru removed the [obstacles] to trade.", "before.difficulty=present"),
        ("The [slide] in exports has halted.", "now.trend=steady"),
        ("The [slide] in exports has halted.", "before.trend=worsening"),
    ],
)
def test_an_image_acts_on_an_image(lean, marked, setting):
    assert lean(marked, setting) > 0


def test_speed_is_carried_over_as_growth(belief):
    crawl, sprint = (f"Peru's economy is {verb}." for verb in ("crawling", "sprinting"))
    assert belief(crawl, "now.economic_state=high_growth") < 0.25
    assert belief(sprint, "now.economic_state=high_growth") > 0.5


def test_a_rate_in_the_stumble_schema_moves_the_chance_of_failure(belief, knowledge, shared_pipeline):
    def failure(rate):
        schema = f"schemas: {{stumble: {{like: stumble, after: {{topple: '->; runs fall; rate {rate}'}}}}}}"
        analysis = load(knowledge=knowledge({"schemas/stumble.yaml": schema})).analyze(INDIA)
        return analysis.beliefs["IND"]["next"]["outcome"]["failure"]

    assert failure(0.1) < belief(INDIA, "next.outcome=failure") < failure(1.6)


@pytest.fixture
def shift(belief, reader):
    """How far a text moves the odds on a worsening trend."""

    def log_odds(p):
        return log(p / (1 - p))

    prior = reader.network.prior()["now"]["trend"]["worsening"]
    return lambda text: log_odds(belief(text, "now.trend=worsening")) - log_odds(prior)


def test_ten_reports_of_one_fact_are_not_ten_observations(shift):
    report = "Peru's exports fell. "
    assert shift(report) < shift(report * 10) < 7 * shift(report)


@pytest.mark.parametrize("part", ["share index", "currency"])
def test_a_part_says_less_of_a_nation_than_its_output(shift, part):
    assert shift(f"Peru's {part} tumbled.") < 0.75 * shift("Peru's GDP tumbled.")


def test_one_firm_says_less_than_a_nation(lean):
    assert lean("Acme's exports [tumbled].", "now.trend=worsening") < lean(
        "Peru's exports [tumbled].", "now.trend=worsening"
    )


def test_support_tells_evidence_from_inference_and_prior(analysis_of):
    support = analysis_of("Peru fell into recession.").support["PER"]["now"]
    bases = [support[name] for name in ("economic_state", "unemployment", "market_economy")]
    assert bases == ["observed", "inferred", "prior"]
