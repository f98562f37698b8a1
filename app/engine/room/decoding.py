"""Which move a piece of JSON is. The room's game decides, so two games may each have a move of the same name."""

from functools import cache
from typing import Annotated, Any

from pydantic import Discriminator, TypeAdapter

from app.engine.core.moves import Move
from app.engine.registry import GAMES, union
from app.engine.room import moves


def moves_of(game: str, *, logged: bool = False) -> tuple[type[Move], ...]:
    """Every move that a client may send to a room of this game, or that its record may hold."""
    rules = GAMES[game]
    in_the_lobby = (move for component in rules.components for move in component.moves)
    everything = (*rules.types.moves, *moves.ALL, *in_the_lobby)
    return tuple(move for move in everything if logged or (move.sendable and move.by != "server"))


def any_move(*, logged: bool = False) -> Any:
    """The union of all games' moves, to describe them with."""
    kinds = list(dict.fromkeys(move for game in GAMES for move in moves_of(game, logged=logged)))
    names = {move.model_fields["type"].default for move in kinds}
    return Annotated[union(kinds), Discriminator("type")] if len(names) == len(kinds) else union(kinds)


def decode_move(game: str, sent: object, *, logged: bool = False) -> Move:
    """Raises a `ValidationError`. A move that only another game has is decoded too, for the rules to refuse."""
    name = sent.get("type") if isinstance(sent, dict) else None
    if isinstance(name, str) and name not in _names(game, logged):
        game = next((other for other in GAMES if name in _names(other, logged)), game)
    return _decoder(game, logged).validate_python(sent)


@cache
def _names(game: str, logged: bool) -> frozenset[str]:
    return frozenset(move.model_fields["type"].default for move in moves_of(game, logged=logged))


@cache
def _decoder(game: str, logged: bool) -> TypeAdapter[Move]:
    return TypeAdapter(Annotated[union(moves_of(game, logged=logged)), Discriminator("type")])  # type: ignore[arg-type]
