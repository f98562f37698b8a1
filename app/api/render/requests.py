"""The fragments of a request, for whoever asks and for whoever answers."""

from collections.abc import Iterator

from app.api.render.fragments import Fragment, slice_of
from app.api.render.page import AnyPage
from app.engine.room.hosting import everyone_in_charge


def fragments(page: AnyPage) -> Iterator[Fragment]:
    requests = page.room.requests
    if not requests:
        return
    mine = page.offered("accept", "request")
    if asked := tuple([(each, each.player in page.connected) for each in requests if each.id in mine]):
        yield slice_of("room/requests", requests=asked)
    for request in (each for each in requests if each.id == page.viewer):
        team = page.seats[request.player].name if request.kind == "team" else None
        hosts = everyone_in_charge(page.roster) - {page.roster.hosts.stand_in}
        no_host = not team and hosts.isdisjoint(page.connected)
        yield slice_of("room/asking", request=request, team=team, code=page.room.code, no_host=no_host)
