"""The countdown: the house rule `timer`, or a game's own clock."""

from app.engine.room.state import Room, Timer

GRACE = 10_000
"""The milliseconds that are left on a timer that ran out while nobody could play."""


def is_the_games(room: Room) -> bool:
    return room.rules.play.seconds is not None


def length(room: Room) -> int:
    """In milliseconds."""
    seconds = room.rules.play.seconds
    return round(1000 * (seconds(room.state) if seconds else room.options.timer or 0))


def began(room: Room) -> int | None:
    """When a running countdown would have begun, had it never been stopped."""
    return None if (deadline := room.deadline) is None else deadline - length(room)


def elapsed(room: Room, now: int) -> int:
    return 0 if (start := began(room)) is None else max(0, now - start)


def extended(room: Room, timer: Timer, now: int) -> Timer:
    return timer.but(deadline=now + min(GRACE, length(room)))


def after_a_move(room: Room, now: int) -> Timer | None:
    """A pause stops a game's own clock. The house rule's timer starts afresh after one."""
    own = is_the_games(room)
    if not (own or room.options.timer) or room.status != "playing" or room.held or (room.halted and not own):
        return None
    name = room.rules.play.countdown(room.state)
    if name is None:
        return None
    fresh = Timer(name=name, deadline=now + length(room))
    timer = room.timer if room.timer and room.timer.name == name else fresh
    if room.halted:
        return timer if timer.stopped_at is not None else timer.but(stopped_at=now)
    if timer.stopped_at is not None:
        timer = Timer(name=name, deadline=timer.deadline + now - timer.stopped_at)
    # A deadline can be later than a fresh one only if the computer's clock was set back.
    return timer if timer.deadline <= fresh.deadline else fresh
