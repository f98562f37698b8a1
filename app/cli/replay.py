"""`whatsit replay`: plays an exported record through the engine again, and checks that it ends the same."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.output import fail, say


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record, as JSON.", metavar="FILE", readable=False)],
) -> None:
    """Print a game's record move by move, and check that replaying it ends the same."""
    from app.cli.transcript import BadRecord, read_record, transcript

    try:
        for line in transcript(read_record(file)):
            say(line)
    except BadRecord as error:
        fail(f"{file}: {error}")
