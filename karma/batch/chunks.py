"""The input, cut into pieces of work."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from karma.analysis import Article
from karma.batch.duplicates import Index
from karma.ingest.files import File
from karma.ingest.formats import Reading
from karma.ingest.items import Entry, Fault, Hints, Notice

CHUNK = 20_000  # Characters: about half a second of reading.
PER_ITEM = 300  # What an article costs however short it is, in characters.


@dataclass(frozen=True)
class Task:
    place: str
    article: Article
    duplicate_of: str | None


@dataclass
class Chunk:
    tasks: list[Task] = field(default_factory=list)
    remarks: list[Fault | Notice] = field(default_factory=list)
    weight: int = 0
    position: int = 0  # Bytes of input behind it.
    replay: bool = False  # Its tasks gave no line before the run stopped, and are tried only to say why.


def cut(files: Iterable[File], hints: Hints, actor: str | None, index: Index) -> Iterator[Chunk]:
    """The cuts depend on the input alone, so that any number of workers, or a resumed run, reads alike."""
    chunk, behind = Chunk(), 0
    for file in files:
        reading = Reading(file, hints)
        for item in reading:
            chunk.weight += PER_ITEM
            if isinstance(item, Entry):
                article = item.article
                article.id = index.unique(article.id or item.place)
                article.actor = article.actor or actor
                chunk.tasks.append(Task(item.place, article, index.original_of(article)))
                chunk.weight += len(article.text)
            else:
                chunk.remarks.append(item)
            if chunk.weight >= CHUNK:
                chunk.position = behind + reading.bytes_done
                yield chunk
                chunk = Chunk()
        behind += reading.size
    chunk.position = behind
    yield chunk
