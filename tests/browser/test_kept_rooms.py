"""Keeping and deleting a room, by taps."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from app.cli import cli
from harness.browser.screens import TABLE, origin
from harness.party import HOST, Party

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]


def test_the_host_keeps_a_room_frees_a_place_and_at_last_deletes_it(server, screens):
    party = Party(server, players=2)
    party.move(HOST, "add_bot")
    party.start().move(HOST, "end_game")
    table, ann = screens.table(party), screens.phone(party, "Ann")
    table.get_by_role("button", name="Keep this room").click()
    table.get_by_label("The room’s name").fill("Thursday club")
    table.get_by_label("The room’s name").press("Enter")
    expect(table.locator("dialog[open]")).to_have_count(0)
    table.get_by_role("button", name="Rematch").click()
    expect(ann.locator(".our-room")).to_contain_text("Thursday club")

    table.get_by_role("button", name="Not here tonight: 1").click()
    expect(table.locator("#question")).to_contain_text("Free the places of Bo?")
    table.get_by_role("button", name="Yes").click()
    expect(table.locator(".tags .player")).to_have_count(2)

    table.get_by_role("button", name="Host tools").click()
    table.get_by_role("button", name="Delete the room").click()
    table.get_by_role("button", name="Yes").click()
    for page in (table, ann):
        expect(page.locator("main")).to_contain_text("The host has deleted it")


def test_a_host_whose_browser_has_forgotten_the_room_gets_it_back_from_the_command_line(server, screens):
    party = Party(server)
    party.move(HOST, "keep", name="Thursday club")
    environment = {"WHATSIT_DATABASE": server.settings["database"], "WHATSIT_PUBLIC_URL": origin(server)}
    link = CliRunner().invoke(cli, ["db", "host", party.code.lower()], env=environment).output.split()[-1]
    laptop = screens.visit(link, TABLE)
    expect(laptop.get_by_role("button", name="Host tools")).to_be_visible()
    assert party.attempt(HOST, "lock").status_code == 401

    again = server.http.post(f"{party.path}/claims", json={"seat_pass": link.partition("=")[2]})
    assert (again.status_code, again.json()["code"]) == (401, "pass_invalid")
    assert "no room with that code" in CliRunner().invoke(cli, ["db", "host", "?"], env=environment).output
