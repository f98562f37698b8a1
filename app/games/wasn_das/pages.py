"""Which fragments the table screen, the lobby and the sheets of Was'n das? have."""

from collections.abc import Iterator

from app.api.render.fragments import Fragment
from app.api.render.page import GamePages
from app.decks.fragments import Choose, cards_written, writing
from app.games.wasn_das import finale, fragments, parts, reveal
from app.games.wasn_das.demonstration import demonstration
from app.games.wasn_das.parts import WasnDasPage
from app.games.wasn_das.phone import phone
from app.scenes.fragments import SCENES_SEEN, sight_note
from app.stage.fragments import Checklist, EditorHelp


def table(page: WasnDasPage) -> Iterator[Fragment]:
    public, staged = page.public, page.public.phase == "building" and parts.is_pictured(page)
    yield fragments.Table(public.phase, staged)
    if result := page.room.result:
        yield from finale.ending(page, result)
        return
    if public.reveal and public.show:
        yield from reveal.on_table(page, public.reveal, public.show)
        return
    builder, swapper = page.seats[public.sender], page.seats[public.swap.player] if public.swap else None
    yield fragments.Headline(
        public.phase, builder, swapper, public.done, parts.opens_at_done(page), public.practice
    )
    yield from (*parts.board(page), parts.standings_list(page))
    if public.swap:
        yield fragments.SwapTile(public.swap, public.objects, page.box.thing)
    elif public.phase == "tied":
        yield parts.tie(page)
    elif public.phase == "reading":
        yield parts.card_to_read_aloud(page)
        yield fragments.Objects(public.objects, public.last_swap, page.box.thing)
    elif public.phase == "building":
        yield from (
            parts.card(page),
            *parts.scene(page),
            parts.pile(page),
            *parts.stake(page),
            fragments.BetSound(len(public.pile)),
        )


def lobby(page: WasnDasPage) -> Iterator[Fragment]:
    yield from sight_note(page)
    yield fragments.LobbyRules(
        page.options, page.is_host, cards_written(page), any(seat.bot for seat in page.players)
    )
    if page.me:
        yield from (fragments.Aside(), *writing(page))


def sheets(page: WasnDasPage) -> Iterator[Fragment]:
    options, is_open = page.options, page.sheets.__contains__
    if is_open("howto"):
        yield fragments.HowTo()
    if page.room.status == "lobby":
        if is_open("house-rules") and page.is_host:
            yield fragments.Options(options, options.with_equal_turns(len(page.players)))
            yield Choose.of(page)
        if is_open("stage-checklist") and options.stage == "real":
            yield Checklist(page.box.thing)
    elif page.room.status == "playing":
        public = page.public
        if is_open("host-tools") and page.is_host:
            yield from (
                fragments.HostButtons(page.can),
                fragments.SkipNote(public.phase, bool(public.yet_to_bet)),
            )
        if is_open("standings"):
            yield from (*parts.board(page), parts.standings_list(page))
        if is_open("swapped") and public.last_swap:
            yield fragments.Swapped(public.last_swap, page.box.thing)
        if is_open("stage-help"):
            yield EditorHelp()


PAGES = GamePages(
    phone=phone,
    table=table,
    lobby=lobby,
    sheets=sheets,
    recap=finale.gallery,
    demonstration=demonstration,
    carried=(SCENES_SEEN,),
)
