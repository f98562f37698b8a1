"""Where a database is, and how to say so without giving its password away."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from app.failure import Failure
from app.settings import default_database

_DRIVERS = {"sqlite": "sqlite", "postgresql": "postgresql+psycopg", "postgres": "postgresql+psycopg"}


def parse_url(text: str | None) -> URL:
    """With none, the database in the user's data folder."""
    text = default_database() if text is None else text
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise Failure("The database must be a URL, such as sqlite:///whatsit.db.") from None
    backend = url.get_backend_name()
    if backend not in _DRIVERS:
        raise Failure(f"Whatsit keeps its games in SQLite or PostgreSQL, not in {backend}.")
    if backend == "sqlite" and (url.database in (None, "", ":memory:") or url.host or url.username):
        raise Failure("Whatsit keeps every move on disk, so SQLite needs a file: sqlite:///whatsit.db.")
    if backend != "sqlite" and url.password and text.count("@") > 1:
        # Half the password would pass for the host's name, and be quoted in errors.
        raise Failure("The database's URL has more than one @. In a name or a password, write it as %40.")
    return url.set(drivername=_DRIVERS[backend])


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "").expanduser().resolve() if url.get_backend_name() == "sqlite" else None


def file_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def name_of(url: URL) -> str:
    return str(sqlite_file(url) or url.set(query={}).render_as_string(hide_password=True))


def first_line(error: BaseException) -> str:
    line = (str(getattr(error, "orig", None) or error).strip().splitlines() or [type(error).__name__])[0]
    return line.partition(" with text '")[0]  # SQLite quotes a value that it cannot decode, secrets and all.


@contextmanager
def explaining(attempt: str) -> Iterator[None]:
    """Turn what the disk or the database reports into one line: "Cannot <attempt>: <why>"."""
    try:
        yield
    except (OSError, SQLAlchemyError) as error:
        raise Failure(f"Cannot {attempt}: {getattr(error, 'strerror', None) or first_line(error)}") from None
