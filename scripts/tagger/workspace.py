"""The command line and seeding that every step shares."""

import random
from argparse import ArgumentParser, Namespace
from pathlib import Path

import torch


def start(description: str | None, *, data: bool = True, **choices: list[str]) -> Namespace:
    """Seed the generators, and read the folders and any further options."""
    parser = ArgumentParser(description=description)
    if data:
        parser.add_argument("--data", type=Path, required=True, help="folder of the development data")
    parser.add_argument("--work", type=Path, required=True, help="folder for checkpoints (about 1.2 GB)")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")
    for name, allowed in choices.items():
        parser.add_argument(f"--{name}", choices=allowed, required=True)
    arguments = parser.parse_args()
    if data and not (arguments.data / "vua-train.jsonl").is_file():
        parser.error(f"{arguments.data} has no vua-train.jsonl")
    arguments.work.mkdir(parents=True, exist_ok=True)
    random.seed(arguments.seed)
    torch.manual_seed(arguments.seed)
    return arguments
