"""What nodes tell each other, over PostgreSQL's NOTIFY. A node that is not listening misses it for good."""

import asyncio
import logging
import secrets
import textwrap
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import Connection, Engine, func, select

from app.store.addresses import first_line

NAME = "whatsit"
MAX_PAYLOAD = 7_900
"""PostgreSQL takes 8,000 bytes."""
PING_SECONDS = 2
RETRY_SECONDS = 0.5

log = logging.getLogger("whatsit")


class Channel:
    """A message is the sender's name and then words, each of which stands alone."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._node = secrets.token_hex(8)

    def say(self, connection: Connection, words: Iterable[str]) -> None:
        """The others hear it if, and when, the transaction commits."""
        for line in textwrap.wrap(" ".join(words), MAX_PAYLOAD, break_on_hyphens=False):
            connection.execute(select(func.pg_notify(NAME, f"{self._node} {line}")))

    @contextmanager
    def listening(
        self, hear: Callable[[str, list[str]], None], connected: Callable[[], None]
    ) -> Iterator[None]:
        """Both are called on the event loop: `hear` with another node's words, `connected` after each gap."""
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hand_over(callback: Callable[..., None], *arguments: object) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(callback, *arguments)

        def listen() -> None:
            while not stop.is_set():
                try:
                    with self._subscription() as connection:
                        hand_over(connected)
                        for node, *words in _messages(connection, stop):
                            if node != self._node:
                                hand_over(hear, node, words)
                except Exception as error:
                    log.warning("Cannot hear the other nodes: %s", first_line(error))
                    stop.wait(RETRY_SECONDS)

        threading.Thread(target=listen, name="listener", daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    @contextmanager
    def _subscription(self) -> Iterator[Any]:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        try:
            connection.autocommit = True
            connection.execute(f"LISTEN {NAME}")
            yield connection
        finally:
            connection.close()


def _messages(connection: Any, stop: threading.Event) -> Iterator[list[str]]:
    pinged_at = time.monotonic()
    while not stop.is_set():
        for notification in connection.notifies(timeout=RETRY_SECONDS):
            yield notification.payload.split(" ")
        if time.monotonic() - pinged_at > PING_SECONDS:
            connection.execute("SELECT 1")  # A dead connection is as silent as a quiet one.
            pinged_at = time.monotonic()


def moved(code: str, version: int) -> str:
    return f"moved:{code}:{version}"
