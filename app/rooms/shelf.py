"""The boxes that games are played with: editions of the built-in content, with the hosts' own cards added."""

import hashlib
import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from pydantic import TypeAdapter

from app.engine.base import _
from app.engine.box import Box, Card
from app.engine.chance import Chance
from app.engine.refusals import Illegal
from app.engine.room.lobby import written_cards
from app.engine.room.state import Room
from app.rooms import offload
from app.rooms.moment import Kit
from app.store import deck_queries, queries, schema
from app.store.queries import AnyRow
from app.store.store import Store
from app.store.writer import Conflict, Job

_CARDS = TypeAdapter(tuple[Card, ...])


class Shelf:
    def __init__(self, store: Store, box: Box) -> None:
        self._store = store
        self._edition = hashlib.sha256(box.model_dump_json().encode()).hexdigest()
        self._boxes = {self._edition: box}
        self.lobby_kit = Kit(box, secret="")
        """Nothing in a lobby is left to chance."""

    async def store_edition(self) -> None:
        if await self._store.read(queries.edition(self._edition)) is None:
            with suppress(Conflict):
                box = self.lobby_kit.box.model_dump_json()
                await self._store.write(queries.add(schema.editions, id=self._edition, box=box))

    async def new_kit(self, room: Room) -> tuple[Kit, Job]:
        """A kit for the room's next game, and the job that stores it. Decks are copied, so they may change."""
        secret, own = secrets.token_hex(32), written_cards(room) if room.rules.decks else ()
        if ids := await self.check_decks(room):
            rows = [await self._store.read(queries.deck(id)) for id in ids]
            own = await offload.run(_within_reach, room, [row.cards for row in rows if row], secret)
        kit = Kit(_with(self.lobby_kit.box, own), secret)
        return kit, queries.add(
            schema.games,
            room=room.code,
            number=room.games + 1,
            secret=kit.secret,
            edition=self._edition,
            own_cards=_CARDS.dump_json(own).decode(),
            opening=room.model_dump_json(),
        )

    async def stored_kit(self, game: AnyRow) -> Kit:
        if game.edition not in self._boxes:
            stored = await self._store.read(queries.edition(game.edition))
            self._boxes[game.edition] = Box.model_validate_json(stored or "")
        return Kit(_with(self._boxes[game.edition], _CARDS.validate_json(game.own_cards)), game.secret)

    async def check_decks(self, room: Room) -> set[str]:
        """The ids of the decks that the room has chosen, which must all exist."""
        ids = set(room.rules.decks(room.options) if room.rules.decks else ())
        if ids and len(await self._store.read(deck_queries.summaries(sorted(ids)))) < len(ids):
            raise Illegal(
                "deck_not_found", _("One of the chosen decks does not exist, or was deleted. Untick it.")
            )
        return ids


def _within_reach(room: Room, decks: Sequence[str], secret: str) -> tuple[Card, ...]:
    """The own cards that the room's next game keeps. A card that stands in two decks counts once."""
    assert room.rules.own_cards is not None
    cards, language = {card.id: card for card in written_cards(room)}, room.options.language
    for card in chain.from_iterable(map(json.loads, decks)):
        title, propositions = card["title"], card["propositions"]
        id = "own-" + hashlib.sha256(json.dumps([title, propositions]).encode()).hexdigest()[:12]
        cards[id] = Card(id=id, title={language: title}, propositions={language: propositions})
    return room.rules.own_cards(room.options, list(cards.values()), room.seen, Chance(secret, "own cards"))


def _with(box: Box, own_cards: tuple[Card, ...]) -> Box:
    return box.with_own_cards(own_cards) if own_cards else box
