"""The fragments of Lost & Found, each with the slice of a view that its template shows."""

from typing import Literal, NamedTuple

from app.api.render.fragments import fragment
from app.api.render.page import Player, Seats
from app.engine.core.box import Index
from app.engine.core.moves import Offer
from app.engine.core.values import SeatId
from app.engine.games.lost_found.box import Item
from app.engine.games.lost_found.customer import Found
from app.engine.games.lost_found.history import AnyEvent, Challenged, Clue, Confirmed, Rolled, Searched
from app.engine.games.lost_found.options import LostFoundOptions
from app.engine.games.lost_found.views import Advice, OpenSearch

Catalogue = Index[Item]
"""The 100 Items, which everyone may know."""
Events = tuple[AnyEvent, ...]
Ids = tuple[str, ...]
Stake = Literal["match", "stray", "missed"]
"""What a find is to the viewer: theirs and sought, theirs and not sought, or sought and somebody else's."""


class Shelf(NamedTuple):
    """What lies in front of a Customer."""

    seat: Player
    found: tuple[Found, ...]
    token: int | None
    active: bool
    matches: Ids
    """As far as the viewer may know them."""
    on_the_brink: bool


@fragment("lost-and-found/lobby")
class LobbyRules(NamedTuple):
    options: LostFoundOptions
    players: tuple[Player, ...]
    keeper: Player | None
    is_host: bool


@fragment("lost-and-found/options")
class Options(NamedTuple):
    options: LostFoundOptions
    players: tuple[Player, ...]
    keeper: Player | None


@fragment("lost-and-found/howto")
class HowTo(NamedTuple):
    win_needs: str


@fragment("lost-and-found/host")
class HostButtons(NamedTuple):
    keepers: tuple[Player | None, ...]
    unanswered: bool


@fragment("lost-and-found/skip")
class SkipNote(NamedTuple):
    phase: str


@fragment("lost-and-found/handover")
class Handover(NamedTuple):
    pass


@fragment("lost-and-found/spotlight")
class Spotlight(NamedTuple):
    event: Searched | Challenged | Confirmed
    bin_size: int
    leader: Player | None
    """Whom it has brought within one match of winning."""
    decisive: bool
    stake: Stake | None
    loud: bool
    seats: Seats
    catalogue: Catalogue


@fragment("lost-and-found/phone")
class Phone(NamedTuple):
    over: bool


@fragment("lost-and-found/phone/prompt")
class Prompt(NamedTuple):
    phase: str
    me: SeatId | None
    my_turn: bool
    customer: bool
    turn: SeatId
    bin_master: SeatId | None
    taker: SeatId | None
    die: int | None
    die_spent: bool
    search: OpenSearch
    latest: AnyEvent | None
    seats: Seats


@fragment("lost-and-found/phone/answer")
class AnswerForm(NamedTuple):
    advice: Advice
    candidates: Ids
    search: OpenSearch
    step: str
    catalogue: Catalogue


@fragment("lost-and-found/phone/take")
class Take(NamedTuple):
    takeable: Ids
    hand: Ids
    catalogue: Catalogue


@fragment("lost-and-found/phone/search")
class PhoneSearch(NamedTuple):
    search: OpenSearch
    colour: str
    bin_size: int
    fitting: int | None
    mine: bool
    matched: bool
    catalogue: Catalogue


@fragment("lost-and-found/phone/news")
class News(NamedTuple):
    search: OpenSearch
    latest: AnyEvent | None
    rolled: bool
    seats: Seats
    catalogue: Catalogue


@fragment("lost-and-found/phone/sounds")
class Sounds(NamedTuple):
    clues: tuple[Clue, ...]
    rolled: Rolled | None


@fragment("lost-and-found/phone/hand")
class Hand(NamedTuple):
    hand: Ids
    matches: Ids
    first_round: bool
    win_needs: str
    catalogue: Catalogue


@fragment("lost-and-found/phone/closer")
class Closer(NamedTuple):
    id: str
    catalogue: Catalogue
    words: tuple[str, ...]


@fragment("lost-and-found/phone/bin")
class PhoneBin(NamedTuple):
    bin: Ids
    catalogue: Catalogue


@fragment("lost-and-found/phone/shelves")
class PhoneShelves(NamedTuple):
    shelves: tuple[Shelf, ...]
    hand: Ids
    me: SeatId | None
    win_needs: str
    catalogue: Catalogue


@fragment("lost-and-found/phone/log")
class PhoneLog(NamedTuple):
    round: int
    rounds: int
    bin_size: int
    bin_master: SeatId | None
    events: Events
    seats: Seats
    catalogue: Catalogue


@fragment("lost-and-found/phone/earlier")
class Earlier(NamedTuple):
    events: Events
    seats: Seats
    catalogue: Catalogue


@fragment("lost-and-found/phone/dock")
class Dock(NamedTuple):
    kind: Literal["taking", "asking", "acting"]


@fragment("lost-and-found/phone/said")
class Said(NamedTuple):
    search: OpenSearch
    bin_size: int
    fitting: int | None
    answering: bool
    catalogue: Catalogue


@fragment("lost-and-found/phone/clue")
class ClueField(NamedTuple):
    pass


@fragment("lost-and-found/phone/actions")
class Actions(NamedTuple):
    offers: tuple[Offer, ...]
    can: frozenset[str]
    rolled: Rolled | None
    die_spent: bool
    last_round: bool
    catalogue: Catalogue


@fragment("lost-and-found/phone/action")
class ActionSheet(NamedTuple):
    offer: Offer
    shelves: tuple[Shelf, ...]
    me: SeatId
    hand: Ids
    matches: Ids
    catalogue: Catalogue


@fragment("lost-and-found/phone/naming")
class Naming(NamedTuple):
    hand: Ids
    catalogue: Catalogue


@fragment("lost-and-found/table")
class Table(NamedTuple):
    over: bool


@fragment("lost-and-found/table/bin")
class TableBin(NamedTuple):
    round: int
    rounds: int
    bin_size: int
    keeper: Player | None
    rummaged: bool
    fitting: int | None


@fragment("lost-and-found/table/headline")
class Headline(NamedTuple):
    phase: str
    turn: SeatId
    bin_master: SeatId | None
    taker: SeatId | None
    die_spent: bool
    seats: Seats


@fragment("lost-and-found/table/search")
class TableSearch(NamedTuple):
    search: OpenSearch
    colour: str
    bin_size: int
    rolled: Rolled | None
    die_spent: bool
    catalogue: Catalogue


@fragment("lost-and-found/table/log")
class TableLog(NamedTuple):
    events: Events
    win_needs: str
    seats: Seats
    catalogue: Catalogue


@fragment("lost-and-found/table/shelves")
class TableShelves(NamedTuple):
    shelves: tuple[Shelf, ...]
    catalogue: Catalogue


@fragment("lost-and-found/phone/closer-title")
class CloserTitle(NamedTuple):
    name: str


@fragment("lost-and-found/phone/action-title")
class ActionTitle(NamedTuple):
    action: str
