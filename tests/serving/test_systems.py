"""Each system's choices, driven from whichever system runs the tests."""

import asyncio
import os
import signal
import socket
import subprocess
import sys

import pytest
import uvicorn

from app.failure import Failure
from app.serving import systems
from app.serving.port import answers_on_loopback, listen
from harness.programs import needs_posix
from harness.serving import ROOT
from harness.waiting import killed_if_silent

INFINITE = 2**63 - 1


@pytest.mark.parametrize("workers", [1, 2])
def test_windows_gets_the_selector_loop(workers):
    config = uvicorn.Config(None, loop=systems.event_loop("win32"), workers=workers, log_config=None)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop


@pytest.mark.parametrize(
    ("system", "soft", "hard", "expected"),
    [
        ("darwin", 256, INFINITE, 10_240),
        ("darwin", 256, 1000, 1000),
        ("darwin", 60_000, INFINITE, 60_000),
        ("linux", 1024, 524_288, 524_288),
    ],
)
def test_it_asks_for_as_many_files_as_the_system_grants(system, soft, hard, expected):
    assert systems.files_to_ask_for(system, soft, hard) == expected


def under_a_limit(limit, code):
    program = f"import resource as r; r.setrlimit(r.RLIMIT_NOFILE, {limit}); {code}"
    return subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, timeout=60
    )


@needs_posix
def test_the_soft_limit_is_raised():
    code = "from app.serving.systems import *; print(raise_file_limit(SYSTEM), *r.getrlimit(r.RLIMIT_NOFILE))"
    assert under_a_limit((256, 900), code).stdout.split() == ["900"] * 3


@needs_posix
@pytest.mark.full
def test_too_few_files_get_one_plain_line(tmp_path):
    flags = [
        "serve",
        "--host=127.0.0.1",
        "--port=0",
        "--no-browser",
        "--no-sight",
        f"--database=sqlite:///{tmp_path}/a.db",
    ]
    run = under_a_limit((100, 100), f"import sys, app.cli; sys.argv[1:] = {flags}; app.cli.main()")
    (line,) = run.stderr.splitlines()
    assert "needs 128 open files, and may have 100" in line


@pytest.mark.parametrize(("address", "family"), [("127.0.0.1", socket.AF_INET), ("::1", socket.AF_INET6)])
def test_a_port_that_another_program_has_on_loopback_is_in_use(address, family):
    with socket.socket(family) as other:
        try:
            other.bind((address, 0))
        except OSError:
            pytest.skip(f"left out: this machine has no {address}")
        port = other.getsockname()[1]
        assert not answers_on_loopback(port)
        other.listen()
        assert answers_on_loopback(port)
        with pytest.raises(Failure, match=f"Port {port} is in use"):
            listen("0.0.0.0", port)


SLOW_TO_STOP = """
import sys, time
try:
    print("running", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(1)
    sys.exit(7)
"""


@needs_posix
@pytest.mark.full
def test_the_windows_launcher_lets_the_server_finish_after_ctrl_c():
    code = "import sys, _environment as e; sys.exit(e.wait_for([sys.executable, '-c', sys.argv[1]]))"
    command = [sys.executable, "-c", code, SLOW_TO_STOP]
    with subprocess.Popen(command, cwd=ROOT / "scripts", stdout=subprocess.PIPE, process_group=0) as launcher:
        with killed_if_silent(launcher):
            assert launcher.stdout.readline() == b"running\n"
        os.killpg(launcher.pid, signal.SIGINT)  # As a terminal does.
        assert launcher.wait(30) == 7
