"""Opening a database, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, inspect, make_url, select
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from app.paths import MIGRATIONS

BUSY_SECONDS = 2
"""How long a write waits for a lock that another program holds, before the move is refused."""
MIGRATION_LOCK = 0x5748_4154


class CannotOpen(Exception):
    """The database cannot be used. The message is one plain line."""


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise CannotOpen("The database must be a URL, such as sqlite:///whatsit.db.") from None
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise CannotOpen(f"Whatsit keeps its games in SQLite or PostgreSQL, not in {url.get_backend_name()}.")
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise CannotOpen("Whatsit keeps every move on disk, so SQLite needs a file: sqlite:///whatsit.db.")
    return url


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "").expanduser().resolve() if url.get_backend_name() == "sqlite" else None


def first_line(error: BaseException) -> str:
    return (str(getattr(error, "orig", None) or error).strip().splitlines() or [type(error).__name__])[0]


@contextmanager
def open_database(text: str) -> Iterator[Engine]:
    """An engine on an up-to-date schema. A SQLite file is held against a second server meanwhile."""
    url = parse_url(text)
    file = sqlite_file(url)
    lock = FileLock(f"{file}.lock", blocking=False, thread_local=False) if file else None
    engine = None
    try:
        try:
            if file and lock:
                file.parent.mkdir(parents=True, exist_ok=True)
                lock.acquire()
            engine = connect(url)
            migrate(engine)
        except Timeout:
            raise CannotOpen(
                f"Another Whatsit is already using {file}. Stop it, or choose another --database."
            ) from None
        except ImportError:
            raise CannotOpen(
                "PostgreSQL needs the `postgres` extra, and a postgresql+psycopg:// URL."
            ) from None
        except (OSError, SQLAlchemyError) as error:
            raise CannotOpen(f"Cannot open the database {file or url}: {first_line(error)}") from None
        yield engine
    finally:
        if engine:
            engine.dispose()
        if lock:
            lock.release()


def connect(url: URL) -> Engine:
    # Errors are logged, so they must not quote the values in a statement: those hold secrets.
    if (file := sqlite_file(url)) is None:
        return create_engine(
            url, hide_parameters=True, pool_pre_ping=True, connect_args={"connect_timeout": 5}
        )
    engine = create_engine(
        url.set(database=str(file)), hide_parameters=True, connect_args={"timeout": BUSY_SECONDS}
    )

    @event.listens_for(engine, "connect")
    def make_durable(connection: Any, record: Any) -> None:
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def migrate(engine: Engine) -> None:
    """All or nothing, and once, even if several nodes start together. What is not ours is left untouched."""
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        config = alembic_config(connection)
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in known:
            raise CannotOpen("This database was made by a newer Whatsit. Upgrade Whatsit to open it.")
        if found is None and engine.dialect.name == "sqlite" and inspect(connection).get_table_names():
            raise CannotOpen(
                f"{engine.url.database} is another program's database. Choose another --database."
            )
        command.upgrade(config, "head")
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
