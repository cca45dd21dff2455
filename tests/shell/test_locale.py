import io
import json
import sys

import pytest

TEXT = "Peru’s economy is “stalling”."


@pytest.fixture
def in_ascii(karma, shared_pipeline, monkeypatch):
    """The bytes that a command prints where the locale is ASCII."""

    def run(*arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode())))
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
        assert not karma(*arguments, "--no-tagger")
        return sys.stdout.buffer.getvalue()

    return run


@pytest.mark.parametrize("command", ["analyze", "shell"])
def test_a_character_that_the_locale_lacks_is_escaped(in_ascii, command):
    assert rb"Peru\u2019s economy" in in_ascii(command)


def test_json_is_utf_8_in_any_locale(in_ascii):
    assert json.loads(in_ascii("analyze", "--json"))["text"] == TEXT
