"""A live connection to a room: news goes out, and moves come in. Scripts and pages differ only in the news."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from starlette.routing import Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.guard import check_depth
from app.api.models import Ack
from app.api.problems import EXPECTED, problem_for
from app.api.teller import News, Teller, turn_away
from app.api.visit import Visit, visit
from app.engine.base import _, unchecked
from app.engine.move import Move
from app.engine.room.moves import SentMove
from app.rooms.encoding import to_json
from app.rooms.errors import Unauthorised
from app.rooms.moment import Moment, closing, now

HELLO_SECONDS = 10
_PING = re.compile(rb'\s*\{\s*"type"\s*:\s*"ping"\s*\}\s*')
_MOVE: TypeAdapter[Move] = TypeAdapter(SentMove)
_ack = unchecked(Ack)


class Sockets:
    """Routes sockets ahead of FastAPI, whose layers would stay in memory for as long as each seat is connected."""

    def __init__(self, app: ASGIApp, routes: Mapping[str, Callable[[WebSocket], Awaitable[None]]]) -> None:
        self._app = app
        self._router = Router([WebSocketRoute(path, endpoint) for path, endpoint in routes.items()])

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (self._router if scope["type"] == "websocket" else self._app)(scope, receive, send)


class Hello(BaseModel):
    token: str | None = Field(default=None, max_length=200)


async def room_socket(socket: WebSocket) -> None:
    async def greet() -> tuple[Visit, News]:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = Hello.model_validate_json(await _receive(socket))
        except (TimeoutError, ValidationError):
            message = _("The first frame must be a JSON object with your `token`, or an empty one to watch.")
            raise Unauthorised("no_hello", message) from None
        visitor = await visit(socket, socket.path_params["code"], hello.token)
        return visitor, _documents(visitor)

    await converse(socket, greet)


def _documents(visitor: Visit) -> News:
    sent, own, own_half = 0, None, b""

    def news(moment: Moment) -> bytes | None:
        nonlocal sent, own, own_half
        if moment.room.version == sent:
            return None
        sent, earlier = moment.room.version, own
        own = moment.own(visitor.actor, earlier)
        if own is not earlier:
            own_half = closing(own)
        return moment.opening + own_half

    return news


async def converse(socket: WebSocket, greet: Callable[[], Awaitable[tuple[Visit, News]]]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            visitor, news = await greet()
            # In a task of its own, so that a move does not travel through the layers that led here.
            await asyncio.create_task(_listen(socket, visitor, Teller(socket, visitor, news)))
        except EXPECTED as error:
            await turn_away(socket, error)


async def _listen(socket: WebSocket, visitor: Visit, teller: Teller) -> None:
    with visitor.rooms.hub.watch(visitor.code, visitor.actor, teller.wake):
        try:
            teller.wake()
            while True:
                await teller.reply(answer(visitor, await _receive(socket)))
        finally:
            teller.stop()


async def answer(visitor: Visit, frame: bytes) -> bytes:
    """An acknowledgement, once the move is on disk, or a problem document.

    Frames that need no disk give up their turn too, or a flood of them would hold up every room.
    """
    if _PING.fullmatch(frame):
        await asyncio.sleep(0)
        return b'{"type":"pong","now":%d}' % now()
    try:
        check_depth(frame)
        move = _MOVE.validate_json(frame)
        moment, fall = await visitor.move(move)
    except EXPECTED as error:
        await asyncio.sleep(0)
        return problem_for(error, visitor.connection, _move_id(frame)).model_dump_json().encode()
    return to_json(_ack(type="ack", move_id=move.move_id, version=moment.room.version, fall=fall))


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return bytes(message.get("bytes") or (message.get("text") or "").encode())


def _move_id(frame: bytes) -> str | None:
    """Even a malformed move is answered by its id, if it has one."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        move_id = json.loads(frame)["move_id"]
        return move_id[:128] if isinstance(move_id, str) and move_id.isascii() else None
    return None
