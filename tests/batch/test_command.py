"""`karma batch` as a user runs it, with the reader of fake_karma.py unless a test says otherwise."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import psutil
import pytest

FAKE = Path(__file__).with_name("fake_karma.py")
COMMAND = [sys.executable, str(FAKE), "batch"]
RUN = ["in.jsonl", "-o", "out.jsonl"]


def batch(*arguments, env=None, **keywords):
    environment = os.environ | (env or {})
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, env=environment, **keywords)


def write(path, records):
    Path(path).write_text("".join(json.dumps(record) + "\n" for record in records))


def results(path="out.jsonl"):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def corpus():
    """Enough for several workers, with copies, a row that is refused, and a place to stop."""
    records = [{"text": f"Prices in town {n % 700} rose again."} for n in range(900)]
    records[5]["actor"] = "Narnia"
    records[600]["text"] = "Wait here."
    return records


def until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("in.jsonl", corpus())


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """The output of an undisturbed run in one process."""
    folder = tmp_path_factory.mktemp("whole")
    write(folder / "in.jsonl", corpus())
    run = batch(*RUN, "--workers", "1", cwd=folder)
    assert "899 articles (199 duplicates); 1 file or row failed" in run.stderr
    return (folder / "out.jsonl").read_bytes()


@pytest.fixture
def waiting(tmp_path):
    """Start a run, and give it and the waiting process's id once it is midway."""
    runs = []

    def start(*arguments):
        environment = os.environ | {"FAKE_GATE": str(tmp_path / "gate")}
        command = [*COMMAND, *RUN, *arguments]
        runs.append(
            subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment, process_group=0)
        )
        until(
            lambda: all(
                Path(name).exists() and Path(name).stat().st_size for name in ("gate.pid", "out.jsonl")
            )
        )
        return runs[-1], int(Path("gate.pid").read_text())

    yield start
    (tmp_path / "gate").touch()
    for run in runs:
        with run:
            run.kill()


def check_resumes(whole):
    assert 0 < Path("out.jsonl").stat().st_size < len(whole)
    run = batch(*RUN, "--resume")
    assert Path("out.jsonl").read_bytes() == whole
    assert "from before the stop, 199 duplicates); 1 file or row failed" in run.stderr
    assert "line 6: unknown actor Narnia" in run.stderr


def test_every_record_keeps_its_line_and_faults_are_counted():
    texts = ["It fell.\r\n\u2028", "", "It fell.", "Break here.", "Экономика упала."]
    write("in.jsonl", [*({"id": "a", "text": text} for text in texts), {"text": "Up.", "actor": "USA"}])
    Path("bad\x1b.pdf").write_text("not a PDF")
    run = batch("bad\x1b.pdf", *RUN, "--actor", "IND")
    assert [(r["id"], r["text"], r["duplicate_of"], r["english"], r["actors"]) for r in results()] == [
        ("a", texts[0], None, True, ["IND"]),
        ("a~2", "", None, True, ["IND"]),
        ("a~3", "It fell.", "a", True, ["IND"]),
        ("a~5", texts[4], None, False, ["IND"]),
        ("in.jsonl#6", "Up.", None, True, ["USA"]),
    ]
    assert run.returncode == 1
    assert "error: bad\\x1b.pdf: cannot be read" in run.stderr
    assert "error: in.jsonl, line 4: KARMA failed on it" in run.stderr
    assert run.stderr.endswith("5 articles (1 duplicate, 1 not in English); 2 files or rows failed\n")


def test_workers_give_the_same_bytes_and_only_they_load_a_model(whole):
    with subprocess.Popen(
        [*COMMAND, *RUN, "--workers", "3"], env=os.environ | {"FAKE_LOADS": "loads"}
    ) as run:
        run.wait()
    assert Path("out.jsonl").read_bytes() == whole
    assert str(run.pid) not in Path("loads").read_text().split()


def test_a_small_input_starts_no_pool():
    write("in.jsonl", corpus()[:3])
    with subprocess.Popen(
        [*COMMAND, *RUN, "--workers", "8"], env=os.environ | {"FAKE_LOADS": "loads"}
    ) as run:
        assert run.wait() == 0
    assert Path("loads").read_text().split() == [str(run.pid)]


def test_nothing_is_overwritten_by_mistake():
    before = Path("in.jsonl").read_bytes()
    Path("out.jsonl").write_text("mine")
    assert "--force" in batch(*RUN).stderr
    assert "no record of the run" in batch(*RUN, "--resume").stderr
    assert batch(*RUN, "--force", "--actor", "Oz", "--workers", "2").stderr == "karma: unknown actor Oz\n"
    assert "is one of the inputs" in batch("in.jsonl", "-o", "in.jsonl", "--force").stderr
    assert (Path("out.jsonl").read_text(), Path("in.jsonl").read_bytes()) == ("mine", before)
    assert sorted(path.name for path in Path().iterdir()) == ["in.jsonl", "out.jsonl"]


def test_an_input_that_looks_like_results_is_not_overwritten():
    write("mine.jsonl", [{"format": "wire", "text": "Prices rose."}])
    assert "is one of the inputs" in batch("in.jsonl", "mine.jsonl", "-o", "mine.jsonl", "--force").stderr


def test_results_are_not_written_under_a_tables_name():
    assert "karma export" in batch("in.jsonl", "-o", "out.csv").stderr


def test_a_folder_that_does_not_exist_yet_is_not_made_a_file():
    assert "results/ is a folder" in batch("in.jsonl", "-o", "results/").stderr
    assert not Path("results").exists()


def test_a_malformed_scheduler_address_gets_one_line():
    [line] = batch(*RUN, "--scheduler", "nonsense://x").stderr.splitlines()
    assert "tcp://HOST:8786" in line


def test_the_output_inside_an_input_folder_is_not_read():
    write("in.jsonl", corpus()[:3])
    for flag in ("--resume", "--force", "--resume"):
        assert batch(".", "-o", "out.jsonl", flag).returncode == 0
        assert len(results()) == 3


def test_earlier_results_in_a_folder_are_read_only_if_named():
    write("in.jsonl", corpus()[:3])
    batch("in.jsonl", "-o", "old.jsonl")
    assert "old.jsonl: skipped, as it holds results" in batch(".", "-o", "out.jsonl").stderr
    batch("old.jsonl", "-o", "again.jsonl")
    assert len(results()) == len(results("again.jsonl")) == 3


def test_many_notes_of_one_kind_do_not_hide_another_kind():
    for number in range(12):
        Path(f"a{number}.jpg").touch()
    write("in.jsonl", [{"text": "It fell.", "date": "soon"}])
    said = batch(".", "-o", "out.jsonl").stderr
    assert said.count(".jpg") == 10 and '2 more with the note "skipped' in said and "'soon'" in said


def test_resume_after_ctrl_c(waiting, whole):
    run, _ = waiting("--workers", "2")
    assert "another run is writing" in batch(*RUN, "--resume").stderr
    os.killpg(run.pid, signal.SIGINT)
    said = run.communicate()[1]
    assert (run.returncode, "Traceback" in said, "--resume" in said) == (130, False, True)
    assert "unfinished run; pass --resume" in batch(*RUN).stderr
    check_resumes(whole)


def test_resume_after_a_kill_that_leaves_no_workers(waiting, whole):
    run, _ = waiting("--workers", "2")
    children = psutil.Process(run.pid).children()
    run.kill()
    Path("gate").touch()
    run.communicate()  # Returns once no process holds its standard error.
    assert len(children) >= 2
    check_resumes(whole)


def test_resume_after_a_dead_worker(waiting, whole):
    run, worker = waiting("--workers", "2")
    os.kill(worker, signal.SIGKILL)
    last = run.communicate()[1].splitlines()[-1]
    assert (run.returncode, "a worker died" in last, "--resume" in last) == (1, True, True)
    check_resumes(whole)


def test_resume_after_a_full_disk(whole):
    room = len(whole) // 2
    run = batch(
        *RUN, "--workers", "1", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    )
    assert run.stderr.splitlines()[-1].startswith(
        "karma: out.jsonl: File too large; the results so far are kept"
    )
    assert not Path("out.jsonl").read_bytes().endswith(b"\n")
    check_resumes(whole)


def test_resume_refuses_what_changed():
    batch(*RUN, "--workers", "1")
    lines = Path("out.jsonl").read_bytes().splitlines(keepends=True)
    Path("out.jsonl").write_bytes(edited := b"".join(lines[1:]))
    assert "no longer match" in batch(*RUN, "--resume").stderr
    assert "the options changed" in batch(*RUN, "--resume", "--no-irony").stderr
    assert "the knowledge changed" in batch(*RUN, "--resume", env={"FAKE_KNOWLEDGE": "2"}).stderr
    write("in.jsonl", corpus()[::-1])
    assert "the inputs changed" in batch(*RUN, "--resume").stderr
    assert Path("out.jsonl").read_bytes() == edited


def test_a_terminal_gets_a_progress_bar():
    shown = pexpect.run(
        " ".join([*COMMAND, *RUN, "--workers", "1"]), env=os.environ | {"TERM": "xterm"}, timeout=90
    )
    assert all(part in shown.decode() for part in ("100%", "899 articles, ", "/s", "left"))


def test_memory_does_not_grow_with_the_input():
    def peak(count):
        write("in.jsonl", ({"text": f"Prices in town {n} rose again."} for n in range(count)))
        script = (
            "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
            "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
        )  # By way of a small process, since a child's peak starts from its parent's size.
        return int(subprocess.check_output([sys.executable, "-c", script, *COMMAND, *RUN, "--force"]))

    assert peak(20_000) < 1.2 * peak(2_000)


def test_a_cluster_outlives_a_killed_worker(waiting, whole, tmp_path):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        preload=[str(FAKE)],
        env={"FAKE_GATE": str(tmp_path / "gate")},
    ) as cluster:
        run, worker = waiting("--scheduler", cluster.scheduler_address)
        os.kill(worker, signal.SIGKILL)
        Path("gate").touch()
        assert "899 articles" in run.communicate()[1]
    assert Path("out.jsonl").read_bytes() == whole


def test_the_real_reader_gives_the_same_bytes_with_two_workers():
    story = "India's economy stumbled in the spring. Exports are crawling back, and prices rose {}%."
    padding = " " * 20_000  # Earns a second worker without giving it more to read.
    write("in.jsonl", ({"text": story.format(n) + padding} for n in range(7)))
    for workers in "12":
        command = [sys.executable, "-m", "karma", "batch", "in.jsonl", "-o", workers, "--workers", workers]
        subprocess.run(command, check=True)
    assert Path("1").read_bytes() == Path("2").read_bytes()
    assert all(result["actors"] == ["IND"] and result["versions"]["knowledge"] for result in results("1"))
