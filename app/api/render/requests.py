"""The fragments of a request, for whoever asks and for whoever answers."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage
from app.engine.room.hosting import everyone_in_charge
from app.engine.room.published import RequestView


def fragments(page: AnyPage) -> Iterator[Fragment]:
    requests = page.room.requests
    if not requests:
        return
    mine = page.offered("accept", "request")
    if asked := tuple([(each, each.player in page.connected) for each in requests if each.id in mine]):
        yield ToAnswer(asked)
    for request in requests:
        if request.id == page.viewer:
            team = page.seats[request.player].name if request.kind == "team" else None
            hosts = everyone_in_charge(page.roster) - {page.roster.hosts.stand_in}
            yield Asking(request, team, page.room.code, not team and hosts.isdisjoint(page.connected))


@fragment("room/requests")
class ToAnswer(NamedTuple):
    requests: tuple[tuple[RequestView, bool], ...]
    """Each with whether its `player` is connected."""


@fragment("room/asking")
class Asking(NamedTuple):
    request: RequestView
    team: str | None
    code: str
    no_host: bool
