"""The `whatsit` command. Each subcommand imports what is heavy only when it runs."""

import sys

import typer

from app.cli.backup import backup, restore
from app.cli.db import db
from app.cli.deck import deck
from app.cli.replay import replay
from app.cli.scenes import scenes
from app.cli.serve import serve
from app.cli.simulate import simulate

cli = typer.Typer(
    help="Party games from the lost-property office.", add_completion=False, pretty_exceptions_enable=False
)
cli.command()(serve)
cli.command()(replay)
cli.command()(simulate)
cli.command()(backup)
cli.command()(restore)
cli.add_typer(db, name="db")
cli.add_typer(deck, name="deck")
cli.add_typer(scenes, name="scenes")


def main() -> None:
    """Without a command, it serves."""
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    cli(arguments, prog_name="whatsit")
