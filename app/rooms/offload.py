"""The one place where heavy work leaves the event loop.

It goes to a process, because a thread that runs Python takes turns with every room's moves. A process does one job at
a time, which bounds its memory. The function must be importable, and its arguments and result must pickle. Pickling
takes the server's own time, so pass bytes and text rather than thousands of objects.
"""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from types import SimpleNamespace
from typing import Any, TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

from app.engine.core.refusals import Refusal
from app.engine.core.text import _
from app.rooms import memory
from app.rooms.errors import Unavailable, server_busy

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PATIENCE = 60
"""Seconds that a photo, a deck or a recap may wait for its turn."""
LONGEST_JOB = 120
"""Seconds, after which a process is taken to hang."""

log = logging.getLogger("whatsit")
_spawn = multiprocessing.get_context("spawn")


class Lane:
    """A queue of jobs for one process, which starts when it is needed, and ends when it has been idle."""

    def __init__(self, patience: float, idle_seconds: float) -> None:
        self._patience = patience
        self._idle_seconds = idle_seconds
        self._queue = ThreadPoolExecutor(1, "offload")
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._retirement: asyncio.TimerHandle | None = None

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The function's result or exception. A job whose turn does not come in time is refused."""
        loop = asyncio.get_running_loop()
        job = self._queue.submit(self._hand_over, function, arguments)
        giving_up = loop.call_later(self._patience, job.cancel)
        try:
            return cast(T, await asyncio.wrap_future(job))
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise server_busy() from None
        finally:
            giving_up.cancel()
            if self._retirement:
                self._retirement.cancel()
            self._retirement = loop.call_later(self._idle_seconds, self._queue.submit, self._retire)

    def stop(self) -> None:
        """Without waiting for the job in hand. The next job starts a new process."""
        if worker := self._worker:
            worker[0].kill()

    def _hand_over(self, function: Callable[..., object], arguments: tuple[object, ...]) -> object:
        try:
            pipe = self._pipe()
            _send(pipe, (function, arguments))
            if not pipe.poll(LONGEST_JOB):
                raise TimeoutError
            result, error = pipe.recv()
        except (EOFError, OSError, MemoryError) as fault:
            result, error = None, fault
        except Exception:
            self._retire()  # It may have been sent half a job.
            raise
        else:
            if error is None:
                return result
            if not isinstance(error, MemoryError):
                raise error
        log.warning("A helper process could not finish its job: %r", error)
        self._retire()
        raise Unavailable(
            "out_of_resources",
            _("The server ran out of memory or time for that. Try again, or try something smaller."),
        )

    def _pipe(self) -> Connection:
        if self._worker is None or not self._worker[0].is_alive():
            self._retire()
            ours, theirs = _spawn.Pipe()
            process = _spawn.Process(target=_work, args=[theirs], daemon=True)
            with theirs:
                process.start()
            self._worker = process, ours
        return self._worker[1]

    def _retire(self) -> None:
        if self._worker:
            (process, pipe), self._worker = self._worker, None
            process.kill()
            process.join()
            pipe.close()


_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


@asynccontextmanager
async def turn(queue: str) -> AsyncIterator[None]:
    """Held while a job's input is loaded and worked on, so that those who wait in that queue hold nothing large."""
    lock = _turns.setdefault(queue, asyncio.Lock())
    try:
        async with asyncio.timeout(PATIENCE):
            await lock.acquire()
    except TimeoutError:
        raise server_busy() from None
    try:
        yield
    finally:
        lock.release()


_BULK = Lane(PATIENCE, idle_seconds=60)
_MOVES = Lane(patience=10, idle_seconds=900)
_BOTS = Lane(patience=600, idle_seconds=900)

run = _BULK.run
"""For photos, decks and recaps."""
run_for_move = _MOVES.run
"""For the short jobs that a move waits for, which must not queue behind those."""
run_for_bots = _BOTS.run
"""For what only bots wait for. The caller says for how long."""


def stop() -> None:
    for lane in (_BULK, _MOVES, _BOTS):
        lane.stop()


def _send(pipe: Connection, job: object) -> None:
    """In pieces, with an empty one at the end. `pipe.send` would stop every thread while it copied a photo."""
    pickle.dump(job, SimpleNamespace(write=pipe.send_bytes))
    pipe.send_bytes(b"")


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A terminal sends Ctrl-C here too.
    memory.share_heaps()
    memory.cap_this_process()
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    _give_way()
    try:
        while True:
            pipe.send(_outcome(pipe))
    except (EOFError, OSError):
        return


def _outcome(pipe: Connection) -> tuple[Any, Exception | None]:
    function, arguments = pickle.loads(b"".join(iter(pipe.recv_bytes, b"")))
    try:
        return function(*arguments), None
    except Exception as error:
        if not isinstance(error, Refusal):
            error.add_note(traceback.format_exc())  # A traceback does not pickle.
        return None, error


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        wait([server.sentinel])
        os._exit(0)


def _give_way() -> None:
    """Only a little, or a machine that is busy with something else would never finish a job."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
