"""Servers on a given database, and a look inside it."""

import copy

from sqlalchemy import create_engine, text

from harness.in_process import InProcess


def node(database, *, serving=None, **settings):
    """`serving` overrides uvicorn's options."""
    server = InProcess(database=database, pace=0, **settings)
    server.uvicorn_options = serving or {}
    return server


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
