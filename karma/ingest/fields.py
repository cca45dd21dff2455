"""The names that files give to the parts of an article."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml


@cache
def names() -> dict[str, Any]:
    found: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return found


def plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


@lru_cache(maxsize=64)
def find_columns(keys: tuple[str, ...], text_column: str | None) -> dict[str, str]:
    """Which key holds each field of an article."""
    usual: dict[str, Iterable[str]] = names()["columns"] | ({"text": [text_column]} if text_column else {})
    spelled = {plain(key): key for key in reversed(keys) if key}
    found: dict[str, str] = {}
    for field, choices in usual.items():
        for choice in choices:
            key = choice if choice in keys else spelled.get(plain(choice))
            if key is not None and key not in found.values():
                found[field] = key
                break
    return found


def no_text(keys: Iterable[str], text_column: str | None, kind: str) -> str:
    listed = ", ".join(key[:30] for key in [key for key in keys if key][:12]) or "none"
    wanted = f"{kind} {text_column!r}" if text_column else f"text {kind}"
    return f"has no {wanted} (found: {listed}); name the one that holds the text with --text-column"
