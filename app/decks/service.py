"""The hosts' own decks. Whoever has a deck's id can read it; changing it takes its edit token."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

from app.engine.core.refusals import Illegal
from app.engine.core.text import _
from app.rooms.errors import NotFound, TooMany, Unauthorised
from app.rooms.service import Rooms
from app.rooms.tokens import Key, key_of, new_token
from app.store.content import DECKS

_ID = re.compile("[0-9a-f]{24}")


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


@dataclass(frozen=True, slots=True)
class Content:
    name: str
    entries: str  # The cards, as JSON.

    @property
    def version(self) -> str:
        return hashlib.sha256(f"{self.name}\n{self.entries}".encode()).hexdigest()[:16]


async def create(rooms: Rooms, content: Content) -> tuple[str, str]:
    """The new deck's id, and its edit token."""
    id, token, most = secrets.token_hex(12), new_token(), rooms.settings.max_decks
    if not await rooms.store.write(DECKS.add(most, id=id, key=key_of(token), **_columns(rooms, content))):
        raise TooMany("too_many_decks", _("This server has as many decks as it can keep. Delete an old one."))
    return id, token


async def find_all(rooms: Rooms, ids: Iterable[str]) -> Sequence[Deck]:
    """Those that exist, the latest change first."""
    rows = await rooms.store.read(DECKS.summaries([id for id in ids if _ID.fullmatch(id)]))
    return [Deck(*row) for row in rows]


async def find(rooms: Rooms, id: str) -> Deck:
    if found := await find_all(rooms, [id]):
        return found[0]
    raise _no_such_deck()


async def content_of(rooms: Rooms, id: str) -> Content:
    row = await rooms.store.read(DECKS.read(id))
    if row is None:
        raise _no_such_deck()
    return Content(*row)


async def replace(rooms: Rooms, deck: Deck, content: Content, version: str | None) -> None:
    """With a version, only if the deck is still at it. Saving what is there already is no clash: it may be a retry."""
    expected = {}
    if version is not None:
        stored = await content_of(rooms, deck.id)
        if version != stored.version and content != stored:
            raise _changed()
        expected = asdict(stored)
    if not await rooms.store.erase(DECKS.change(deck.id, expected, **_columns(rooms, content))):
        await find(rooms, deck.id)  # It may have been deleted instead.
        raise _changed()


async def delete(rooms: Rooms, deck: Deck) -> None:
    await rooms.store.erase(DECKS.remove(deck.id))


def _columns(rooms: Rooms, content: Content) -> dict[str, object]:
    return {**asdict(content), "changed_at": rooms.clock.now()}


def _changed() -> Illegal:
    return Illegal(
        "deck_changed",
        _(
            "This deck has changed since you read it, so nothing was saved. Read it again, and add your changes."
        ),
    )


def _no_such_deck() -> NotFound:
    return NotFound("deck_not_found", _("There is no such deck. Check the link; it may have been deleted."))
