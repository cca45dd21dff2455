"""Lexical units: words and idioms, each with the x-schema that it evokes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from karma import analysis
from karma.knowledge.grammar import WordClass
from karma.knowledge.layers import files
from karma.yamlfiles import Entry, load, unknown

Level = Annotated[float, Field(ge=0, le=1)] | None
PARAMETERS = ("speed", "size", "force", "energy")


class Sense(Entry):
    """What a group of units says, physically."""

    xschema: str | None = Field(alias="schema")
    domain: analysis.Domain | None = None
    speed: Level = None
    size: Level = None
    force: Level = None
    energy: Level = None
    theme: Literal["subject"] | None = None
    path: analysis.Path | None = None
    aspect: analysis.Aspect | None = None
    about: str | None = None
    rare: bool = False
    verbs: list[str] = []
    nouns: list[str] = []
    adjectives: list[str] = []
    adverbs: list[str] = []

    def parameters(self) -> dict[str, float]:
        return {name: level for name in PARAMETERS if (level := getattr(self, name)) is not None}

    def dangling(self, schemas: Collection[str], concepts: Collection[str]) -> Iterator[str]:
        if self.xschema and self.xschema not in schemas:
            yield unknown("schema", self.xschema, schemas)
        if self.about and self.about not in concepts:
            yield unknown("concept", self.about, concepts)


class SourceFile(Entry):
    domain: analysis.Domain | None
    entries: list[Sense]


@dataclass(frozen=True, slots=True)
class Unit:
    name: str
    words: tuple[str, ...]
    image: int  # Which word carries the image.
    word_class: WordClass
    domain: analysis.Domain | None  # None for a literal predicate.
    sense: Sense
    origin: Path | None = None
    users: bool = False  # It is from a folder that the user laid over ours.

    @property
    def others(self) -> tuple[str, ...]:
        """Its words but for the image."""
        return self.words[: self.image] + self.words[self.image + 1 :]

    def fault(self, cause: str) -> str:
        return f"{self.origin}: {self.name}: {cause}"


def load_units(extra: Sequence[Path], articles: Collection[str]) -> list[Unit]:
    """Every unit in the order of its files, ours before the user's."""
    paths = [*files(extra, "lexicon/literal.yaml"), *files(extra, "lexicon/sources/*.yaml")]
    layers = {
        path: max((n for n, top in enumerate(extra, 1) if top in path.parents), default=0) for path in paths
    }
    paths.sort(key=layers.__getitem__)
    return [unit for path in paths for unit in _units(path, articles, users=layers[path] > 0)]


def _units(path: Path, articles: Collection[str], *, users: bool) -> Iterator[Unit]:
    content = load(path, SourceFile)
    for sense in content.entries:
        by_class: dict[WordClass, list[str]] = {
            "verb": sense.verbs, "noun": sense.nouns, "adjective": sense.adjectives, "adverb": sense.adverbs,
        }  # fmt: skip
        for word_class, names in by_class.items():
            for name in names:
                words = [
                    word for word in name.lower().replace("'s", " 's").split() if word not in articles
                ] or [name]
                usual = 0 if word_class == "verb" else len(words) - 1
                yield Unit(
                    name=name.replace("*", ""),
                    words=tuple(word.lstrip("*") for word in words),
                    image=next((n for n, word in enumerate(words) if word.startswith("*")), usual),
                    word_class=word_class,
                    domain=sense.domain or content.domain,
                    sense=sense,
                    origin=path,
                    users=users,
                )
