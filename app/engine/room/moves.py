"""The moves that belong to the room rather than to a game."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from app.engine.core.game import BotLevel
from app.engine.core.moves import Move
from app.engine.core.values import Id
from app.engine.registry import GameId
from app.engine.room.state import Colour

Player = Annotated[Id, Field(examples=["p2"])]


class Command(Move):
    by = "host"


class Start(Command):
    """Start the game."""

    type: Literal["start"] = "start"
    wait_for_demonstration: bool = Field(
        default=False,
        description="In the room's first game of its kind, bots and the timer wait while the screens show a turn.",
    )


class SkipDemonstration(Move):
    """End the demonstration on every screen."""

    by = "player or host"
    type: Literal["skip_demonstration"] = "skip_demonstration"


class AllowReactions(Command):
    """Let people send reactions to the table screen, or with `allowed: false`, switch them off."""

    type: Literal["allow_reactions"] = "allow_reactions"
    allowed: bool = True


class SetOptions(Command):
    """Change house rules in the lobby. Those that are left out stay as they are."""

    type: Literal["set_options"] = "set_options"
    options: dict[str, JsonValue] = Field(max_length=20, examples=[{"timer": 30}])


class Arrange(Command):
    """Set the seat order in the lobby."""

    type: Literal["arrange"] = "arrange"
    order: tuple[Id, ...] = Field(max_length=60, examples=[["p2", "p1", "p3"]])


class SetFirst(Command):
    """Say who starts, or with null, leave it to chance."""

    type: Literal["set_first"] = "set_first"
    player: Id | None = Field(examples=["p2"])


class AddBot(Command):
    """Seat a bot, or with `player`, let one take over the seat of someone who is away."""

    type: Literal["add_bot"] = "add_bot"
    level: BotLevel = "hard"
    player: Id | None = None


class Skip(Command):
    """Go on without whoever the table is waiting for."""

    type: Literal["skip"] = "skip"


class MarkAway(Command):
    """Say that a player is away, or with `away: false`, that they are back."""

    type: Literal["mark_away"] = "mark_away"
    player: Player
    away: bool = True


class Kick(Command):
    """Remove a player, one member of a team, or someone in the audience. They can be let back."""

    type: Literal["kick"] = "kick"
    player: Player


class LetBack(Command):
    """Give someone who was removed, or who left, their place again."""

    type: Literal["let_back"] = "let_back"
    player: Player


class Pause(Command):
    """Pause the game, with its timer and its bots."""

    type: Literal["pause"] = "pause"


class Resume(Command):
    """Go on after a pause."""

    type: Literal["resume"] = "resume"


class Lock(Command):
    """Let nobody else join, or with `locked: false`, open the room again."""

    type: Literal["lock"] = "lock"
    locked: bool = True


class PassHost(Command):
    """Give a player the host's powers, or with null, take them back. The host token always keeps its own."""

    type: Literal["pass_host"] = "pass_host"
    player: Id | None = Field(examples=["p2"])


class EndGame(Command):
    """End the game now. Whoever is ahead wins."""

    type: Literal["end_game"] = "end_game"


class Rematch(Command):
    """Back to the lobby with the same seats, for the same game or another one."""

    type: Literal["rematch"] = "rematch"
    game: GameId | None = None


class Keep(Command):
    """Name the room, and exempt it from deletion by age. With null, undo that."""

    type: Literal["keep"] = "keep"
    name: str | None = Field(
        max_length=1000, description="At most 40 characters.", examples=["Thursday club"]
    )


class SendHome(Command):
    """In a kept room's lobby, free the places of those who are not here tonight. They keep their names and wins."""

    type: Literal["send_home"] = "send_home"
    players: tuple[Id, ...] = Field(max_length=400, examples=[["p2"]])


class SetColour(Move):
    """Choose your colour in the lobby."""

    type: Literal["set_colour"] = "set_colour"
    colour: Colour = Field(examples=["teal"])


class Away(Move):
    """Take a break. Nobody waits for you."""

    type: Literal["away"] = "away"


class Back(Move):
    """Come back from a break, and take your seat back from a bot. A regular gets a place again."""

    type: Literal["back"] = "back"


class Leave(Move):
    """Give up your seat, or your place in a team or in the audience."""

    type: Literal["leave"] = "leave"


class Join(Move):
    """Someone took a seat."""

    by = "server"
    type: Literal["join"] = "join"
    name: str


class JoinAudience(Move):
    """Someone joined the audience."""

    by = "server"
    type: Literal["join_audience"] = "join_audience"
    name: str


class AudienceBet(Move):
    """What a `bet` from someone in the audience is logged as."""

    sendable = False
    quiet = True
    type: Literal["audience_bet"] = "audience_bet"
    number: int


class GiveSeat(Command):
    """Give a free seat to someone in the audience or in a team. With null, to as many of the audience as fit."""

    type: Literal["give_seat"] = "give_seat"
    player: Id | None = None


class MakeTeams(Command):
    """In the lobby, put everyone who is present into as many teams as the game has seats."""

    type: Literal["make_teams"] = "make_teams"
    audience: bool = Field(default=False, description="Deal the audience into the teams too.")


class SplitTeams(Command):
    """In the lobby, undo `make_teams`: everyone whom it put in a team gets a seat."""

    type: Literal["split_teams"] = "split_teams"


class LeaveTeam(Move):
    """Take a seat of your own, or if none is free, a place in the audience."""

    type: Literal["leave_team"] = "leave_team"


class Knock(Move):
    """Someone at the door asked to join a player's team, or with no name, to be that person on a new phone."""

    by = "server"
    type: Literal["knock"] = "knock"
    player: Player
    name: str | None = None


class AskToJoin(Move):
    """Ask to join a player's team. A seat of your own can be given up for that in the lobby."""

    type: Literal["ask_to_join"] = "ask_to_join"
    player: Player


class Accept(Move):
    """Say yes to one of `requests`: as a team, to a newcomer, or as the host, to someone on a new phone."""

    by = "player or host"
    type: Literal["accept"] = "accept"
    request: Player


class Decline(Move):
    """Say no to one of `requests`, or take back your own."""

    by = "player or host"
    type: Literal["decline"] = "decline"
    request: Player


class ChangeHands(Move):
    """A seat went to a new phone, or was shared with a second one."""

    by = "server"
    type: Literal["change_hands"] = "change_hands"
    player: Player
    shared: bool


class TimeOut(Move):
    """The timer ran out."""

    by = "server"
    type: Literal["time_out"] = "time_out"


class ExtendTimer(Move):
    """The timer ran out while the server was asleep or off, so the table gets a little more time."""

    by = "server"
    type: Literal["extend_timer"] = "extend_timer"


class ResetClock(Move):
    """The computer's clock was set back, so bots and the timer count from now."""

    by = "server"
    type: Literal["reset_clock"] = "reset_clock"


LobbyMove = Start | SetOptions | Arrange | SetFirst | SetColour | MakeTeams | SplitTeams | SendHome
SeatMove = AddBot | MarkAway | Kick | LetBack | Lock | PassHost | Away | Back | Leave
FlowMove = Skip | Pause | Resume | EndGame | SkipDemonstration | AllowReactions
RequestMove = Knock | AskToJoin | Accept | Decline
GuestMove = JoinAudience | AudienceBet | GiveSeat | LeaveTeam
RoomMove = (
    LobbyMove
    | SeatMove
    | FlowMove
    | RequestMove
    | GuestMove
    | Rematch
    | Keep
    | Join
    | ChangeHands
    | TimeOut
    | ExtendTimer
    | ResetClock
)
