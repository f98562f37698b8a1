"""Changing what a viewer cannot see leaves their HTML identical, whatever the room has been through."""

import json
from random import Random

import pytest

from app.api.pages.regions import Screen
from app.api.pages.templating import environment
from app.content.box import load_box
from app.content.lexicon import load_lexicon
from app.engine.base import LANGUAGES
from app.engine.room.state import HOST
from app.rooms.keys import Keyring
from app.rooms.moment import Kit, Moment
from tests.engine.random_play import mid_game_rooms, viewers
from tests.engine.secrets import redrawn
from tests.engine.test_secrecy import GAMES_TO_CHECK, SEED


def a_screen(board, viewer, kind, language="en"):
    """Screens share their public regions by `board`, which is the room's code on a server."""
    constants = {"screen": kind, "join_url": "http://party.test/r/KTRW", "addresses": ()}
    return Screen(environment(language), board, viewer, constants)


def moment(room):
    return Moment(room, Keyring(holders={}), Kit(load_box(), ""), load_lexicon(), changed_at=0)


def html(room, viewer, kind):
    return a_screen("alone", viewer, kind).whole(moment(room), frozenset())


def screens_of(room):
    return [*((viewer, "phone") for viewer in viewers(room)), (HOST, "table"), (None, "table")]


@pytest.mark.parametrize(("game", "players", "settings"), GAMES_TO_CHECK, ids=str)
def test_no_page_depends_on_what_its_viewer_cannot_see(game, players, settings):
    rng = Random(1)
    for room in mid_game_rooms(game, players, SEED, every=25, **settings):
        for viewer, kind in screens_of(room):
            assert html(redrawn(room, viewer, load_box(), rng), viewer, kind) == html(room, viewer, kind)


@pytest.mark.parametrize("game", ["wasn-das", "lost-and-found"])
def test_a_page_does_depend_on_what_its_own_seat_knows(game):
    rng = Random(1)
    noticed = {
        viewer
        for room in mid_game_rooms(game, 3, seed=1, every=20)
        for viewer, kind in screens_of(room)
        if html(redrawn(room, None, load_box(), rng), viewer, kind) != html(room, viewer, kind)
    }
    assert noticed == {"p1", "p2", "p3"}


@pytest.mark.parametrize(("game", "players", "settings"), GAMES_TO_CHECK[1::4], ids=str)
def test_screens_that_share_regions_and_get_only_changes_show_what_a_fresh_page_would(
    game, players, settings
):
    watching = {}
    for room in mid_game_rooms(game, players, SEED, every=12, **settings):
        now = moment(room)
        for number, (viewer, kind) in enumerate(screens_of(room)):
            language = LANGUAGES[number % len(LANGUAGES)]
            key = (viewer, kind, language)
            screen, shown = watching.setdefault(key, (a_screen("together", *key), {}))
            shown |= json.loads(b"{%b}" % screen.changes(now, frozenset()))
            fresh = json.loads(b"{%b}" % a_screen("alone", *key).changes(now, frozenset()))
            assert fresh.items() <= shown.items()
