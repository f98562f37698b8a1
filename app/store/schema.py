"""The tables. Times are milliseconds since 1970, and documents are JSON text."""

import re

from sqlalchemy import (
    BigInteger,
    Column,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


class _Typed(TypeDecorator[str]):
    """Text as someone sent it. PostgreSQL cannot hold a NUL, and neither database half a surrogate pair."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and re.sub("[\0\ud800-\udfff]", "\ufffd", value)


class _TypedText(_Typed):
    impl = Text
    cache_ok = True


def _room() -> Column[str]:
    return Column("room", String(8), ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


rooms = Table(
    "rooms",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("wake_at", BigInteger, index=True),
    Column("changed_at", BigInteger, nullable=False),
    Column("snapshot", Text, nullable=False),
    # A copy of the snapshot's, so that the sweeper need not read that.
    Column("kept_as", _TypedText),
)

moves = Table(
    "moves",
    metadata,
    _room(),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("actor", String(16), nullable=False),
    Column("move_id", String(128)),
    Column("at", BigInteger, nullable=False),
    Column("move", Text, nullable=False),
    Column("keepsake", Text),
    Index("ix_moves_once", "room", "actor", "move_id", unique=True),
)

# The built-in content as it was when a game started, so that editing `data/` disturbs no game.
editions = Table(
    "editions",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("box", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    _room(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("secret", String(64), nullable=False),
    Column("edition", String(64), ForeignKey("editions.id"), nullable=False),
    Column("additions", Text, nullable=False),
    Column("opening", Text, nullable=False),
    Column("closing", Text),
)

photos = Table(
    "photos",
    metadata,
    _room(),
    Column("id", _Typed(32), primary_key=True),
    Column("jpeg", LargeBinary, nullable=False),
    Column("game", Integer, nullable=False, server_default="0"),
    Column("author", String(16)),
)

# What users bring, such as a deck: a named list, which whoever has the token for its `key` may change.
content = Table(
    "content",
    metadata,
    Column("id", _Typed(32), primary_key=True),
    Column("key", String(64), nullable=False),
    Column("name", _TypedText, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("entries", Text, nullable=False),
    Column("kind", String(16), nullable=False, server_default="deck"),
)
