"""The REST routes about own decks."""

import re
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, File, Form, Path, Query, Request, Response, UploadFile
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from app.api.http.addresses import public_base, unshared_base
from app.api.http.caller import admit_creator, count, is_tunnelled, refuse_mere_guest, rooms_of
from app.api.http.languages import language_of
from app.api.http.problems import MEDIA_TYPE, documented
from app.decks import service as decks
from app.decks.formats.export import template_csv
from app.decks.formats.limits import MAX_FILE_BYTES, MAX_NAME
from app.decks.formats.packed import PackedReading, check_rows, export, read_file
from app.decks.formats.reading import clean
from app.decks.models import (
    DeckCreated,
    DeckDocument,
    DeckProblem,
    DeckSaved,
    EditedRows,
    Preview,
    findings,
    refuse_deck,
    reply_with,
)
from app.decks.service import Content, Deck
from app.engine.core.refusals import Forbidden
from app.engine.core.text import _
from app.rooms import offload

UPLOAD_LIMITS = {r"/decks(/|$)": MAX_FILE_BYTES}

router = APIRouter(prefix="/decks", tags=["decks"], responses=documented(422, 429, 503))

_bearer = HTTPBearer(auto_error=False, scheme_name="edit_token", description="A deck's edit token.")
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
DeckId = Annotated[str, Path(description="The deck's id.")]
DeckFile = Annotated[UploadFile, File(description="CSV, TSV, XLSX, ODS or JSON, at most 5 MB.")]
Name = Annotated[str, Form(max_length=MAX_NAME, description="In place of the name that the file gives.")]
Version = Annotated[
    str | None,
    Form(
        max_length=64,
        description="The one that was read. If the deck has changed since, it is left as it is.",
    ),
]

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
    refuse_mere_guest(request)
    deck = await decks.find(rooms_of(request), id)
    deck.admit(bearer.credentials if bearer else None)
    return deck


OwnDeck = Annotated[Deck, Depends(_own_deck)]


def lasting_url(request: Request, id: str) -> str:
    """The shared link passes, and by it a deck may be neither played nor edited."""
    return f"{unshared_base(request, rooms_of(request).settings)}/decks/{id}"


def share_url(request: Request, id: str) -> str:
    return f"{public_base(request, rooms_of(request).settings)}/decks/{id}"


@router.post("", status_code=201, response_model=DeckCreated, responses=READING | documented(401))
async def create_deck(
    request: Request,
    file: DeckFile,
    name: Name = "",
    password: Annotated[str, Form(max_length=200, description="The server's, if it has one.")] = "",
) -> Response:
    """Store a deck. A card is a row: a title and six propositions. With any bad row, nothing is stored."""
    admit_creator(request, password)
    reading = await _read(request, file)
    if reading.errors:
        return refuse_deck(request, reading.errors)
    content = Content(_tidy_name(name) or _name_of(reading, file), reading.cards)
    id, token = await decks.create(rooms_of(request), content)
    warnings, edit_url = findings(request, reading.warnings), f"{lasting_url(request, id)}#edit={token}"
    return _reply(
        request, DeckCreated, id, content, 201, warnings=warnings, edit_token=token, edit_url=edit_url
    )


@router.post("/preview", response_model=Preview, responses=READING)
async def preview_file(request: Request, file: DeckFile) -> Response:
    """How a file reads, bad rows included. Nothing is stored. Only a file with no rows to show is refused."""
    if is_tunnelled(request):  # It takes no password, and strangers' files are not opened.
        count(request, "upload")
        raise Forbidden(
            "join_only", _("Files cannot be imported over the shared link. Send yours to the host.")
        )
    reading = await _read(request, file)
    return _preview(request, reading, _name_of(reading, file))


@router.post("/preview/rows", response_model=Preview, responses=READING)
async def preview_rows(request: Request, body: EditedRows) -> Response:
    """Check a preview's rows again after editing them. They keep their numbers. Nothing is stored."""
    count(request, "upload")
    refuse_mere_guest(request)
    rows = [(row.number, row.cells, row.sheet) for row in body.rows]
    return _preview(request, await offload.run(check_rows, rows), "")


@router.get("/template", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_template(request: Request) -> Response:
    """A CSV file with a header and two cards, in the language of `Accept-Language`."""
    return _download(template_csv(language_of(request)), "whatsit-template", "csv")


@router.get("/{id}", response_model=DeckDocument, responses=documented(404))
async def read_stored_deck(request: Request, id: DeckId) -> Response:
    """A deck and its cards."""
    return _reply(request, DeckDocument, id, await decks.content_of(rooms_of(request), id))


@router.put("/{id}", response_model=DeckSaved, responses=READING | documented(401, 404, 409))
async def replace_deck(
    request: Request, deck: OwnDeck, file: DeckFile, name: Name = "", version: Version = None
) -> Response:
    """Replace all the cards. A game that has started keeps the cards that it started with."""
    reading = await _read(request, file)
    if reading.errors:
        return refuse_deck(request, reading.errors)
    content = Content(_tidy_name(name) or reading.name or deck.name, reading.cards)
    await decks.replace(rooms_of(request), deck, content, version)
    return _reply(request, DeckSaved, deck.id, content, warnings=findings(request, reading.warnings))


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
    await decks.find(rooms_of(request), id)  # Refuse before the queue.
    async with offload.turn("decks"):
        content = await decks.content_of(rooms_of(request), id)
        data = await offload.run(export, content.entries, content.name, format, language_of(request))
    return _download(data, content.name, format)


async def _read(request: Request, file: UploadFile) -> PackedReading:
    count(request, "upload")
    async with offload.turn("decks"):  # A large upload waits on disk, not in memory.
        return await offload.run(read_file, await file.read())


def _reply(
    request: Request, kind: type[DeckDocument], id: str, content: Content, status: int = 200, **more: Any
) -> Response:
    deck = kind(
        id=id, name=content.name, url=share_url(request, id), version=content.version, cards=(), **more
    )
    return reply_with(deck, status, cards=content.entries)


def _preview(request: Request, reading: PackedReading, name: str) -> Response:
    if reading.rows is None:
        return refuse_deck(request, reading.errors)
    errors, warnings = findings(request, reading.errors), findings(request, reading.warnings)
    return reply_with(Preview(name=name, rows=(), errors=errors, warnings=warnings), rows=reading.rows)


def _name_of(reading: PackedReading, file: UploadFile) -> str:
    return reading.name or _tidy_name((file.filename or "").rpartition(".")[0])


def _tidy_name(text: str) -> str:
    return clean(text[:MAX_NAME])[:MAX_NAME].rstrip()


def _download(data: bytes, name: str, extension: str) -> Response:
    """RFC 6266: the name in full for browsers, and in plain letters for whatever cannot read that."""
    full = re.sub(r'[\\/:*?"<>|]', "-", name).strip(". ") or "deck"
    plain = "-".join(re.findall(r"[A-Za-z0-9]+", name)) or "deck"
    disposition = f"attachment; filename=\"{plain}.{extension}\"; filename*=UTF-8''{quote(full)}.{extension}"
    return Response(data, headers={"Content-Disposition": disposition}, media_type=MEDIA_TYPES[extension])
