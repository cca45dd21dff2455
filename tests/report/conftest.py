"""Results made by hand, so that these tests do not depend on what the tagger finds."""

import pytest

from karma.analysis import Analysis, Evaluation, Evidence, Metaphor, metaphor_id
from karma.belief import conclude, load_network
from karma.errors import KarmaError

WORDS = {
    "stumbled": ("motion", "worsening", "DIFFICULTIES ARE IMPEDIMENTS TO MOTION"),
    "sick": ("health", "worsening", "ECONOMY IS A PATIENT"),
    "miracle": ("other", "improving", "SUCCESS IS MAGIC"),
    "rose": ("motion", "improving", "MORE IS UP"),
}


@pytest.fixture(scope="session")
def article():
    network = load_network()

    def make(text, actor="FRA", ironic=None, **about):
        analysis = Analysis(text=text, words=len(text.split()), actors=[actor], **about)
        shared = {"sentence": (0, len(text)), "actor": actor}
        for start, word in sorted((text.find(word), word) for word in WORDS if word in text):
            domain, trend, mapping = WORDS[word]
            likelihood = dict.fromkeys(network.states["trend"], 0.1) | {trend: 0.8}
            evidence = Evidence(actor=actor, slice="now", variable="trend", likelihood=likelihood, map="map")
            span = {"start": start, "end": start + len(word), "expression": (start, start + len(word))}
            labels = {"domain": domain, "target": "economy", "mappings": [mapping], "routine": word == "rose"}
            words = {"id": metaphor_id(text, start), "word": word, "lemma": word, "pos": "VERB"}
            analysis.metaphors.append(
                Metaphor(**shared, **span, **labels, **words, probability=0.9, evidence=[evidence])
            )
        if ironic:
            span = {"start": text.find(ironic), "end": text.find(ironic) + len(ironic), "word": ironic}
            views = {"state": {}, "valence": {"negative": 0.9, "positive": 0.1}, "arousal": {}, "goal": {}}
            verdict = {"literal": "amazing", "about": "now.trend", "cues": ["exclamative"], "irony": 0.9}
            analysis.evaluations.append(Evaluation(**shared, **span, **views, **verdict))
        conclude(analysis, network)
        return analysis

    return make


@pytest.fixture
def report(tmp_path, karma):
    """Stores analyses, runs the command on them and returns the report's path."""

    def run(analyses, *options, output="report.html"):
        (tmp_path / "out.jsonl").write_text("".join(one.model_dump_json() + "\n" for one in analyses))
        if refusal := karma("report", "out.jsonl", "-o", output, *options):
            raise KarmaError(refusal)
        return tmp_path / output

    return run
