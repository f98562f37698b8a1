"""The pages about own decks.

A browser has a cookie for each of its decks, with the edit token if it was given one. The server sets them,
because Safari drops what a script has stored after a week without a visit.
"""

import re
from math import ceil
from typing import Annotated, Literal

import orjson
from fastapi import APIRouter, Body, Form, Query, Request, Response

from app.api.http.caller import admit_creator, may_only_join, refuse_mere_guest, rooms_of
from app.api.pages import cookies, ledger
from app.api.pages.front import host_new_room
from app.api.render.templating import page
from app.decks import service as decks
from app.decks.formats.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_NAME
from app.decks.rest import lasting_url, share_url
from app.decks.service import Deck
from app.engine.components.cards.memory import CARDS
from app.engine.registry import GAMES

COOKIE = "whatsit-deck-"
NO_TOKEN = "shared"
COOKIE_SECONDS = 400 * 86_400  # The most that browsers allow.
MAX_LISTED = 100
CARDS_ON_A_PAGE = 24
_LOBBY = re.compile(r"/r/\w+(/table)?(\?[\w=&]*)?", re.ASCII)

router = APIRouter(prefix="/decks", include_in_schema=False)


@router.get("")
async def list_decks(request: Request) -> Response:
    held = _held(request)
    found = await decks.find_all(rooms_of(request), held)
    own = {deck.id for deck in found if deck.is_edited_with(held[deck.id])}
    response = page(request, "decks/list.html", {"decks": found, "own": own})
    for id in (held.keys() & ledger.read(request, "decks")) - {deck.id for deck in found}:
        _set_cookie(request, response, COOKIE + id, None)
    return response


@router.get("/new")
async def new_deck(request: Request, back: str = "") -> Response:
    """`back` is the lobby that the deck is being made for."""
    return _editor(request, None, back if _LOBBY.fullmatch(back) else "")


@router.get("/choices")
async def lobby_choices(
    request: Request, chosen: Annotated[list[str], Query(default_factory=list, max_length=MAX_LISTED)]
) -> Response:
    """The ticks in the lobby: this browser's decks, and whichever others the room has chosen."""
    found = await decks.find_all(rooms_of(request), {*_held(request), *chosen})
    gone = sorted(set(chosen) - {deck.id for deck in found})
    return page(request, "decks/choices.html", {"decks": found, "chosen": chosen, "gone": gone})


@router.get("/{id}")
async def show_deck(request: Request, id: str, at: Annotated[int, Query(alias="page", ge=1)] = 1) -> Response:
    rooms = rooms_of(request)
    deck, token = await decks.find(rooms, id), _held(request).get(id)
    pages = ceil(deck.size / CARDS_ON_A_PAGE)
    at = min(at, pages)
    cards = orjson.loads((await decks.content_of(rooms, id)).entries)
    values = {
        "deck": deck,
        "cards": cards[(at - 1) * CARDS_ON_A_PAGE : at * CARDS_ON_A_PAGE],
        "at": at,
        "pages": pages,
        "url": lasting_url(request, id),
        "shared_url": share_url(request, id),
        "kept": token is not None,
        "token": token if deck.is_edited_with(token) and not may_only_join(request) else None,
        "may_only_join": may_only_join(request),
        "needs_password": rooms.settings.password is not None,
    }
    return cookies.probe(request, page(request, "decks/deck.html", values))


@router.get("/{id}/name")
async def name_deck(request: Request, id: str) -> dict[str, str]:
    return {"name": (await decks.find(rooms_of(request), id)).name}


@router.get("/{id}/edit")
async def edit_deck(request: Request, id: str) -> Response:
    deck = await decks.find(rooms_of(request), id)
    deck.admit(_held(request).get(id))
    return _editor(request, deck, "")


@router.post("/{id}/keep")
async def keep_deck(
    request: Request, id: str, token: Annotated[str | None, Body(embed=True, max_length=200)] = None
) -> Response:
    """Add a deck to this browser's. With no token, one that the browser has already is not given up."""
    deck = await decks.find(rooms_of(request), id)
    if token is not None:
        deck.admit(token)
    response = Response(status_code=204)
    held = _held(request)
    _set_cookie(request, response, COOKIE + id, token or held.get(id, NO_TOKEN))
    _set_cookie(request, response, ledger.name(request, "decks"), ledger.adding(request, "decks", id, held))
    return response


@router.post("/{id}/play")
async def play_deck(
    request: Request,
    id: str,
    mode: Annotated[Literal["table", "phone"], Form()] = "table",
    password: Annotated[str, Form(max_length=200)] = "",
) -> Response:
    admit_creator(request, password)
    cookies.require(request)
    game = next(game for game in GAMES.values() if CARDS in game.components)
    return await host_new_room(request, game.id, {"cards": "own", "decks": [id]}, mode)


def _editor(request: Request, deck: Deck | None, back: str) -> Response:
    refuse_mere_guest(request)
    values = {
        "deck": deck,
        "token": _held(request)[deck.id] if deck else "",
        "back": back,
        "page_size": CARDS_ON_A_PAGE,
        "limits": {"bytes": MAX_FILE_BYTES, "cards": MAX_CARDS, "name": MAX_NAME},
    }
    return page(request, "decks/editor.html", values)


def _held(request: Request) -> dict[str, str]:
    """Deck ids and their cookies' values. Browsers send the oldest first."""
    held = [
        (name.removeprefix(COOKIE), value)
        for name, value in request.cookies.items()
        if name.startswith(COOKIE)
    ]
    return {id: value for id, value in held[-MAX_LISTED:] if id.isascii() and id.isalnum()}


def _set_cookie(request: Request, response: Response, name: str, value: str | None) -> None:
    response.set_cookie(
        name,
        value or "",
        max_age=COOKIE_SECONDS if value else 0,
        path=f"{rooms_of(request).settings.root_path}/decks",
        secure=request.url.is_secure,
        httponly=True,
    )
