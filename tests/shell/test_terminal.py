import os
import subprocess
import sys

import pexpect

SHELL = [sys.executable, "-m", "karma", "shell"]
UP = "\x1b[A"


def test_a_session_in_a_terminal(tmp_path):
    history = tmp_path / "karma" / "history"
    history.parent.mkdir()
    history.write_text("+France fell into recession.\n")
    env = os.environ | {"XDG_STATE_HOME": str(tmp_path), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    shell = pexpect.spawn(SHELL[0], SHELL[1:], env=env, cwd=tmp_path, encoding="utf-8", timeout=90)

    def press(keys, answer):
        shell.expect_exact("\x1b[?2004h")  # A fresh prompt turns bracketed paste on.
        shell.expect_exact("karma>")
        shell.send(keys)
        shell.expect_exact(answer)

    try:
        press(UP, "France fell into recession.")
        shell.send("\r")
        shell.expect_exact("France: outlook")
        press("Half a thought", "thought")
        shell.sendintr()
        press(":nonsense\r", "unknown command")
        press("Pulled out by Germany.\r", "before.economic_state")
        press(":sa", "Write .json")
        shell.send("\t story.txt\r")
        shell.expect_exact("Saved story.txt.")
        press("\x04", pexpect.EOF)
    finally:
        shell.close()
    assert shell.exitstatus == 0
    assert (tmp_path / "story.txt").read_text() == "France fell into recession. Pulled out by Germany.\n"
    assert "Pulled out by Germany." in history.read_text()


def test_lines_from_a_pipe(tmp_path):
    lines = "\ufeffThe economy fell into recession.\r\n:nonsense\r\n:story\r\n:quit\r\nPrices soared.\r\n"
    env = os.environ | {"XDG_STATE_HOME": str(tmp_path)}
    done = subprocess.run([*SHELL, "--actor", "FRA"], input=lines.encode(), env=env, capture_output=True)
    output = done.stdout.decode()
    assert output.count("The economy [fell: motion] into recession.") == 2
    assert "France: outlook" in output
    assert not any(unwanted in output for unwanted in ("karma>", "\x1b", "soared"))
    assert done.stderr.decode().startswith("karma: line 2: unknown command")
    assert done.returncode == 1
    assert not list(tmp_path.iterdir())
