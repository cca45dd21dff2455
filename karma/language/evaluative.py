"""Finding verdicts: the words, their grade, what they are said of, by whom, and in what manner."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from karma.analysis import Span
from karma.knowledge import Knowledge
from karma.knowledge.evaluative import POLARITY, Grade, Use
from karma.knowledge.frames import Concept
from karma.language.mentions import Phrases
from karma.language.scope import Scope, scope_of, speaker_of
from karma.language.syntax import PREMODIFIERS, SUBJECTS, Syntax
from karma.language.words import NOMINAL, VERBAL, Sentence, Word, root_of

GAP = "..."
WIDEST_GAP = 6
NEAR = 4
LONGEST_SCARE_QUOTE = 3
QUOTES = frozenset("\"'“”‘’")
# A concept with less weight than this is one part of an economy, not the whole of it or its policy.
WHOLE = 0.6
LOOSE = frozenset({"appos", "npadvmod", "intj", "dep", "parataxis"})


@dataclass(slots=True, eq=False)
class Remark:
    """One verdict. With no subject, it is on the situation as a whole."""

    sentence: Sentence
    words: list[Word]
    anchor: Word
    grade: Grade
    scope: Scope
    subject: Word | None = None
    concept: Concept | None = None
    speaker: Word | None = None
    actor: str = ""
    at: int = 0  # Which sentence of the story it is in.
    cues: list[str] = field(default_factory=list)

    @property
    def span(self) -> Span:
        return self.words[0].start, self.words[-1].end

    @property
    def qualifies(self) -> Word | None:
        """The word whose meaning it is part of: "worked" in "worked wonderfully"."""
        return self.anchor.head if self.anchor.dep in ("amod", "advmod", "acomp") else None


class Remarks:
    def __init__(self, knowledge: Knowledge, syntax: Syntax) -> None:
        self._grammar, self._syntax, self._concepts = knowledge.grammar, syntax, knowledge.targets.concepts
        self._lexicon = lexicon = knowledge.evaluative
        self._words = lexicon.words
        listed: dict[str, dict[Use, Grade]] = lexicon.verdicts | {p: {} for p in self._words["not_verdicts"]}
        parts = ((phrase.partition(GAP), uses) for phrase, uses in listed.items())
        self._verdicts = Phrases((start, (end.strip(), uses)) for (start, _, end), uses in parts if start)
        self._markers = {name: Phrases((w, name) for w in cue.words) for name, cue in lexicon.cues.items() if cue.words}
        self._denying = Phrases((phrase, None) for phrase in self._words["denying"])

    def find(self, sentence: Sentence) -> list[Remark]:
        words = sentence.words
        # Only nouns and verbs match by lemma: "greater" is not "great".
        lemmas = [word.lemma if word.pos in ("NOUN", "VERB") else word.lower for word in words]
        remarks: list[Remark] = []
        for start, stop, (ending, uses) in self._verdicts.find([word.lower for word in words], lemmas):
            if ending:
                ends = [word.i + 1 for word in words[stop : stop + WIDEST_GAP] if word.lemma == ending]
                stop = ends[0] if ends else start
            phrase = words[start:stop]
            use = _use(phrase, uses, sentence) if phrase else None
            if use and (remark := self._remark(phrase, use, uses[use], sentence)):
                if remarks and remarks[-1].qualifies is remark.anchor and remarks[-1].words[-1].i + 1 == start:
                    remark.words[:0] = remarks.pop().words  # "a glorious triumph" is one verdict.
                remarks.append(remark)
        for remark in remarks:
            remark.cues += [*self._manner(remark), *self._voice(remark)]
            if remark.scope.modality == "intended" and "insistence" in remark.cues:
                remark.scope.modality = "actual"  # "They must be thrilled" infers; it does not demand.
            remark.cues += self._standing(remark)
        return remarks

    def _remark(self, phrase: list[Word], use: Use, grade: Grade, sentence: Sentence) -> Remark | None:
        anchor = root_of(phrase)
        scope = Scope() if use == "phrases" else scope_of(anchor, phrase, sentence, self._grammar)
        remark = Remark(sentence, phrase, anchor, grade, scope)
        if use != "phrases":
            said_of = self._said_of(anchor, use)
            remark.subject, remark.concept = self._subject(said_of, phrase)
            if use == "guarded" and said_of and not self._is_general(said_of):
                whole = remark.concept and remark.concept.entry.weight >= WHOLE
                if not (whole and remark.concept and _is_judged(remark.concept, anchor)):
                    return None
        self._grade(remark)
        return remark

    def _grade(self, remark: Remark) -> None:
        scope, lexicon = remark.scope, self._lexicon
        before = [word.lower for word in remark.sentence.words[max(remark.words[0].i - NEAR, 0) : remark.words[0].i]]
        if remark.sentence.words[-1].text == "?" and scope.negated:  # "Isn't it wonderful?" says that it is.
            scope.negated, scope.modality = False, "actual"
            remark.cues.append("rhetorical question")
        elif scope.negated or scope.aspect in ("terminative", "averted") or any(self._denying.find(before, before)):
            remark.grade = lexicon.negated.get(remark.grade, remark.grade)
            remark.cues.append("negation")
        elif scope.degree < 0 or not self._words["softening"].isdisjoint(before[-1:]):
            remark.grade = lexicon.softened.get(remark.grade, remark.grade)
        elif scope.degree > 0:
            remark.grade = lexicon.strengthened.get(remark.grade, remark.grade)

    def _said_of(self, anchor: Word, use: Use) -> Word | None:
        while anchor.dep == "conj" and anchor.head and anchor.head.pos in ("ADJ", "ADV"):
            anchor = anchor.head
        if use == "nouns":
            return anchor
        if anchor.dep in PREMODIFIERS and anchor.head:
            return anchor.head
        if anchor.head and _after_comma(anchor.head):
            return None  # ", which is wonderful" is said of the whole clause before it.
        return self._syntax.subject_of(anchor) if anchor.dep not in LOOSE else None

    def _is_general(self, noun: Word) -> bool:
        return noun.lemma in self._words["general"] or noun.pos in ("PRON", "DET") or noun.lemma in self._lexicon.verdicts

    def _subject(self, noun: Word | None, own: list[Word]) -> tuple[Word | None, Concept | None]:
        """Look through general nouns to their owner: it is the exporters in "exporters did a fine job"."""
        seen = set(own)
        while noun and (noun in own or (self._is_general(noun) and not noun.term)):
            seen.add(noun)
            if any(child.lower in self._words["economic"] for child in noun.children):
                return noun, self._concepts["economy"]
            noun = next((owner for owner in self._owners(noun) if owner and owner not in seen), None)
        if not noun or noun.pos not in NOMINAL:
            return None, None
        concept = self._syntax.concept_of(noun).concept
        if concept and concept.entry.target:
            return noun, concept
        if noun.lemma in self._words["stewards"] or (noun.actor and noun.actor.certain):
            return noun, self._concepts["government"]
        return noun, None

    def _owners(self, noun: Word) -> Iterator[Word | None]:
        yield from (child for child in reversed(noun.children) if child.dep == "compound" and child.concept)
        yield noun.child("poss")
        objects = [(word.lower, word.child("pobj")) for word in noun.children if word.dep == "prep"]
        yield from (found for preposition, found in objects if preposition in ("of", "by", "from"))
        predicated = noun.dep == "pobj" and noun.head and noun.head.head and noun.head.head.lemma == "be"
        if (predicated or noun.dep in ("attr", "dobj", "oprd")) and not (noun.head and _after_comma(noun.head)):
            yield self._syntax.subject_of(noun)
        yield from (found for _, found in objects if found and (found.actor or found.lemma in self._words["stewards"]))

    def _manner(self, remark: Remark) -> Iterator[str]:
        words, first = remark.sentence.words, remark.words[0].i
        forms, lemmas = [word.lower for word in words], [word.lemma for word in words]
        for name, markers in self._markers.items():
            reach = slice(max(first - NEAR, 0), first) if self._lexicon.cues[name].near else slice(None)
            if any(markers.find(forms[reach], lemmas[reach])):
                yield name
        opening = [word for word in words[max(first - NEAR, 0) : first] if word.tag in ("WP", "WDT", "WRB", "PDT")]
        if "!" in forms[first:] or any(_exclaims(word, words, first) for word in opening):
            yield "exclamation"
        top = remark.qualifies if remark.anchor.dep == "amod" and remark.qualifies else remark.anchor
        if top.dep in LOOSE or (not top.head and not top.child(*SUBJECTS) and not remark.sentence.headline):
            yield "bare verdict"
            after = words[max(top.i, remark.words[-1].i) + 1 :]
            if 1 < len(after) <= NEAR + 1 and after[0].text == "," and all(w.pos not in VERBAL for w in after):
                yield "vocative"

    def _voice(self, remark: Remark) -> Iterator[str]:
        sentence = remark.sentence
        crediting = [word for word in sentence.words if word.pos == "VERB" and word.lemma in self._words["crediting"]]
        crediting = [verb for verb in crediting if verb in remark.anchor.ancestors() or _is_bracketed(remark)]
        remark.speaker = speaker_of(sentence, self._grammar) or next(map(self._syntax.subject_of, crediting), None)
        if remark.speaker and remark.speaker.lower in self._grammar.first_person and not remark.speaker.quoted:
            remark.speaker = None
        if not remark.speaker and not crediting and _is_bracketed(remark):
            yield "scare quotes"
        elif remark.speaker or crediting or remark.anchor.quoted:
            yield "attribution"

    def _standing(self, remark: Remark) -> Iterator[str]:
        """What the verdict is about, and whether it is asserted of the present."""
        concept, scope, polarity = remark.concept, remark.scope, POLARITY[remark.grade]
        noun = remark.qualifies if remark.anchor.dep == "amod" and remark.qualifies else remark.anchor
        holds = {
            "blame": polarity < 0,
            "other subject": remark.subject is not None and concept is None,
            "one part": concept is not None and concept.entry.weight < WHOLE,
            "fitting": polarity < 0 and concept is not None and concept.is_a("drag"),
            "acted on": noun.dep in ("dobj", "nsubjpass") and bool(noun.head and noun.head.lemma in self._words["reversing"]),
            "another time": bool(scope.lag or scope.year),
            "forecast": scope.modality == "forecast",
            "hypothesis": scope.modality not in ("actual", "forecast"),
        }
        return (name for name, applies in holds.items() if applies)


def _use(phrase: list[Word], uses: dict[Use, Grade], sentence: Sentence) -> Use | None:
    """Which of its listed uses a phrase has here, if any. A word in a name has none."""
    word = root_of(phrase)
    if "phrases" in uses:
        return "phrases"
    if word.term or word.actor or (phrase[0].text.istitle() and phrase[0].i and word.pos == "PROPN" and not sentence.recased):
        return None
    if "nouns" in uses and (len(phrase) > 1 or (word.pos != "VERB" and word.dep not in PREMODIFIERS)):
        return "nouns"
    if "adverbs" in uses:
        return "adverbs" if not word.head or word.head.pos in VERBAL or len(phrase) > 1 else None
    alone = not word.head and not word.child(*SUBJECTS, "det") and not word.tag.endswith("S")  # "Brilliant."
    modifies = word.dep in PREMODIFIERS and not word.concept
    if not (alone or modifies or word.pos in ("ADJ", "INTJ") or (word.tag == "VBN" and not word.child("dobj", "agent"))):
        return None
    return "adjectives" if "adjectives" in uses else "guarded" if "guarded" in uses else None


def _after_comma(clause: Word) -> bool:
    relative = clause.child(*SUBJECTS)
    if not (relative and relative.tag == "WDT" and clause.dep in ("relcl", "advcl") and clause.lemma == "be"):
        return False
    return any(word.text == "," and word.i == relative.i - 1 for head in clause.ancestors() for word in head.children)


def _is_judged(concept: Concept, adjective: Word) -> bool:
    """A "great" plan or economy is a good one; "great" inflation or demand is only large."""
    return concept.is_a("plan") or concept.name == "economy" or (concept.is_a("economy") and adjective.dep != "amod")


def _exclaims(opener: Word, words: list[Word], first: int) -> bool:
    """ "What a triumph" and "How wonderful", which ask nothing."""
    starts_clause = opener.i == 0 or words[opener.i - 1].pos in ("PUNCT", "CCONJ", "INTJ")
    return starts_clause and words[-1].text != "?" and all(w.pos in ("DET", "ADV", "ADJ") for w in words[opener.i + 1 : first])


def _is_bracketed(remark: Remark) -> bool:
    """Whether quotation marks hold the verdict and little else."""
    words, first, last = remark.sentence.words, remark.words[0].i, remark.words[-1].i
    opens = [w.i for w in words[max(first - LONGEST_SCARE_QUOTE, 0) : first] if w.text in QUOTES and w.end == words[w.i + 1].start]
    closes = [w.i for w in words[last + 1 : last + 2 + LONGEST_SCARE_QUOTE] if w.text in QUOTES and w.start == words[w.i - 1].end]
    return bool(opens and closes) and sum(w.pos != "PUNCT" for w in words[opens[-1] : closes[0]]) <= max(LONGEST_SCARE_QUOTE, last - first + 1)
