"""The fragments of Was'n das?, each with the slice of a view that its template shows."""

from typing import NamedTuple

from app.api.render.fragments import fragment
from app.api.render.page import Player, Seats
from app.engine.components.stage.things import Thing
from app.engine.core.box import Index
from app.engine.core.result import Standing
from app.engine.core.values import SeatId
from app.engine.games.wasn_das.options import WasnDasOptions
from app.engine.games.wasn_das.show import Beat
from app.engine.games.wasn_das.tiles import DueSwap, MadeSwap, Piece
from app.engine.games.wasn_das.track import PawnMove
from app.engine.games.wasn_das.views import TileOnTrack

Standings = tuple[Standing, ...]


class Moving(NamedTuple):
    """The pawns' moves in a reveal that is on show, each with its times."""

    start: int
    end: float
    moves: tuple[tuple[PawnMove, Beat], ...]

    def of(self, player: SeatId) -> tuple[PawnMove, Beat] | tuple[None, None]:
        return next((each for each in self.moves if each[0].player == player), (None, None))


@fragment("wasn-das/lobby")
class LobbyRules(NamedTuple):
    options: WasnDasOptions
    is_host: bool
    cards_written: int
    bots: bool


@fragment("wasn-das/aside")
class Aside(NamedTuple):
    pass


@fragment("wasn-das/options")
class Options(NamedTuple):
    options: WasnDasOptions
    fair: int


@fragment("wasn-das/howto")
class HowTo(NamedTuple):
    pass


@fragment("wasn-das/host")
class HostButtons(NamedTuple):
    can: frozenset[str]


@fragment("wasn-das/skip")
class SkipNote(NamedTuple):
    phase: str
    bets_missing: bool


@fragment("wasn-das/pile")
class Pile(NamedTuple):
    pile: tuple[SeatId, ...]
    yet_to_bet: tuple[SeatId, ...]
    sender: SeatId
    seats: Seats
    blind_bots: bool
    scripted: bool


@fragment("wasn-das/stake")
class Stake(NamedTuple):
    stake: int


@fragment("wasn-das/standings")
class StandingsList(NamedTuple):
    standings: Standings
    before: Standings
    moving: Moving | None
    active: tuple[SeatId, ...]
    seats: Seats


@fragment("wasn-das/tie")
class Tie(NamedTuple):
    leaders: tuple[Player, ...]
    deciding: tuple[SeatId, ...]


@fragment("wasn-das/board/board")
class Board(NamedTuple):
    pass


@fragment("wasn-das/board/hub")
class Hub(NamedTuple):
    builder: Player
    round: int
    rounds: int
    practice: bool


@fragment("wasn-das/board/tiles")
class Tiles(NamedTuple):
    tiles: tuple[TileOnTrack, ...]
    moving: Moving | None
    straight: bool


@fragment("wasn-das/board/pawns")
class Pawns(NamedTuple):
    positions: tuple[tuple[SeatId, int], ...]
    moving: Moving | None
    seats: Seats
    straight: bool


@fragment("wasn-das/swap/form")
class SwapForm(NamedTuple):
    swap: DueSwap
    objects: tuple[Piece, ...]
    virtual: bool
    step: str
    things: Index[Thing]


@fragment("wasn-das/swap/tile")
class SwapTile(NamedTuple):
    swap: DueSwap
    objects: tuple[Piece, ...]
    things: Index[Thing]


@fragment("wasn-das/phone")
class Phone(NamedTuple):
    phase: str
    staged: bool
    body: str


@fragment("wasn-das/phone/sheet")
class StandingsSheet(NamedTuple):
    pass


@fragment("wasn-das/phone/status")
class Status(NamedTuple):
    round: int
    rounds: int
    practice: bool
    you: Player | None
    swapped: bool


@fragment("wasn-das/phone/reading")
class Reading(NamedTuple):
    builder: Player
    sending: bool
    alone: bool
    can: frozenset[str]


@fragment("wasn-das/phone/reading-hint")
class ReadingHint(NamedTuple):
    sending: bool


@fragment("wasn-das/phone/swapped")
class Swapped(NamedTuple):
    last_swap: MadeSwap
    things: Index[Thing]


@fragment("wasn-das/phone/sender")
class Sender(NamedTuple):
    number: int
    secret: str
    virtual: bool
    done: bool
    photo: bool


@fragment("wasn-das/phone/sender-prompt")
class SenderPrompt(NamedTuple):
    may_reveal: bool
    done: bool
    alone: bool
    bots_see: bool
    wants_photo: bool
    """With one, the bots would see."""
    secret: str | None
    """For someone who practises alone, and so has nobody to hide it from."""


@fragment("wasn-das/phone/sender-button")
class SenderButton(NamedTuple):
    can: frozenset[str]


@fragment("wasn-das/phone/guesser")
class Guesser(NamedTuple):
    pictured: bool
    no_tv: bool
    bet: int | None
    secret: str | None


@fragment("wasn-das/phone/guesser-prompt")
class GuesserPrompt(NamedTuple):
    builder: Player
    may_bet: bool
    has_bet: bool
    done: bool
    opens_at_done: bool
    practice: bool
    first: bool


@fragment("wasn-das/phone/watcher")
class Watcher(NamedTuple):
    builder: Player
    done: bool
    pictured: bool


@fragment("wasn-das/phone/swap")
class SwapWait(NamedTuple):
    swapper: Player


@fragment("wasn-das/phone/tied")
class TieVote(NamedTuple):
    may_vote: bool


@fragment("wasn-das/table")
class Table(NamedTuple):
    phase: str
    staged: bool


@fragment("wasn-das/table/headline")
class Headline(NamedTuple):
    phase: str
    builder: Player
    swapper: Player | None
    done: bool
    opens_at_done: bool
    practice: bool


@fragment("wasn-das/table/objects")
class Objects(NamedTuple):
    objects: tuple[Piece, ...]
    last_swap: MadeSwap | None
    things: Index[Thing]


@fragment("wasn-das/table/bet-sound")
class BetSound(NamedTuple):
    bets: int
