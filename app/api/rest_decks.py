"""The REST routes about own decks."""

import asyncio
import re
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, File, Form, Path, Query, Request, Response, UploadFile
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from app.api.addresses import public_base
from app.api.deck_models import (
    DeckCreated,
    DeckDocument,
    DeckProblem,
    DeckSaved,
    EditedRows,
    Preview,
    findings,
    refuse_deck,
)
from app.api.languages import language_of
from app.api.problems import MEDIA_TYPE, documented
from app.api.visit import admit_creator, count, rooms_of
from app.content.decks import MAX_NAME, Reading, clean, read_deck, read_rows, template_csv, to_csv, to_json
from app.rooms import decks
from app.rooms.decks import Deck

router = APIRouter(prefix="/decks", tags=["decks"], responses=documented(422, 429, 503))

_bearer = HTTPBearer(auto_error=False, scheme_name="edit_token", description="A deck's edit token.")
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
DeckId = Annotated[str, Path(description="The deck's id.")]
DeckFile = Annotated[UploadFile, File(description="CSV, TSV, XLSX, ODS or JSON, at most 5 MB.")]
Name = Annotated[str, Form(max_length=MAX_NAME, description="In place of the name that the file gives.")]

MEDIA_TYPES = {"csv": "text/csv", "json": "application/json"}
READING: dict[int | str, dict[str, Any]] = documented(403) | {
    status: {
        "description": meaning,
        "model": DeckProblem,
        "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/DeckProblem"}}},
    }
    for status, meaning in {413: "The file is over a limit.", 422: "The file is not a whole deck."}.items()
}


async def _own_deck(request: Request, id: DeckId, bearer: Bearer) -> Deck:
    deck = await decks.find(rooms_of(request), id)
    deck.admit(bearer.credentials if bearer else None)
    return deck


OwnDeck = Annotated[Deck, Depends(_own_deck)]


def share_url(request: Request, id: str) -> str:
    return f"{public_base(request, rooms_of(request).settings)}/decks/{id}"


@router.post("", status_code=201, response_model=DeckCreated, responses=READING | documented(401))
async def create_deck(
    request: Request,
    file: DeckFile,
    name: Name = "",
    password: Annotated[str, Form(max_length=200, description="The server's, if it has one.")] = "",
) -> DeckCreated | Response:
    """Store a deck. A card is a row: a title and six propositions. With any bad row, nothing is stored."""
    admit_creator(request, password)
    reading = await _read(request, file)
    if reading.errors:
        return refuse_deck(request, reading.errors)
    name = _tidy_name(name) or _name_of(reading, file)
    id, token = await decks.create(rooms_of(request), name, reading.cards)
    url = share_url(request, id)
    return DeckCreated(
        id=id,
        name=name,
        url=url,
        cards=reading.cards,
        warnings=findings(request, reading.warnings),
        edit_token=token,
        edit_url=f"{url}#edit={token}",
    )


@router.post("/preview", response_model=Preview, responses=READING)
async def preview_file(request: Request, file: DeckFile) -> Preview | Response:
    """How a file reads, bad rows included. Nothing is stored. Only a file with no rows to show is refused."""
    reading = await _read(request, file)
    return _preview(request, reading, _name_of(reading, file))


@router.post("/preview/rows", response_model=Preview, responses=READING)
async def preview_rows(request: Request, body: EditedRows) -> Preview | Response:
    """Check a preview's rows again after editing them. They keep their numbers. Nothing is stored."""
    count(request, "upload")
    return _preview(request, await decks.read(lambda: read_rows(body.rows)), "")


@router.get("/template", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_template(request: Request) -> Response:
    """A CSV file with a header and two cards, in the language of `Accept-Language`."""
    return _download(template_csv(language_of(request)), "whatsit-template", "csv")


@router.get("/{id}", responses=documented(404))
async def read_stored_deck(request: Request, id: DeckId) -> DeckDocument:
    """A deck and its cards."""
    deck = await decks.find(rooms_of(request), id)
    cards = await decks.cards_of(rooms_of(request), deck)
    return DeckDocument(id=id, name=deck.name, url=share_url(request, id), cards=cards)


@router.put("/{id}", response_model=DeckSaved, responses=READING | documented(401, 404))
async def replace_deck(
    request: Request, deck: OwnDeck, file: DeckFile, name: Name = ""
) -> DeckSaved | Response:
    """Replace all the cards. A game that has started keeps the cards that it started with."""
    reading = await _read(request, file)
    if reading.errors:
        return refuse_deck(request, reading.errors)
    name = _tidy_name(name) or reading.name or deck.name
    await decks.replace(rooms_of(request), deck, name, reading.cards)
    url, warnings = share_url(request, deck.id), findings(request, reading.warnings)
    return DeckSaved(id=deck.id, name=name, url=url, cards=reading.cards, warnings=warnings)


@router.delete("/{id}", status_code=204, responses=documented(401, 403, 404))
async def delete_deck(request: Request, deck: OwnDeck) -> None:
    """Delete a deck for good. A game that has started keeps its cards."""
    await decks.delete(rooms_of(request), deck)


@router.get(
    "/{id}/export",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in MEDIA_TYPES.values()}}, **documented(404)},
)
async def export_deck(
    request: Request, id: DeckId, format: Annotated[Literal["csv", "json"], Query()] = "csv"
) -> Response:
    """The deck as a file that imports as the same deck. In CSV, no cell can run as a formula."""
    deck, language = await decks.find(rooms_of(request), id), language_of(request)
    cards = await decks.cards_of(rooms_of(request), deck)
    data = await asyncio.to_thread(
        lambda: to_csv(cards, language) if format == "csv" else to_json(deck.name, cards)
    )
    return _download(data, deck.name, format)


async def _read(request: Request, file: UploadFile) -> Reading:
    count(request, "upload")
    # A large upload waits for its turn on disk, not in memory.
    return await decks.read(lambda: read_deck(file.file.read()))


def _preview(request: Request, reading: Reading, name: str) -> Preview | Response:
    if not reading.rows:
        return refuse_deck(request, reading.errors)
    errors, warnings = findings(request, reading.errors), findings(request, reading.warnings)
    return Preview(name=name, rows=reading.rows, errors=errors, warnings=warnings)


def _name_of(reading: Reading, file: UploadFile) -> str:
    return reading.name or _tidy_name((file.filename or "").rpartition(".")[0])


def _tidy_name(text: str) -> str:
    return clean(text[:MAX_NAME])[:MAX_NAME].rstrip()


def _download(data: bytes, name: str, extension: str) -> Response:
    """RFC 6266: the name in full for browsers, and in plain letters for whatever cannot read that."""
    full = re.sub(r'[\\/:*?"<>|]', "-", name).strip(". ") or "deck"
    plain = "-".join(re.findall(r"[A-Za-z0-9]+", name)) or "deck"
    disposition = f"attachment; filename=\"{plain}.{extension}\"; filename*=UTF-8''{quote(full)}.{extension}"
    return Response(data, headers={"Content-Disposition": disposition}, media_type=MEDIA_TYPES[extension])
