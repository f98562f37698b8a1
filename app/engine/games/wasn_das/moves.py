"""The moves of Was'n das?"""

from typing import Literal

from pydantic import Field

from app.engine.components.scenes.bets import Bet
from app.engine.components.scenes.sight import Look
from app.engine.components.stage.moves import Done, Settle, ShowPhoto, StageMove
from app.engine.core.moves import Move
from app.engine.core.values import Frozen, Id


class Draw(Move):
    """The sender draws the secret number, and the building begins."""

    type: Literal["draw"] = "draw"


class PassCard(Move):
    """The sender takes a new card before the draw, where the house rules allow it."""

    type: Literal["pass_card"] = "pass_card"


class Reveal(Move):
    """The sender shows the number, the pile is turned, and the pawns move."""

    type: Literal["reveal"] = "reveal"


class Next(Move):
    """The sender or the host goes on after a reveal."""

    by = "player or host"
    type: Literal["next"] = "next"


class Hurry(Move):
    """The sender or the host takes every screen to the end of a reveal."""

    by = "player or host"
    type: Literal["hurry"] = "hurry"


class Newcomer(Frozen):
    """A thing that a tile brings in. On the virtual stage, its `name` or `id` picks one of the drawn ones."""

    name: str = Field(default="", max_length=40)
    id: Id | None = None
    wooden: bool = False
    red: bool = False


class Swap(Move):
    """Whoever turned a tile says which objects go out, and what comes in."""

    type: Literal["swap"] = "swap"
    remove: tuple[Id, ...] = Field(max_length=13, examples=[["pebble"]])
    add: tuple[Newcomer, ...] = Field(max_length=13, examples=[[{"name": "Mug"}]])


class ExtraRound(Move):
    """A tied leader agrees to one more round, or prefers to share the win."""

    type: Literal["extra_round"] = "extra_round"
    accept: bool = Field(examples=[True])


class CloseBets(Move):
    """The host closes the betting. Who has not bet stays put."""

    by = "host"
    type: Literal["close_bets"] = "close_bets"


class Void(Move):
    """The host voids the round: nobody moves, and it is played again with a fresh card."""

    by = "host"
    type: Literal["void"] = "void"


Sent = Draw | PassCard | Bet | Done | Reveal | Next | Swap | ExtraRound | CloseBets | Void | StageMove | Hurry
AnyMove = Sent | Settle | ShowPhoto | Look
