"""What the table screen and the door say to those who cannot get a seat."""

import html
import re

from harness.party import HOST, Party
from tests.api.pages.reading import words


def follow(server, page, label):
    links = re.findall(r'<a [^>]*href="([^"]+)"[^>]*>(.*?)</a>', page, re.DOTALL)
    (address,) = (address for address, text in links if words(text) == label)
    return server.http.get(html.unescape(address)).text


def main(page):
    return words(re.search(r"<main.*</main>", page, re.DOTALL)[0])


def test_the_table_says_when_phones_cannot_reach_its_address(server):
    table = server.http.get(f"/r/{Party(server).code}/table").text
    assert "Phones cannot reach this address" in main(table)


def test_the_door_says_why_there_is_no_seat_and_lets_people_watch(server):
    party = Party(server, "lost-and-found", players=5)
    door = server.http.get(f"/r/{party.code}").text
    assert "Every seat is taken" in main(door)
    party.move(HOST, "lock")
    door = follow(server, door, "Try again")
    assert "This room is locked" in main(door)
    assert "You are watching" in main(follow(server, door, "Just watch"))
