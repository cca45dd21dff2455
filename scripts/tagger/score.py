"""Step 5: score the packaged model, and the teachers if the work folder holds them."""

from collections.abc import Sequence

import numpy as np
from measures import Predict, gist_figures, predictor, story_figures, vua_figures
from network import LARGE_TEACHER, TEACHER, Network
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


def main() -> None:
    data, work = start(__doc__)
    lower = packaged(Tagger(thorough=False))
    show("student", vua_figures(packaged(Tagger()), data))
    show("its lower half", vua_figures(lower, data) | story_figures(lower, data) | gist_figures(lower, data))
    for name, weights in ((TEACHER, work / "teacher.pt"), (LARGE_TEACHER, work / "large.pt")):
        if weights.is_file():
            show(name, vua_figures(predictor(Network(name, weights)), data))


if __name__ == "__main__":
    main()
