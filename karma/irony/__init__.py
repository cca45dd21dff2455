"""The Rational Speech Act model of non-literal language. `karma.irony.news` applies it to a story."""

from karma.irony.definition import Definition
from karma.irony.rsa import Interpretation, Model, load_model

__all__ = ["Definition", "Interpretation", "Model", "load_model"]
