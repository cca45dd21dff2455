"""Scoring the program on a labelled corpus, beside baselines and ablations."""

from karma.evaluation.corpus import load_corpus
from karma.evaluation.result import Result, evaluate

__all__ = ["Result", "evaluate", "load_corpus"]
