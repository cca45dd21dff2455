"""What each of the two networks is taught, with a GPU and without one."""

from collections.abc import Mapping
from typing import NamedTuple

from text import DEVICE

BASE, LARGE = "FacebookAI/roberta-base", "FacebookAI/roberta-large"
STUDENT = "sentence-transformers/all-MiniLM-L12-v2"

Diet = Mapping[str, float]  # How often the sentences of each group are met.


class Course(NamedTuple):
    encoder: str
    diet: Diet  # In each epoch.
    epochs: int
    rate: float
    batch: int  # In word pieces.


class Recipe(NamedTuple):
    student: Course
    teachers: tuple[Course, ...] = ()  # With none, the student learns from the labels alone.
    variants: Mapping[str, Diet] = {}  # New groups, and the sentences that are masked to make them.


ECONOMIC = {"news": 1, "figurative": 2, "gists": 1, "invented": 1}
GENERAL = {"vua": 2, "contrasts": 1, "doubts": 1}
GENERAL_VARIANTS = {"general variants": {"vua": 4, "contrasts": 1, "prose": 1}}
ECONOMIC_VARIANTS = {"economic variants": {"invented": 5, "figurative": 5, "gists": 1}}
TEACHING = {"vua": 2, "contrasts": 1, "doubts": 1 / 3}
EVERYTHING = GENERAL | {
    "prose": 1, "general variants": 1, "news": 1, "figurative": 2, "gists": 2, "invented": 3, "reports": 1,
    "economic variants": 1,
}  # fmt: skip

WITH_GPU = {
    "first": Recipe(
        Course(STUDENT, EVERYTHING, 20, 4e-4, 20_480),
        (Course(LARGE, TEACHING | ECONOMIC, 3, 5e-5, 5_120),) * 2,
        GENERAL_VARIANTS | ECONOMIC_VARIANTS,
    ),
    "second": Recipe(
        Course(STUDENT, GENERAL | {"prose": 1, "general variants": 1}, 20, 4e-4, 20_480),
        (Course(LARGE, TEACHING, 3, 5e-5, 5_120),) * 2,
        GENERAL_VARIANTS,
    ),
}
# A teacher of every label would take a processor days, so only the second network has one.
WITHOUT_GPU = {
    "first": Recipe(Course(STUDENT, ECONOMIC | {"vua": 1, "contrasts": 0.3}, 4, 3e-4, 1_024)),
    "second": Recipe(
        Course(STUDENT, GENERAL, 2, 3e-4, 1_024),
        (Course(BASE, {"vua": 1, "contrasts": 0.25, "doubts": 0.08}, 3, 5e-5, 640),),
    ),
}
RECIPES = WITH_GPU if DEVICE == "cuda" else WITHOUT_GPU
