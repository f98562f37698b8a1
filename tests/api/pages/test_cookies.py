"""A page hands out nothing that a browser without cookies would drop."""

import httpx
import pytest

from harness.party import Party
from tests.api.checks import metric

JOIN = {"name": "Di", "join_id": "0123456789abcdef"}


@pytest.mark.parametrize("request_", ["join", "open", "play", "handover"])
def test_without_cookies_no_seat_room_or_pass_is_used_up(server, request_):
    party = Party(server)
    issued = server.http.post(f"{party.path}/passes", json={"player": "p1"}, headers=party.headers("Ann"))
    file = {"file": ("deck.csv", "Late,a,b,c,d,e,f")}
    deck = f"/decks/{server.http.post('/api/v1/decks', files=file).json()['id']}"
    door = f"/r/{party.code}"
    page, path, body = {
        "join": (door, door, {"data": JOIN}),
        "open": ("/", "/", {"data": {"game": "wasn-das", "mode": "solo"}}),
        "play": (deck, f"{deck}/play", {}),
        "handover": (
            door,
            f"{door}/handover",
            {"json": {"seat_pass": issued.json()["url"].split("pass=")[1]}},
        ),
    }[request_]
    before = party.view()["version"], metric(server, "whatsit_rooms_created_total")

    with httpx.Client(base_url=server.url, headers={"Origin": server.url}, trust_env=False) as browser:
        browser.get(page)
        browser.cookies.clear()
        refused = browser.post(path, **body)
        assert (refused.status_code, refused.json()["code"]) == (403, "cookies_needed")
        assert (party.view()["version"], metric(server, "whatsit_rooms_created_total")) == before

        browser.get(page)
        assert browser.post(path, **body).cookies
