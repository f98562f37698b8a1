"""A table of Lost & Found, at which Ann keeps the bin and Bo starts."""

from app.engine.games.lost_found.customer import Found
from tests.engine.table import ANN, BO, Table


class LostFoundTable(Table):
    def by_customer(self, type, **fields):
        return self.play(self.public.turn, type, **fields)

    def clue(self, word, **fields):
        return self.by_customer("clue", word=word, **fields)

    def answer(self, *items):
        return self.play(self.public.bin_master, "answer", items=items)

    def search(self, *counts):
        """One clue for each count. The Bin Master keeps that many of the first candidates."""
        for count in counts:
            self.clue(("small", "hard", "useful")[len(self.public.search.clues)])
            self.answer(*self.private(self.public.bin_master)["candidates"][:count])
        return self

    def roll(self, face):
        if self.phase == "searching":
            self.by_customer("stop")
        return self.by_customer("roll", die=face)

    def end_turn(self):
        return self.by_customer("end_turn")

    def skip_to(self, round):
        while self.public.round < round:
            self.skip()
        return self

    def skip_to_the_end(self):
        while self.phase != "over":
            self.skip()
        return self

    def give(self, player, *, stray=(), matched=(), confirmed=(), seeking=(), token=None):
        """Lay Items in front of a Customer, and put Seeking cards in their hand. No card is made or lost."""
        items = [*stray, *matched, *confirmed]
        self._keep_apart(items, [*items, *seeking])
        state, customer = self.state, self.state.customers[player]
        wanted = (*matched, *seeking)
        spare = [card for card in customer.hand if card not in customer.unconfirmed()][: len(wanted)]
        customer = customer.but(
            hand=(*(card for card in customer.hand if card not in spare), *wanted),
            items=(*customer.items, *(Found(id=item, confirmed=item in confirmed) for item in items)),
            token=token or customer.token,
        )
        deck = (*spare, *(card for card in state.deck if card not in (*wanted, *confirmed)))
        return self.rig(customers=state.customers | {player: customer}, deck=deck)

    def _keep_apart(self, items, cards):
        """Take these Items out of the bin and stock, and bury these Seeking cards at the foot of the deck."""
        state = self.state
        rest = [item for item in state.bin + state.stock if item not in items]
        bin = tuple(sorted(rest[: len(state.bin)]))
        deck = [card for card in state.deck if card not in cards]
        customers = {
            player: customer.but(hand=tuple(deck.pop(0) if card in cards else card for card in customer.hand))
            for player, customer in state.customers.items()
        }
        self.rig(
            bin=bin,
            stock=tuple(rest[len(bin) :]),
            search=state.search.but(candidates=bin),
            customers=customers,
            deck=(*deck, *cards),
        )

    def on_top_of_the_deck(self, card):
        return self.rig(deck=(card, *(other for other in self.state.deck if other != card)))

    def hand(self, player):
        return self.private(player)["hand"]

    def items(self, player):
        """Each Item in front of a Customer, and whether it is confirmed."""
        return {item.id: item.confirmed for item in self.public.items[player]}

    @property
    def bin(self):
        return self.state.bin

    @property
    def counts(self):
        return [clue.count for clue in self.public.search.clues]


def a_lobby(players=3, **options):
    return LostFoundTable("lost-and-found", players, **options)


def a_table(players=3, **options):
    """Where the server keeps the bin, Ann is a Customer, and starts."""
    first = ANN if options.get("bin_master") == "auto" else BO
    return a_lobby(players, **options).host("set_first", player=first).host("start")
