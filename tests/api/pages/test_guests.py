"""In every phase of every game, the audience and whoever asks learn no secret, and a member only their seat's."""

from random import Random

import pytest

from app.api.render.fragments import name_of
from app.api.render.page import players_of
from app.engine.room import audience
from app.engine.room.match import Wagers
from app.engine.room.roster import HOST, AtTheDoor, InAudience, Person, Request, Seated
from app.rooms.fanout.hub import Live
from tests.api.pages.test_fragments import PLACE
from tests.api.pages.test_secrecy import a_screen
from tests.engine.random_play import mid_game_rooms
from tests.engine.secrets import redrawn
from tests.engine.table import BO, Table, box_of
from tests.engine.test_secrecy import GAMES_TO_CHECK, SEED, document, snapshot_of

FAN, OTHER_FAN, MEMBER, ASKER = "p91", "p92", "p93", "p94"
ONE_OF_EACH = {
    game: (game, players, settings) for game, players, settings in GAMES_TO_CHECK[::-1] if players > 2
}


def with_guests(room, others_bet=1):
    asked = audience.question(room)
    bets = {OTHER_FAN: 1 if asked.answer else others_bet} if asked else {}
    roster = room.roster.with_people(
        Person(id=MEMBER, name="<blink>Wes", place=Seated(seat=BO)),
        Person(id=FAN, name="<blink>Uma", place=InAudience()),
        Person(id=OTHER_FAN, name="Vic", place=InAudience()),
        Person(
            id=ASKER, name="<blink>Xia", place=AtTheDoor(), asks=Request(kind="team", player=BO, until=2**50)
        ),
    )
    room = room.but(roster=roster)
    return room.with_match(wagers=Wagers(points={FAN: 1}, bets=bets)) if room.match else room


def seen(room, viewer, kind="phone"):
    return document(room, viewer), a_screen(viewer, kind).whole(snapshot_of(room), Live())


@pytest.mark.parametrize(("game", "players", "settings"), ONE_OF_EACH.values(), ids=ONE_OF_EACH)
def test_no_guests_view_or_page_depends_on_what_they_cannot_see(game, players, settings):
    rng = Random(1)
    screens = [(FAN, None, "phone"), (ASKER, None, "phone"), (MEMBER, BO, "phone"), (HOST, None, "table")]
    for room in [Table(game, players).room, *mid_game_rooms(game, players, SEED, every=1000, **settings)]:
        for viewer, seat, kind in screens:
            other = with_guests(redrawn(room, seat, box_of(game), rng), others_bet=2)
            shown = seen(with_guests(room), viewer, kind)
            assert seen(other, viewer, kind) == shown and "<blink>" not in shown[1]
            screen, snapshot = a_screen(viewer, kind, sheets={}), snapshot_of(other)
            listed = screen.fragments(snapshot, Live())
            assert set(map(name_of, listed)) <= set(PLACE.findall(screen.whole(snapshot, Live())))


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ann", "Bo", "Cy"], "Ann & Co."),
        (["Ann"], "Ann"),
        (["Maximiliane-Charlotte W.", "Bo"], "Maximiliane-Charl… & Co."),
    ],
)
def test_a_teams_name_fits_where_a_persons_does(names, shown):
    table = Table("wasn-das").join(names[0])
    for name in names[1:]:
        table.play("server", "share_seat", name=name, player="p1")
    assert players_of(table.room.roster)["p1"].name == shown
