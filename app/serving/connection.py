"""uvicorn's HTTP connection, which by itself would wait for ever for a client that stops sending or reading."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from starlette.requests import HTTPConnection
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.api.http.languages import catalogue, language_of
from app.api.http.problems import Problem
from app.engine.core.refusals import Refusal
from app.rooms.fanout.hub import server_full

SLOWEST_BODY = 1024
"""Bytes a second. At this rate a body never falls behind."""


class Connection(HttpToolsProtocol):
    def __init__(self, admits_socket: Callable[[], bool], **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._admits_socket = admits_socket
        self._on_time_at = self.loop.time()
        self._in_headers = True
        self._unsent = 0

    def seconds_behind(self) -> float:
        """For how long the client has kept the server waiting. Time that the server takes is not counted."""
        before, self._unsent = self._unsent, self.transport.get_write_buffer_size()
        if self._unsent != before or not (self._unsent or self._awaits_request()):
            self._on_time_at = self.loop.time()
            return 0
        return self.loop.time() - self._on_time_at

    def turn_away(self, status: HTTPStatus, refusal: Refusal) -> None:
        """Hangs up, with the reason unless the last request has had its answer."""
        if self.cycle:
            self.cycle.disconnected = True
        if self._unsent:  # Closing would wait for that to be read.
            self.transport.abort()
            return
        if self._in_headers or not self.cycle.response_started:
            self.transport.write(self._answer(status, refusal))
        self.transport.close()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._in_headers = True

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self._in_headers = self._should_upgrade() and self.parser.should_upgrade()

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._on_time_at = min(self.loop.time(), self._on_time_at + len(body) / SLOWEST_BODY)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._on_time_at = self.loop.time()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._on_time_at = self.loop.time()

    def handle_websocket_upgrade(self) -> None:
        if self._admits_socket():
            super().handle_websocket_upgrade()
        else:
            self.turn_away(HTTPStatus.TOO_MANY_REQUESTS, server_full())

    def _awaits_request(self) -> bool:
        if self.transport.is_closing() or self.flow.read_paused:
            return False
        if not self.cycle or self.cycle.response_complete:
            return True
        return self.cycle.more_body and not self.cycle.waiting_for_100_continue

    def _answer(self, status: HTTPStatus, refusal: Refusal) -> bytes:
        language = language_of(HTTPConnection({"type": "http", "headers": self.headers or []}))
        detail = refusal.detail(catalogue(language).gettext)
        problem = Problem(title=status.phrase, status=status, code=refusal.code, detail=detail)
        response = problem.response({"Connection": "close"})
        headers = [b"%b: %b" % header for header in response.raw_headers]
        return b"\r\n".join([f"HTTP/1.1 {status} {status.phrase}".encode(), *headers, b"", response.body])
