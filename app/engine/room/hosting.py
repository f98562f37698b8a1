"""How the host's role changes hands. A table whose host walks off must still be able to go on."""

from app.engine.core.refusals import Forbidden, Illegal
from app.engine.core.text import _
from app.engine.core.values import PersonId
from app.engine.room.powers import vouches
from app.engine.room.room import Room
from app.engine.room.roster import HOST, Actor, Met, Person, Roster, derived, nobody


def everyone_in_charge(roster: Roster) -> set[Actor]:
    """The host has gone when none of these is connected."""
    hosts = roster.hosts
    return {HOST, *hosts.owners, *filter(None, (hosts.named, hosts.stand_in))}


def pass_to(room: Room, actor: Actor, player: str | None) -> Room:
    """When the host token takes the role back, it is the only owner again."""
    if player is None:
        return _with(
            room, named=None, stand_in=None, owners=() if actor == HOST else room.roster.hosts.owners
        )
    person = room.roster.person(player)
    if person.bot:
        raise Illegal("not_a_person", _("A bot cannot be the host."))
    if person.seat is None:
        raise nobody(player)
    return _with(room, named=person.id, stand_in=None).telling("host_passed", person.id)


def with_owner(room: Room, owner: PersonId) -> Room:
    return _with(room, owners=tuple(dict.fromkeys([*room.roster.hosts.owners, owner])))


def stand_ins(roster: Roster, *, kept: bool) -> list[PersonId]:
    """The players who could be one."""
    players = (person for team in roster.teams.values() for person in team)
    return [each.id for each in players if not (each.bot or each.far) and (each.met is Met.HOST or not kept)]


def step_in(room: Room, person: Person) -> Room:
    if person.far:
        raise by_the_shared_link()
    if person.id not in stand_ins(room.roster, kept=room.programme.kept_as is not None):
        raise Forbidden(
            "not_known_here", _("Only someone who has been here with the host can stand in for them.")
        )
    return _with(room, stand_in=person.id).telling("host_passed", person.id)


def by_the_shared_link() -> Forbidden:
    return Forbidden("join_only", _("By the shared link, only the host can pass on the role."))


def relieves(room: Room, actor: Actor | None) -> bool:
    """Whether this is the host, back while someone stands in. A host who is on a break has to end that first."""
    hosts = room.roster.hosts
    if hosts.stand_in is None or vouches(room, actor) is not Met.HOST:
        return False
    return hosts.named is None or _is_at_the_table(room.roster, hosts.named)


def relieved(room: Room) -> Room:
    named = room.roster.hosts.named
    return _with(room.telling("host_passed", named) if named else room, stand_in=None)


def following(before: Roster, room: Room, actor: Actor) -> Room:
    """After people have come or gone. Unless a host has sent them away, whoever was in charge leaves an heir."""
    roster, hosts = room.roster, room.roster.hosts

    def went(id: PersonId | None) -> bool:
        return _is_at_the_table(before, id) and not _is_at_the_table(roster, id)

    named = None if hosts.named and roster.is_gone(hosts.named) else hosts.named
    room = _with(room, owners=tuple(id for id in hosts.owners if not roster.is_gone(id)), named=named)
    if hosts.stand_in and _is_at_the_table(roster, hosts.named) and not _is_at_the_table(before, hosts.named):
        return relieved(room)
    in_charge = hosts.stand_in or hosts.named
    if not went(in_charge) and hosts.stand_in in (None, *stand_ins(roster, kept=False)):
        return room
    wanted = actor == in_charge or vouches(room, actor) is not Met.HOST
    heirs = (
        id
        for id in stand_ins(roster, kept=room.programme.kept_as is not None)
        if _is_at_the_table(roster, id)
    )
    heir = next(heirs, None) if wanted else None
    return _with(room.telling("host_passed", heir) if heir else room, stand_in=heir)


def introducing(roster: Roster, met: Met, playing: bool) -> Roster:
    """Those present have now met at least that. Whoever walked in between evenings does so only by a game."""
    new = [each.but(met=met) for each in _strangers(roster) if each.met < met and (each.met or playing)]
    return roster.with_people(*new) if new else roster


@derived
def _strangers(roster: Roster) -> list[Person]:
    return [person for person in roster.present.values() if person.met < Met.HOST]


def _is_at_the_table(roster: Roster, id: PersonId | None) -> bool:
    seat = roster.seat_of(id)
    return seat is not None and not seat.away and not seat.bot


def _with(room: Room, **changes: object) -> Room:
    return room.but(roster=room.roster.but(hosts=room.roster.hosts.but(**changes)))
