"""The server's one clock. All that a room waits for goes by it, so a test that moves it never has to wait.

Time-outs on sockets, the database and helper processes are not the rooms' time, and go by the event loop's.
"""

import asyncio
import time
from collections.abc import Callable

Cancel = Callable[[], None]


class Clock:
    beat_at = 0
    """When the pulse last found this process running."""
    silence = 1_500
    """Milliseconds without a beat that make an outage."""

    def now(self) -> int:
        """Milliseconds since 1970."""
        return time.time_ns() // 1_000_000

    def uptime(self) -> float:
        """Seconds since some moment. Setting the computer's clock does not change it."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Cancel:
        return asyncio.get_running_loop().call_later(seconds, callback).cancel

    async def sleep(self, seconds: float, alarm: asyncio.Event | None = None) -> None:
        """For that long, or until the alarm is set."""
        alarm = alarm or asyncio.Event()
        cancel = self.call_later(seconds, alarm.set)
        try:
            await alarm.wait()
        finally:
            cancel()
