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


@db.command()
def host(code: Annotated[str, Argument(help="The room's code.")], database: Database = None) -> None:
    """Print a one-time link that makes a browser this room's host, in place of the one that was."""
    import app.games  # noqa: F401 - a room cannot be read without its game
    from app.cli.serve import read_settings
    from app.rooms.clock import Clock
    from app.rooms.codes import read_code
    from app.rooms.errors import NotFound
    from app.rooms.snapshot import StoredRoom
    from app.rooms.tokens import PASS_MINUTES
    from app.store import copying
    from app.store.addresses import CannotOpen, parse_url

    settings = read_settings(database=database)
    try:
        stored = copying.stored_room(parse_url(settings.database), read_code(code))
    except CannotOpen as error:
        fail(str(error))
    except NotFound:
        stored = None
    if stored is None:
        fail("There is no room with that code. `whatsit db kept` lists those that are kept.")
    found = StoredRoom.model_validate_json(stored)
    base = settings.public_url or f"http://localhost:{settings.port}{settings.root_path}"
    say(f"With the server running, open this within {PASS_MINUTES} minutes:")
    say(f"{base}/r/{found.room.code}#pass={found.keyring.issue_host_pass(Clock().now())}")
