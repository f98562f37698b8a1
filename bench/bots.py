"""How strong the Lost & Found bots are: `python -m bench.bots [--games N] [--seed S]`.

Two Customers play, and the server keeps the bin. Each deal is played twice, with the seats swapped.
"""

import argparse
from dataclasses import dataclass, field
from math import sqrt
from statistics import quantiles
from time import process_time

from pydantic import TypeAdapter

from app.cli.simulation import Table, Tally
from app.engine.core.chance import Chance
from app.engine.core.game import BotLevel
from app.engine.core.moves import Move
from app.engine.games.lost_found import moves
from app.engine.games.lost_found.lexicon import Lexicon
from app.engine.games.lost_found.offers import offers
from app.engine.games.lost_found.views import CustomerSecret, LostFoundView
from app.engine.room.state import Actor, Room
from app.engine.room.views import bot_view, shared_view
from app.games.lost_found.equipment import load_box

MATCHES: tuple[tuple[BotLevel, BotLevel | None], ...] = (("hard", None), ("hard", "easy"), ("easy", None))
MOVE: TypeAdapter[moves.Sent] = TypeAdapter(moves.Sent)


def random_move(view: LostFoundView, lexicon: Lexicon, chance: Chance) -> Move:
    """Random everyday words that fit one card in the hand, its name when two are left, and random actions."""
    assert isinstance(view.private, CustomerSecret)
    public, hand = view.public, view.private.hand
    if public.phase == "searching":
        said = [meaning for clue in public.search.clues if (meaning := lexicon.meaning(clue.word, "en"))]
        card = chance.pick([card for card in hand if all(card in word.fits for word in said)])
        if public.search.may_name and len(said) == 2:
            return moves.NameItem(item=card)
        words = [
            meaning.word
            for meaning in lexicon.everyday("en")
            if card in meaning.clear and meaning not in said
        ]
        return moves.GiveClue(word=chance.pick(words)) if words else moves.Stop()
    # It never lets an action go while it could use or bank one.
    actions = [offer for offer in offers(view) if offer.type != "end_turn"]
    if not actions:
        return moves.EndTurn()
    offer = chance.pick(actions)
    fields = {
        name: [value for value in values if chance.below(2)] if name == "cards" else chance.pick(values)
        for name, values in offer.choices.items()
    }
    return MOVE.validate_python(offer.example | fields)


@dataclass
class Match:
    """A bot against another, or with no level, against the random player."""

    table: Table
    level: BotLevel
    rival: BotLevel | None
    wins: int = 0
    """Outright: a shared win does not count."""
    tally: Tally = field(default_factory=Tally)
    thinking: list[float] = field(default_factory=list)
    """The processor seconds that each of the first bot's decisions took."""

    def play(self, games: int, seed: int) -> None:
        for number in range(games):
            deal, seat = divmod(number, 2)
            seats = (self.rival, self.level) if seat else (self.level, self.rival)
            room = self.table.lobby("lost-and-found", {"bin_master": "auto"}, seats)
            room = self.table.play(room, f"{seed}/{deal}", self._next_move)
            self.wins += room.rules.play.result(room.state, self.table.box).winners == (room.seats[seat].id,)
            self.tally.add(room, self.table.box)

    def _next_move(self, room: Room, chance: Chance) -> tuple[Actor, Move]:
        box = self.table.box
        (player,) = room.rules.play.waiting_for(room.state)
        view, level = bot_view(room, shared_view(room, box), player, box), room.seat(player).bot
        if level is None:
            return player, random_move(view, view.box.lexicon, chance)
        started = process_time()
        move = room.rules.bots.move(view, level, chance)
        if level == self.level:
            self.thinking.append(process_time() - started)
        return player, move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if (games := arguments.games) < 2:
        parser.error("--games must be at least 2")
    table = Table(load_box())
    for level, rival in MATCHES:
        match = Match(table, level, rival)
        match.play(games, arguments.seed)
        rate, times = match.wins / games, quantiles(match.thinking, n=100)
        margin = 196 * sqrt(rate * (1 - rate) / games)
        print(
            f"{level} against {rival or 'random'}: wins {rate:.1%} ± {margin:.1f} of {games:,};"
            f" {match.tally.endings['three matches'] / games:.0%} end in three matches;"
            f" a decision takes {1000 * times[49]:.1f} ms (median),"
            f" {1000 * times[98]:.1f} ms (99th percentile)",
            flush=True,
        )


if __name__ == "__main__":
    main()
