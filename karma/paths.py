"""Where the shipped knowledge and the user's cache are."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent


def data_root() -> Path:
    """The folder holding lexicon/, metaphor_maps/ and corpora/: in the wheel, or else the repository."""
    packed = PACKAGE / "_data"
    return packed if packed.is_dir() else PACKAGE.parent


def cache_root() -> Path:
    return Path(os.environ.get("KARMA_CACHE") or user_cache_path("karma"))
