"""A server's clock that a test can move. In between, it runs as the real one does."""

import asyncio
from collections.abc import Callable

from app.rooms.clock import Cancel, Clock


class MovableClock(Clock):
    silence = 5_000  # It shares its process with the test, on a machine that is busy.

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._set_by = self._passed = 0.0
        self._beat_at = self._ran_until = 0
        self._calls: dict[Callable[[], None], tuple[float, asyncio.TimerHandle]] = {}

    @property
    def beat_at(self) -> int:
        return self._beat_at

    @beat_at.setter
    def beat_at(self, time: int) -> None:
        """A beat that was under way during an advance does not take it back."""
        self._beat_at = time and min(max(time, self._ran_until), self.now())
        self._ran_until = time and self._ran_until

    def advance(self, seconds: float) -> None:
        """The server runs for that long, at once. What falls due has begun on return, and may still be under way."""
        asyncio.run_coroutine_threadsafe(self._advance(seconds), self._loop).result(30)

    def set_by(self, seconds: float) -> None:
        """Someone sets the computer's clock forward, or back. Forward, that is what a server sees after a sleep."""
        self._set_by += seconds

    def now(self) -> int:
        return super().now() + round(1000 * (self._set_by + self._passed))

    def uptime(self) -> float:
        return super().uptime() + self._passed

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Cancel:
        def cancel() -> None:
            if pending := self._calls.pop(call, None):
                pending[1].cancel()

        def call() -> None:
            cancel()
            callback()

        self._calls[call] = self.uptime() + seconds, self._loop.call_later(seconds, call)
        return cancel

    async def _advance(self, seconds: float) -> None:
        self._passed += seconds
        if self.beat_at:
            self._beat_at = self._ran_until = self.beat_at + round(1000 * seconds)
        for call, (due, timer) in sorted(self._calls.items(), key=lambda each: each[1][0]):
            if call not in self._calls:
                continue
            timer.cancel()
            if due <= self.uptime():
                call()
            else:
                self._calls[call] = due, self._loop.call_later(due - self.uptime(), call)
