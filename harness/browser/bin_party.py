"""A game of Lost & Found that is steered over REST, whatever chance has in store. The first player keeps the bin."""

import sqlite3
from contextlib import closing

from app.engine.core.chance import Chance
from harness.party import HOST, Party
from harness.waiting import time_limit


class BinParty(Party):
    def __init__(self, server, players=3, **options):
        super().__init__(server, "lost-and-found", players, **options)
        self.keeper, *self.customers = self.ids

    def public(self):
        return self.view()["public"]

    def secret(self, who):
        return self.view(who)["private"]

    def turn(self):
        return self.name(self.public()["turn"])

    def sought(self, who):
        hand = self.secret(who)["hand"]
        return [item for item in self.secret(self.keeper)["bin"] if item in hand]

    def strays(self):
        """What is in the bin that nobody seeks."""
        hands = {item for who in self.customers for item in self.secret(who)["hand"]}
        return [item for item in self.secret(self.keeper)["bin"] if item not in hands]

    def start(self, first=None):
        return super().start(first).skip_demonstration()

    def deal(self):
        """Start games until one Customer can find three matches and another two, and return those Customers."""
        for _ in range(500):
            self.start()
            sought = {who: len(self.sought(who)) for who in self.customers}
            winner, rival, *_ = sorted(sought, key=sought.get, reverse=True)
            if sought[winner] >= 3 and sought[rival] >= 2 and len(self.strays()) >= 12:
                return winner, rival
            self.deal_again()
        raise AssertionError("No deal will do.")

    def deal_again(self):
        self.move(HOST, "end_game")
        self.move(HOST, "rematch")
        self.move(HOST, "set_options", options={"keeper": self.ids[self.keeper]})

    def ask(self, word, items):
        self.move(self.turn(), "clue", word=word)
        self.move(self.keeper, "answer", items=items)

    def find(self, item):
        self.ask("useful", [item])
        return item

    def roll(self, face):
        """A roll follows from the game's seed and the room's version, so idle moves load the die."""
        view = self.view()
        with closing(sqlite3.connect(self.server.file)) as database:
            query = "SELECT secret FROM games WHERE room = ? ORDER BY number DESC"
            (seed,) = database.execute(query, [self.code]).fetchone()
        in_time = time_limit()
        while in_time() and Chance(seed, view["version"]).roll() != face:
            view = self.move(HOST, "lock", locked=False)
        assert self.move(self.name(view["public"]["turn"]), "roll")["public"]["die"] == face

    def turn_of(self, who, finds=()):
        """Play on to the start of this Customer's next turn. Those on the way find one of `finds` each."""
        public, finds = self.public(), list(finds)
        in_time = time_limit()
        while in_time():
            player, phase = self.name(public["turn"]), public["phase"]
            fresh = phase == "searching" and public["die"] is None and not public["search"]["clues"]
            if fresh and player == who:
                return
            if fresh and finds:
                self.find(finds.pop())
                phase = "rolling"
            move = {"searching": "stop", "rolling": "roll", "acting": "end_turn"}[phase]
            public = self.move(player, move)["public"]

    def one_short_of_winning(self, who):
        """Play on to a turn in which this Customer has two matches, and return what would be the third."""
        self.turn_of(who)
        in_time = time_limit()
        while in_time() and len(self.secret(who)["matches"]) < 2:
            self.find(self.sought(who)[0])
            self.turn_of(who)
        return self.sought(who)[0]
