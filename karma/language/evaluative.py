"""Finding verdicts: the words, their grade, and what they are said of."""

from collections.abc import Iterator

from karma.knowledge import Knowledge
from karma.knowledge.evaluative import Grade, Use
from karma.knowledge.frames import Concept
from karma.language.manner import WHOLE, Manner
from karma.language.phrases import Phrases
from karma.language.remark import LOOSE, Remark, is_predicate, opens_alone
from karma.language.scope import Scope, scope_of
from karma.language.syntax import PREMODIFIERS, SUBJECTS, Syntax
from karma.language.words import NOMINAL, VERBAL, Sentence, Word, root_of

GAP = "..."
WIDEST_GAP = 6


class Remarks:
    def __init__(self, knowledge: Knowledge, syntax: Syntax) -> None:
        self._grammar, self._syntax, self._concepts = knowledge.grammar, syntax, knowledge.targets.concepts
        self._lexicon = lexicon = knowledge.evaluative
        self._words = lexicon.words
        listed: dict[str, dict[Use, Grade]] = lexicon.verdicts | {p: {} for p in self._words["not_verdicts"]}
        parts = ((phrase.partition(GAP), uses) for phrase, uses in listed.items())
        self._verdicts = Phrases((start, (end.strip(), uses)) for (start, _, end), uses in parts if start)
        self._manner = Manner(knowledge, syntax)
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
                previous = remarks[-1] if remarks else None
                if previous and previous.top is remark.anchor and previous.words[-1].i + 1 == start:
                    remark.words[:0] = remarks.pop().words  # "a glorious triumph" is one verdict.
                remarks.append(remark)
        for remark in remarks:
            self._manner.note(remark)
        return remarks

    def _remark(self, phrase: list[Word], use: Use, grade: Grade, sentence: Sentence) -> Remark | None:
        anchor = root_of(phrase)
        scope = Scope() if use == "phrases" else scope_of(anchor, phrase, sentence, self._grammar)
        remark = Remark(sentence, phrase, anchor, grade, scope)
        if use != "phrases":
            said_of = None if opens_alone(anchor, sentence) else self._said_of(anchor, use)
            remark.subject, remark.concept = self._subject(said_of, phrase)
            if said_of is remark.top and _sums_up(remark):
                remark.subject = remark.concept = None
            elif use == "guarded" and said_of and not (self._is_general(said_of) or _is_judged(remark)):
                return None
        self._grade(remark)
        return remark

    def _grade(self, remark: Remark) -> None:
        scope, lexicon = remark.scope, self._lexicon
        before = [word.lower for word in remark.before]
        denied = scope.aspect in ("terminative", "averted") or any(self._denying.find(before, before))
        if remark.sentence.words[-1].text == "?" and scope.negated:  # "Isn't it wonderful?" says that it is.
            scope.negated, scope.modality = False, "actual"
            remark.cues.append("rhetorical question")
        elif scope.negated or denied:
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
        if _after_comma(anchor.head):
            return None  # ", which is wonderful" is said of the whole clause before it.
        return self._syntax.subject_of(anchor) if anchor.dep not in LOOSE else None

    def _is_general(self, noun: Word) -> bool:
        pointing = noun.pos in ("PRON", "DET") and not noun.child("relcl")  # Not "those that survived".
        carriers = (self._words["general"], self._words["deeds"], self._lexicon.verdicts)
        return pointing or any(noun.lemma in words for words in carriers)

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
        if self._is_steward(noun):
            return noun, self._concepts["government"]
        return noun, None

    def _owners(self, noun: Word) -> Iterator[Word | None]:
        has_subject = (is_predicate(noun) or noun.dep == "dobj") and not _after_comma(noun.head)
        subject = self._syntax.subject_of(noun) if has_subject else None
        objects = [(word.lower, word.child("pobj")) for word in noun.children if word.dep == "prep"]
        if subject and subject.pos != "PRON" and noun.dep == "attr":
            yield subject
        yield from (child for child in reversed(noun.children) if child.dep == "compound" and child.concept)
        yield noun.child("poss")
        yield from (found for preposition, found in objects if preposition in self._words["owning"])
        yield subject
        yield from (found for _, found in objects if found and self._is_steward(found))

    def _is_steward(self, noun: Word) -> bool:
        return noun.lemma.lower() in self._words["stewards"] or (
            noun.actor is not None and noun.actor.certain
        )


def _use(phrase: list[Word], uses: dict[Use, Grade], sentence: Sentence) -> Use | None:
    """Which of its listed uses a phrase has here, if any. A word in a name has none."""
    word = root_of(phrase)
    if "phrases" in uses:
        return "phrases"
    in_name = phrase[0].text.istitle() and phrase[0].i and word.pos == "PROPN" and not sentence.recased
    if word.term or word.actor or in_name:
        return None
    if "nouns" in uses and (len(phrase) > 1 or (word.pos != "VERB" and word.dep not in PREMODIFIERS)):
        return "nouns"
    if "adverbs" in uses:
        return "adverbs" if not word.head or word.head.pos in VERBAL or len(phrase) > 1 else None
    alone = not word.head and not word.child(*SUBJECTS, "det") and not word.tag.endswith("S")  # "Brilliant."
    alone |= opens_alone(word, sentence)
    modifies = word.dep in PREMODIFIERS and not word.concept
    participle = word.tag == "VBN" and not word.child("dobj", "agent")
    if not (alone or modifies or participle or word.pos in ("ADJ", "INTJ")):
        return None
    return "adjectives" if "adjectives" in uses else "guarded" if "guarded" in uses else None


def _after_comma(clause: Word | None) -> bool:
    """Whether it is the verb of ", which is"."""
    if not clause or clause.lemma != "be" or clause.dep not in ("relcl", "advcl"):
        return False
    commas = {word.i for head in clause.ancestors() for word in head.children if word.text == ","}
    return any(word.tag == "WDT" and word.i - 1 in commas for word in clause.children)


def _sums_up(remark: Remark) -> bool:
    """Whatever its noun, "An inspired sequence" or ", which is a fine tribute" is on what was just told."""
    noun, subject = remark.top, remark.subject
    if subject and (remark.concept or subject is not noun) and noun in (subject, *subject.ancestors()):
        return False  # It names what it judges.
    pointer = noun.head.child(*SUBJECTS) if noun.head and noun.dep == "attr" else None
    return remark.is_bare or (pointer is not None and pointer.tag in ("WDT", "DT"))


def _is_judged(remark: Remark) -> bool:
    """A "great" plan or economy is a good one; "great" inflation or demand is only large."""
    concept = remark.concept
    if not concept or concept.entry.weight < WHOLE:
        return False
    predicated = remark.anchor.dep != "amod"
    return concept.is_a("plan") or concept.name == "economy" or (concept.is_a("economy") and predicated)
