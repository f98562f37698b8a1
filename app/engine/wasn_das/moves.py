"""The moves of Was'n das?"""

from typing import Annotated, Literal

from pydantic import Field

from app.engine.base import Frozen
from app.engine.box import Id, Placement
from app.engine.move import Move

StageView = Literal["flat", "upright"]
Scene = Annotated[tuple[Placement, ...], Field(max_length=13)]


class Draw(Move):
    """The sender draws the secret number, and the building begins."""

    type: Literal["draw"] = "draw"


class PassCard(Move):
    """The sender takes a new card before the draw, where the house rules allow it."""

    type: Literal["pass_card"] = "pass_card"


class Bet(Move):
    """A guesser lays a bet face down on the pile. It is final."""

    type: Literal["bet"] = "bet"
    number: int = Field(ge=1, le=6, strict=True)


class Done(Move):
    """The sender has finished the scene. The betting stays open."""

    type: Literal["done"] = "done"


class Reveal(Move):
    """The sender shows the number, the pile is turned, and the pawns move."""

    type: Literal["reveal"] = "reveal"


class Next(Move):
    """The sender or the host goes on after a reveal."""

    by = "player or host"
    type: Literal["next"] = "next"


class Newcomer(Frozen):
    """A thing that a tile brings in. On the virtual stage, its `name` or `id` picks one of the drawn ones."""

    name: str = Field(default="", max_length=40)
    id: Id | None = None
    wooden: bool = False
    red: bool = False


class Swap(Move):
    """Whoever turned a tile says which objects go out, and what comes in."""

    type: Literal["swap"] = "swap"
    remove: tuple[Id, ...] = Field(max_length=13)
    add: tuple[Newcomer, ...] = Field(max_length=13)


class ExtraRound(Move):
    """A tied leader agrees to one more round, or prefers to share the win."""

    type: Literal["extra_round"] = "extra_round"
    accept: bool


class CloseBets(Move):
    """The host closes the betting. Who has not bet stays put."""

    by = "host"
    type: Literal["close_bets"] = "close_bets"


class Void(Move):
    """The host voids the round: nobody moves, and it is played again with a fresh card."""

    by = "host"
    type: Literal["void"] = "void"


class SetView(Move):
    """The sender shows the stage from above (`flat`), or from the side, with gravity (`upright`)."""

    type: Literal["set_view"] = "set_view"
    view: StageView


class Place(Placement, Move):
    """The sender puts an object on the stage, or moves one that is there."""

    type: Literal["place"] = "place"
    layer: Literal["over", "under"] | None = Field(
        default=None,
        description="Without it, a new object goes on top, and one that is moved keeps its layer.",
    )


class Lift(Move):
    """The sender takes an object off the stage."""

    type: Literal["lift"] = "lift"
    object: Id


class SetScene(Move):
    """The sender replaces the whole scene, bottom layer first: to undo, or to clear the stage."""

    type: Literal["set_scene"] = "set_scene"
    scene: Scene
    view: StageView | None = None


class Settle(Move):
    """Where gravity left things. It is logged, so a replay needs no physics."""

    by = "server"
    type: Literal["settle"] = "settle"
    scene: Scene


class ShowPhoto(Move):
    """The sender has uploaded a photo of the real scene."""

    type: Literal["show_photo"] = "show_photo"
    photo: Id


StageMove = SetView | Place | Lift | SetScene
Sent = Draw | PassCard | Bet | Done | Reveal | Next | Swap | ExtraRound | CloseBets | Void | StageMove
Logged = Sent | Settle | ShowPhoto
