import pytest

STORY = """\
title: Chile's economy [limps|motion] into the new year
date: 2019-01-08
actor: CHL
text: |
  Chile's exports [slid|motion/force] again [sic], while Peru's economy [raced|motion|PER] ahead.

  The trade [war|conflict|-] goes on. What a [splendid|ironic] result. It was a [dreadful|sincere] year.
beliefs:
  - {actor: CHL, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
"""


@pytest.fixture
def story_file(tmp_path):
    """Writes the sample story, with one piece of it replaced."""

    def write(old="", new="", name="chile.yaml"):
        path = tmp_path / name
        path.write_text(STORY.replace(old, new), "utf-8")
        return path

    return write
