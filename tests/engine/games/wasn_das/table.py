"""A table of Was'n das?, at which Ann sends first."""

from app.engine.games.wasn_das.tiles import TILE_SPACES, Tile
from tests.engine.table import ANN, BO, CY, DI, ED, Table

RIGHT, WRONG = 3, 5


class WasnDasTable(Table):
    def by_sender(self, type, **fields):
        return self.play(self.public.sender, type, **fields)

    def draw(self, number=RIGHT):
        return self.by_sender("draw", die=number)

    def bet(self, player, number=RIGHT):
        return self.play(player, "bet", number=number)

    def done(self):
        return self.by_sender("done")

    def reveal(self):
        return self.by_sender("reveal")

    def next(self):
        return self.host("next")

    def place(self, object, x=500, y=300, **fields):
        return self.by_sender("place", object=object, x=x, y=y, **fields)

    def round(self, *right):
        """Play up to the reveal: these players bet rightly, in this order, and nobody else bets."""
        self.draw()
        for player in right:
            self.bet(player)
        return (self.host("close_bets") if self.public.yet_to_bet else self).reveal()

    def worked_bets(self):
        """The worked case of the rules: the number is 3, and the bets are 3, 5, 3 and 2."""
        return self.draw(3).bet(BO, 3).bet(CY, 5).bet(DI, 3).bet(ED, 2)

    def position(self, player):
        return self.public.positions[player]

    @property
    def moves(self):
        return [(move.player, move.spaces) for move in self.public.reveal.moves]

    @property
    def card(self):
        return self.public.situation.id

    @property
    def objects(self):
        return [piece.id for piece in self.public.objects]

    @property
    def scene(self):
        return [placement.object for placement in self.public.scene]


def a_lobby(players=3, **options):
    return WasnDasTable("wasn-das", players, **options)


def a_table(players=3, *, positions=None, laid=None, **options):
    """`laid` names the tiles on the track, nearest first. Without it, the track has none."""
    table = a_lobby(players, **{"tiles": False, **options}).host("set_first", player=ANN).host("start")
    if laid:
        table.rig(tiles=tuple(Tile(space=s, kind=kind) for s, kind in zip(TILE_SPACES, laid, strict=False)))
    return table.rig(positions=table.state.positions | (positions or {}))
