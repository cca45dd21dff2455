"""Time every interface beside its peers, and print Markdown. Run it on an idle machine."""

import os
import platform
import re
import sys
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import commands
import formats
import inference
import interactive
import throughput
from bench import Bench, table

from karma.batch.pools import cores

SECTIONS = {
    "pipeline": throughput.pipeline,
    "length": throughput.length,
    "component": throughput.component,
    "beliefs": inference.beliefs,
    "shell": interactive.shell,
    "server": interactive.server,
    "formats": formats.formats,
    "analyze": commands.analyze,
    "batch": commands.batch,
    "results": commands.results,
    "eval": commands.evaluation,
}
LIBRARIES = ("karma-metaphor", "spacy", "onnxruntime", "numpy", "pgmpy")


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1e9
    return (
        f"{named[1] if named else platform.processor()}, {cores()} cores, {memory:.0f} GB, "
        f"{platform.system()}, load {os.getloadavg()[0]:.1f} at the start. "
        f"Python {platform.python_version()}, {', '.join(f'{name} {version(name)}' for name in LIBRARIES)}."
    )


def main() -> None:
    parser = ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of: {', '.join(SECTIONS)}")
    parser.add_argument(
        "--data",
        type=Path,
        required=True,
        metavar="DIR",
        help="holds bbc.jsonl, wikinews.jsonl (dated) and optionally formats/, a folder of downloads",
    )
    parser.add_argument(
        "--torch-python",
        type=Path,
        metavar="PATH",
        help="an interpreter with torch and transformers, for the RoBERTa-base peer",
    )
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the size of every input")
    given = parser.parse_args()
    if unknown := set(given.sections) - set(SECTIONS):
        parser.error(f"unknown section '{unknown.pop()}'; use any of: {', '.join(SECTIONS)}")
    if given.scale <= 0:
        parser.error("--scale must be above 0")
    for path in filter(None, (given.data / "bbc.jsonl", given.data / "wikinews.jsonl", given.torch_python)):
        if not path.is_file():
            parser.error(f"{path} is not a file")

    print(hardware(), "Times are wall-clock.", f"Scale {given.scale:g}.\n", flush=True)
    with TemporaryDirectory() as folder:
        bench = Bench(given.data.resolve(), Path(folder), given.scale, given.torch_python)
        for name in dict.fromkeys(given.sections or SECTIONS):
            began = perf_counter()
            print(f"## {name}\n")
            SECTIONS[name](bench)
            print(f"benchmark: {name} took {perf_counter() - began:.0f} s", file=sys.stderr)
    if bench.targets:
        print("## targets\n")
        table(["what", "measured", "target", "met"], bench.targets)


if __name__ == "__main__":
    main()
