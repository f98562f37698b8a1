"""A game of Lost & Found that is steered over REST until the wanted situation comes up.

The die cannot be loaded, so it plays on, through rematches if need be. The first player keeps the bin.
"""

from tests.party import HOST, Party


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

    def shelf(self, who):
        return [item["id"] for item in self.public()["items"][self.ids[who]]]

    def strays(self, who):
        """What is in the bin that this Customer does not seek."""
        hand = self.secret(who)["hand"]
        return [item for item in self.secret(self.keeper)["bin"] if item not in hand]

    def sought(self, who):
        hand = self.secret(who)["hand"]
        return [item for item in self.secret(self.keeper)["bin"] if item in hand]

    def ask(self, word, items):
        self.move(self.turn(), "clue", word=word)
        self.move(self.keeper, "answer", items=items)

    def until(self, reached, matches=1):
        """Play until `reached(who, view)` holds for the Customer in turn, and return that Customer.

        Everyone collects so many matches, and strays after that. Rolls are let go.
        """
        while True:
            view = self.view()
            if view["status"] == "finished":
                self.move(HOST, "rematch")
                self.move(HOST, "set_options", options={"keeper": self.ids[self.keeper]})
                view = self.move(HOST, "start")
            who = self.name(view["public"]["turn"])
            view = self.view(who)
            if reached(who, view):
                return who
            self._step(who, view, matches)

    def until_offered(self, type, also=lambda who, offer: True):
        def offered(who, view):
            return any(offer["type"] == type and also(who, offer) for offer in view["offers"])

        return self.until(offered)

    def until_new_turn(self):
        def fresh(who, view):
            search = view["public"]["search"]
            return search["open"] and not search["clues"] and view["public"]["die"] is None

        return self.until(fresh)

    def until_challenge(self, *, held):
        """Returns a challenger with several Items to choose from, an Item, and its owner.

        Neither has more than one match, so the challenge cannot end the game.
        """

        def targets(offer):
            owners = {item: who for who in self.customers for item in self.shelf(who)}
            matches = {who: self.secret(who)["matches"] for who in self.customers}
            if len(offer["choices"]["item"]) < 2 or any(len(mine) > 1 for mine in matches.values()):
                return []
            return [
                (item, owners[item])
                for item in offer["choices"]["item"]
                if (item in matches[owners[item]]) == held
            ]

        who = self.until_offered("challenge", lambda who, offer: targets(offer))
        offer = next(offer for offer in self.view(who)["offers"] if offer["type"] == "challenge")
        return who, *targets(offer)[0]

    def until_one_short_of_winning(self):
        """Returns the Customer in turn, and the Item in the bin that would be their third match."""

        def one_short(who, view):
            searching = view["public"]["phase"] == "searching" and not view["public"]["search"]["clues"]
            return searching and len(view["private"]["matches"]) == 2 and self.sought(who)

        who = self.until(one_short, matches=2)
        return who, self.sought(who)[0]

    def _step(self, who, view, matches):
        public = view["public"]
        if public["phase"] == "taking":
            self.move(self.name(public["taker"]), "take", item=None)
        elif public["phase"] == "answering":
            self.move(self.keeper, "answer", items=[])
        elif public["phase"] != "searching":
            self.move(who, "roll" if public["phase"] == "rolling" else "end_turn")
        elif public["search"]["clues"]:
            self.move(who, "stop")
        else:
            wanted = self.sought(who) if len(view["private"]["matches"]) < matches else []
            self.move(who, "clue", word="useful")
            self.move(self.keeper, "answer", items=(wanted or self.strays(who))[:1])
