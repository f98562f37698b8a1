"""Several worker processes: started together, replaced if they die, and stopped together.

uvicorn's supervisor would not do. It runs only uvicorn's own `Server`, which neither answers long polls when it stops
nor counts its files. Its workers outlive a parent that is killed, and it waits for ever for one that will not stop.
"""

import logging
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from app.failure import Failure
from app.rooms.fanout.sharing import Sharing

STOP_SECONDS = 10
RESTART_SECONDS = 1

Ready = Callable[[Callable[[Sharing], None]], None]
"""Called once the server answers, with the way to tell it of the shared link, from any thread."""

log = logging.getLogger("whatsit")
_spawn = multiprocessing.get_context("spawn")


class Parent:
    """A worker's end of a pipe. The other end closes when the parent stops, however it stops."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def report_ready(self) -> None:
        with suppress(OSError):
            self._pipe.send_bytes(b"ready")

    def follow(self, share: Callable[[Sharing], None], stop: Callable[[], None]) -> None:
        def watch() -> None:
            with suppress(EOFError, OSError):
                while True:
                    share(self._pipe.recv())
            stop()

        threading.Thread(target=watch, daemon=True).start()


class _Worker:
    def __init__(self, work: Callable[[Parent], None]) -> None:
        self.pipe, theirs = _spawn.Pipe()
        self.process = _spawn.Process(target=work, args=[Parent(theirs)])
        # A terminal sends Ctrl-C to the workers too. They inherit this, so one that is still loading stays quiet.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()

    def tell(self, sharing: Sharing) -> None:
        with suppress(OSError):
            self.pipe.send(sharing)


def supervise(count: int, work: Callable[[Parent], None], ready: Ready) -> None:
    """Runs until KeyboardInterrupt."""
    workers: list[_Worker] = []
    latest: Sharing | None = None
    telling = threading.Lock()

    def share(sharing: Sharing) -> None:
        nonlocal latest
        with telling:
            latest = sharing
            for worker in workers:
                worker.tell(sharing)

    try:
        workers.extend(_Worker(work) for _ in range(count))
        try:
            for worker in workers:
                worker.pipe.recv_bytes()
        except EOFError:
            raise Failure("A worker could not start. The lines above say why.") from None
        ready(share)
        while True:
            wait([worker.process.sentinel for worker in workers])
            time.sleep(RESTART_SECONDS)
            for index, worker in enumerate(workers):
                if not worker.process.is_alive():
                    log.warning("Worker %s has stopped, so another takes its place", worker.process.pid)
                    with telling:
                        worker.pipe.close()
                        workers[index] = _Worker(work)
                        if latest:
                            workers[index].tell(latest)
    finally:
        _stop(workers)


def _stop(workers: list[_Worker]) -> None:
    deadline = time.monotonic() + STOP_SECONDS
    try:
        for worker in workers:
            worker.pipe.close()
        for worker in workers:
            worker.process.join(max(deadline - time.monotonic(), 0))
    finally:
        for worker in workers:
            worker.process.kill()
