"""Ridding SQLite's files of what was deleted.

`secure_delete` misses the copies that SQLite leaves behind when it moves rows between pages. Only VACUUM removes
those, and it holds every move up. So a large file is only marked, by its `user_version`, for the next start.
"""

import shutil
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from app.store.writer import StoreDown

T = TypeVar("T")

MAX_REWRITTEN_BYTES = 50 * 2**20
SPARE_BYTES = 8 * 2**20
FAILURES = (StoreDown, SQLAlchemyError, sqlite3.Error, OSError)


def remove(job: Callable[[Connection], T], connection: Connection) -> T:
    """Zeroing the freed pages would take as much space in the log as they have. `shrink` disposes of them."""
    connection.exec_driver_sql("PRAGMA secure_delete = FAST")
    try:
        result = job(connection)
        connection.exec_driver_sql("PRAGMA user_version = 1")
        return result
    finally:
        connection.exec_driver_sql("PRAGMA secure_delete = ON")


def shrink(connection: Connection) -> bool:
    """By 2 MB, so that moves get their turn and the log stays short. True if there is more to do."""
    before = _pragma(connection, "freelist_count")
    _run(connection, "PRAGMA incremental_vacuum(500)")
    return 0 < _pragma(connection, "freelist_count") < before


def rewrite(connection: Connection, *, any_size: bool = False) -> None:
    due = _pragma(connection, "user_version") or not _pragma(connection, "auto_vacuum")
    size = _pragma(connection, "page_count") * _pragma(connection, "page_size")
    if due and (any_size or size <= MAX_REWRITTEN_BYTES):
        _run(connection, "PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA user_version = 0")


def empty_log(connection: Connection) -> None:
    if _pragma(connection, "wal_checkpoint(TRUNCATE)"):
        raise StoreDown("another program is using the database")


def spare_of(connection: Connection) -> Path:
    """Space that is set aside, since deleting takes some before it gives any."""
    return Path(f"{connection.engine.url.database}-spare")


def spend_spare(connection: Connection) -> None:
    spare_of(connection).unlink(missing_ok=True)
    empty_log(connection)


def keep_spare(connection: Connection) -> None:
    """Half of what is free is left for play."""
    spare = spare_of(connection)
    spare.touch(mode=0o600)
    with spare.open("ab") as file:
        file.write(bytes(max(0, min(SPARE_BYTES - file.tell(), shutil.disk_usage(spare).free // 2))))


def _run(connection: Connection, script: str) -> None:
    """SQLAlchemy would stop `incremental_vacuum` after one page."""
    try:
        cast(sqlite3.Connection, connection.connection.driver_connection).executescript(script)
    finally:
        empty_log(connection)


def _pragma(connection: Connection, name: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())
