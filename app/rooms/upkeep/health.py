"""Whether the database would take a move. One that is locked, or has no space, still answers reads."""

import asyncio
import secrets

from sqlalchemy import Connection, delete, insert

from app.store.schema import editions
from app.store.store import Store

PROBE_BYTES = 2**18
"""More than a move writes, or a nearly full disk would pass."""


class Health:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._probe: asyncio.Future[None] | None = None

    async def check(self) -> None:
        """Checks that overlap share one write, so a flood of them cannot crowd out the moves."""
        if self._probe is None or self._probe.done():
            self._probe = self._store.write(_write_and_erase)
        await asyncio.shield(self._probe)


def _write_and_erase(connection: Connection) -> None:
    id = f"probe-{secrets.token_hex(8)}"
    connection.execute(insert(editions).values(id=id, box=" " * PROBE_BYTES))
    connection.execute(delete(editions).where(editions.c.id == id))
