"""The requests and replies of the REST API, other than moves and views."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from app.engine.base import PlayerId
from app.engine.registry import AnyRecap, GameId
from app.engine.result import GameResult
from app.engine.room.state import Seat
from app.engine.room.views import OwnView, SharedView
from app.stage.physics import Frame

JoinId = Annotated[
    str | None,
    Field(
        min_length=16,
        max_length=200,
        description="Long, random and secret. Sent again with the same one, it gives the same seat and token.",
    ),
]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class NewRoom(Request):
    game: GameId
    options: dict[str, JsonValue] = Field(
        default={},
        max_length=20,
        description="House rules: any fields of `WasnDasOptions` or `LostFoundOptions`.",
    )
    password: str | None = Field(default=None, max_length=200, description="If the server has one.")


class RoomCreated(BaseModel):
    code: str
    host_token: str
    join_url: str
    table_url: str


class NewPlayer(Request):
    name: str = Field(max_length=1000, description="At most 24 characters, once spaces are tidied.")
    join_id: JoinId = None


class SeatTaken(BaseModel):
    id: PlayerId
    token: str


class NewPass(Request):
    player: PlayerId = Field(max_length=64)
    shared: bool = Field(
        default=False, description="Add a second phone, rather than move the seat to a new one."
    )


class Pass(BaseModel):
    seat_pass: str = Field(description="Works once, within 10 minutes.")
    url: str = Field(description="Opens the seat in a browser.")


class Claim(Request):
    seat_pass: str = Field(max_length=200)
    join_id: JoinId = None


class Presence(BaseModel):
    connected: list[str] = Field(
        description="The ids of the players who have a socket or a long poll open, and `host`."
    )


class RoomDocument(OwnView, SharedView):
    """A room, as one viewer may see it."""


class GameRecap(BaseModel):
    game: GameId
    number: int
    players: tuple[Seat, ...]
    result: GameResult
    recap: AnyRecap


class Ack(BaseModel):
    """On the socket: a move is on disk."""

    type: Literal["ack"] = "ack"
    move_id: str | None
    version: int
    fall: list[Frame] = Field(
        description="For the sender alone: how an upright scene fell, at 30 frames a second."
    )


class ItemCard(BaseModel):
    id: str
    name: str
    value: int
    looks: str


class Word(BaseModel):
    word: str
    kind: Literal["adjective", "noun", "unknown", "refused"]
    items: list[str] = Field(description="The Items that it fits, in the whole deck.")
    borderline: list[str] = Field(description="Those of `items` that people would argue about.")
    suggestions: list[str] = Field(description="Near words, where this one cannot be used as an adjective.")
