"""When the table screen plays music and reads aloud. Headless Chromium has no voices, so those are stand-ins."""

from playwright.sync_api import expect

from harness.browser.screens import PHONE, TABLE, caught_up, connected, origin
from harness.browser.taps import button, tap
from harness.party import HOST, Party

# Playwright's every look at a page counts as a gesture, so this holds sound back until a real click.
STAND_INS = """
    window.loops = new Set();
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
        start(...when) { super.start(...when); if (this.loop) loops.add(this); }
        stop(...when) { super.stop(...when); loops.delete(this); }
    };
    let clicked = false;
    addEventListener("click", () => (clicked = true), true);
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; this.suspend(); }
        async resume() { if (clicked) await super.resume(); }
    };
    window.said = [];
    window.voices = JSON.parse(sessionStorage.voices ?? "[]");
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
        speaking: false,
        getVoices: () => voices,
        speak({ text, voice }) { said.push([voice.name, text]); this.speaking = true; },
        cancel() { this.speaking = false; },
    }) });
"""
REMOTE = {"name": "Cloud", "lang": "en-GB", "localService": False, "default": True}
GERMAN = {"name": "Anna", "lang": "de_DE", "localService": True, "default": False}
AMERICAN = {"name": "Sam", "lang": "en-US", "localService": True, "default": False}
BRITISH = {"name": "Dan", "lang": "en-GB", "localService": True, "default": False}


def open_table(screens, party):
    table = screens.blank(TABLE, reduced_motion="reduce")
    table.add_init_script(STAND_INS)
    table.goto(f"{origin(party.server)}/r/{party.code}/table")
    ready(table)
    return table


def ready(table):
    connected(table)
    table.locator("[data-widget='room/loudspeaker'][data-js-ready]").wait_for(state="attached")


def reload(table):
    table.reload()
    ready(table)
    tap(table, "Tap for sound")
    table.wait_for_function("() => audio.state === 'running'")


def install(table, *voices):
    table.evaluate(
        """(all) => {
            sessionStorage.voices = JSON.stringify(voices = all);
            speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        }""",
        list(voices),
    )


def wait_for_loops(table, count):
    table.wait_for_function("(count) => loops.size === count", arg=count)


def show(table, html):
    table.evaluate(
        """(html) => {
            document.querySelector("#shown")?.remove();
            document.body.insertAdjacentHTML("beforeend", `<div id="shown">${html}</div>`);
            document.dispatchEvent(new Event("cue"));
        }""",
        html,
    )


def test_music_asks_for_one_tap_and_obeys_its_switch_and_mute_even_after_a_reload(server, screens):
    table = open_table(screens, Party(server))
    tap(table, "Tap for sound")
    wait_for_loops(table, 1)
    expect(button(table, "Tap for sound")).to_be_hidden()
    for switch, loops in [("Mute", 0), ("Mute", 1), ("Music", 0)]:
        tap(table, switch)
        wait_for_loops(table, loops)

    reload(table)
    expect(button(table, "Music")).to_have_attribute("aria-pressed", "false")
    tap(table, "Music")
    wait_for_loops(table, 1)


def test_a_phone_fetches_no_music_and_has_no_switch_for_it(server, screens):
    phone = screens.blank(PHONE)
    fetched = []
    phone.on("request", lambda request: fetched.append(request.url))
    phone.goto(f"{origin(server)}/r/{Party(server).code}?seat=none")
    connected(phone)
    tap(phone, "Menu")
    expect(button(phone, "Mute")).to_be_visible()
    expect(button(phone, "Music")).to_have_count(0)
    assert [url for url in fetched if any(word in url for word in ("music", "speech", "loudspeaker"))] == []


def test_a_text_is_read_once_when_it_is_due_by_a_local_voice_of_its_language(server, screens):
    table = open_table(screens, Party(server))
    tap(table, "Menu")
    install(table, REMOTE, GERMAN)
    expect(button(table, "Read cards aloud")).to_be_hidden()
    install(table, REMOTE, GERMAN, AMERICAN, BRITISH)
    wait_for_loops(table, 1)
    show(table, '<p data-say="Off"></p>')
    show(table, '<p data-say="Early"></p><p class="demonstration"></p>')
    tap(table, "Read cards aloud")
    show(table, '<div data-at="1"><p data-say="Not due"></p></div>')
    show(table, '<p data-say="Bonjour" lang="fr"></p>')
    assert table.evaluate("said") == []

    show(table, '<p data-say="Hello"></p><p class="demonstration" data-js-over></p>')
    show(table, '<p data-say="Hello"></p>')
    show(table, '<p data-say="Hallo" lang="de"></p>')
    assert table.evaluate("[said, speechSynthesis.speaking]") == [[["Dan", "Hello"], ["Anna", "Hallo"]], True]
    show(table, "")
    assert not table.evaluate("speechSynthesis.speaking")


def test_a_card_waits_for_a_late_voice_is_not_read_twice_and_a_pause_is_silent(server, screens):
    party = Party(server, stage="virtual")
    table = open_table(screens, party)
    install(table, BRITISH)
    tap(table, "Menu")
    tap(table, "Read cards aloud")
    install(table)
    party.start(first="Ann").move(HOST, "skip_demonstration")
    caught_up(table, party)
    card = table.locator("[data-say]").get_attribute("data-say")
    install(table, BRITISH)
    table.wait_for_function("() => speechSynthesis.speaking")
    party.move(HOST, "pause")
    table.wait_for_function("() => !speechSynthesis.speaking")
    party.move(HOST, "resume")
    caught_up(table, party)
    assert table.evaluate("said") == [["Dan", card]]

    reload(table)
    install(table, BRITISH)
    party.move("Ann", "draw")
    wait_for_loops(table, 1)
    assert table.evaluate("said") == []
    party.move(HOST, "pause")
    wait_for_loops(table, 0)
