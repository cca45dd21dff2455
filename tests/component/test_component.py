import pickle
import subprocess
import sys

import pytest
import spacy
from spacy import displacy
from spacy.pipeline.functions import merge_noun_chunks
from spacy.tokens import Doc, DocBin

from karma.errors import KarmaError
from karma.language.pipelines import ensure_model
from karma.options import DEFAULT_MODEL

TEXTS = [
    "Prices 😀 soared while India's economy stumbled.",
    "",
    "The cat sat.",
    "The economy is overheating.",
]


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.load(ensure_model(DEFAULT_MODEL), exclude=["ner", "senter"])
    pipeline.add_pipe("karma", config={"actor": "France"})
    return pipeline


def found(doc):
    return doc._.karma, [(span.text, span.label_) for span in doc.spans["metaphors"]]


def test_it_reads_as_the_reader_does(nlp, reader):
    doc = nlp(TEXTS[0])
    assert doc._.karma == reader.analyze(TEXTS[0], actor="FRA")
    assert ("stumbled", "motion") in found(doc)[1]
    assert [span._.karma for span in doc.spans["metaphors"]] == doc._.karma.metaphors
    assert "motion" in displacy.render(doc, style="span", options={"spans_key": "metaphors"})
    assert nlp.make_doc("Unread.")._.karma is None


def test_nothing_is_read_from_another_language(nlp):
    analysis, spans = found(nlp("La France est tombée dans une récession très profonde cette année."))
    assert (analysis.english, spans) == (False, [])


def test_a_docbin_keeps_it_without_user_data(nlp):
    docs = list(nlp.pipe(TEXTS))
    again = DocBin().from_bytes(DocBin(docs=docs).to_bytes()).get_docs(spacy.blank("en").vocab)
    assert list(map(found, again)) == list(map(found, docs))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_two_processes_agree_with_one(nlp):
    assert list(map(found, nlp.pipe(TEXTS, n_process=2, batch_size=1))) == list(map(found, nlp.pipe(TEXTS)))


def test_it_pickles_for_processes_that_are_spawned(nlp):
    component = pickle.loads(pickle.dumps(nlp.get_pipe("karma")))
    assert found(component(nlp(TEXTS[3], disable=["karma"]))) == found(nlp(TEXTS[3]))


def test_a_saved_pipeline_loads_by_entry_point_alone(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    script = f"""
import sys, spacy
spacy.blank("en")
print(sorted(name for name in sys.modules if name.startswith(("karma", "onnxruntime", "pandas"))))
print(spacy.load({str(tmp_path)!r})({TEXTS[3]!r})._.karma.actors)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    imported, actors = done.stdout.splitlines()
    assert imported == str(["karma", "karma.component", "karma.errors", "karma.options"])
    assert (actors, done.stderr) == ("['FRA']", "")


def test_an_unfit_pipeline_is_refused(nlp):
    with pytest.raises(KarmaError, match="reads English"):
        spacy.blank("de").add_pipe("karma")
    with pytest.raises(KarmaError, match="no tags, lemmas or parse"):
        nlp(TEXTS[0], disable=["parser"])
    with pytest.raises(KarmaError, match="no tags, lemmas or parse"):
        nlp("It fell.", disable=["lemmatizer"])


def test_merged_words_are_refused(nlp):
    doc = merge_noun_chunks(nlp("The French economy stumbled.", disable=["karma"]))
    with pytest.raises(KarmaError, match="'The French economy' is one token"):
        nlp.get_pipe("karma")(doc)


def test_joined_documents_have_no_analysis(nlp):
    assert Doc.from_docs([nlp(TEXTS[0]), nlp(TEXTS[3])])._.karma is None
