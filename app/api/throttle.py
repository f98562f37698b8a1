"""Rate limits: loose enough for 30 phones behind one address, and for a script that never pauses."""

from typing import Literal

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from app.engine.base import _
from app.rooms.errors import TooMany

Kind = Literal["create", "join", "guess", "upload", "move"]

PER_MINUTE: dict[Kind, int] = {"create": 60, "join": 300, "guess": 60, "upload": 60, "move": 3000}
"""Moves are counted for each token, and the rest for each address."""


class Throttle:
    def __init__(self, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None
        self._limits = {kind: RateLimitItemPerMinute(most) for kind, most in PER_MINUTE.items()}

    def count(self, kind: Kind, who: str) -> None:
        if self._limiter and not self._limiter.hit(self._limits[kind], kind, who):
            raise _slow_down()

    def check(self, kind: Kind, who: str) -> None:
        """Refuse someone who is over the limit, without counting this request."""
        if self._limiter and not self._limiter.test(self._limits[kind], kind, who):
            raise _slow_down()


def _slow_down() -> TooMany:
    return TooMany("rate_limited", _("That was too many tries in a row. Wait a minute, and try again."))
