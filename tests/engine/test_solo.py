"""Try it alone: one person and two bots, in practice."""

from random import Random

import pytest

from app.engine.components.scenes.memory import REMEMBERED
from app.engine.core.chance import Chance
from app.engine.registry import GAMES
from app.engine.room import schedule
from app.engine.room.record import Record, replay
from app.engine.room.roster import HOST, SERVER
from app.scenes.fragments import SCENES_SEEN
from tests.engine.secrets import redrawn
from tests.engine.table import ANN, BO, CY, Table, box_of
from tests.engine.test_secrecy import document

both_games = pytest.mark.parametrize("game", ["wasn-das", "all-at-once"])


def solo(game, people=1, *, seed=0, box=None, **options):
    table = Table(game, people, seed=seed, box=box, **{**GAMES[game].presets.alone, **options})
    table.host("add_bot", level="easy").host("add_bot", level="easy").host("set_first", player=ANN)
    return table.host("start", wait_for_demonstration=True)


def seeing(game):
    return box_of(game).but(sight=lambda subject, photo: (0, 0, 100, 0, 0, 0), sighted=True)


def builder(table):
    return table.public.sender if table.game == "wasn-das" else table.public.builder


def guessed(table):
    return table.state.result.guessed if table.game == "wasn-das" else table.state.guessed()


def let_a_bot_move(table):
    if study := schedule.Bots(table.room, table.box).needed():
        return table.send(SERVER, study.do()[0])
    return table.wake(max(table.now, table.wake_at))


def reveals(table, scene=({"object": "ball", "x": 500, "y": 375},)):
    """Plays to the end, and stops at each reveal. Ann builds this scene, and bets on 1."""
    while table.room.status == "playing":
        offered = table.offered(ANN)
        if table.phase == "revealed":
            yield table
            table.skip()
        elif "done" in offered:
            table.play(ANN, "set_scene", scene=scene).play(ANN, "done")
        elif offered and offered[0] in ("bet", "draw", "reveal", "extra_round"):
            fields = {"bet": {"number": 1}, "extra_round": {"accept": False}}
            table.play(ANN, offered[0], **fields.get(offered[0], {}))
        else:
            let_a_bot_move(table)


def bots_scenes(table):
    return [
        (table.public.situation.id, guessed(table).number) for _ in reveals(table) if builder(table) != ANN
    ]


@both_games
def test_it_opens_with_a_finished_scene_to_bet_on_and_no_demonstration(game):
    table = solo(game)
    assert table.offered(ANN)[0] == "bet"
    assert table.public.scene in [scene.placements for scene in table.box.scenes]
    assert table.shared.demonstration is None


@both_games
def test_a_room_that_ends_practice_gets_the_demonstration_and_bots_that_build(game):
    table = solo(game).host("end_game").host("rematch").host("set_options", options={"practice": False})
    assert table.host("start").shared.demonstration
    assert not table.public.scene


def test_practice_goes_on_when_the_room_tries_another_game():
    table = solo("lost-and-found").host("end_game").host("rematch", game="all-at-once").host("start")
    assert table.offered(ANN) == ["bet"]


@pytest.mark.parametrize(
    ("game", "sight", "turns"),
    [
        ("wasn-das", False, "-A------"),
        ("wasn-das", True, "-A-A-A-A"),
        ("all-at-once", False, "--A----"),
        ("all-at-once", True, "--A--A--"),
    ],
)
def test_the_person_guesses_first_and_builds_more_often_for_bots_that_see(game, sight, turns):
    table = solo(game, box=seeing(game) if sight else None)
    assert "".join("A" if builder(table) == ANN else "-" for _ in reveals(table)) == turns


def test_with_a_second_person_everyone_builds_in_turn():
    assert solo("wasn-das", people=2).public.sender == ANN
    assert solo("all-at-once", people=2).waiting_for == (ANN, BO)


def test_a_reveal_waits_for_the_person_and_not_for_the_bot_that_sent():
    table = next(reveals(solo("wasn-das"))).wait(600)
    assert (table.phase, table.waiting_for) == ("revealed", (ANN,))


@both_games
def test_no_scene_comes_again_until_all_have_been_shown_even_where_a_card_has_several(game):
    box = box_of(game)
    box = box.but(scenes=sorted(box.scenes, key=lambda scene: scene.card)[:23])
    assert len({scene.card for scene in box.scenes}) < 23
    table, shown = solo(game, box=box), []
    while len(shown) < 46:
        shown += bots_scenes(table)
        table.host("rematch").host("start")
    assert len(set(shown[:23])) == len(set(shown[23:46])) == 23


def test_a_mark_names_one_scene_wherever_it_stands_and_does_not_tell_the_number():
    box = box_of("wasn-das")
    assert len(set(box.marks)) == len(box.scenes) <= REMEMBERED
    assert box.but(scenes=box.scenes[1:]).marks == box.marks[1:]
    assert len({box.scenes[0].but(number=number).mark for number in range(1, 7)}) == 1


def test_a_browser_carries_no_more_than_half_a_cookie_whatever_it_sends():
    packed = SCENES_SEEN.pack(SCENES_SEEN.unpack("; é=" + "".join(f"{number:04}" for number in range(2000))))
    assert packed == "".join(f"{number:04}" for number in range(2000 - REMEMBERED, 2000))
    assert len(packed) < 2048


@both_games
def test_scripted_bots_are_often_right_and_sometimes_wrong(game):
    right = [
        bet.number == guessed(table).number
        for seed in range(12)
        for table in reveals(solo(game, seed=seed))
        for bet in guessed(table).pile
        if bet.sight == "scripted"
    ]
    assert len(right) > 70
    assert 0.5 < sum(right) / len(right) < 0.8


@both_games
def test_a_scripted_bot_is_sometimes_early_and_sometimes_late(game):
    waits = [table.wake_at - table.now for table in (solo(game, seed=seed) for seed in range(20))]
    assert min(waits) >= 4000
    assert max(waits) - min(waits) > 8000


@both_games
def test_on_a_persons_scene_a_bot_bets_blind_even_if_that_copies_a_ready_made_one(game):
    box = box_of(game)
    scene = box.scenes[0]
    cards = [box.card[scene.card].but(id=f"twin-{number}") for number in range(6)]
    box = box.but(cards=cards, scenes=[scene.but(card=card.id) for card in cards])
    copy = [placed.model_dump() for placed in scene.placements]
    bets = [
        bet
        for seed in range(8)
        for table in reveals(solo(game, box=box, seed=seed, **short(game)), copy)
        if builder(table) == ANN
        for bet in guessed(table).pile
    ]
    assert {bet.sight for bet in bets} == {"blind"}
    assert sum(bet.number == scene.number for bet in bets) < 0.4 * len(bets)


def short(game):
    return {"rounds": 2} if game == "wasn-das" else {"heats": 2}


@both_games
def test_blind_luck_earns_no_award_and_is_not_called_understanding(game):
    for seed in range(6):
        table = solo(game, seed=seed, **short(game))
        builders = [builder(table) for _ in reveals(table)]
        assert ANN not in table.awards().get("best_understood", [()])[0]
        assert {each.kind for each in table.recap().highlights if builders[each.index] == ANN} <= {"divisive"}


@both_games
def test_bots_that_see_follow_no_script(game):
    table = solo(game, box=seeing(game))
    bets = {
        (bet.number, bet.sight) for _ in reveals(table) for bet in guessed(table).pile if bet.player != ANN
    }
    assert bets == {(3, "sure")}


@both_games
def test_nothing_that_anyone_is_shown_or_that_a_bot_does_depends_on_a_secret(game):
    table, rng = solo(game), Random(1)
    guesser = CY if builder(table) == BO else BO
    other = redrawn(table.room, guesser, table.box, rng)
    assert schedule.Bots(other, table.box).next() == schedule.Bots(table.room, table.box).next()
    for draw in range(10):
        other = redrawn(table.room, guesser, table.box, rng)
        bets = {
            schedule.Bots(room, table.box).move(guesser, Chance("", draw)) for room in (other, table.room)
        }
        assert len(bets) == 1
    let_a_bot_move(table)
    for viewer in (ANN, guesser, HOST, None):
        assert document(redrawn(table.room, viewer, table.box, rng), viewer) == document(table.room, viewer)


@both_games
@pytest.mark.parametrize("sight", [False, True])
def test_a_second_game_replays_from_its_record_without_the_model(game, sight):
    table = solo(game, box=seeing(game) if sight else None)
    bots_scenes(table)
    bots_scenes(table.host("rematch").host("start"))
    record = Record.model_validate_json(table.record().published().model_dump_json())
    *_, (_entry, room) = replay(record)
    assert record.difference_from(room) is None
