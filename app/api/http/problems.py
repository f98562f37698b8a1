"""Every error, as an RFC 9457 problem document."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from app.api.http.languages import catalogue, language_of
from app.engine.core.reasons import reason_for
from app.engine.core.refusals import Forbidden, Illegal, Malformed, Refusal
from app.engine.core.text import _
from app.rooms.errors import NotFound, TooLarge, TooMany, Unauthorised, Unavailable, store_down
from app.store.writer import StoreDown

MEDIA_TYPE = "application/problem+json"
EXPECTED = (Refusal, StoreDown, ValidationError)
"""What handling a move may raise, short of a bug."""


class WrongMethod(Refusal):
    """The route is there, but not for this method."""


STATUSES: dict[type[Refusal], int] = {
    Unauthorised: 401,
    Forbidden: 403,
    NotFound: 404,
    WrongMethod: 405,
    Illegal: 409,
    TooLarge: 413,
    Malformed: 422,
    TooMany: 429,
    Unavailable: 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}, 503: {"Retry-After": "1"}}


class Problem(BaseModel):
    """Why a request was refused. Nothing was changed, though after a 503 only a retry can tell."""

    type: str = "about:blank"
    title: str
    status: int
    code: str = Field(description="Stable, for scripts to act on.")
    detail: str = Field(description="For a person to read, in the language of `Accept-Language`.")
    suggestions: tuple[str, ...] = Field(
        default=(), description="What may have been meant, such as near words."
    )
    move_id: str | None = Field(default=None, description="On the socket, the move that was refused.")

    def response(self, headers: Mapping[str, str] | None = None) -> Response:
        all_headers = {**_HEADERS.get(self.status, {}), **(headers or {})}
        return Response(self.model_dump_json(exclude_none=True), self.status, all_headers, MEDIA_TYPE)


def problem_for(error: Exception, connection: HTTPConnection, move_id: str | None = None) -> Problem:
    refusal = _refusal(error)
    status = STATUSES[type(refusal)]
    connection.app.state.rooms.metrics.refusals.labels(status).inc()
    detail = refusal.detail(catalogue(language_of(connection)).gettext)
    return Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        code=refusal.code,
        detail=detail.encode(errors="replace").decode(),
        suggestions=refusal.suggestions,
        move_id=move_id,
    )


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that can be refused with these statuses."""
    meanings = {status: kind.__doc__ for kind, status in STATUSES.items()}
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": meanings[status], "content": content} for status in sorted(statuses)}


def _refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case StoreDown():
            return store_down()
        case RequestValidationError() | ValidationError():
            return _malformed(error.errors())
        case HTTPException(status_code=404):
            return NotFound("not_found", _("There is nothing at this address."))
        case HTTPException(status_code=405):
            return WrongMethod("wrong_method", _("This address does not take that method."))
        case HTTPException() if isinstance(error.__cause__, Refusal):
            return error.__cause__
    return Malformed("unreadable_body", _("The request's body could not be read."))


def _malformed(errors: Sequence[Any]) -> Malformed:
    first = errors[0]
    if first["type"] == "json_invalid":
        return Malformed("invalid_json", _("The request is not valid JSON."))
    if isinstance(first.get("input"), bytes):
        return Malformed("invalid_json", _("Send the body as JSON, with Content-Type: application/json."))
    if first["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return Malformed("unknown_move", _("A move needs a `type`, such as those in the room's `offers`."))
    field = ".".join(str(part)[:40] for part in first["loc"] if part != "body") or "body"
    return Malformed("invalid_request", _("%(field)s: %(reason)s."), field=field, reason=reason_for(first))
