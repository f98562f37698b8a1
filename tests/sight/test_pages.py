"""What the pages say of the bots' sight. No model is needed."""

import re

import pytest

from app.engine.room.roster import HOST
from app.rooms.fanout.hub import Live
from app.rooms.snapshot import Snapshot
from app.rooms.tokens import Keyring
from tests.api.pages.reading import words
from tests.api.pages.test_secrecy import a_screen
from tests.engine.table import ANN, BO
from tests.sight.tables import CERTAIN, CLUELESS, GAMES, TORN, a_lobby_with, guessed, looked_at, revealed

both_games = pytest.mark.parametrize("game", GAMES)
both_screens = pytest.mark.parametrize("kind", ["phone", "table"])
SEEING = re.compile(r"\bsaw\b|did they see|understood you")


def markup(table, kind="phone", viewer=ANN):
    recap = table.recap() if table.room.status == "finished" else None
    snapshot = Snapshot(table.room, Keyring(salt="", holders={}), table.box, "", 0, recap)
    return a_screen(viewer, kind, sheets={}).whole(snapshot, Live())


def page(*arguments):
    return words(markup(*arguments))


def eyes(subject, photo):
    return CERTAIN


@both_games
@both_screens
@pytest.mark.parametrize(
    ("impression", "said"), [(CERTAIN, "clearly saw:"), (TORN, "saw:"), (CLUELESS, "squinted and saw:")]
)
def test_a_bot_says_what_it_saw_and_how_well(game, kind, impression, said):
    table = looked_at(game, impression, bots=["hard"], people=2, number=6).bet(BO, 5)
    [_, bet] = guessed(table).pile
    name, seen = (
        table.room.roster.person(bet.player).name,
        table.public.situation.propositions[bet.number - 1],
    )
    assert f"{name} {said} {seen}" in page(table, kind)


@both_games
@both_screens
@pytest.mark.parametrize(("setback", "said"), [("late", "took too long to look"), ("failed", "sight failed")])
def test_a_reveal_says_why_the_bots_bet_blind(game, kind, setback, said):
    assert said in page(revealed(looked_at(game, setback)), kind)


@both_games
@both_screens
@pytest.mark.parametrize("impression", [None, "late"])
def test_blind_bots_are_never_said_to_have_seen_in_the_reveal_the_finale_or_a_postcard(
    game, kind, impression
):
    table = revealed(looked_at(game, impression, bots=["hard"] * 5))
    for shown in (markup(table, kind), markup(table.host("end_game"), kind)):
        assert "bet blind on:" in shown
        assert not SEEING.search(shown)


@both_games
def test_a_person_and_a_blind_bot_who_chose_alike_merely_bet(game):
    def played(number):
        return revealed(looked_at(game, None, bots=["hard"], people=2).bet(BO, number))

    table = played(guessed(played(1)).pile[1].number)
    assert f"Bo and {table.shared.players[-1].name} bet on:" in page(table.host("end_game"))


@both_games
def test_a_lobby_with_blind_bots_tells_the_host_how_to_get_sight(game):
    said = page(a_lobby_with(game, ["easy"], None), "table", HOST)
    assert "scripts/run --sight" in said
    assert "Clever bot" not in said


@both_games
def test_a_lobby_with_sight_says_so_and_offers_both_levels(game):
    said = page(a_lobby_with(game, ["easy"], eyes), "table", HOST)
    assert "The bots can see what you build" in said
    assert "Easy bot Clever bot" in said


def test_a_sender_at_a_real_table_is_asked_for_a_photo():
    table = a_lobby_with("wasn-das", ["easy"] * 2, eyes, stage="real").host("set_first", player=ANN)
    assert "Take a photo before you say Done" in page(table.host("start").draw())
    assert "The bots bet blind" in page(table.done())
