"""Which fragments a phone has in Lost & Found."""

from collections.abc import Iterator

from app.api.render.fragments import Fragment
from app.engine.core.text import spoken
from app.engine.core.values import SeatId
from app.engine.games.lost_found.offers import unconfirmed
from app.engine.games.lost_found.views import BinMasterSecret, CustomerSecret
from app.games.lost_found import fragments, parts
from app.games.lost_found.box import load_lexicon
from app.games.lost_found.finale import ending
from app.games.lost_found.parts import LostFoundPage

SHEETED = ("challenge", "discard", "confirm")
"""The actions that take a choice."""


def phone(page: LostFoundPage) -> Iterator[Fragment]:
    public, private, seats, items = page.public, page.private, page.seats, page.box.item
    hand = private.hand if isinstance(private, CustomerSecret) else ()
    yield fragments.Phone(page.room.result is not None)
    yield from parts.spotlight(page)
    if result := page.room.result:
        yield from ending(page, result)
        return
    yield fragments.Prompt(
        public.phase, page.me, page.my_turn, page.me in public.order, public.turn, public.bin_master, public.taker,
        public.die, public.die_spent, public.search, parts.latest(page), seats,
    )  # fmt: skip
    yield from parts.handover(page)
    if page.device.no_tv:
        yield fragments.Sounds(public.search.clues, parts.rolled(page))
    if isinstance(private, BinMasterSecret) and private.advice and "answer" in page.can:
        yield fragments.AnswerForm(private.advice, private.candidates, public.search, page.room.step, items)
    else:
        yield from _turn(page, hand)
        yield from _belongings(page, hand)


def _turn(page: LostFoundPage, hand: tuple[str, ...]) -> Iterator[Fragment]:
    public, search, items, mine = page.public, page.public.search, page.box.item, page.me == page.public.turn
    if "take" in page.can:
        yield from (
            fragments.Take(tuple(unconfirmed(public, public.turn)), hand, items),
            fragments.Dock("taking"),
        )
        return
    matched = mine and isinstance(page.private, CustomerSecret) and search.found in page.private.matches
    narrowed = public.bin_size, parts.fitting(page)
    if mine and search.open:  # The searcher has the clues in the dock, where the keyboard cannot hide them.
        yield from (fragments.Dock("asking"), fragments.ClueField())
        yield fragments.Said(search, *narrowed, public.phase == "answering", items)
    elif search.open or search.clues:
        yield fragments.PhoneSearch(search, page.seats[public.turn].colour, *narrowed, mine, matched, items)
    if not mine:
        rolled = public.die is not None and not public.die_spent
        yield fragments.News(search, parts.latest(page), rolled, page.seats, items)
    elif search.open or page.my_turn:
        last_round = public.round == public.rounds
        yield fragments.Actions(
            page.own.offers, page.can, parts.rolled(page), public.die_spent, last_round, items
        )
        if not search.open:
            yield fragments.Dock("acting")


def _belongings(page: LostFoundPage, hand: tuple[str, ...]) -> Iterator[Fragment]:
    public, private, items, win_needs = page.public, page.private, page.box.item, page.options.win_needs
    if isinstance(private, CustomerSecret):
        yield fragments.Hand(hand, private.matches, public.round == 1, win_needs, items)
    elif isinstance(private, BinMasterSecret):
        yield fragments.PhoneBin(private.bin, items)
    order = sorted(public.order, key=lambda id: id != page.me)
    yield fragments.PhoneShelves(parts.shelves(page, order), hand, page.me, win_needs, items)
    history = parts.history(page)
    recent = tuple(event for event in history if event.round >= public.round - 1)
    yield fragments.PhoneLog(
        public.round, public.rounds, public.bin_size, public.bin_master, recent, page.seats, items
    )
    if public.round > 2:
        yield fragments.Earlier(history[: len(history) - len(recent)], page.seats, items)


def customers_sheets(page: LostFoundPage, me: SeatId, secret: CustomerSecret) -> Iterator[Fragment]:
    items = page.box.item
    for number, id in enumerate(secret.hand, start=1):
        # By its place in the hand, because a poll's address must not name a card.
        if page.sheets.get("lf-card") == str(number):
            language = page.device.language
            yield fragments.CloserTitle(spoken(items[id].name, language))
            yield fragments.Closer(id, items, tuple(load_lexicon().words[language].hints(id)))
    if "lf-name" in page.sheets and "name_item" in page.can:
        yield fragments.Naming(secret.hand, items)
    for offer in page.own.offers:
        if (
            page.sheets.get("lf-action") == f"{offer.type}-{offer.example.get('source', 'die')}"
            and offer.type in SHEETED
        ):
            shelves = parts.shelves(page, page.public.order)
            yield fragments.ActionTitle(offer.type)
            yield fragments.ActionSheet(offer, shelves, me, secret.hand, secret.matches, items)
