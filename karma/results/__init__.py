"""Stored results: reading, selecting and correcting them, and turning them into tables."""

from karma.results.reading import read_results

__all__ = ["read_results"]
