"""The door to the database: reads in worker threads, and writes through the one writer."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from app.store.database import first_line
from app.store.writer import StoreDown, Writer

T = TypeVar("T")

log = logging.getLogger("whatsit")


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name != "sqlite"
        """Other nodes write to this database too, so what is in memory may be behind."""
        self._writer = Writer(engine)
        self.commit = self._writer.commit
        self.write = self._writer.run
        self.close = self._writer.close

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await asyncio.to_thread(self._read, query)

    def _read(self, query: Callable[[Connection], T]) -> T:
        try:
            with self.engine.connect() as connection:
                return query(connection)
        except SQLAlchemyError as error:
            log.error("Could not read from the database: %s", first_line(error))
            raise StoreDown(first_line(error)) from None
