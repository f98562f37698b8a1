"""A whole Whatsit inside the test's process, which starts much sooner than a `Server`."""

import copy
import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import uvicorn
from sqlalchemy import create_engine, text

from app.main import create_app
from app.serving.server import uvicorn_options
from app.settings import Settings
from harness.serving import BRIEF_KEEP_ALIVE
from harness.waiting import eventually


@contextmanager
def node(database, *, serving=None, **settings):
    """`serving` overrides uvicorn's options."""
    settings = Settings(database=database, host="127.0.0.1", rate_limits=False, pace=0, **settings)
    app = create_app(settings)
    server = uvicorn.Server(uvicorn.Config(app, **uvicorn_options(settings) | (serving or {})))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        url = f"http://127.0.0.1:{port}"
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            eventually(lambda: server.started)
            with httpx.Client(base_url=url, timeout=60, trust_env=False, limits=BRIEF_KEEP_ALIVE) as http:
                yield SimpleNamespace(http=http, url=url, port=port, rooms=app.state.rooms)
        finally:
            server.should_exit = True
            thread.join()


def through(other, party):
    """The same people, at another node."""
    moved = copy.copy(party)
    moved.server, moved.http = other, other.http
    return moved


def sql(database, statement, **values):
    engine = create_engine(database)
    try:
        with engine.begin() as connection:
            result = connection.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None
    finally:
        engine.dispose()


def betting(party):
    """A game of Was'n das? in which Ann sends, and the others may bet."""
    party.start(first="Ann").play_until(lambda view: party.ids["Bo"] in view["waiting_for"])
    return party
