"""What a report means for the rest of the economy, and how much it counts."""

import pytest

from karma.analysis import Article
from karma.projection.claims import Claims
from karma.projection.evidence import Weigher


@pytest.mark.parametrize(
    ("marked", "setting"),
    [
        ("Mortgage rates [soared] in Peru.", "now.difficulty=present"),
        ("Mortgage rates [fell] in Peru.", "now.difficulty=absent"),
        ("Bond yields are very [high] in Peru.", "now.inflation=high"),
    ],
)
def test_the_cost_of_credit_tells_of_more_than_policy(lean, marked, setting):
    assert lean(marked, setting) > 0


def test_prices_that_slow_are_not_yet_flat(belief):
    slowing = "Price rises are slowing in Peru."
    assert belief(slowing, "now.inflation_trend=falling") > 0.5
    assert belief(slowing, "now.inflation=low") < belief("Prices are flat in Peru.", "now.inflation=low")


def test_significance_changes_how_much_a_claim_counts_and_not_its_direction(reader):
    text = "Peru's economy is shrinking."
    story = reader.story(Article(text=text), reader.parse(text))
    claims = Claims(reader.knowledge, tagged=True).of(story.gists[0], story.runs[story.gists[0]])
    claim = next(claim for claim in claims if claim.bearing.variable == "trend")
    weigher = Weigher(reader.knowledge.targets.effects, reader.network.prior()["now"])
    aside, news = (weigher.evidence([claim._replace(significance=level)])[0] for level in (0.3, 2))
    assert aside.weight < news.weight
    assert 1 / 3 < aside.likelihood["worsening"] < news.likelihood["worsening"]


def test_to_deny_weakness_says_less_than_to_claim_strength(reader):
    denied, claimed = (
        reader.analyze(f"Chile's economy is {words}.").beliefs["CHL"]["now"]["economic_state"]["high_growth"]
        for words in ("not weak", "strong")
    )
    assert denied < 0.8 < claimed
