"""The command line and seeding that every step shares."""

import random
from argparse import ArgumentParser
from pathlib import Path

import torch


def start(description: str | None) -> tuple[Path, Path]:
    """Seed the generators, and return the data and work folders."""
    parser = ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="folder of the development data")
    parser.add_argument("--work", type=Path, required=True, help="folder for checkpoints (about 7 GB)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if not (arguments.data / "vua-train.jsonl").is_file():
        parser.error(f"{arguments.data} has no vua-train.jsonl")
    arguments.work.mkdir(parents=True, exist_ok=True)
    random.seed(arguments.seed)
    torch.manual_seed(arguments.seed)
    return arguments.data, arguments.work
