"""The `karma` command with a reader that loads no model. Workers import this file too.

FAKE_KNOWLEDGE is the knowledge's digest. With FAKE_GATE set to a path, the text "Wait here." writes its
process's id to that path plus ".pid", and then waits until the path exists.
"""

import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from karma.analysis import Analysis, Article
from karma.errors import KarmaError
from karma.ingest import is_english


class Reader:
    def __init__(self, options):
        if log := os.environ.get("FAKE_LOADS"):
            with Path(log).open("a") as loads:
                print(os.getpid(), file=loads)

    def analyze(self, text, actor=None):
        return next(self.pipe([Article(text=text, actor=actor)]))

    def pipe(self, articles):
        for article in articles:
            if article.actor not in (None, "IND", "USA"):
                raise KarmaError(f"unknown actor {article.actor}")
            if article.text == "Break here.":
                raise IndexError("a bug")
            if article.text == "Wait here." and (gate := os.environ.get("FAKE_GATE")):
                Path(f"{gate}.pid").write_text(str(os.getpid()))
                while not Path(gate).exists():
                    time.sleep(0.02)
            yield Analysis(
                **article.model_dump(exclude={"actor"}),
                english=is_english(article.text),
                actors=[article.actor] if article.actor else [],
                words=len(articles),  # Shows whether articles were grouped alike, as a batched model would.
            )


sys.modules["karma.reader"] = SimpleNamespace(Reader=Reader)
sys.modules["karma.knowledge"] = SimpleNamespace(digest=lambda _: os.environ.get("FAKE_KNOWLEDGE", "1"))
sys.modules["karma.language.pipelines"] = SimpleNamespace(ensure_model=lambda _: None)

if __name__ == "__main__":
    from karma.cli import main

    main()
