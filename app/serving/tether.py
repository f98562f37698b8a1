"""Runs a program for as long as its own standard input stays open: `python tether.py PROGRAM ARGUMENTS…`.

The system closes that pipe when the server ends, however it ends, so even a server that is killed leaves no tunnel.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress

import psutil

GRACE_SECONDS = 1


def end_offspring(pid: int) -> None:
    """A program on the PATH may be only a wrapper round the real one."""
    offspring: list[psutil.Process] = []
    with suppress(psutil.Error):
        offspring = psutil.Process(pid).children(recursive=True)
    for each in offspring:
        with suppress(psutil.Error):
            each.terminate()
    for each in psutil.wait_procs(offspring, GRACE_SECONDS)[1]:
        with suppress(psutil.Error):
            each.kill()


def main(command: list[str]) -> None:
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"It cannot be run: {error.strerror}")

    def end_with_it() -> None:
        status = program.wait()
        if not ending.is_set():
            os._exit(status if status >= 0 else 128 - status)

    ending = threading.Event()
    threading.Thread(target=end_with_it, daemon=True).start()
    sys.stdin.buffer.read()
    ending.set()
    end_offspring(os.getpid())


if __name__ == "__main__":
    main(sys.argv[1:])
