"""A whole Whatsit inside the test's process, on a real port and database, with a clock that the test can move.

It starts in a fraction of the time of a `Server`, which is for tests of the process itself.
"""

import asyncio
import logging
import socket
import threading
from functools import cache
from pathlib import Path
from typing import Any, Self

import httpx
import uvicorn
from starlette.types import ASGIApp

from app.main import create_app
from app.serving.server import uvicorn_options
from app.settings import Settings
from harness.clock import MovableClock
from harness.seeded import same_secret
from harness.serving import BRIEF_KEEP_ALIVE, FOR_TESTS, NO_TLS
from harness.waiting import eventually


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One for all servers, since they share the helper processes and their queues."""
    loop = uvicorn.Config("", log_config=None).get_loop_factory()()
    threading.Thread(target=loop.run_forever, name="servers", daemon=True).start()
    return loop


class _Log(logging.Handler):
    """A line belongs to the server that was started last, of those that are running."""

    def __init__(self) -> None:
        super().__init__()
        self.running: list[list[str]] = []
        logging.getLogger().addHandler(self)
        logging.getLogger("whatsit").setLevel(logging.INFO)

    def emit(self, record: logging.LogRecord) -> None:
        for lines in self.running[-1:]:
            lines.append(f"{record.levelname} {self.format(record)}")


_log = _Log()


class InProcess:
    """Settings are keyword arguments. It keeps its port, its database and its clock when it is started again."""

    def __init__(self, folder: Path | None = None, *, seeded: bool = False, **settings: Any) -> None:
        """Without a folder, it needs a `database`."""
        self.folder = folder
        self.file = folder and folder / "whatsit.db"
        self.settings = FOR_TESTS | {"database": f"sqlite:///{self.file}", **settings}
        self.uvicorn_options: dict[str, Any] = {}
        self.clock = MovableClock(_loop())
        self.http = httpx.Client(timeout=60, trust_env=False, limits=BRIEF_KEEP_ALIVE, verify=NO_TLS)
        self._seeded = seeded
        self._lines: list[str] = []

    def wrap(self, app: ASGIApp) -> ASGIApp:
        """For a subclass that stands between the application and its clients."""
        return app

    def start(self) -> Self:
        self.listener = listener = socket.create_server(("127.0.0.1", self.settings["port"]))
        self.port = self.settings["port"] = listener.getsockname()[1]
        self.url = self.http.base_url = f"http://127.0.0.1:{self.port}"
        settings = Settings(**self.settings)
        app = create_app(settings, clock=self.clock)
        options = uvicorn_options(settings) | self.uvicorn_options
        self._server = uvicorn.Server(uvicorn.Config(self.wrap(app), **options))
        _log.running.append(self._lines)
        self._serving = asyncio.run_coroutine_threadsafe(self._server.serve([listener]), _loop())
        eventually(lambda: self._server.started or self._serving.done())
        assert self._server.started, self.log()
        self.rooms = app.state.rooms
        if self._seeded:
            self.rooms.boxes.new_secret = same_secret
        return self

    def stop(self) -> None:
        _loop().call_soon_threadsafe(self.rooms.hub.close)
        self._server.should_exit = True
        self._serving.result(30)
        _log.running = [lines for lines in _log.running if lines is not self._lines]

    def restart(self) -> None:
        self.stop()
        self.start()

    def log(self) -> str:
        return "\n".join(self._lines)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.http.close()
        self.stop()
