"""The people of a room, as its document has them. These types are a promise; the roster's are not."""

from typing import Literal, NamedTuple

from pydantic import Field

from app.engine.core.game import BotLevel
from app.engine.core.values import Frozen, PersonId, SeatId
from app.engine.room.roster import Colour, Roster, Seat, derived


class Member(Frozen):
    """Someone who plays in another's seat."""

    id: PersonId
    name: str


class SeatView(Frozen):
    id: SeatId
    name: str
    colour: Colour
    hat: int = Field(description="Tells pawns of one colour apart at a table of more than nine. 0 is none.")
    bot: BotLevel | None = Field(description="The level of the bot that plays this seat.")
    person: bool = Field(description="A person joined in this seat, even if a bot now stands in.")
    away: bool
    removed: bool = Field(description="Whoever was in it has left, or was removed.")
    members: tuple[Member, ...] = Field(description="Who else plays in this seat, as a team.")


class RequestView(Frozen):
    """Someone is waiting for a yes. Until then, it gives them nothing."""

    id: PersonId = Field(description="Of whoever asks.")
    kind: Literal["team", "return"] = Field(
        description="To join the team of `player`, who decides; or to be `player` on a new phone: the host decides."
    )
    player: str
    name: str = Field(description="Of whoever asks, by their own word.")
    until: int = Field(description="When it lapses, in milliseconds since 1970.")


class People(NamedTuple):
    players: tuple[SeatView, ...]
    removed: tuple[SeatView, ...]
    requests: tuple[RequestView, ...]
    regulars: dict[PersonId, str]
    playing: frozenset[PersonId]


@derived
def people_of(roster: Roster) -> People:
    seats = [seat_view(roster, seat) for seat in roster.seats]
    requests = [
        RequestView(
            id=id,
            kind=each.kind,
            player=each.player,
            until=each.until,
            name=roster.person(each.player).name if each.kind == "return" else roster.people[id].name,
        )
        for id, each in roster.requests.items()
    ]
    return People(
        tuple(seat for seat in seats if not seat.removed),
        tuple(seat for seat in seats if seat.removed and seat.name),
        tuple(sorted(requests, key=lambda request: request.until)),
        {id: person.name for id, person in roster.people.items() if person.absence == "regular"},
        frozenset(roster.present.keys() - roster.audience.keys()),
    )


def seat_view(roster: Roster, seat: Seat) -> SeatView:
    """It goes by the name of its first person, or once it has been given up, of its last."""
    team = roster.teams.get(seat.id, [])
    face = team[0] if team else roster.last_in(seat.id)
    return SeatView(
        id=seat.id,
        name=face.name if face else "",
        colour=seat.pawn[0],
        hat=seat.pawn[1],
        bot=seat.bot,
        person=not (face and face.bot),
        away=seat.away,
        removed=not team,
        members=tuple(Member(id=person.id, name=person.name) for person in team if not person.in_own_seat),
    )


@derived
def seats_on_show(roster: Roster) -> tuple[SeatView, ...]:
    """For screens and recaps, where a removed player has no name, and a game is credited to whoever played it."""

    def on_show(seat: Seat) -> SeatView:
        view = seat_view(roster, seat)
        if roster.is_struck_out(seat.id):
            return view.but(name="")
        credited = seat.played_by and not roster.is_gone(seat.played_by) and roster.find(seat.played_by)
        return view.but(name=credited.name) if credited else view

    return tuple(map(on_show, roster.seats))
