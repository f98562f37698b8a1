"""The hosts' own decks. Whoever has a deck's id can read it; changing it takes its edit token."""

import asyncio
import hmac
import re
import secrets
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Connection

from app.content.decks import DeckCard, Reading
from app.engine.base import _
from app.rooms.errors import NotFound, TooMany, Unauthorised
from app.rooms.keys import Key, key_of, new_token
from app.rooms.moment import now
from app.rooms.service import Rooms
from app.store import deck_queries, queries, schema

_ID = re.compile("[0-9a-f]{24}")
_CARDS = TypeAdapter(tuple[DeckCard, ...])
_READERS = ThreadPoolExecutor(2, "deck-reader")  # The worst files take seconds, and much memory.


@dataclass(frozen=True, slots=True)
class Deck:
    """What is known about a deck without loading its cards."""

    id: str
    key: Key
    name: str
    size: int

    def is_edited_with(self, token: str | None) -> bool:
        return token is not None and hmac.compare_digest(key_of(token), self.key)

    def admit(self, token: str | None) -> None:
        if not self.is_edited_with(token):
            raise Unauthorised("wrong_token", _("Only this deck's edit link or edit token can change it."))


async def read(reader: Callable[[], Reading]) -> Reading:
    """Run the reader beside the games, when its turn comes."""
    return await asyncio.get_running_loop().run_in_executor(_READERS, reader)


async def create(rooms: Rooms, name: str, cards: tuple[DeckCard, ...]) -> tuple[str, str]:
    """The new deck's id, and its edit token."""
    id, token, most = secrets.token_hex(12), new_token(), rooms.settings.max_decks
    add = queries.add(schema.decks, id=id, key=key_of(token), **_columns(name, cards))

    def add_if_there_is_room(connection: Connection) -> int:
        return add(connection) if deck_queries.count()(connection) < most else 0

    if not await rooms.store.write(add_if_there_is_room):
        raise TooMany("too_many_decks", _("This server has as many decks as it can keep. Delete an old one."))
    return id, token


async def find_all(rooms: Rooms, ids: Iterable[str]) -> Sequence[Deck]:
    """Those that exist, the latest change first."""
    rows = await rooms.store.read(deck_queries.summaries([id for id in ids if _ID.fullmatch(id)]))
    return [Deck(*row) for row in rows]


async def find(rooms: Rooms, id: str) -> Deck:
    if found := await find_all(rooms, [id]):
        return found[0]
    raise _no_such_deck()


async def cards_of(rooms: Rooms, deck: Deck) -> tuple[DeckCard, ...]:
    row = await rooms.store.read(queries.deck(deck.id))
    if row is None:
        raise _no_such_deck()
    return await asyncio.to_thread(_CARDS.validate_json, row.cards)


async def replace(rooms: Rooms, deck: Deck, name: str, cards: tuple[DeckCard, ...]) -> None:
    if not await rooms.store.write(deck_queries.change(deck.id, **_columns(name, cards))):
        raise _no_such_deck()


async def delete(rooms: Rooms, deck: Deck) -> None:
    await rooms.store.write(deck_queries.remove(deck.id))


def _columns(name: str, cards: tuple[DeckCard, ...]) -> dict[str, object]:
    return {"name": name, "cards": _CARDS.dump_json(cards).decode(), "changed_at": now()}


def _no_such_deck() -> NotFound:
    return NotFound("deck_not_found", _("There is no such deck. Check the link; it may have been deleted."))
