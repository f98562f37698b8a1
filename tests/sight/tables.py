"""A scene of either game that Ann has built, in front of bots whose impression of it is given."""

from app.engine.room import schedule
from app.engine.room.roster import SERVER
from tests.engine.games.all_at_once.table import Heat
from tests.engine.games.wasn_das.table import a_lobby
from tests.engine.table import ANN, box_of

GAMES = ("wasn-das", "all-at-once")
NUMBER = 4
CERTAIN, TORN, CLUELESS = (0, 0, 0, 100, 0, 0), (0, 55, 0, 45, 0, 0), (20, 16, 16, 16, 16, 16)


def a_lobby_with(game, bots, sight, people=1, **options):
    box = box_of(game).but(sight=sight)
    if game == "wasn-das":
        table = a_lobby(people, box=box, **{"stage": "virtual", "tiles": False, "rounds": 1, **options})
    else:
        table = Heat(people, box=box, heats=1, **options)
    for level in bots:
        table.host("add_bot", level=level)
    return table


def on_show(game, sight, bots=("hard", "hard"), people=1, number=NUMBER, **options):
    """The people have the first seats. A number that is not left to chance cannot be replayed."""
    table = a_lobby_with(game, bots, sight, people, **options)
    if game == "all-at-once":
        table.host("start")
        return table.showing(ANN, number) if number else table.build(ANN).skip()
    return table.host("set_first", player=ANN).host("start").draw(number).place("ball").done()


def looked_at(game, impression, **settings):
    """With None the bots are blind. The impression may also be a setback."""
    table = on_show(game, impression and (lambda subject, photo: impression), **settings)
    if isinstance(impression, str):
        return table.send(SERVER, schedule.Bots(table.room, table.box).needed().instead(impression))
    return table.study() if impression else table


def revealed(table):
    """The bots bet, and the pile is turned."""
    while table.phase != "revealed":
        if "reveal" in table.offered(ANN):
            return table.reveal()
        table.wake(max(table.wake_at, table.now))
    return table


def guessed(table):
    revealed(table)
    return table.state.result.guessed if table.game == "wasn-das" else table.state.guessed()
