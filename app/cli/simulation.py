"""Plays whole games with no server, through the same function that changes a real room."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from app.engine.core.box import Box
from app.engine.core.chance import Chance
from app.engine.core.game import BotLevel, Context, Errand
from app.engine.core.moves import Move
from app.engine.registry import GameId
from app.engine.room import clock, lobby, moves, rules
from app.engine.room.state import SERVER, Actor, Room

Players = Callable[[Room, Chance], tuple[Actor, Move]]
"""Says who moves next, and how."""


@dataclass(frozen=True)
class Table:
    box: Box

    def lobby(self, game: GameId, options: Mapping[str, Any], seats: Sequence[BotLevel | None]) -> Room:
        """A room in which the first seat starts. A seat with no level is a person's."""
        room, context = lobby.open_room("SIMS", game, options), Context(self.box, Chance("", 0), 0)
        for number, level in enumerate(seats, start=1):
            move = moves.AddBot(level=level) if level else moves.Join(name=f"Player {number}")
            room = rules.apply(room, SERVER, move, context)
        return rules.apply(room, SERVER, moves.SetFirst(player=room.seats[0].id), context)

    def bots(self, room: Room, chance: Chance) -> tuple[Actor, Move]:
        due = clock.next_bot(room, self.box)
        assert due is not None, "The table is waiting for a person."
        return due[1], clock.bot_move(room, due[1], self.box, chance)

    def moves(self, room: Room, secret: str, players: Players) -> Iterator[tuple[Actor, Move, Room]]:
        """From the start to the end of a game, each move with the room after it."""
        now = 0
        while room.status != "finished":
            chance = Chance(secret, f"player {room.version}")
            actor, move = self._next(room, players, chance)
            move, now = rules.interpret(room, actor, move, self.box), _a_little_later(room, now, chance)
            room = rules.apply(room, actor, move, Context(self.box, Chance(secret, room.version), now))
            yield actor, move, room

    def play(self, room: Room, secret: str, players: Players) -> Room:
        return deque(self.moves(room, secret, players), maxlen=1)[0][2]

    def _next(self, room: Room, players: Players, chance: Chance) -> tuple[Actor, Move]:
        if room.state is None:
            return SERVER, moves.Start()
        reflex = rules.reflex(room, self.box)
        if isinstance(reflex, Errand):
            return SERVER, reflex.work()[0]
        if reflex or not room.rules.play.waiting_for(room.state):
            return SERVER, reflex or moves.TimeOut()
        return players(room, chance)


def _a_little_later(room: Room, now: int, chance: Chance) -> int:
    """The clock stands still, except in a countdown, in which everyone who is awaited moves at a random moment."""
    if room.deadline is None:
        return now
    left = max(1, room.deadline - now)
    return now + min((chance.below(left) for _ in room.rules.play.waiting_for(room.state)), default=left)


@dataclass
class Tally:
    """What many finished games came to."""

    rounds: list[int] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)
    wins: dict[int, float] = field(default_factory=dict)
    """By seat, from 1, in the order in which the players were dealt in. A shared win is split."""

    def add(self, room: Room, box: Box) -> None:
        assert room.state is not None
        summary, winners = (
            room.rules.story.summary(room.state, box),
            room.rules.play.result(room.state, box).winners,
        )
        self.rounds.append(summary.rounds)
        self.endings[summary.ending] += 1
        for seat, player in enumerate(room.state.players, start=1):
            self.wins[seat] = self.wins.get(seat, 0) + (1 / len(winners) if player in winners else 0)
