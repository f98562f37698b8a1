"""The moves that belong to the room rather than to a game."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from app.engine.core.game import BotLevel
from app.engine.core.moves import Move
from app.engine.core.values import Id, PersonId
from app.engine.registry import GameId
from app.engine.room.roster import Colour, Met

Player = Annotated[Id, Field(examples=["p2"])]


class Sent(Move):
    """By a person or the host token. `powers.py` says by whom."""


class Logged(Move):
    by = "server"


class Start(Sent):
    """Start the game."""

    type: Literal["start"] = "start"
    wait_for_demonstration: bool = Field(
        default=False,
        description="In the room's first game of its kind, bots and the timer wait while the screens show a turn.",
    )


class SkipDemonstration(Sent):
    """End the demonstration on every screen."""

    type: Literal["skip_demonstration"] = "skip_demonstration"


class AllowReactions(Sent):
    """Let people send reactions to the table screen, or with `allowed: false`, switch them off."""

    type: Literal["allow_reactions"] = "allow_reactions"
    allowed: bool = True


class SetOptions(Sent):
    """Change house rules in the lobby. Those that are left out stay as they are."""

    type: Literal["set_options"] = "set_options"
    options: dict[str, JsonValue] = Field(max_length=20, examples=[{"timer": 30}])


class Arrange(Sent):
    """Set the seat order in the lobby."""

    type: Literal["arrange"] = "arrange"
    order: tuple[Id, ...] = Field(max_length=60, examples=[["p2", "p1", "p3"]])


class SetFirst(Sent):
    """Say who starts, or with null, leave it to chance."""

    type: Literal["set_first"] = "set_first"
    player: Id | None = Field(examples=["p2"])


class AddBot(Sent):
    """Seat a bot, or with `player`, let one take over the seat of someone who is away."""

    type: Literal["add_bot"] = "add_bot"
    level: BotLevel = "hard"
    player: Id | None = None


class Skip(Sent):
    """Go on without whoever the table is waiting for."""

    type: Literal["skip"] = "skip"


class MarkAway(Sent):
    """Say that a player is away, or with `away: false`, that they are back."""

    type: Literal["mark_away"] = "mark_away"
    player: Player
    away: bool = True


class Kick(Sent):
    """Remove one person. Their name, scenes and wins leave every screen, until they are let back."""

    type: Literal["kick"] = "kick"
    player: Player


class LetBack(Sent):
    """Give someone who was removed, or who left, their place again."""

    type: Literal["let_back"] = "let_back"
    player: Player


class Pause(Sent):
    """Pause the game, with its timer and its bots."""

    type: Literal["pause"] = "pause"


class Resume(Sent):
    """Go on after a pause."""

    type: Literal["resume"] = "resume"


class Lock(Sent):
    """Let nobody else join, or with `locked: false`, open the room again."""

    type: Literal["lock"] = "lock"
    locked: bool = True


class PassHost(Sent):
    """Give a player the host's powers, or with null, take them back. Only the host token takes an owner's."""

    type: Literal["pass_host"] = "pass_host"
    player: Id | None = Field(examples=["p2"])


class EndGame(Sent):
    """End the game now. Whoever is ahead wins."""

    type: Literal["end_game"] = "end_game"


class Rematch(Sent):
    """Back to the lobby with the same seats, for the same game or another one."""

    type: Literal["rematch"] = "rematch"
    game: GameId | None = None


class Keep(Sent):
    """Name the room, and exempt it from deletion by age. With null, undo that."""

    type: Literal["keep"] = "keep"
    name: str | None = Field(
        max_length=1000, description="At most 40 characters.", examples=["Thursday club"]
    )


class Rename(Sent):
    """Change someone's name, everywhere and at once."""

    type: Literal["rename"] = "rename"
    player: Player
    name: str = Field(max_length=1000, description="At most 24 characters.", examples=["Bo"])


class Forget(Sent):
    """As the owner, erase a person. Their name, wins and token are gone for good."""

    type: Literal["forget"] = "forget"
    player: Player


class RenewGallery(Sent):
    """As the owner, give the gallery a new link. The old one stops working."""

    type: Literal["renew_gallery"] = "renew_gallery"


class SendHome(Sent):
    """In a kept room's lobby, free the places of those who are not here tonight. They keep their names and wins."""

    type: Literal["send_home"] = "send_home"
    players: tuple[Id, ...] = Field(max_length=400, examples=[["p2"]])


class SetColour(Sent):
    """Choose your colour in the lobby."""

    type: Literal["set_colour"] = "set_colour"
    colour: Colour = Field(examples=["teal"])


class Away(Sent):
    """Take a break. Nobody waits for you."""

    type: Literal["away"] = "away"


class Back(Sent):
    """Come back from a break, and take your seat back from a bot. Whoever is absent gets a place again."""

    type: Literal["back"] = "back"


class Leave(Sent):
    """Give up your seat, or your place in a team or in the audience."""

    type: Literal["leave"] = "leave"


class Arrival(Logged):
    name: str | None
    person: PersonId | None = Field(
        default=None, description="Who it was. Records of earlier releases do not say."
    )
    known_as: tuple[PersonId, ...] = Field(default=(), description="Those whose tokens they showed.")
    met: Met = Field(default=Met.NOBODY, description="Who was there: nobody, other guests, or the host.")
    far: bool = Field(default=False, description="They came by the shared link.")


class ShareSeat(Arrival):
    """Someone joined a player's team with a pass."""

    type: Literal["share_seat"] = "share_seat"
    player: Player


class Join(Arrival):
    """Someone took a seat."""

    type: Literal["join"] = "join"
    name: str


class JoinAudience(Arrival):
    """Someone joined the audience."""

    type: Literal["join_audience"] = "join_audience"
    name: str


class AudienceBet(Sent):
    """What a `bet` from someone in the audience is logged as."""

    sendable = False
    quiet = True
    type: Literal["audience_bet"] = "audience_bet"
    number: int


class GiveSeat(Sent):
    """Give a free seat to someone in the audience or in a team. With null, to as many of the audience as fit."""

    type: Literal["give_seat"] = "give_seat"
    player: Id | None = None


class MakeTeams(Sent):
    """In the lobby, put everyone who is present into as many teams as the game has seats."""

    type: Literal["make_teams"] = "make_teams"
    audience: bool = Field(default=False, description="Deal the audience into the teams too.")


class SplitTeams(Sent):
    """In the lobby, undo `make_teams`: everyone whom it put in a team gets a seat."""

    type: Literal["split_teams"] = "split_teams"


class TakeSeat(Sent):
    """Out of the audience, take a seat that is free."""

    type: Literal["take_seat"] = "take_seat"


class LeaveTeam(Sent):
    """Take a seat of your own, or if none is free, a place in the audience."""

    type: Literal["leave_team"] = "leave_team"


class Knock(Arrival):
    """Someone at the door asked to join a player's team, or with no name, to be that person on a new phone."""

    type: Literal["knock"] = "knock"
    player: Player
    name: str | None = None


class AskToJoin(Sent):
    """Ask to join a player's team. A seat of your own can be given up for that in the lobby."""

    type: Literal["ask_to_join"] = "ask_to_join"
    player: Player


class Accept(Sent):
    """Say yes to one of `requests`: as a team, to a newcomer, or as the host, to someone on a new phone."""

    type: Literal["accept"] = "accept"
    request: Player


class Decline(Sent):
    """Say no to one of `requests`, or take back your own."""

    type: Literal["decline"] = "decline"
    request: Player


class ChangeHands(Logged):
    """A person went to a new phone."""

    type: Literal["change_hands"] = "change_hands"
    player: Player
    shared: bool = Field(description="In records of earlier releases, the old phone kept the seat too.")
    far: bool = False


class MakeOwner(Logged):
    """Someone came in with the host token, and so is the room's owner."""

    type: Literal["make_owner"] = "make_owner"
    player: Player


class StepIn(Logged):
    """A player stood in for a host who had gone."""

    type: Literal["step_in"] = "step_in"
    player: Player


class HostReturns(Logged):
    """The host connected again, so nobody stands in."""

    type: Literal["host_returns"] = "host_returns"


class TimeOut(Logged):
    """The timer ran out."""

    type: Literal["time_out"] = "time_out"


class ExtendTimer(Logged):
    """The timer ran out while the server was asleep or off, so the table gets a little more time."""

    type: Literal["extend_timer"] = "extend_timer"


class ResetClock(Logged):
    """The computer's clock was set back, so bots and the timer count from now."""

    type: Literal["reset_clock"] = "reset_clock"


LobbyMove = Start | SetOptions | Arrange | SetFirst | SetColour | MakeTeams | SplitTeams | SendHome
FlowMove = Skip | TimeOut | Pause | Resume | EndGame | SkipDemonstration | ExtendTimer | ResetClock
ALL: tuple[type[Move], ...] = tuple(
    kind for base in (Sent, Logged, Arrival) for kind in base.__subclasses__() if kind is not Arrival
)
