import re
import signal
import subprocess
import sys

import httpx

from karma.web.server import listen

SERVE = [sys.executable, "-m", "karma", "serve"]


def test_it_serves_on_loopback_until_interrupted():
    command = [*SERVE, "--port", "0", "--no-tagger"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            story = {"text": "France fell into recession."}
            analysis = httpx.post(f"{url}/api/analyze", json=story, trust_env=False, timeout=30).json()
            server.send_signal(signal.SIGINT)
            errors = server.communicate(timeout=30)[1]
        finally:
            server.kill()
    assert analysis["actors"] == ["FRA"]
    assert analysis["versions"]["tagger"] is None
    assert (server.returncode, errors) == (0, "")


def test_a_port_in_use_gives_one_line():
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        result = subprocess.run([*SERVE, "--port", str(port)], capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f"port {port} is in use" in line
    assert "--port" in line
