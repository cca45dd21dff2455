"""Runs the examples of every page. manual.py gives the conventions."""

import os
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path

import pytest
from docs.manual import PAGES, ROOT, blocks, name
from typer.testing import CliRunner

from karma.cli import COMMANDS, build
from karma.language import parser

shared_pipeline = cache(parser.load_pipeline)


def shell(command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", command],
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, f"{command}\n{done.stderr}"
    return done.stdout


def run_command(line):
    """A plain karma command, perhaps with input piped in, runs in this process and shares its model."""
    found = re.fullmatch(r"(?:(.*)\|\s*)?(?:scripts/)?karma (.*)", line)
    arguments = shlex.split(found[2], comments=True) if found else []
    if not found or {"<", ">", ">>", "|", "&&"}.intersection(arguments):
        return shell(line)
    result = CliRunner().invoke(build(COMMANDS), arguments, input=shell(found[1]) if found[1] else "")
    assert result.exit_code == 0, f"{line}\n{result.output}\n{result.exception!r}"
    return result.output


def run_python(code, place, namespace):
    with redirect_stdout(StringIO()) as printed:
        exec(compile(code, place, "exec"), namespace)
    return printed.getvalue()


def missing(sample, printed):
    """The first line of the sample that was not printed in its turn. Spacing does not count."""
    rest = " ".join(printed.split())
    for line in sample.splitlines():
        pattern = ".*?".join(re.escape(" ".join(part.split())) for part in line.split("..."))
        if not (found := re.search(pattern, rest)):
            return line
        rest = rest[found.end() :]
    return None


def test_a_sample_must_match_in_order():
    assert missing("a ... c\n  d", "a  b c\nd") is None
    assert missing("d\na", "a b c\nd") == "a"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.setattr(parser, "load_pipeline", shared_pipeline)
    monkeypatch.chdir(tmp_path)
    for folder in ("docs", "corpora"):
        Path(folder).symlink_to(ROOT / folder)
    namespace, printed = {"__name__": "__main__"}, ""
    for language, mark, code, line in blocks(page):
        place = f"{name(page)}:{line}"
        if mark.startswith("file="):
            path = Path(mark.removeprefix("file="))
            assert f"`{path.as_posix()}`" in page.read_text("utf-8"), f"{place}: tell the reader its name"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(code, "utf-8")
        elif mark == "output":
            assert missing(code, printed) is None, f"{place} is not in:\n{printed}"
        elif mark:
            assert mark == "not-run", f"{place}: unknown mark"
        elif language in ("sh", "bash", "shell"):
            printed = "".join(map(run_command, filter(None, code.replace("\\\n", " ").splitlines())))
        elif language == "python":
            printed = run_python(code, place, namespace)
