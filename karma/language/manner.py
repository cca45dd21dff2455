"""How a verdict is delivered: the cues, named in evaluative.yaml, that tell whether it is meant."""

from collections.abc import Iterator

from karma.knowledge import Knowledge
from karma.knowledge.evaluative import POLARITY
from karma.language.phrases import Phrases
from karma.language.remark import Remark, is_predicate
from karma.language.scope import speaker_of
from karma.language.syntax import Syntax
from karma.language.words import VERBAL, Word

QUOTES = frozenset("\"'“”‘’")
LONGEST_SCARE_QUOTE = 3
LONGEST_VOCATIVE = 4
# A concept with less weight than this is one part of an economy, not the whole of it or its policy.
WHOLE = 0.6


class Manner:
    def __init__(self, knowledge: Knowledge, syntax: Syntax) -> None:
        self._grammar, self._syntax, self._words = knowledge.grammar, syntax, knowledge.evaluative.words
        self._markers = [
            (name, cue.near, Phrases((word, None) for word in cue.words))
            for name, cue in knowledge.evaluative.cues.items()
            if cue.words
        ]

    def note(self, remark: Remark) -> None:
        """Give the remark its speaker and its cues."""
        remark.cues += [*self._marked(remark), *_form(remark), *self._voice(remark)]
        if remark.scope.modality == "intended" and "insistence" in remark.cues:
            remark.scope.modality = "actual"  # "They must be thrilled" infers; it does not demand.
        remark.cues += self._standing(remark)

    def _marked(self, remark: Remark) -> Iterator[str]:
        for name, near, markers in self._markers:
            words = remark.before if near else remark.sentence.words
            if any(markers.among(words)):
                yield name

    def _voice(self, remark: Remark) -> Iterator[str]:
        bracketed = _is_bracketed(remark)
        verbs = remark.sentence.words if bracketed else remark.anchor.ancestors()
        crediting = [verb for verb in verbs if verb.pos == "VERB" and verb.lemma in self._words["crediting"]]
        credited = self._syntax.subject_of(crediting[0]) if crediting else None
        speaker = speaker_of(remark.sentence, self._grammar)
        saying = speaker.head if speaker else None
        aside = saying and saying.dep == "relcl" and saying not in remark.anchor.ancestors()
        speaker = credited if aside and not remark.anchor.quoted else speaker or credited
        is_writer = speaker and speaker.lower in self._grammar.first_person and not speaker.quoted
        remark.speaker = None if is_writer or speaker in remark.words else speaker
        if bracketed and not (remark.speaker or crediting):
            yield "scare quotes"
        elif remark.speaker or crediting or remark.anchor.quoted:
            yield "attribution"

    def _standing(self, remark: Remark) -> Iterator[str]:
        """What the verdict is about, and whether it is asserted of the present."""
        concept, scope, blame = remark.concept, remark.scope, POLARITY[remark.grade] < 0
        acting = remark.top.head if remark.top.dep in ("dobj", "nsubjpass") and not remark.is_bare else None
        mentioned = remark.anchor.dep in ("pobj", "dobj") and not is_predicate(remark.anchor)
        had = acting and acting.lemma in self._words["having"]
        imagined = any(
            word.lower in self._grammar.unreal for head in remark.anchor.ancestors() for word in head.children
        )
        holds = {
            "blame": blame,
            "other subject": remark.subject and not concept,
            "one part": concept and concept.entry.weight < WHOLE,
            "fitting": blame and concept and concept.is_a("drag"),
            "acted on": acting and acting.lemma in self._words["reversing"] | self._words["remedying"],
            "passing mention": mentioned and not (had or remark.is_bare),
            "another time": scope.lag or scope.year,
            "forecast": scope.modality == "forecast",
            "hypothesis": scope.modality not in ("actual", "forecast")
            or (imagined and scope.modality != "actual"),
        }
        return (name for name, applies in holds.items() if applies)


def _form(remark: Remark) -> Iterator[str]:
    top, last = remark.top, remark.words[-1]
    if _exclaims(remark) or any(word.text == "!" for word in remark.sentence.words[last.i :]):
        yield "exclamation"
    if remark.is_bare:
        yield "bare verdict"
        comma, *named = remark.sentence.words[max(top.i, last.i) + 1 :] or [last]
        if (
            comma.text == ","
            and 0 < len(named) <= LONGEST_VOCATIVE
            and all(w.pos not in VERBAL for w in named)
        ):
            yield "vocative"


def _exclaims(remark: Remark) -> bool:
    """As in "What a triumph" and "How wonderful", which ask nothing."""
    words = remark.sentence.words
    for word in reversed(remark.before):
        if word.tag in ("WP", "WDT", "WRB", "PDT"):
            opens = word.i == 0 or words[word.i - 1].pos in ("PUNCT", "CCONJ", "INTJ")
            return opens and words[-1].text != "?"
        if word.pos not in ("DET", "ADV", "ADJ"):
            break
    return False


def _is_bracketed(remark: Remark) -> bool:
    """Whether quotation marks hold the verdict and little else."""
    words, after = remark.sentence.words, remark.words[-1].i + 1
    opens = [word for word in remark.before if word.text in QUOTES and _touch(word, words[word.i + 1])]
    following = words[after : after + LONGEST_SCARE_QUOTE + 1]
    closes = [word for word in following if word.text in QUOTES and _touch(words[word.i - 1], word)]
    if not (opens and closes):
        return False
    inside = sum(word.pos != "PUNCT" for word in words[opens[-1].i + 1 : closes[0].i])
    return inside <= max(LONGEST_SCARE_QUOTE, len(remark.words))


def _touch(first: Word, second: Word) -> bool:
    return first.end == second.start
