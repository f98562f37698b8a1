"""`whatsit simulate`: many games with no people, so that a host can weigh a house rule."""

import json
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, median
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from app.cli.output import fail, say

if TYPE_CHECKING:
    from app.cli.simulation import Tally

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
    from rich.console import Console
    from rich.progress import track

    from app.cli.simulation import Table, Tally
    from app.content.files import BadContent
    from app.engine.core.chance import Chance
    from app.engine.core.moves import Move
    from app.engine.core.refusals import Refusal
    from app.engine.core.values import SeatId
    from app.engine.registry import GAMES
    from app.engine.room.room import Room
    from app.games import PLUGINS

    if game not in GAMES:
        fail(f"There is no game “{game}”. The games are {', '.join(GAMES)}.")
    rules, house_rules = GAMES[game], _house_rules(option or [])
    report = PLUGINS[game].report
    if players > rules.seats:
        fail(f"{rules.title} seats at most {rules.seats} players.")
    if not 0 <= accuracy <= 1:
        fail("--accuracy is a number from 0 to 1.")
    if unknown := [key for key in house_rules if key not in rules.types.options.model_fields]:
        fail(
            f"There is no option “{unknown[0]}”. The options are {', '.join(rules.types.options.model_fields)}."
        )

    def next_move(room: Room, chance: Chance) -> tuple[SeatId, Move]:
        people = report.people
        return people(room.state, table.box, accuracy, chance) if people else table.bots(room, chance)

    tally, console = Tally(), Console(stderr=True)
    try:
        table = Table(PLUGINS[game].box_maker.load())
        seats = [None if report.people else level] * players
        room = table.lobby(game, {**report.simulated_options, **house_rules}, seats)
        for number in track(
            range(games), "Playing", console=console, transient=True, disable=not console.is_terminal
        ):
            tally.add(table.play(room, f"{seed}/{number}", next_move), table.box)
    except (Refusal, BadContent) as error:
        fail(str(error))

    say(f"{rules.title}, games: {games:,}, players: {players}, seed: {seed}")
    say(f"House rules: {' '.join(option or ['none'])}")
    say(report.simulated.format(level=level, accuracy=accuracy))
    for line in _figures(tally):
        say(line)


def _house_rules(pairs: Sequence[str]) -> dict[str, Any]:
    """A value is JSON if it can be (6, true, null), and otherwise text."""
    options: dict[str, Any] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            fail(f"Write an option as KEY=VALUE, not “{pair}”.")
        try:
            options[key] = json.loads(value)
        except (ValueError, RecursionError):
            options[key] = value
    return options


def _figures(tally: "Tally") -> Iterator[str]:
    rounds, games = tally.rounds, len(tally.rounds)
    yield ""
    yield f"Rounds: mean {fmean(rounds):.1f}, median {median(rounds):g}, from {min(rounds)} to {max(rounds)}"
    yield ""
    yield "How they ended"
    for ending, count in tally.endings.most_common():
        yield f"  {ending:<20}{count / games:7.1%}"
    yield ""
    yield "Wins by seat, in playing order (a shared win is split)"
    for seat, wins in tally.wins.items():
        yield f"  {f'seat {seat}':<20}{wins / games:7.1%}"
    yield ""
    yield f"By chance alone, a share can be off by up to {98 / sqrt(games):.1f} points (19 times in 20)."
