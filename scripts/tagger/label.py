"""Step 2: have the teacher label the text that the student will learn from."""

import random
from pathlib import Path

import corpus
import numpy as np
import torch
from fitting import Example
from network import TEACHER, Network, probabilities
from variants import variants
from workspace import start

from karma.language.tagger import DIRECTION, DOMAIN, ECONOMIC, METAPHOR

TEMPERATURE = 1.5
HINT_LAYER = 10  # Later layers keep little but what the heads need.
GOLD_SHARE = 0.5
NEWS_SENTENCES, BEIGE_SENTENCES = 3_000, 800


def unlabelled_text(data: Path, labelled: list[Example]) -> list[list[str]]:
    def texts(name: str) -> list[str]:
        return [row["text"] for row in corpus.records(data / f"{name}.jsonl")]

    known = {tuple(example.words) for example in labelled}
    news = [words for words in corpus.prose(list(corpus.news(data).values())) if tuple(words) not in known]
    beige = corpus.prose(texts("beige-book"))
    vua = corpus.records(data / "vua-train.jsonl")
    academic = [row["text"].split() for row in vua if row["id"] in corpus.UNANNOTATED]
    return (
        academic
        + random.sample(news, NEWS_SENTENCES)
        + random.sample(beige, BEIGE_SENTENCES)
        + corpus.prose(texts("trofi"))
    )


def soften(example: Example, logits: torch.Tensor) -> None:
    """Replace the example's targets with the teacher's, mixed with whatever labels it has."""
    soft = probabilities(logits / TEMPERATURE)
    widths = [1, 1, DOMAIN.stop - DOMAIN.start, DIRECTION.stop - DIRECTION.start]
    share = GOLD_SHARE * np.repeat(example.weights.clip(max=1), widths, axis=1)
    example.targets = (1 - share) * soft + share * example.targets
    # Domain and direction count most where the word is a metaphor.
    figurative = np.maximum(example.targets[:, ECONOMIC], 0.2 * example.targets[:, METAPHOR])
    example.weights = np.column_stack(
        np.broadcast_arrays(1.5, 1.5, 0.02 + figurative, 0.02 + figurative)
    ).astype("f")


def main() -> None:
    data, work = start(__doc__)
    general, news, invented = corpus.vua(data), corpus.labelled_news(data), corpus.invented()
    labelled = general + news + invented
    text = unlabelled_text(data, labelled) + variants(general, 2) + variants(invented, 5)
    examples = labelled + [Example.unlabelled(words) for words in text]
    print(f"{len(examples)} sentences, {sum(len(example.words) for example in examples)} words", flush=True)

    teacher = Network(TEACHER, work / "teacher.pt")
    for module in teacher.encoder.modules():
        if isinstance(module, torch.nn.Linear):
            module.bfloat16()  # Once, and not again for every batch.
    readings = teacher.read([example.words for example in examples], HINT_LAYER)
    sample = torch.cat([states for _, states in readings[::50]]).float()
    mean, spread = sample.mean(0), sample.std(0)
    for example, (logits, states) in zip(examples, readings, strict=True):
        soften(example, logits)
        example.hints = states.sub_(mean).div_(spread)
    torch.save(examples + invented, work / "lessons.pt")  # The invented sentences count twice.


if __name__ == "__main__":
    main()
