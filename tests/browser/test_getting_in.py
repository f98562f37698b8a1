"""The door, the front page and a pass, when a reply is lost, cookies are blocked, or someone goes back."""

import pytest
from playwright.sync_api import expect

from harness.browser.screens import TABLE, connected, origin
from harness.browser.taps import take_seat, tap, toast
from harness.in_process import InProcess
from harness.party import Party

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]


def door(party, screens):
    return screens.visit(f"{origin(party.server)}/r/{party.code}")


def link_to_seat(party, who):
    issued = party.http.post(
        f"{party.path}/passes", json={"player": party.ids[who]}, headers=party.headers(who)
    )
    return f"{origin(party.server)}/r/{party.code}#{issued.json()['url'].partition('#')[2]}"


def test_back_after_a_refused_name_and_a_good_one_shows_the_door(server, screens):
    phone = door(Party(server), screens)
    phone.get_by_label("Your name").fill("Ann")
    tap(phone, "Take a seat")
    expect(phone.locator("#name-problem")).to_contain_text("already called")
    take_seat(phone, "Di")
    phone.go_back()
    expect(phone.get_by_role("link", name="Play as Di")).to_be_visible()


def test_back_after_a_refused_password_and_the_right_one_shows_the_front_page(tmp_path, screens):
    with InProcess(tmp_path, password="sesame") as server:
        page = screens.visit(origin(server), TABLE)
        offer = page.get_by_role("form", name="Lost & Found")
        offer.get_by_label("password").fill("barley")
        tap(offer, "Host this game")
        expect(offer.get_by_label("password")).to_have_attribute("aria-invalid", "true")
        expect(offer.get_by_role("alert")).to_contain_text("needs its password")
        offer.get_by_label("password").fill("sesame")
        tap(offer, "Host this game")
        connected(page)
        expect(page.locator("main .qr")).to_be_visible()
        page.go_back()
        expect(page.get_by_role("heading", name="Your rooms")).to_be_visible()


def test_the_door_and_a_pass_say_that_cookies_are_needed_and_work_once_they_are_kept(server, screens):
    party = Party(server)
    phone = door(party, screens)
    phone.context.clear_cookies()
    phone.get_by_label("Your name").fill("Di")
    tap(phone, "Take a seat")
    expect(phone.locator("#name-problem")).to_contain_text("needs cookies")
    phone.goto(link_to_seat(party, "Bo"))
    expect(toast(phone, "needs cookies")).to_be_visible()
    phone.reload()
    expect(phone.locator("h1")).to_have_text("You’re in, Bo!")
    assert len(party.view()["players"]) == 3


def test_a_seat_is_not_lost_with_the_reply_to_its_claim_and_a_reload(server, screens):
    party = Party(server)
    phone = screens.blank()

    def lose_reply(route):
        cookie = {"Cookie": route.request.header_value("cookie")}
        path = f"/r/{party.code}/handover"
        assert server.http.post(path, json=route.request.post_data_json, headers=cookie).is_success
        server.http.cookies.clear()
        route.abort()

    phone.route("**/handover?*", lose_reply)
    phone.goto(link_to_seat(party, "Bo"))
    expect(toast(phone, "cannot be reached")).to_be_visible()
    assert party.attempt("Bo", "away").status_code == 401
    phone.context.set_offline(True)
    phone.unroute_all(behavior="wait")
    address = phone.url
    phone.goto("about:blank")
    phone.context.set_offline(False)
    phone.go_back()
    expect(phone.locator("h1")).to_have_text("You’re in, Bo!")
    assert "pass" not in address


def test_a_whole_link_in_the_code_field_and_a_link_with_a_full_stop_open_the_room(server, screens):
    link = f"{origin(server)}/r/{Party(server).code}"
    phone = screens.visit(origin(server))
    phone.get_by_label("Enter its code").focus()
    phone.keyboard.insert_text(link)
    tap(phone, "Join the game")
    expect(phone).to_have_url(link)
    phone.goto(f"{link}.")
    take_seat(phone, "Di")
    expect(phone.locator("h1")).to_have_text("You’re in, Di!")
