"""Running the application under uvicorn, and telling the host where to find it."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any

import segno
import uvicorn
from fastapi import FastAPI

from app.api.addresses import lan_addresses, url_at
from app.api.guard import MAX_FRAME
from app.api.wire import Wire
from app.content.box import BadContent, load_box
from app.content.lexicon import load_lexicon
from app.content.lexicon_files import LexiconError
from app.main import create_app
from app.settings import Settings
from app.store.addresses import CannotOpen, parse_url, sqlite_file
from app.store.database import open_database
from app.workers import Parent, WorkerFailed, supervise


class CannotStart(Exception):
    """The message is one plain line."""


def run(settings: Settings) -> None:
    _start_logging()
    try:
        if settings.workers > 1 and sqlite_file(parse_url(settings.database)):
            raise CannotStart(
                "Several workers need PostgreSQL: SQLite cannot tell one process of another's moves."
            )
        load_box(), load_lexicon()
        with (
            _listen(settings) as listener,
            open_database(settings.database) as engine,
            suppress(KeyboardInterrupt),
        ):
            settings = settings.model_copy(update={"port": listener.getsockname()[1]})
            greet = partial(welcome, settings)
            if settings.workers == 1:
                signal.signal(signal.SIGTERM, signal.default_int_handler)  # So the database is closed.
                _Server(create_app(settings, engine), settings, greet).run([listener])
            else:
                engine.dispose()
                supervise(settings.workers, partial(_work, settings, listener), greet)
    except (BadContent, LexiconError, CannotOpen, WorkerFailed) as error:
        raise CannotStart(str(error)) from None


def _work(settings: Settings, listener: socket.socket, parent: Parent) -> None:
    """A worker is a node like any other, which happens to share its port."""
    _start_logging()
    try:
        with open_database(settings.database) as engine:
            server = _WorkerServer(create_app(settings, engine), settings, parent.report_ready)
            parent.when_gone(server.stop)
            server.run([listener])
    except CannotOpen as error:
        sys.exit(str(error))


def _start_logging() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("whatsit").setLevel(logging.INFO)


def uvicorn_options(settings: Settings) -> dict[str, Any]:
    return {
        "ws": Wire,
        "ws_max_size": MAX_FRAME,
        "ws_per_message_deflate": False,  # It would more than double the memory of a seat.
        "forwarded_allow_ips": settings.trusted_proxies,
        "timeout_graceful_shutdown": 3,
        "access_log": False,
        "server_header": False,
        "log_config": None,
    }


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server(
            (settings.host, settings.port),
            family=family,
            backlog=2048,
            dualstack_ipv6=settings.host == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {settings.port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise CannotStart(
            f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror}."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Only uvloop would set it by itself.
    return listener


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI, settings: Settings, ready: Callable[[], None]) -> None:
        super().__init__(uvicorn.Config(app, **uvicorn_options(settings)))
        self._app = app
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            _spare_the_collector()
            self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.rooms.hub.close()
        asyncio.get_running_loop().call_later(1, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """A phone that has stopped reading, or stopped sending, would hold up the stop."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def _spare_the_collector() -> None:
    """What start-up made lives for ever, and a move's objects are freed without the collector's help."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


class _WorkerServer(_Server):
    def stop(self) -> None:
        self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C is left to the parent. After the parent's word, uvicorn would take it for a second one."""
        if sig != signal.SIGINT:
            super().handle_exit(sig, frame)


def welcome(settings: Settings) -> None:
    everywhere = settings.host in ("0.0.0.0", "::")
    here = url_at("localhost" if everywhere else settings.host, settings.port, settings) + "/"
    lan = [url_at(address, settings.port, settings) for address in lan_addresses(settings)]
    print(f"Whatsit is open at {here}")
    if there := settings.public_url or next(iter(lan), None):
        print(f"Phones join at {there}/")
        with suppress(UnicodeEncodeError):  # A console that cannot draw it.
            segno.make(f"{there}/", micro=False).terminal(compact=True)
    else:
        print("Phones cannot reach it: this computer is on no network, or --host keeps it to this computer.")
    print("Press Ctrl-C to stop. Every move is saved.")
    sys.stdout.flush()
    if not settings.no_browser:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
