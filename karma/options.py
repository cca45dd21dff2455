"""What a user can choose about how text is read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

DEFAULT_MODEL = "en_core_web_md"

Stage = Literal["metaphors", "simulation", "aspect"]


@dataclass(frozen=True, kw_only=True)
class Options:
    model: str = DEFAULT_MODEL  # Any English spaCy pipeline, by name or path.
    knowledge: tuple[Path, ...] = ()  # Folders of YAML laid over the shipped knowledge.
    network: Path | None = None
    tagger: bool = True
    irony: bool = True
    all_metaphors: bool = False
    without: frozenset[Stage] = frozenset()  # Stages left out, to measure what each one adds.
