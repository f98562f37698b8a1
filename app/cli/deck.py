"""`whatsit deck check`: reads a file of own cards as an upload would, and stores nothing."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.output import fail, say

deck = typer.Typer(help="Work with files of your own cards.", no_args_is_help=True)


@deck.command()
def check(
    file: Annotated[
        Path, typer.Argument(help="CSV, TSV, XLSX, ODS or JSON.", metavar="FILE", readable=False)
    ],
) -> None:
    """Print the cards in a file, and every error and warning. With an error, the exit status is 1."""
    from app.decks.formats import MAX_FILE_BYTES, read_deck

    try:
        with file.open("rb") as stream:
            reading = read_deck(stream.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    if reading.name:
        say(f"Name: {reading.name}")
    for card in reading.cards:
        say(f"{card.title}: {' | '.join(card.propositions)}")
    for kind, notices in (("warning", reading.warnings), ("error", reading.errors)):
        for notice in notices:
            say(f"{kind}: {notice.text}", error=True)
    if reading.errors:
        fail(f"{file} cannot be used yet: {_counted(len(reading.errors), 'error')}.")
    say(f"{_counted(len(reading.cards), 'card')}, ready to play.")


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
