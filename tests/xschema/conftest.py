from textwrap import dedent

import pytest

from karma.xschema import load_schemas


@pytest.fixture(scope="session")
def schemas():
    return load_schemas()


@pytest.fixture
def overlaid(tmp_path):
    """Our schemas under a user's file with the given text."""

    def load(text):
        (tmp_path / "schemas").mkdir(exist_ok=True)
        (tmp_path / "schemas" / "mine.yaml").write_text(dedent(text))
        return load_schemas([tmp_path])

    return load
