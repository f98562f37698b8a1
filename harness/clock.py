"""A server's clock that a test can move. In between, it runs as the real one does."""

import asyncio
from collections.abc import Callable

from app.rooms.clock import Cancel, Clock


class MovableClock(Clock):
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._set_by = self._passed = 0.0
        self._calls: dict[Callable[[], None], tuple[float, asyncio.TimerHandle]] = {}

    def advance(self, seconds: float) -> None:
        """That much time passes at once. What falls due has begun on return, and may still be under way."""
        asyncio.run_coroutine_threadsafe(self._advance(seconds), self._loop).result(30)

    def set_by(self, seconds: float) -> None:
        """Someone sets the computer's clock forward, or back. No time passes."""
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
        for call, (due, timer) in sorted(self._calls.items(), key=lambda each: each[1][0]):
            if call not in self._calls:
                continue
            timer.cancel()
            if due <= self.uptime():
                call()
            else:
                self._calls[call] = due, self._loop.call_later(due - self.uptime(), call)
