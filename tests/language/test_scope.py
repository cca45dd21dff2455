"""Aspect, tense, negation, modality, degree and speaker."""

import pytest

IN_RECESSION = "economic_state=recession"


@pytest.mark.parametrize(
    ("marked", "aspect"),
    [
        ("Peru [slid] into recession.", "perfective"),
        ("Peru is [sliding] into recession.", "progressive"),
        ("Peru is beginning to [slide] into recession.", "inceptive"),
        ("Peru continues to [slide] into recession.", "continuative"),
        ("Peru is on the verge of [sliding] into recession.", "prospective"),
        ("Peru almost [fell] into recession.", "averted"),
        ("Exports have stopped [sliding].", "terminative"),
        ("Exports have not stopped [sliding].", "continuative"),
    ],
)
def test_aspect(phrase, marked, aspect):
    assert phrase(marked).features.aspect == aspect


@pytest.mark.parametrize(
    ("marked", "tense"),
    [
        ("Exports [plunged].", "past"),
        ("Exports are [plunging].", "present"),
        ("Exports will [plunge].", "future"),
    ],
)
def test_tense(phrase, marked, tense):
    assert phrase(marked).features.tense == tense


def test_what_has_stopped_was_so_before(lean):
    marked = "Exports have stopped [sliding]."
    assert lean(marked, "before.trend=worsening") > 0 > lean(marked, "now.trend=worsening")


@pytest.mark.parametrize(
    "marked",
    [
        "Peru did not [fall] into recession.",
        "Peru didn't [fall] into recession.",
        "Peru never [fell] into recession.",
        "Peru avoided [falling] into recession.",
        "There is no sign yet of a [recession] in Peru.",
        "There is no sign whatever of a [recession] in Peru.",
        "The stimulus kept Peru from [sliding] into recession.",
        "The minister denied that Peru had [fallen] into recession.",
    ],
)
def test_a_denied_fall_is_no_fall(phrase, lean, marked):
    assert phrase(marked).features.negated
    assert lean(marked, f"now.{IN_RECESSION}") < 0


@pytest.mark.parametrize(
    "marked",
    [
        "Exports did not rise, and the economy [stalled].",
        "The loan did not halt the [slide] in exports.",
        "Peru failed to settle a trade [dispute].",
        "Peru was unable to resolve a banking [crisis].",
    ],
)
def test_negation_reaches_no_further_than_its_own_claim(phrase, marked):
    assert not phrase(marked).features.negated


@pytest.mark.parametrize(
    ("marked", "modality"),
    [
        ("Peru will [fall] into recession.", "forecast"),
        ("Peru is expected to [fall] into recession next year.", "forecast"),
        ("Peru may [fall] into recession.", "possible"),
        ("Peru could [fall] into recession.", "possible"),
        ("Economists fear that Peru will [fall] into recession.", "possible"),
        ("If Peru [falls] into recession, ministers will resign.", "conditional"),
        ("Will Peru [fall] into recession?", "conditional"),
        ("Peru must act before it [falls] into recession.", "forecast"),
        ("Ministers will resign when Peru [falls] into recession.", "forecast"),
        ("They said that they would resign once Peru [fell] into recession.", "forecast"),
        ("Ministers are safe until Peru [falls] into recession.", "forecast"),
    ],
)
def test_what_has_not_happened_bears_on_the_next_step(phrase, lean, marked, modality):
    assert phrase(marked).features.modality == modality
    assert lean(marked, f"next.{IN_RECESSION}") > 0 >= lean(marked, f"now.{IN_RECESSION}")


@pytest.mark.parametrize(
    "marked",
    [
        "Ministers resigned when Peru [fell] into recession.",
        "Ministers were safe until Peru [fell] into recession.",
        "Peru can ill afford tax cuts when it is [sinking] into recession.",
    ],
)
def test_a_clause_of_time_under_a_fact_is_a_fact(phrase, marked):
    assert phrase(marked).features.modality == "actual"


def test_a_forecast_counts_for_more_than_a_possibility(lean):
    will, may = (
        lean(f"Peru {modal} [fall] into recession.", f"next.{IN_RECESSION}") for modal in ("will", "may")
    )
    assert will > may


def test_an_intention_is_not_yet_policy(phrase, lean):
    marked = "Peru plans to [slash] tariffs."
    assert phrase(marked).features.modality == "intended"
    assert lean(marked, "next.policy=liberalization") > 0 >= lean(marked, "now.policy=liberalization")


@pytest.mark.parametrize(
    "marked",
    [
        "Without the loan, Peru would have [fallen] into recession.",
        "If Peru had [fallen] into recession, ministers would have resigned.",
    ],
)
def test_a_counterfactual_neither_happened_nor_will(phrase, lean, marked):
    assert phrase(marked).features.modality == "counterfactual"
    assert all(lean(marked, f"{when}.{IN_RECESSION}") <= 0 for when in ("now", "next"))


@pytest.mark.parametrize(
    ("marked", "speaker", "quoted"),
    [
        ("The economy is [stumbling].", None, False),
        ("The economy is [stumbling], the minister said.", "the minister", False),
        ("According to analysts, the economy is [stumbling].", "analysts", False),
        ('"The economy is [stumbling]," Ms Vega said.', "Ms Vega", True),
    ],
)
def test_reported_speech_names_its_speaker_and_still_counts(phrase, lean, marked, speaker, quoted):
    features = phrase(marked).features
    assert (features.speaker, features.quoted) == (speaker, quoted)
    assert lean(marked, "now.difficulty=present") > 0


def test_an_unclosed_quotation_ends_with_its_paragraph(phrase):
    assert not phrase('"Times are hard.\n\nThe economy is [stumbling].').features.quoted


def test_degree_sets_the_size_of_a_change_and_its_weight(phrase, lean):
    ladder = [f"Peru's exports [fell]{degree}." for degree in (" slightly", "", " sharply")]
    small, plain, large = (phrase(marked).features.parameters["size"] for marked in ladder)
    assert small < plain < large
    assert 0 < lean(ladder[0], "now.trend=worsening") < lean(ladder[2], "now.trend=worsening")


@pytest.mark.parametrize(
    "marked",
    [
        "Peru's economy [slumped] and ministers proposed a tax cut.",
        "Exports [fell], and further losses are expected.",
        "Exports [fell] faster than analysts had expected.",
        "Retail sales are said to be [weak].",
        "Officials voted unanimously to [raise] interest rates.",
        "The bank had no choice but to [raise] interest rates.",
        "May retail sales [fell] sharply.",
        "May's [fall] in exports was steep.",
    ],
)
def test_a_cue_for_something_else_leaves_a_fact_standing(phrase, marked):
    features = phrase(marked).features
    assert (features.modality, features.negated) == ("actual", False)


@pytest.mark.parametrize(
    ("marked", "modality"),
    [
        ("Were Peru to [slide] into recession, its banks would suffer.", "conditional"),
        ("Should exports [plunge], Peru will act.", "conditional"),
        ("In the event of a [recession], Peru has room to act.", "conditional"),
        ("Had the mines closed, Peru would be [drowning] in debt.", "counterfactual"),
    ],
)
def test_a_condition_needs_no_if(phrase, marked, modality):
    assert phrase(marked).features.modality == modality


def test_what_a_supposition_takes_as_given_is_so_now(belief):
    supposed = "A rate rise might add to the strain on Peru's {} economy."
    weak, strong = (
        belief(supposed.format(word), "now.economic_state=high_growth") for word in ("sluggish", "booming")
    )
    assert strong > 2 * weak


def test_only_what_is_not_hard_to_see_escapes_the_negation(phrase):
    assert not phrase("It is not hard to see a [slump] in exports.").features.negated
    assert phrase("Peru's economy was not hard [hit].").features.negated
