"""Which fragments a phone has in each phase of Was'n das?"""

from collections.abc import Iterator

from app.api.render.fragments import Fragment, name_of
from app.engine.games.wasn_das.views import GuesserSecret, SenderSecret
from app.engine.room.audience_views import AudienceSecret
from app.games.wasn_das import finale, fragments, parts, reveal
from app.games.wasn_das.parts import WasnDasPage
from app.scenes.fragments import BetForm, CardFace, Lock, practice
from app.stage.fragments import Camera, Editor, EditorState


def phone(page: WasnDasPage) -> list[Fragment]:
    public = page.public
    listed = list(_body(page))
    building = public.phase == "building"
    listed.append(fragments.Phone(public.phase, building and parts.is_pictured(page), name_of(listed[0])))
    if public.phase != "over":
        swapped = building and public.last_swap is not None
        ready_made = public.practice and not page.options.practice
        listed.append(fragments.Status(public.round, page.options.rounds, ready_made, page.you, swapped))
        listed += (*practice(page), fragments.StandingsSheet())
    if building and page.device.no_tv:
        listed.append(fragments.BetSound(len(public.pile)))
    return listed


def _body(page: WasnDasPage) -> Iterator[Fragment]:
    """The first holds the others."""
    public, private = page.public, page.private
    if public.phase == "building":
        if isinstance(private, SenderSecret) and private.number:
            yield from _sending(page, private.number)
        elif isinstance(private, GuesserSecret | AudienceSecret):
            yield from _guessing(page, private.bet)
        else:
            yield fragments.Watcher(page.seats[public.sender], public.done, parts.is_pictured(page))
            yield from (*parts.scene(page), parts.pile(page), parts.card(page))
    elif public.phase == "reading":
        sending = page.me == public.sender
        yield fragments.Reading(page.seats[public.sender], sending, _is_alone(page), page.can)
        if page.me:
            yield fragments.ReadingHint(sending)
        yield parts.card_to_read_aloud(page) if page.device.no_tv else parts.card(page)
        if public.last_swap:
            yield fragments.Swapped(public.last_swap, page.box.thing)
    elif public.reveal and public.show:
        yield from reveal.on_phone(page, public.reveal, public.show)
    elif public.swap and public.swap.player == page.me:
        virtual = page.options.stage == "virtual"
        yield fragments.SwapForm(public.swap, public.objects, virtual, page.room.step, page.box.thing)
    elif public.swap:
        yield fragments.SwapWait(page.seats[public.swap.player])
        yield fragments.SwapTile(public.swap, public.objects, page.box.thing)
    elif result := page.room.result:
        yield from finale.ending(page, result)
    else:
        yield from (fragments.TieVote("extra_round" in page.can), parts.tie(page), parts.standings_list(page))


def _is_alone(page: WasnDasPage) -> bool:
    return (
        sum(not seat.bot and not seat.away and seat.id in page.public.positions for seat in page.players) == 1
    )


def _sending(page: WasnDasPage, number: int) -> Iterator[Fragment]:
    public, card, virtual = page.public, parts.face(page), parts.is_virtual(page)
    yield fragments.Sender(number, card.propositions[number - 1], virtual, public.done, bool(public.photo))
    bots_see, with_bots = parts.bots_can_see(page), any(page.seats[id].bot for id in public.yet_to_bet)
    wants_photo = with_bots and page.box.sight is not None and not bots_see
    secret = card.propositions[number - 1] if page.options.practice and _is_alone(page) else None
    yield fragments.SenderPrompt(
        "reveal" in page.can, public.done, _is_alone(page), bots_see, wants_photo, secret
    )
    yield from (fragments.SenderButton(page.can), parts.pile(page), CardFace(card))
    if virtual and not public.done:
        objects = tuple([piece.id for piece in public.objects])
        yield Editor(page.room.step, objects, page.box.thing, peek=secret is None)
        yield EditorState(parts.picture(page))
    else:
        yield from parts.scene(page)
    if not virtual and not public.done:
        yield Camera(public.photo is not None)


def _guessing(page: WasnDasPage, bet: int | None) -> Iterator[Fragment]:
    public, card, pictured, may_bet = (
        page.public,
        parts.face(page),
        parts.is_pictured(page),
        "bet" in page.can,
    )
    yield fragments.Guesser(pictured, page.device.no_tv, bet, card.propositions[bet - 1] if bet else None)
    builder = page.seats[public.sender]
    first = page.options.practice and public.practice and public.round == 1
    yield fragments.GuesserPrompt(
        builder, may_bet, bet is not None, public.done, parts.opens_at_done(page), public.practice, first
    )
    yield from parts.scene(page)
    if bet:
        yield from (parts.pile(page), CardFace(card))
    else:
        yield from (
            BetForm(card, pictured, page.room.step, page.room.game),
            Lock(may_bet),
            *parts.stake(page),
        )
