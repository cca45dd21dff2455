"""Step 4: score the packaged model, and the teachers if the work folder holds their answers."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from measures import Predict, gist_figures, scored_sentences, story_figures, vua_figures
from workspace import start

from karma.language.tagger import Tagger


def packaged(tagger: Tagger) -> Predict:
    def predict(sentences: Sequence[list[str]]) -> list[np.ndarray]:
        return [
            np.column_stack(
                [
                    t.metaphor,
                    t.economic,
                    t.telling,
                    t.local,
                    t.significance,
                    t.topic,
                    t.sense,
                    t.time,
                    t.domain,
                ]
            )
            for t in tagger.tag(sentences)
        ]

    return predict


def show(name: str, figures: dict[str, float]) -> None:
    print(name, {figure: round(value, 3) for figure, value in figures.items()})


def remembered(data: Path, answers: Path) -> Predict:
    """The teachers are not kept, but what they said of the scored sentences is."""
    asked = scored_sentences(data)
    said = dict(zip(map(tuple, asked), torch.load(answers).float().split(list(map(len, asked))), strict=True))
    return lambda sentences: [said[tuple(words)].numpy() for words in sentences]


def main() -> None:
    given = start(__doc__)
    data, readers = given.data, {"its first network": packaged(Tagger(thorough=False))}
    if (answers := given.work / "first-answers.pt").is_file():
        readers["the first's teachers"] = remembered(data, answers)
    show("the tagger", vua_figures(packaged(Tagger()), data))
    if (answers := given.work / "second-answers.pt").is_file():
        show("the second's teachers", vua_figures(remembered(data, answers), data))
    for name, reader in readers.items():
        show(name, vua_figures(reader, data) | story_figures(reader, data) | gist_figures(reader, data))


if __name__ == "__main__":
    main()
