"""Words that no lexicon lists, and the options that say how to look for them."""

import pytest

from karma import load

HIDDEN = {"plummeted": "down", "nosedived": "down", "tumbled": "down", "soared": "up", "rocketed": "up"}
HIDDEN |= {"surged": "up", "sank": "down", "leapt": "up", "sagged": "down"}


@pytest.fixture
def forgetful(analysis_of, shared_pipeline, monkeypatch):
    """Takes HIDDEN out of the lexicon of further readers, so that the test outlasts its growth."""
    from karma.knowledge import load_units

    lemmas = {found.lemma for word in HIDDEN for found in analysis_of(f"Peru's exports {word}.").metaphors}
    forms = lemmas | HIDDEN.keys()
    monkeypatch.setattr(
        "karma.knowledge.load_units",
        lambda *given: [unit for unit in load_units(*given) if forms.isdisjoint(unit.words)],
    )


def test_a_borrowed_schema_points_the_same_way_and_says_so(forgetful, karma, capsys):
    reader, borrowed = load(), []
    neutral = reader.analyze("Good morning.", actor="PER").outlook["PER"]
    for word, direction in HIDDEN.items():
        analysis = reader.analyze(text := f"Peru's exports {word}.")
        for found in analysis.metaphors:
            if found.features.borrowed_from:
                assert found.features.direction == direction, word
                assert (analysis.outlook["PER"] > neutral) == (direction == "up"), word
                borrowed.append((text, found.features.borrowed_from))
    assert len(borrowed) >= len(HIDDEN) / 2

    text, lender = borrowed[0]
    assert karma("analyze", "--explain", text) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert f"borrowed not in the lexicon; uses the schema of '{lender}'" in printed


def test_without_the_tagger_only_listed_words_are_found(forgetful):
    analysis = load(tagger=False).analyze("Peru's exports plummeted and its economy stalled.")
    assert [found.word for found in analysis.metaphors] == ["stalled"]
    assert analysis.versions.tagger is None


def test_all_metaphors_lists_those_on_other_subjects_without_evidence(shared_pipeline, analysis_of):
    text = "Her harsh words cut deep, and he was drowning in grief."
    assert analysis_of(text).metaphors == []
    every = load(all_metaphors=True).analyze(text).metaphors
    assert "drowning" in [found.word for found in every]
    assert all(found.target is None and not found.evidence for found in every)
