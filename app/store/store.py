"""The door to the database: reads in worker threads, and writes through the one writer."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from app.store import erasing
from app.store.addresses import first_line
from app.store.channel import Channel
from app.store.writer import PATIENCE, StoreDown, Writer

T = TypeVar("T")

READERS = 4

log = logging.getLogger("whatsit")


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name != "sqlite"
        """Other nodes write to this database too, so what is in memory may be behind."""
        self.channel = Channel(engine) if self.shared else None
        # A read is one statement, and a transaction round it would cost two more round trips.
        self._reading = engine.execution_options(isolation_level="AUTOCOMMIT") if self.shared else engine
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = Writer(engine, self.channel)
        self.commit = self._writer.commit
        self.write = self._writer.run
        self._read_failed_at = -math.inf
        self._scrubbing = asyncio.Lock()
        self._erased = self._scrubbed = 0

    async def read(self, query: Callable[[Connection], T]) -> T:
        try:
            async with asyncio.timeout(PATIENCE):
                return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, query)
        except TimeoutError:
            self._read_failed_at = time.monotonic()
            raise StoreDown("the database is too slow") from None

    async def erase(self, job: Callable[[Connection], T]) -> T:
        """A write that leaves no trace in SQLite's files of what it, or an earlier one, removed or overwrote."""
        if self.shared:
            return await self.write(job)
        try:
            result = await self.write(partial(erasing.remove, job))
        except StoreDown:
            with suppress(*erasing.FAILURES):
                await self.write(erasing.spend_spare)
            result = await self.write(partial(erasing.remove, job))
        finally:
            self._erased += 1
        await self.scrub()
        return result

    async def scrub(self) -> None:
        """Finish what `erase` has begun. Its write stands even if this fails, so the sweeper tries again."""
        async with self._scrubbing:
            if (erased := self._erased) == self._scrubbed:
                return
            try:
                while await self.write(erasing.shrink):
                    pass
                await self.write(erasing.keep_spare)
                await self.write(erasing.rewrite)
                self._scrubbed = erased
            except erasing.FAILURES as error:
                log.warning("What was deleted may still be in the database's files: %s", first_line(error))

    def in_trouble(self) -> bool:
        """Whether the database is to blame for a long wait that ends now."""
        return self._writer.in_trouble() or time.monotonic() - self._read_failed_at < PATIENCE

    async def close(self) -> None:
        await self._writer.close()
        await asyncio.to_thread(self._readers.shutdown, cancel_futures=True)

    def _read(self, query: Callable[[Connection], T]) -> T:
        try:
            with self._reading.connect() as connection:
                return query(connection)
        except SQLAlchemyError as error:
            log.error("Could not read from the database: %s", first_line(error))
            raise StoreDown(first_line(error)) from None
