"""What the routes about decks take and give."""

from collections.abc import Iterable
from typing import Annotated

from fastapi import Request, Response
from pydantic import BaseModel, FailFast, Field

from app.api.http.languages import catalogue, language_of
from app.api.http.problems import Problem, problem_for
from app.decks.formats.limits import MAX_CARDS
from app.decks.formats.notices import TOO_LARGE, DeckNotice
from app.decks.formats.reading import DeckCard, Row
from app.engine.core.refusals import Malformed
from app.engine.core.text import _
from app.rooms.errors import TooLarge

NAMED_IN_DETAIL = 20


class Finding(BaseModel):
    """An error or a warning about a file."""

    code: str = Field(description="Stable, for scripts to act on.")
    text: str = Field(description="For a person to read, in the language of `Accept-Language`.")
    row: int | None = Field(default=None, description="As the spreadsheet numbers it, if it is about one.")
    sheet: str | None = Field(default=None, description="In a workbook that has several.")


class DeckDocument(BaseModel):
    id: str = Field(description="Whoever has it can read the deck, and play with it.")
    name: str
    url: str = Field(description="The deck's page, to share.")
    version: str = Field(description="Changes with the name or the cards. Send it with a `PUT`.")
    cards: tuple[DeckCard, ...]


class DeckSaved(DeckDocument):
    warnings: tuple[Finding, ...]


class DeckCreated(DeckSaved):
    edit_token: str = Field(description="Changes or deletes the deck. It is given only this once.")
    edit_url: str = Field(description="Lets the browser that opens it edit the deck.")


class Preview(BaseModel):
    name: str
    rows: tuple[Row, ...] = Field(description="Every row that is meant as a card, good or bad.")
    errors: tuple[Finding, ...] = Field(description="With none, the deck can be saved.")
    warnings: tuple[Finding, ...]


class EditedRows(BaseModel):
    rows: Annotated[list[Row], FailFast(), Field(max_length=MAX_CARDS)]


class DeckProblem(Problem):
    """Why a deck was refused. Nothing was changed."""

    errors: tuple[Finding, ...] = Field(default=(), description="Everything that is wrong with the file.")


def findings(request: Request, notices: Iterable[DeckNotice]) -> tuple[Finding, ...]:
    translate = catalogue(language_of(request)).gettext
    return tuple(
        Finding(code=notice.code, text=notice.text(translate), row=notice.row, sheet=notice.sheet)
        for notice in notices
    )


def reply_with(document: BaseModel, status: int = 200, **packed: str) -> Response:
    """The document, with these fields given as JSON text, so that thousands of cards are never parsed here."""
    members = "".join(f',"{name}":{text}' for name, text in packed.items())
    body = f"{document.model_dump_json(exclude=set(packed))[:-1]}{members}}}"
    return Response(body, status, media_type="application/json")


def refuse_deck(request: Request, notices: Iterable[DeckNotice]) -> Response:
    errors = findings(request, notices)
    kind, code = (TooLarge, "too_large") if errors[0].code in TOO_LARGE else (Malformed, "bad_deck")
    more = len(errors) - NAMED_IN_DETAIL
    message = (
        _("These cards cannot be used: %(causes)s. Further errors: %(more)s.")
        if more > 0
        else _("These cards cannot be used: %(causes)s.")
    )
    causes = " / ".join(error.text for error in errors[:NAMED_IN_DETAIL])
    problem = problem_for(kind(code, message, causes=causes, more=more), request)
    return DeckProblem(**problem.model_dump(), errors=errors).response()
