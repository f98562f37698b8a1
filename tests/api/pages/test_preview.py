"""How an invitation looks in a chat."""

import re
from html import unescape
from io import BytesIO

import httpx
from PIL import Image

from harness.in_process import InProcess
from harness.party import Party


def tags(page):
    return {
        name: unescape(value)
        for name, value in re.findall(r'property="og:([\w:]+)" content="([^"]*)"', page.text)
    }


def test_a_chat_gets_a_title_and_a_picture_and_neither_joins_nor_learns_a_name(server):
    party = Party(server, "lost-and-found", players=["Zebedee"])
    link, before = f"{server.url}/r/{party.code}", party.view()
    found = tags(httpx.get(link, trust_env=False))
    assert (found["url"], found["title"]) == (link, "Come and play Lost & Found")
    assert party.code in found["description"] and "Zebedee" not in str(found)
    picture = httpx.get(found["image"], trust_env=False)
    assert picture.headers["content-type"] == "image/png"
    assert Image.open(BytesIO(picture.content)).size == (
        int(found["image:width"]),
        int(found["image:height"]),
    )
    assert party.view() == before
    assert server.http.get(f"{party.path}/presence").json() == {"connected": []}


def test_the_picture_is_at_the_public_address_under_the_root_path(tmp_path):
    with InProcess(tmp_path, root_path="/games", public_url="https://party.test") as server:
        picture = tags(server.http.get("/games/"))["image"]
        assert picture.startswith("https://party.test/games/static/")
        assert server.http.get(picture.removeprefix("https://party.test")).status_code == 200
