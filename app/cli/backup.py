"""`whatsit backup` and `whatsit restore`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from app.cli.output import fail, say

File = Annotated[str, Argument(metavar="FILE", help="The backup, which is a SQLite file.")]
Database = Annotated[
    str | None,
    Option(
        metavar="URL",
        envvar="WHATSIT_DATABASE",
        help="A SQLAlchemy URL.",
        show_default="SQLite, in your data folder",
    ),
]


def backup(
    file: File,
    database: Database = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Write over FILE if it exists.")] = False,
) -> None:
    """Save every room and deck to one file. The server may keep running."""
    from app.settings import default_database
    from app.store import copying
    from app.store.addresses import CannotOpen, parse_url

    try:
        contents = copying.back_up(
            parse_url(database or default_database()), _path(file), overwrite=overwrite
        )
    except CannotOpen as error:
        fail(str(error))
    say(f"Saved {contents} to {file}.")


def restore(
    file: File,
    database: Database = None,
    replace: Annotated[
        bool, Option("--replace", help="Set an existing SQLite database aside. PostgreSQL must be empty.")
    ] = False,
) -> None:
    """Bring back the rooms and decks of a backup. Stop the server first."""
    from app.settings import default_database
    from app.store import copying
    from app.store.addresses import CannotOpen, name_of, parse_url

    try:
        url = parse_url(database or default_database())
        contents, aside = copying.restore(_path(file), url, replace=replace)
    except CannotOpen as error:
        fail(str(error))
    say(f"Restored {contents} to {name_of(url)}.")
    if aside:
        say(f"The database that was there is kept as {aside}.")


def _path(file: str) -> Path:
    if "://" in file:
        fail("FILE is the backup's path. The database's URL goes after --database.")
    return Path(file).expanduser()
