"""`whatsit simulate`: many games with no people, so that a host can weigh a house rule."""

from typing import Annotated, Literal

import typer

from app.cli.output import say

MAX_GAMES = 100_000


def simulate(
    game: Annotated[str, typer.Argument(help="The game's id, as in the API.", metavar="GAME")],
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many games to play.")] = 200,
    players: Annotated[int, typer.Option(min=1, max=36, help="How many seats.")] = 4,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    level: Annotated[Literal["easy", "hard"], typer.Option(help="Of the bots, where bots play.")] = "hard",
    accuracy: Annotated[
        float, typer.Option(min=0, max=1, help="The chance of a right guess, where people are modelled.")
    ] = 0.6,
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A house rule. Can be given several times.")
    ] = None,
) -> None:
    """Play many games without people, and show their length, how they ended and the wins by seat."""
    from app.cli.simulation import simulated

    for line in simulated(game, games, players, seed, level, accuracy, option or []):
        say(line)
