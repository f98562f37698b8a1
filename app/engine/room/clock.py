"""What happens in a room when nobody moves: bots take their turns, and timers run out."""

from typing import Any

from app.engine.core.box import Box
from app.engine.core.chance import Chance
from app.engine.core.game import BotLevel, Study, View
from app.engine.core.moves import Move
from app.engine.core.values import PlayerId
from app.engine.room import moves, timer
from app.engine.room.state import SERVER, Actor, Room
from app.engine.room.views import bot_view, shared_view

OVERSLEPT = 5_000
"""A timer that is this many milliseconds overdue ran out while the server was asleep or off."""
DEMONSTRATION = 21_000
"""Milliseconds."""
SET_BACK = 5_000
"""Nodes' clocks may differ by this many milliseconds before one counts as having been set back."""


BotViews = dict[PlayerId, View[Any, Any, Any, Any]]


def _bot_views(room: Room, box: Box) -> BotViews:
    """Of the bots that could move."""
    if room.state is None or not room.state.seating.bots or room.status != "playing" or room.halted:
        return {}
    shared, seating = shared_view(room, box), room.state.seating
    return {bot: bot_view(room, shared, bot, box) for bot in seating.present(seating.bots)}


def study(room: Room, box: Box) -> Study | None:
    """What the bots are waiting for."""
    return _study(room, _bot_views(room, box))


def _study(room: Room, views: BotViews) -> Study | None:
    return next(filter(None, map(room.rules.bots.study, views.values())), None) if views else None


def next_bot(room: Room, box: Box, pace: float = 1) -> tuple[int, PlayerId] | None:
    """The bot that moves next, and when."""
    return _next_bot(room, _bot_views(room, box), pace)


def _next_bot(room: Room, views: BotViews, pace: float) -> tuple[int, PlayerId] | None:
    if not views:
        return None
    delays = {bot: room.rules.bots.delay(view, _level(room, bot)) for bot, view in views.items()}
    since = (timer.is_the_games(room) and timer.began(room)) or room.played_at
    due = [(since + round(1000 * pace * delay), bot) for bot, delay in delays.items() if delay is not None]
    return min(due, default=None)


def bot_move(room: Room, bot: PlayerId, box: Box, chance: Chance) -> Move:
    return room.rules.bots.move(bot_view(room, shared_view(room, box), bot, box), _level(room, bot), chance)


def _level(room: Room, bot: PlayerId) -> BotLevel:
    return room.seat(bot).bot or "easy"


def wake_at(room: Room, box: Box, pace: float = 1) -> int | None:
    if room.demonstration and room.held:
        return room.demonstration.at + round(pace * DEMONSTRATION)
    views = _bot_views(room, box)
    if _study(room, views):
        return room.played_at
    bot = _next_bot(room, views, pace)
    return min([*([bot[0]] if bot else []), *([room.deadline] if room.deadline else [])], default=None)


def is_ahead(room: Room, now: int) -> bool:
    """The room was last played later than now, so the computer's clock has been set back."""
    return max(room.played_at, timer.began(room) or now) > now + SET_BACK


def due_move(room: Room, box: Box, chance: Chance, now: int, pace: float = 1) -> tuple[Actor, Move] | None:
    if is_ahead(room, now):
        return SERVER, moves.ResetClock()
    if room.held:
        return (SERVER, moves.SkipDemonstration()) if now >= (wake_at(room, box, pace) or 0) else None
    out_of_time = room.deadline is not None and room.deadline <= now
    if room.deadline is not None and now - room.deadline > OVERSLEPT:
        return SERVER, moves.ExtendTimer()
    views = _bot_views(room, box)
    if awaited := _study(room, views):
        return (SERVER, awaited.instead("late")) if out_of_time else None
    bot = _next_bot(room, views, pace)
    # A bot that holds back out of politeness does not let the timer beat it.
    if bot and (bot[0] <= now or out_of_time):
        return bot[1], bot_move(room, bot[1], box, chance)
    return (SERVER, moves.TimeOut()) if out_of_time else None
