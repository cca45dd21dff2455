"""What is scored: the full system, three baselines, and the system less each stage."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from karma.analysis import SLICES, Analysis, Article, Beliefs, Metaphor
from karma.errors import KarmaError
from karma.evaluation.labels import LabelledStory
from karma.evaluation.scoring import Card, commonest_answers
from karma.language.lexicon import Lexicon
from karma.options import Options
from karma.reader import Reader


def read(reader: Reader, stories: Sequence[LabelledStory], actor: str | None) -> list[Card]:
    """The reader sees the text and the date, and none of the labels."""
    commonest, cards = commonest_answers(stories), list(map(Card, stories))
    for card in cards:
        try:
            analysis = reader.analyze(Article(text=card.story.text, date=card.story.date, actor=actor))
        except KarmaError as error:
            raise KarmaError(f"{card.story.source}: {error}") from error
        card.metaphors(analysis.metaphors)
        card.beliefs(analysis, reader.network, commonest)
        card.irony(analysis.evaluations)
    return cards


def prior_only(reader: Reader, stories: Sequence[LabelledStory]) -> list[Card]:
    """Answers every question without reading the story."""
    commonest, cards = commonest_answers(stories), list(map(Card, stories))
    for card in cards:
        priors = {question.actor: reader.network.prior(question.actor) for question in card.story.beliefs}
        card.beliefs(Analysis(text="", beliefs=priors), reader.network, commonest)
    return cards


def commonest_answer(reader: Reader, stories: Sequence[LabelledStory]) -> list[Card]:
    """Is sure of whichever state the corpus's own labels most often give for the cell."""
    commonest, cards = commonest_answers(stories), list(map(Card, stories))
    sure: Beliefs = {when: {} for when in SLICES}
    for cell, answer in commonest.items():
        when, variable = cell.split(".")
        sure[when][variable] = {state: float(state == answer) for state in reader.network.states[variable]}
    for card in cards:
        beliefs = {question.actor: sure for question in card.story.beliefs}
        card.beliefs(Analysis(text="", beliefs=beliefs), reader.network, commonest)
    return cards


def every_listed_word(reader: Reader, stories: Sequence[LabelledStory]) -> list[Card]:
    """Calls a metaphor every word that the lexicon gives a source domain, whatever its context."""
    grammar = reader.knowledge.grammar
    lexicon, cards = Lexicon(reader.knowledge.units, grammar), list(map(Card, stories))
    for card in cards:
        listed = [
            Metaphor(
                start=(word := match.image).start,
                end=word.end,
                word=word.text,
                sentence=sentence.span,
                lemma=word.lemma,
                pos=word.pos,
                expression=(word.start, word.end),
                probability=1,
                routine=word.lemma in grammar.routine,
                domain=match.unit.domain,
            )
            for sentence in reader.parse(card.story.text)
            for match in lexicon.find(sentence)
            if match.unit.domain
        ]
        card.identification(listed)
    return cards


def ablations(reader: Reader) -> Iterator[tuple[str, Reader]]:
    """A reader without each stage that this one has."""
    full = reader.options
    variants: dict[str, Options] = {
        "literal_only": replace(full, without=full.without | {"metaphors"}),
        "no_simulation": replace(full, without=full.without | {"simulation"}),
        "no_aspect": replace(full, without=full.without | {"aspect"}),
        "no_tagger": replace(full, tagger=False),
        "no_irony": replace(full, irony=False),
    }
    for name, options in variants.items():
        if options != full:
            variant = Reader(options)
            variant.nlp = reader.nlp
            yield name, variant
