"""`whatsit db`: looking after the database."""

from typing import Annotated

from typer import Argument, Typer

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
