"""Evaluative words, and the cues that tell whether they are meant."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import Field, PositiveFloat, StringConstraints

from karma.errors import KarmaError
from karma.knowledge.layers import files
from karma.yamlfiles import Entry, load, unknown

Grade = Literal["terrible", "bad", "ok", "good", "amazing"]
Use = Literal["adjectives", "guarded", "nouns", "adverbs", "phrases"]
Role = Literal[
    "not_verdicts", "softening", "denying", "general", "owning", "stewards", "economic", "crediting",
    "contrasts", "concessions", "reversing", "replacing", "deeds", "having",
    "remedying", "goods", "ills", "more", "less", "misfortunes", "blessings",
]  # fmt: skip
Words = list[Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1)]]

POLARITY: dict[str, int] = dict(zip(get_args(Grade), (-1, -1, 0, 1, 1), strict=True))


class IronyCue(Entry):
    odds: Annotated[float, Field(gt=0, le=1e6)]
    doubt: Annotated[PositiveFloat, Field(le=1e6)] = 1
    trust: Annotated[float, Field(ge=0, le=1)] = 1
    near: bool = False
    words: Words = []


class EvaluativeFile(Entry):
    grades: dict[Grade, dict[Use, Words]] = {}
    negated: dict[Grade, Grade] = {}
    strengthened: dict[Grade, Grade] = {}
    softened: dict[Grade, Grade] = {}
    words: dict[Role, Words] = {}
    cues: dict[str, IronyCue] = {}


class Evaluative:
    """A user's words join ours; their grade for a word, and their figures for a cue, replace ours."""

    def __init__(self, extra: Sequence[Path]) -> None:
        self.verdicts: dict[str, dict[Use, Grade]] = {}
        self.negated: dict[Grade, Grade] = {}
        self.strengthened: dict[Grade, Grade] = {}
        self.softened: dict[Grade, Grade] = {}
        self.words: dict[Role, set[str]] = {role: set() for role in get_args(Role)}
        self.cues: dict[str, IronyCue] = {}
        for n, path in enumerate(files(extra, "lexicon/evaluative.yaml")):
            layer = load(path, EvaluativeFile)
            self._lay_verdicts(path, layer)
            self.negated |= layer.negated
            self.strengthened |= layer.strengthened
            self.softened |= layer.softened
            for role, words in layer.words.items():
                self.words[role].update(words)
            for name, cue in layer.cues.items():
                if ours := self.cues.get(name):
                    given = cue.model_dump(exclude_unset=True) | {"words": ours.words + cue.words}
                    cue = ours.model_copy(update=given)
                elif n and not cue.words:
                    raise KarmaError(f"{path}: {unknown('cue', name, self.cues)}; a new cue needs words")
                self.cues[name] = cue

    def _lay_verdicts(self, path: Path, layer: EvaluativeFile) -> None:
        own: dict[str, dict[Use, Grade]] = {}
        for grade, uses in layer.grades.items():
            for use, words in uses.items():
                for word in words:
                    if (other := own.setdefault(word, {}).setdefault(use, grade)) != grade:
                        raise KarmaError(f"{path}: {word}: it is graded both {other} and {grade}; keep one")
        self.verdicts |= own
