"""How a game of Lost & Found ends: the hands, the bin, the near misses, the awards and the podium."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.finale import Finale, finale
from app.api.render.fragments import Fragment, fragment
from app.api.render.room import afterwards
from app.engine.core.result import GameResult
from app.engine.games.lost_found.near_misses import NearMiss
from app.engine.games.lost_found.recap import LostFoundAward, LostFoundRecap
from app.games.lost_found import parts
from app.games.lost_found.fragments import Catalogue, Ids, Shelf
from app.games.lost_found.parts import LostFoundPage

TOLD = 4
"""Near misses. The rest are only marked in the hands."""
BEATS = {"hands": 1.2, "bin": 1.5, "misses": 2.4}
"""Seconds: for each hand, for the bin before its seekers show, and for each near miss."""
LINGER = 3.5


class Act(NamedTuple):
    name: str
    beat: float


@fragment("lost-and-found/finale")
class Ending(NamedTuple):
    finale: Finale
    acts: tuple[Act, ...]
    shelves: tuple[Shelf, ...]
    """In the order of the result, as are the `hands`."""
    hands: tuple[Ids, ...]
    bin: Ids
    misses: tuple[NearMiss, ...]
    told: tuple[NearMiss, ...]
    won: tuple[LostFoundAward, ...]
    win_needs: str
    catalogue: Catalogue


def ending(page: LostFoundPage, result: GameResult) -> Iterator[Fragment]:
    public, recap, latest = page.public, page.recap, parts.latest(page)
    assert public.hands is not None and public.bin is not None
    misses, won = (recap.near_misses, recap.awards) if isinstance(recap, LostFoundRecap) else ((), ())
    order, told = [standing.player for standing in result.places], misses[:TOLD]
    beats = {"hands": len(order), "bin": bool(public.bin), "misses": len(told)}
    acts = tuple(Act(name, beat) for name, beat in BEATS.items() if beats[name])
    seconds = [beats[name] * beat + LINGER for name, beat in acts]
    after = latest.pace.over if latest and latest.at == page.room.ended_at else 0
    yield Ending(
        finale(page, result, seconds, len(won), after), acts, parts.shelves(page, order),
        tuple(public.hands[id] for id in order), public.bin, misses, told, won, page.options.win_needs, page.box.item,
    )  # fmt: skip
    yield afterwards(page)
