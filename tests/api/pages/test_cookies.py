"""A page hands out nothing that a browser without cookies would drop, and keeps a device's choices from expiring."""

from http.cookies import SimpleCookie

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


def choices_set_by(reply):
    jar = SimpleCookie()
    for line in reply.headers.get_list("set-cookie"):
        jar.load(line)
    jar.pop("whatsit_cookies", None)
    return {name: (each.value, each["max-age"], each["httponly"]) for name, each in jar.items()}


def test_the_server_sets_a_devices_choices_again_for_400_days_and_leaves_them_to_its_script(server):
    sent = {"Cookie": f"whatsit_language=de; whatsit_tv=none; whatsit_theme={'x' * 46}; other=1"}
    language, tv = {"whatsit_language": ("de", "34560000", "")}, {"whatsit_tv": ("none", "34560000", "")}
    with httpx.Client(base_url=server.url, headers=sent, trust_env=False) as browser:
        for name, expected in {"whatsit_tv": tv, "whatsit_theme": {}, "other": {}}.items():
            assert choices_set_by(browser.post(f"/choices/{name}")) == expected
        door = f"/r/{Party(server).code}"
        for page in ("/", door, f"{door}/table"):
            assert choices_set_by(browser.get(page)) == language | tv
