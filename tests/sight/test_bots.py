"""How bots bet on what they see, in both games. No model is needed."""

from collections import Counter

import pytest

from app.engine.components.scenes import sight
from app.engine.components.scenes.box import Subject
from app.engine.components.stage.moves import ShowPhoto
from app.engine.core.chance import Chance
from app.engine.room import schedule
from app.engine.room.record import Record, replay
from app.engine.room.roster import HOST
from tests.engine.table import ANN, BO, CY
from tests.engine.test_secrecy import document
from tests.sight.tables import (
    CERTAIN,
    CLUELESS,
    GAMES,
    TORN,
    a_lobby_with,
    guessed,
    looked_at,
    on_show,
    revealed,
)

both_games = pytest.mark.parametrize("game", GAMES)


class Witness(list):
    def __call__(self, subject, photo):
        self.append((subject, photo))
        return CERTAIN


def wait_of(table):
    return table.wake_at - table.now


@both_games
def test_one_look_serves_every_bot(game):
    looks = Witness()
    table = on_show(game, looks).study()
    assert schedule.Bots(table.room, table.box).needed() is None
    assert [(bet.number, bet.sight) for bet in guessed(table).pile] == [(4, "sure")] * 2
    assert len(looks) == 1


@both_games
def test_a_look_is_given_the_scene_and_the_english_propositions_whatever_the_number_and_language(game):
    looks = Witness()
    tables = [on_show(game, looks, number=number, language="de").study() for number in (1, 6)]
    [ball] = tables[0].public.scene
    words = tables[0].box.card[tables[0].public.situation.id].propositions["en"]
    assert looks == [(Subject((ball.but(pose="plain"),), words), None)] * 2


@both_games
def test_people_bet_while_the_bots_are_looking(game):
    table = on_show(game, Witness(), people=2)
    assert schedule.due_move(table.room, table.box, Chance("", 0), table.now + 15_000) is None
    assert [bet.sight for bet in guessed(table.bet(BO, 1).study()).pile] == [None, "sure", "sure"]


@both_games
def test_a_bot_bets_earlier_when_it_is_surer_and_an_easy_one_is_less_sure(game):
    def wait(impression, level):
        return wait_of(looked_at(game, impression, bots=[level], people=2))

    assert wait(CERTAIN, "hard") < wait(TORN, "hard") < wait(CLUELESS, "hard")
    assert wait(CERTAIN, "hard") < wait(CERTAIN, "easy")


@pytest.mark.parametrize(("impression", "points"), [(CERTAIN, 3), ((35, 0, 0, 65, 0, 0), 2), (CLUELESS, 0)])
def test_in_all_at_once_a_bot_stakes_as_much_as_it_is_sure_of(impression, points):
    table = revealed(looked_at("all-at-once", impression, bots=["hard"], people=2))
    assert table.public.reveal.points[CY] == points


def test_a_hard_bot_takes_the_likeliest_and_an_easy_one_anything_plausible():
    def bets(level):
        return Counter(sight.bet(TORN, level, Chance("", draw)).number for draw in range(400))

    assert bets("hard") == {2: 400}
    assert bets("easy") == {2: pytest.approx(240, abs=30), 4: pytest.approx(160, abs=30)}
    clear = (9, 0, 82, 9, 0, 0)
    assert {sight.bet(clear, "easy", Chance("", draw)).number for draw in range(100)} == {3}


@both_games
@pytest.mark.parametrize(
    ("impression", "seen"),
    [(TORN, "likely"), (CLUELESS, "hunch"), (None, "blind"), ("late", "late"), ("failed", "failed")],
)
def test_a_bots_bet_says_how_well_it_saw(game, impression, seen):
    assert [bet.sight for bet in guessed(looked_at(game, impression)).pile] == [seen] * 2


@pytest.mark.parametrize(("game", "options"), [("wasn-das", {"timer": 5}), ("all-at-once", {})])
def test_a_look_that_the_clock_beats_is_late_and_the_bots_still_bet(game, options):
    table = on_show(game, Witness(), **options)
    table.wake(table.shared.deadline)
    assert [bet.sight for bet in guessed(table).pile] == ["late"] * 2


@both_games
def test_nobody_is_told_of_the_impression_before_the_reveal_not_even_through_a_bots_seat(game):
    rooms = [looked_at(game, impression, people=2).room for impression in (CERTAIN, TORN)]
    for viewer in (ANN, BO, CY, HOST, None):
        assert document(rooms[0], viewer) == document(rooms[1], viewer)


@both_games
def test_only_the_server_can_say_what_the_bots_saw(game):
    assert on_show(game, Witness()).refused(HOST, "look", impression=CERTAIN) == "not_the_host"


@both_games
def test_a_replay_needs_no_sight(game):
    record = revealed(looked_at(game, TORN, number=None)).host("end_game").record()
    stored = Record.model_validate_json(record.model_dump_json())
    assert stored.box.sight is None
    assert [entry.move.impression for entry in stored.moves if entry.move.type == "look"] == [TORN]
    assert list(replay(stored))[-1][1].state == record.closing.state


@both_games
def test_a_paused_room_has_nothing_to_look_at(game):
    table = on_show(game, Witness()).host("pause")
    assert (schedule.Bots(table.room, table.box).needed(), table.wake_at) == (None, None)
    assert schedule.Bots(table.host("resume").room, table.box).needed()


def at_a_real_table(sight):
    table = a_lobby_with("wasn-das", ["hard"] * 2, sight, stage="real")
    return table.host("set_first", player=ANN).host("start").draw()


def test_at_a_real_table_the_bots_look_at_the_last_photo_once_the_sender_is_done():
    table = at_a_real_table(Witness()).send(ANN, ShowPhoto(photo="first")).send(ANN, ShowPhoto(photo="last"))
    assert schedule.Bots(table.room, table.box).needed() is None
    assert schedule.Bots(table.done().room, table.box).needed().upload == "last"


def test_with_nothing_to_look_at_they_bet_blind():
    assert guessed(at_a_real_table(Witness()).done()).all_blind
