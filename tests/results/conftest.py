import re

import pytest

from karma.analysis import Analysis, Evidence, Metaphor, metaphor_id
from karma.belief import conclude, load_network


@pytest.fixture(scope="session")
def network():
    return load_network()


@pytest.fixture(scope="session")
def article(network):
    """An analysis of text marked as `[word domain actor]`. Each metaphor is evidence of difficulty."""

    def build(marked, **about):
        text, metaphors = "", []
        for index, piece in enumerate(re.split(r"[\[\]]", marked)):
            if index % 2:
                piece, domain, actor = [*piece.split(), "USA"][:3]
                span = len(text), len(text) + len(piece)
                likelihood = {"present": 0.9, "absent": 0.1}
                evidence = Evidence(
                    actor=actor, slice="now", variable="difficulty", likelihood=likelihood, map="test"
                )
                metaphors.append(
                    Metaphor(
                        **{"start": span[0], "end": span[1], "sentence": span, "expression": span},
                        **{"word": piece, "lemma": piece, "pos": "VERB", "routine": piece == "rose"},
                        **{"domain": domain, "target": "economy", "actor": actor, "probability": 0.9},
                        mappings=[domain.upper()],
                        evidence=[evidence],
                    )
                )
            text += piece
        analysis = Analysis(text=text, metaphors=metaphors, **{"words": len(text.split())} | about)
        for metaphor in metaphors:
            metaphor.id = metaphor_id(text, metaphor.start)
        analysis.actors = list(dict.fromkeys(metaphor.actor for metaphor in metaphors))
        conclude(analysis, network)
        return analysis

    return build


@pytest.fixture
def news(article):
    wire = "The economy [stumbled motion] as prices [rose motion]. Banks are [ailing health]."
    return [
        article(wire, id="a", date="2008-09-15", outlet="Wire", words=100, meta={"Page": 1}),
        article(
            f"Crisis. {wire}", id="b", date="2008-09-16", outlet="Post, The", words=101, duplicate_of="a"
        ),
        article(f"News. {wire}", id="c", date="2008-10-01", outlet="Post, The", words=101, duplicate_of="a"),
        article(
            "France [stalled machine FRA], a storm came, and the storm was [raging weather FRA].",
            **{"id": "d", "date": "2009-01-02", "outlet": "Wire", "words": 300},
            meta={"Page": 12, "tags": ["eu", "banks"]},
        ),
        article("Nothing happened.", id="e", outlet="Post, The", words=100),
        article("Rien ne va plus.", id="f", date="2009-02-01", words=500, english=False),
    ]


@pytest.fixture
def store(tmp_path):
    def write(analyses):
        path = tmp_path / "out.jsonl"
        path.write_text("".join(a.model_dump_json() + "\n" for a in analyses), encoding="utf-8")
        return path

    return write


@pytest.fixture
def results(store, news):
    return store(news)
