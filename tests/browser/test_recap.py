from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.browser.screens import TABLE, origin
from harness.browser.tours.recap import evening_of_scenes, evening_of_searches
from harness.party import HOST, Party

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]


def open_recap(screens, party):
    return screens.visit(f"{origin(party.server)}/r/{party.code}/recap", TABLE)


def test_the_recap_shows_each_scene_with_its_answer_and_who_guessed_what(server, screens):
    party = evening_of_scenes(server, rounds=2)
    page = open_recap(screens, party)
    rounds = server.http.get(f"{party.path}/recap").json()["recap"]["rounds"]
    expect(page.locator(".recap-gallery > li")).to_have_count(2)
    for played, card in zip(rounds, page.locator(".recap-gallery > li").all(), strict=True):
        propositions, number = played["card"]["propositions"]["en"], played["reveal"]["number"]
        expect(card.locator(".recap-answer")).to_have_text(propositions[number - 1])
        [wrong, *_] = {move["bet"] for move in played["reveal"]["moves"]} - {number, None}
        expect(card.locator(".recap-guesses")).to_contain_text(propositions[wrong - 1])
        expect(card.locator(".scene use")).to_have_count(len(played["scene"]))
    expect(page.get_by_text("Quickest right bet")).to_be_visible()
    expect(page.locator(".recap-race g")).to_have_count(4)


def test_the_recap_shows_the_hands_the_bin_and_what_each_clue_matched(server, screens):
    party = evening_of_searches(server)
    page = open_recap(screens, party)
    recap = server.http.get(f"{party.path}/recap").json()["recap"]
    first_search = page.locator("ol.recap-gallery > li").first
    expect(first_search.locator(".picture")).to_have_count(sum(map(len, recap["searches"][0]["matched"])))
    the_bin = page.locator("section", has_text="Still in the bin")
    expect(the_bin.locator(".picture")).to_have_count(len(recap["table"]["bin"]))
    expect(page.get_by_text("Was seeking")).to_have_count(3)


def test_a_running_game_has_no_recap_and_does_not_hide_the_earlier_one(server):
    party = Party(server, "lost-and-found").start()
    assert server.http.get(f"/r/{party.code}/recap").status_code == 409
    for type in ("end_game", "rematch", "start"):
        party.move(HOST, type)
    assert server.http.get(f"/r/{party.code}/recap").text.count("<article") == 1
    assert server.http.get(f"/r/{party.code}/recap/file?game=2").status_code == 409


def test_the_evening_is_saved_as_one_file_that_needs_no_server(server, screens, tmp_path):
    party = evening_of_scenes(server, players=("Ann", "<b>Bo</b>", "Cy"), rounds=1)
    party.move(HOST, "rematch")
    party.move(HOST, "set_options", options={"stage": "real"})
    party.start("Ann").move("Ann", "draw")
    photo = BytesIO()
    Image.new("RGB", (80, 60), "teal").save(photo, "JPEG")
    server.http.post(f"{party.path}/photos", files={"file": photo.getvalue()}, headers=party.headers("Ann"))
    party.finish()

    page = open_recap(screens, party)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as one file").click()
    download.value.save_as(tmp_path / "recap.html")

    saved, asked = screens.blank(TABLE, offline=True), []
    saved.on("request", lambda request: asked.append(request.url))
    saved.goto((tmp_path / "recap.html").as_uri())
    expect(saved.locator("article")).to_have_count(2)
    expect(saved.get_by_text("<b>Bo</b>").first).to_be_visible()
    assert saved.locator("img").evaluate("async (image) => (await image.decode(), image.naturalWidth)") == 80
    assert saved.locator("use").evaluate_all("(all) => all.every((use) => use.getBBox().width > 0)")
    assert [url for url in asked if not url.startswith("data:")] == [(tmp_path / "recap.html").as_uri()]
