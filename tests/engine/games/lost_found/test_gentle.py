"""The easy bots of Try it alone. `python -m bench.bots` measures them with far more games."""

from app.cli.simulation import Table
from app.engine.games.lost_found.history import Challenged, Searched
from bench.bots import Solo, newcomer_move
from tests.engine.table import box_of

GAME = "lost-and-found"


def history(level, practice):
    table = Table(box_of(GAME))
    lobby = table.lobby(GAME, {"bin_master": "auto", "practice": practice}, [level] * 3)
    return table.play(lobby, "gentle", table.bots).state.history


def test_a_gentle_bot_finds_items_and_never_challenges():
    events = history("easy", practice=True)
    assert sum(isinstance(event, Searched) and event.found is not None for event in events) >= 5
    assert not any(isinstance(event, Challenged) for event in events)


def test_a_hard_bot_plays_the_same_in_practice():
    assert history("hard", practice=True) == history("hard", practice=False)


def test_a_newcomer_gets_more_turns_and_more_wins_than_against_easy_bots():
    gentle, easy = (Solo(Table(box_of(GAME)), newcomer_move, practice) for practice in (True, False))
    for solo in (gentle, easy):
        solo.play(10, seed=1)
    assert sum(turns >= 5 for turns in gentle.turns) >= 7
    assert sum(gentle.turns) > sum(easy.turns)
    assert gentle.wins > easy.wins
