"""A live connection to a room: news goes out, and moves come in. Scripts and pages differ only in the news."""

import asyncio
import json
import logging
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
from app.api.visit import Visit, visit
from app.engine.base import _
from app.engine.move import Move
from app.engine.room.moves import SentMove
from app.rooms.errors import Unauthorised
from app.rooms.moment import Moment, now
from app.store.writer import StoreDown

HELLO_SECONDS = 10
_PING = re.compile(rb'\s*\{\s*"type"\s*:\s*"ping"\s*\}\s*')
_MOVE: TypeAdapter[Move] = TypeAdapter(SentMove)

News = Callable[[Moment], str | None]
"""The frame that brings one viewer up to date, or None if they are."""

log = logging.getLogger("whatsit")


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
    sent, own, own_json = 0, None, ""

    def news(moment: Moment) -> str | None:
        nonlocal sent, own, own_json
        if moment.room.version == sent:
            return None
        sent, earlier = moment.room.version, own
        own = moment.own(visitor.actor, earlier)
        if own is not earlier:
            own_json = own.to_json()
        return moment.document_with(own_json)

    return news


async def converse(socket: WebSocket, greet: Callable[[], Awaitable[tuple[Visit, News]]]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            visitor, news = await greet()
            with visitor.rooms.hub.watch(visitor.code, visitor.actor) as changed:
                telling = asyncio.create_task(_tell(socket, visitor, news, changed))
                try:
                    while True:
                        reply = await answer(visitor, await _receive(socket))
                        await asyncio.sleep(0)  # So that it leaves in one packet with the news of the move.
                        await _send(socket, reply)
                finally:
                    telling.cancel()
        except EXPECTED as error:
            await _turn_away(socket, error)


async def answer(visitor: Visit, frame: bytes) -> str:
    """An acknowledgement, once the move is on disk, or a problem document."""
    if _PING.fullmatch(frame):
        return f'{{"type":"pong","now":{now()}}}'
    try:
        check_depth(frame)
        move = _MOVE.validate_json(frame)
        moment, fall = await visitor.move(move)
    except EXPECTED as error:
        return problem_for(error, visitor.connection, _move_id(frame)).model_dump_json()
    return Ack(move_id=move.move_id, version=moment.room.version, fall=fall).model_dump_json()


async def _tell(socket: WebSocket, visitor: Visit, news: News, changed: asyncio.Event) -> None:
    """A send to a viewer who does not read blocks only this task, and no frames pile up behind it."""
    with suppress(WebSocketDisconnect):
        while True:
            changed.clear()
            try:
                frame = news(await visitor.latest())
            except StoreDown:
                await asyncio.sleep(1)
                continue
            except EXPECTED as error:
                return await _turn_away(socket, error)
            except Exception:
                log.exception("Room %s could not be shown", visitor.code)
                # Better a reconnection than a screen that silently stands still.
                return await socket.close(1011)
            if frame:
                await _send(socket, frame)
            del frame  # Or every waiting seat would hold on to one.
            await changed.wait()


async def _turn_away(socket: WebSocket, error: Exception) -> None:
    problem = problem_for(error, socket)
    await _send(socket, problem.model_dump_json())
    with suppress(RuntimeError):
        await socket.close(4000 + problem.status)


async def _send(socket: WebSocket, frame: str) -> None:
    try:
        await socket.send({"type": "websocket.send", "text": frame})
    except RuntimeError:  # The other task has closed the socket.
        raise WebSocketDisconnect from None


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
