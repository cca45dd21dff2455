from types import SimpleNamespace

import pytest

from karma.ingest.files import Inputs
from karma.ingest.formats import Reading
from karma.ingest.items import Entry, Fault, Hints, Notice


@pytest.fixture(scope="session")
def ingest(tmp_path_factory):
    """Save `content` as a file called `name`, and read it."""

    def read(name, content, **hints):
        path = tmp_path_factory.mktemp("input") / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        items = [item for file in Inputs([path]) for item in Reading(file, Hints(**hints))]
        articles = [item.article for item in items if isinstance(item, Entry)]
        return SimpleNamespace(
            articles=articles,
            texts=[article.text for article in articles],
            facts=[(article.title, article.date, article.outlet) for article in articles],
            faults=[f"{item.place}: {item.cause}" for item in items if isinstance(item, Fault)],
            notices=[str(item) for item in items if isinstance(item, Notice)],
        )

    return read
