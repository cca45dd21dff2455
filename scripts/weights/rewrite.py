"""Putting fitted numbers into a network's YAML, leaving its comments and layout as they are."""

from pathlib import Path

import yaml
from inference import Tables
from torch import Tensor


def rewrite(path: Path, tables: Tables) -> None:
    text = path.read_text(encoding="utf-8")
    top = _entries(yaml.compose(text))
    edits = []
    for name in tables.changes:
        states, nodes = (
            tables.network.states[name],
            _entries(_entries(_entries(top["variables"])[name])["monthly"]),
        )
        edits += [
            (nodes[state], _rounded(states, row))
            for state, row in zip(states, tables.rows(name), strict=True)
        ]
    for node, row in sorted(edits, key=lambda edit: -edit[0].start_mark.index):
        written = "{" + ", ".join(f"{state}: {value:g}" for state, value in row.items()) + "}"
        text = text[: node.start_mark.index] + written + text[node.end_mark.index :]
    path.write_text(text, encoding="utf-8")


def _entries(node: yaml.Node) -> dict[str, yaml.Node]:
    return {key.value: value for key, value in node.value}


def _rounded(states: tuple[str, ...], chances: Tensor) -> dict[str, float]:
    row = {state: max(round(p, 3), 0.001) for state, p in zip(states, chances.tolist(), strict=True)}
    likeliest = max(row, key=row.__getitem__)
    return row | {likeliest: round(row[likeliest] + 1 - sum(row.values()), 3)}
