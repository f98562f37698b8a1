"""`whatsit db`: looking after the database."""

from typing import Annotated

from typer import Argument, Typer

from app.cli.backup import Database
from app.cli.output import fail, say

db = Typer(help="Look after the database.", no_args_is_help=True)


@db.command()
def copy(
    source: Annotated[str, Argument(metavar="FROM", help="The URL of a database that no server is using.")],
    target: Annotated[str, Argument(metavar="TO", help="The URL of an empty database.")],
) -> None:
    """Copy every room and deck, with the games in progress, from SQLite to PostgreSQL or back."""
    from app.store import copying
    from app.store.addresses import CannotOpen, name_of, parse_url

    try:
        contents = copying.copy(parse_url(source), parse_url(target))
    except CannotOpen as error:
        fail(str(error))
    say(f"Copied {contents} to {name_of(parse_url(target))}.")


@db.command()
def kept(database: Database = None) -> None:
    """List the rooms that are kept, for a host whose browser has forgotten a code."""
    from app.settings import default_database
    from app.store import copying
    from app.store.addresses import CannotOpen, parse_url

    try:
        rooms = copying.kept_rooms(parse_url(database or default_database()))
    except CannotOpen as error:
        fail(str(error))
    for line in [f"{code}  {name}" for code, name in sorted(rooms.items())] or ["No room is kept."]:
        say(line)
