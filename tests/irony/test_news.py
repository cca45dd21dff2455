from pathlib import Path

import pytest
from rich.console import Console

import karma
from karma.display.findings import summary
from karma.display.terminal import explanation, marked_text
from karma.errors import KarmaError
from karma.knowledge import Knowledge

SLUMP = "Spain has plunged into recession and unemployment is soaring."
BOOM = "Spain is booming, with record growth and jobs for all."
MOCKING = f"{SLUMP} What a wonderful economy."


@pytest.fixture(scope="module")
def literal_reader():
    return karma.load(irony=False, tagger=False)


def verdict(reader, text):
    [found] = reader.analyze(text).evaluations
    return found


@pytest.mark.parametrize(
    ("story", "word", "ironic"),
    [
        (SLUMP, "wonderful", True),
        (SLUMP, "terrible", False),
        (BOOM, "wonderful", False),
        (BOOM, "terrible", True),
    ],
)
def test_the_story_decides_from_either_side(reader, story, word, ironic):
    remark = f"What a {word} economy!"
    assert (verdict(reader, f"{story} {remark}").irony > 0.5) == ironic
    assert (verdict(reader, f"{remark} {story}").irony > 0.5) == ironic


def test_most_texts_are_read_rightly(reader):
    lines = Path(__file__).with_name("texts.txt").read_text().splitlines()
    rows = [line.split(maxsplit=1) for line in lines if not line.startswith("#")]
    right = [
        any(found.irony > 0.5 for found in reader.analyze(text).evaluations) == (label == "ironic")
        for label, text in rows
    ]
    assert sum(right) / len(right) > 0.9


def test_the_intended_meaning_enters_the_network(reader, literal_reader):
    at_its_word = literal_reader.analyze(MOCKING)
    [literal], meant = at_its_word.evaluations, verdict(reader, MOCKING)
    assert literal.irony == 0
    assert literal.valence["positive"] > 0.9
    assert literal.evidence[0].likelihood["high_growth"] > 3 * literal.evidence[0].likelihood["recession"]
    assert meant.evidence[0].likelihood["recession"] > meant.evidence[0].likelihood["high_growth"]
    assert reader.analyze(MOCKING).outlook["ESP"] < reader.analyze(SLUMP).outlook["ESP"] + 0.02


@pytest.mark.parametrize("praise", ["What a brilliant plan.", "Great job, everyone!"])
def test_mock_praise_of_a_policy_counts_against_it(reader, literal_reader, praise):
    def view(reader, text):
        beliefs = reader.analyze(text).beliefs["ESP"]
        return beliefs["now"]["appraisal"]["favourable"], beliefs["next"]["outcome"]["success"]

    mocked = f"{SLUMP} {praise}"
    views = view(reader, mocked), view(reader, SLUMP), view(literal_reader, mocked)
    for meant, unsaid, literal in zip(*views, strict=True):
        assert meant < unsaid < literal
        assert literal - meant > 0.3


@pytest.mark.parametrize(
    ("fact", "bad"),
    [
        ("Wages are down.", True),
        ("Debt is down.", False),
        ("Unemployment is at a record low.", False),
        ("They have delivered a third recession.", True),
        ("The deficit has shrunk.", False),
        ("The law destroyed jobs.", True),
        ("The law protected jobs.", False),
        ("The recession is over.", False),
    ],
)
def test_a_fact_is_good_or_bad_by_what_moves_and_which_way(reader, fact, bad):
    assert (verdict(reader, f"{fact} Wonderful!").irony > 0.5) == bad


def test_one_plain_mockery_makes_other_praise_suspect(reader):
    headline = "Another triumph for the planners"
    assert verdict(reader, f"{headline}\n\n{BOOM}").irony < 0.5
    assert reader.analyze(f"{headline}\n\n{MOCKING}").evaluations[0].irony > 0.5


def test_an_image_meant_ironically_gives_no_evidence_of_its_own(reader):
    analysis = reader.analyze(f"{SLUMP} The reform is another triumph!")
    assert analysis.evaluations[0].irony > 0.5
    assert not any(metaphor.evidence for metaphor in analysis.metaphors if metaphor.word == "triumph")
    assert analysis.beliefs["ESP"]["next"]["outcome"]["failure"] > 0.5


def test_sincere_verdicts_are_graded_evidence(reader):
    grades = ["dreadful", "not wonderful", "impressive", "superb"]
    outlooks = [reader.analyze(f"Spain's economy is {grade}.").outlook["ESP"] for grade in grades]
    assert outlooks == sorted(outlooks)
    assert outlooks[1] < reader.analyze("", actor="ESP").outlook["ESP"] < outlooks[2]


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("Spain has a wonderful economy.", "now.economic_state"),
        ("Spain has a brilliant plan.", "next.outcome"),
        ("Spain's government has done a superb job, and exports are growing.", "now.appraisal"),
        ("Spain's economy was once wonderful.", "before.economic_state"),
    ],
)
def test_a_verdict_is_judged_against_its_subject(reader, text, cell):
    found = verdict(reader, text)
    assert (found.actor, found.about) == ("ESP", cell)
    assert found.irony < 0.1


def test_a_ministers_optimism_is_sincere(reader):
    found = verdict(reader, f'{SLUMP} "The economy is in superb shape," the minister said.')
    assert found.speaker == "the minister"
    assert found.irony < 0.1


@pytest.mark.parametrize(
    "text", ["What a wonderful film!", "Spain has superb beaches.", "Spain is wonderful.", "Brilliant."]
)
def test_a_verdict_on_nothing_economic_moves_no_belief(reader, text):
    assert verdict(reader, text).evidence == []


@pytest.mark.parametrize(
    "text", ["Banks paid large fines.", "Spain is under great pressure.", "It lost a great deal."]
)
def test_words_that_pass_no_verdict(reader, text):
    assert reader.analyze(text).evaluations == []


def test_the_reading_says_why(reader):
    analysis = reader.analyze(MOCKING)
    line = summary(analysis, reader.knowledge.actors.name)[-1]
    assert line.startswith("'wonderful' is probably ironic (")
    assert line.endswith("): the story has Spain in recession.")
    assert "[wonderful: ironic]" in marked_text(analysis).plain
    console = Console(record=True, width=120)
    console.print(explanation(analysis))
    assert "'wonderful': ironic evaluation" in console.export_text()
    assert summary(reader.analyze("The shelves are bare. Splendid!"), str)[-1].endswith(
        "it clashes with 'bare'."
    )


def lay(folder, content):
    (folder / "lexicon").mkdir()
    (folder / "lexicon" / "evaluative.yaml").write_text(content)
    return [folder]


def test_users_add_words_and_cues(tmp_path):
    extra = lay(
        tmp_path,
        "grades: {amazing: {adjectives: [bonzer]}}\ncues: {tag: {odds: 900, doubt: 20, words: [lol]}}",
    )
    found = verdict(karma.load(knowledge=extra, tagger=False), "Spain has a bonzer economy, lol.")
    assert found.irony > 0.5
    assert "tag" in found.cues


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("grades: {stellar: {nouns: [corker]}}", "grades.stellar"),
        (
            "grades: {good: {nouns: [corker]}, bad: {nouns: [corker]}}",
            "corker: it is graded both good and bad",
        ),
        ("cues: {clsh: {odds: 2}}", "unknown cue 'clsh'"),
        ("cues: {clash: {odds: 0}}", "cues.clash.odds"),
    ],
)
def test_faults_name_the_entry(tmp_path, content, message):
    with pytest.raises(KarmaError, match=rf"evaluative\.yaml: .*{message}"):
        Knowledge(lay(tmp_path, content))


def test_to_be_able_to_do_something_is_no_praise(reader):
    assert not reader.analyze(f"{SLUMP} The central bank has been able to cut rates.").evaluations
