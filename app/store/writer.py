"""The one thread that writes. Moves that arrive during a commit share the next one, and its sync to disk."""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, bindparam, insert, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from app.store import schema
from app.store.database import first_line

T = TypeVar("T")
Job = Callable[[Connection], Any]

log = logging.getLogger("whatsit")


class Conflict(Exception):
    """Someone else got there first: the room has a newer version, or the row is already there."""


class StoreDown(Exception):
    """The database cannot be reached, is locked, or has no space."""


@dataclass(frozen=True, slots=True)
class Change:
    """One step of one room. It is written whole, if the room is still at version `seen`, or not at all."""

    code: str
    seen: int
    version: int
    snapshot: str
    wake_at: int | None
    changed_at: int
    moves: Sequence[dict[str, Any]]
    also: Sequence[Job] = ()


_SAVE_ROOM = update(schema.rooms).where(
    schema.rooms.c.code == bindparam("room"), schema.rooms.c.version == bindparam("seen")
)
_LOG_MOVE = insert(schema.moves)


def write_changes(connection: Connection, changes: Sequence[Change]) -> None:
    # In one order on every node, so that two batches cannot deadlock.
    rooms = [
        {
            "room": change.code,
            "seen": change.seen,
            "version": change.version,
            "snapshot": change.snapshot,
            "wake_at": change.wake_at,
            "changed_at": change.changed_at,
        }
        for change in sorted(changes, key=lambda change: change.code)
    ]
    if connection.execute(_SAVE_ROOM, rooms).rowcount != len(rooms):
        raise Conflict
    connection.execute(_LOG_MOVE, [move for change in changes for move in change.moves])
    for change in changes:
        for job in change.also:
            job(connection)


_Task = tuple[Change | Job, asyncio.Future[Any]]
_Outcome = tuple[asyncio.Future[Any], Any]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Task | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def commit(self, change: Change) -> asyncio.Future[None]:
        """Done once the change is on disk."""
        return self._submit(change)

    def run(self, job: Callable[[Connection], T]) -> asyncio.Future[T]:
        """Any other write, in a transaction of its own."""
        return self._submit(job)

    async def close(self) -> None:
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _submit(self, work: Change | Job) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        self._queue.put((work, future))
        return future

    def _work(self) -> None:
        closing = False
        while not closing:
            waiting = [self._queue.get()]
            waiting += [self._queue.get() for _ in range(self._queue.qsize())]
            closing = None in waiting
            tasks = [task for task in waiting if task]
            if changes := [(work, future) for work, future in tasks if isinstance(work, Change)]:
                self._loop.call_soon_threadsafe(_deliver, self._commit_together(changes))
            for work, future in tasks:
                if not isinstance(work, Change):
                    self._loop.call_soon_threadsafe(_deliver, [(future, self._attempt(work))])

    def _commit_together(self, tasks: Sequence[tuple[Change, asyncio.Future[Any]]]) -> list[_Outcome]:
        failure = self._attempt(lambda connection: write_changes(connection, [change for change, _ in tasks]))
        if failure is None or isinstance(failure, StoreDown) or len(tasks) == 1:
            return [(future, failure) for _, future in tasks]
        # One room's conflict must not fail the others.
        return [outcome for task in tasks for outcome in self._commit_together([task])]

    def _attempt(self, job: Job) -> Any:
        """The job's result, or the exception that its caller is to get."""
        try:
            with self._engine.begin() as connection:
                return job(connection)
        except IntegrityError:
            return Conflict()
        except SQLAlchemyError as error:
            log.error("Could not write to the database: %s", first_line(error))
            return StoreDown(first_line(error))
        except Exception as error:
            return error


def _deliver(outcomes: Sequence[_Outcome]) -> None:
    for future, outcome in outcomes:
        if future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
