"""For those who start other programs: a port to give them, and a way to wait for them."""

import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from subprocess import Popen
from typing import Any, TypeVar

T = TypeVar("T")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def eventually(check: Callable[[], T], seconds: float = 30) -> T:
    """What `check` returns, once that is true. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


@contextmanager
def killed_if_silent(process: Popen[Any], seconds: float = 60) -> Iterator[None]:
    """A deadline for reading what a process prints, since a pipe has none."""
    timer = threading.Timer(seconds, process.kill)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def time_limit(seconds: float = 120) -> Callable[[], bool]:
    """For the condition of a loop that chance or a bug could keep going: true until it raises."""
    end = time.monotonic() + seconds

    def in_time() -> bool:
        assert time.monotonic() < end, "It never happened."
        return True

    return in_time
