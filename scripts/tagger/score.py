"""Step 5: score the packaged model, and the teacher if the work folder holds one."""

from collections.abc import Sequence

import numpy as np
from measures import predictor, report
from network import TEACHER, Network
from workspace import start

from karma.language.tagger import Tagger


def main() -> None:
    data, work = start(__doc__)
    tagger = Tagger()

    def packaged(sentences: Sequence[list[str]]) -> list[np.ndarray]:
        return [
            np.column_stack([tags.metaphor, tags.economic, tags.domain]) for tags in tagger.tag(sentences)
        ]

    print("student", report(packaged, data))
    if (work / "teacher.pt").is_file():
        print("teacher", report(predictor(Network(TEACHER, work / "teacher.pt")), data))


if __name__ == "__main__":
    main()
