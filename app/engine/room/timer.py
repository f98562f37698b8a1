"""The one countdown: the house rule `timer`, or a timed game's own."""

from app.engine.room.match import Timer
from app.engine.room.room import Room

GRACE = 10_000
"""The milliseconds that are left on a timer that ran out while nobody could play."""


def length(room: Room) -> int:
    """In milliseconds."""
    countdown = room.game.countdown(room.state, room.options)
    return round(1000 * countdown.seconds) if countdown else 0


def began(room: Room) -> int | None:
    """When a running countdown would have begun, had it never been stopped."""
    deadline = room.match.deadline if room.match else None
    return None if deadline is None else deadline - length(room)


def elapsed(room: Room, now: int) -> int:
    return 0 if (start := began(room)) is None else max(0, now - start)


def after_a_move(room: Room, now: int) -> Timer | None:
    """A pause stops a timed game's clock. The house rule's timer starts afresh after one."""
    match = room.running
    if match is None or match.held or (countdown := room.game.countdown(match.state, room.options)) is None:
        return None
    fresh = Timer(name=countdown.name, deadline=now + round(1000 * countdown.seconds))
    timer = match.timer if match.timer and match.timer.name == fresh.name else fresh
    if room.halted:
        return timer.but(stopped_at=timer.stopped_at or now) if room.game.timed else None
    if timer.stopped_at is not None:
        timer = Timer(name=timer.name, deadline=timer.deadline + now - timer.stopped_at)
    # A deadline can be later than a fresh one only if the computer's clock was set back.
    return timer if timer.deadline <= fresh.deadline else fresh
