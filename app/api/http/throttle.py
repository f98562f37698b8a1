"""Rate limits: loose enough for 130 phones behind one address, and for a script that never pauses."""

from collections import OrderedDict
from typing import Literal

from limits import RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from app.engine.core.text import _
from app.rooms.errors import TooMany

Kind = Literal["create", "join", "guess", "upload", "move"]

PER_MINUTE: dict[Kind, int] = {"create": 60, "join": 1200, "guess": 60, "upload": 60, "move": 3000}
"""Moves are counted for each token, and the rest for each address."""
REMEMBERED = 20_000
"""Pairs of an address and a room that it has found."""
_REACTIONS = RateLimitItemPerSecond(6, multiples=10)
"""For each person. It keeps the table screen readable, so it holds even when the other limits are off."""
_ONCE = RateLimitItemPerMinute(1)


class Throttle:
    def __init__(self, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None
        self._reactions = FixedWindowRateLimiter(MemoryStorage())
        self._limits = {kind: RateLimitItemPerMinute(most) for kind, most in PER_MINUTE.items()}
        self._found: OrderedDict[tuple[str, str], None] = OrderedDict()

    def count(self, kind: Kind, who: str) -> None:
        if self._limiter and not self._limiter.hit(self._limits[kind], kind, who):
            raise _slow_down()

    def check(self, kind: Kind, who: str) -> None:
        """Refuse someone who is over the limit, without counting this request."""
        if self._limiter and not self._limiter.test(self._limits[kind], kind, who):
            raise _slow_down()

    def count_reaction(self, code: str, player: str) -> None:
        if not self._reactions.hit(_REACTIONS, code, player):
            raise TooMany("rate_limited", _("Easy! Give the others a few seconds."))

    def missed(self, address: str, code: str) -> None:
        """A code is one guess however often it is tried, so a phone that retries a dead room costs nothing."""
        if self._limiter is None or (address, code) in self._found:
            return
        self.check("guess", address)
        if self._limiter.hit(_ONCE, "missed", address, code):
            self.count("guess", address)

    def found(self, address: str, code: str, *, by_token: bool) -> None:
        """A guesser gets the same answer for every code, but a party is never locked out of its own room."""
        if self._limiter is None:
            return
        if not by_token and (address, code) not in self._found:
            self.check("guess", address)
        self._found[address, code] = None
        self._found.move_to_end((address, code))
        if len(self._found) > REMEMBERED:
            self._found.popitem(last=False)


def _slow_down() -> TooMany:
    return TooMany("rate_limited", _("That was too many tries in a row. Wait a minute, and try again."))
