"""The statements that keep decks."""

from collections.abc import Mapping, Sequence

from sqlalchemy import JSON, Text, cast, delete, func, select, update

from app.store.queries import AnyRow, Query, changed, every, value
from app.store.schema import decks

# SQLite takes text as JSON; PostgreSQL needs to be told.
_SIZE = func.json_array_length(cast(decks.c.cards, Text().with_variant(JSON(), "postgresql")))


def count() -> Query[int]:
    return value(select(func.count()).select_from(decks))


def summaries(ids: Sequence[str]) -> Query[Sequence[AnyRow]]:
    columns = select(decks.c.id, decks.c.key, decks.c.name, _SIZE)
    return every(columns.where(decks.c.id.in_(ids)).order_by(decks.c.changed_at.desc()))


def change(id: str, expected: Mapping[str, object], **columns: object) -> Query[int]:
    """Only while the `expected` columns still have those values."""
    return changed(update(decks).filter_by(id=id, **expected).values(columns))


def remove(id: str) -> Query[int]:
    return changed(delete(decks).where(decks.c.id == id))
