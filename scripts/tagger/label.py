"""Step 2: have the teachers label the text that the student will learn from."""

import random
from pathlib import Path

import corpus
import doubts
import numpy as np
import torch
from fitting import Example
from network import LARGE_TEACHER, TEACHER, Exit, Network, probabilities
from variants import variants
from workspace import start

from karma.language.tagger import DIRECTION, DOMAIN, ECONOMIC, METAPHOR

TEMPERATURE = 1.5
HINT_DEPTH = 1 / 6  # Hints come from this far under the top: later layers keep only what the heads need.
GOLD_SHARE, CONTRAST_SHARE = 0.5, 0.8
NEWS_SENTENCES, BEIGE_SENTENCES = 3_000, 800


def fresh_news(data: Path, labelled: list[Example]) -> list[list[str]]:
    known = {tuple(example.words) for example in labelled}
    news = [words for words in corpus.prose(list(corpus.news(data).values())) if tuple(words) not in known]
    return random.sample(news, NEWS_SENTENCES)


def unannotated(data: Path) -> list[list[str]]:
    rows = corpus.records(data / "vua-train.jsonl")
    return [row["text"].split() for row in rows if row["id"] in corpus.UNANNOTATED]


def economic_text(data: Path) -> list[Example]:
    general, news, invented = corpus.vua(data), corpus.labelled_news(data), corpus.invented()
    text = (
        unannotated(data)
        + fresh_news(data, news)
        + random.sample(corpus.prose(corpus.texts(data, "beige-book").values()), BEIGE_SENTENCES)
        + corpus.prose(corpus.texts(data, "trofi").values())
        + variants(general, 2)
        + variants(invented, 5)
        + [example.words for example in corpus.contrasts()]
    )
    again = corpus.invented()  # These are few and dense, so they count twice.
    return general + news + invented + again + list(map(Example.unlabelled, text))


def general_text(data: Path, brown: Path) -> list[Example]:
    rated = [
        text for name in ("tone-articles", "tone-passages") for text in corpus.texts(data, name).values()
    ]
    text = unannotated(data) + corpus.prose([*corpus.news(data).values(), *rated]) + corpus.brown(brown)
    return list(map(Example.unlabelled, doubts.graded(text)))


def teach(
    examples: list[Example], readings: list[Exit], *, economic: bool, trust: float = GOLD_SHARE
) -> None:
    """Give each example its teacher's targets, mixed with whatever labels it has, and its hints."""
    sample = torch.cat([states for _, states in readings[::50]]).float()
    mean, spread = sample.mean(0), sample.std(0)
    for example, (logits, states) in zip(examples, readings, strict=True):
        share = trust * example.weights.clip(max=1)
        example.targets = targets = (1 - share) * probabilities(
            logits / TEMPERATURE
        ) + share * example.targets
        example.hints = states.sub_(mean).div_(spread)
        example.weights = weights = np.zeros_like(targets)
        weights[:, METAPHOR] = 1.5
        if economic:
            weights[:, ECONOMIC] = 1.5
            # Domain and direction count most where the word is a metaphor.
            figurative = np.maximum(targets[:, [ECONOMIC]], 0.2 * targets[:, [METAPHOR]])
            weights[:, DOMAIN] = weights[:, DIRECTION] = 0.02 + figurative


def read(name: str, weights: Path, examples: list[Example]) -> list[Exit]:
    teacher = Network(name, weights)
    below = round(teacher.depth * HINT_DEPTH)
    return teacher.halve(teacher.depth).read([example.words for example in examples], below=below)


def read_by_both(work: Path, examples: list[Example]) -> list[Exit]:
    large, base = (
        read(LARGE_TEACHER, work / "large.pt", examples),
        read(TEACHER, work / "teacher.pt", examples),
    )
    return [Exit((one.logits + other.logits) / 2, one.states) for one, other in zip(large, base, strict=True)]


def main() -> None:
    data, work = start(__doc__)
    general, gold, contrasts = general_text(data, work / "brown"), corpus.vua(data), corpus.contrasts()
    economic = economic_text(data)
    teach(economic, read(TEACHER, work / "teacher.pt", economic), economic=True)
    torch.save(economic, work / "economic.pt")

    teach(general, readings := read_by_both(work, general), economic=False)
    for example, (logits, _) in zip(general, readings, strict=True):
        doubts.settle(example, logits[:, METAPHOR].numpy())
    teach(gold, read_by_both(work, gold), economic=False)
    marked = [example.weights[:, METAPHOR] > 0 for example in contrasts]
    teach(contrasts, read_by_both(work, contrasts), economic=False, trust=CONTRAST_SHARE)
    for example, own in zip(contrasts, marked, strict=True):
        example.weights[:, METAPHOR] = np.where(own, doubts.WEIGHT, 1)
    torch.save((general, gold, contrasts), work / "general.pt")


if __name__ == "__main__":
    main()
