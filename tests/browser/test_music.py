"""The music, rendered offline by the code that plays it. Levels are in decibels below full scale."""

import pytest

from harness.browser.screens import Screens, origin

PIECES = ["lobby", "building", "finale"]

TOOLS = """() => {
    window.load = (name) => import(new URL(name, document.querySelector("script[src$='js/site.js']").src));
    window.decibels = (value) => 20 * Math.log10(value + 1e-9);
    window.peak = (samples) => decibels(samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0));
    window.level = (samples) =>
        decibels(Math.sqrt(samples.reduce((sum, each) => sum + each * each, 0) / samples.length));
    window.levels = (buffer, seconds) => {
        const samples = buffer.getChannelData(0), size = seconds * buffer.sampleRate;
        const part = (at) => samples.subarray(at * size, (at + 1) * size);
        return Array.from({ length: samples.length / size }, (_, at) => level(part(at)));
    };
}"""

# A click is a kink in the wave, which the third difference shows.
MEASURE = """async (name) => {
    const [{ PIECES }, { record }] = await Promise.all([load("music/pieces.js"), load("music/recording.js")]);
    const buffer = await record(PIECES[name]);
    const samples = buffer.getChannelData(0);
    const kinks = (wave) => wave.subarray(3).map((each, at) => each - 3 * wave[at + 2] + 3 * wave[at + 1] - wave[at]);
    const seam = Float32Array.of(...samples.subarray(-8), ...samples.subarray(0, 8));
    return {
        seconds: buffer.duration,
        beats: buffer.duration * PIECES[name].tempo / 60,
        peak: peak(samples),
        level: level(samples),
        loudest: Math.max(...levels(buffer, 0.25)),
        quietest: Math.min(...levels(buffer, 2)),
        kink_at_seam: peak(kinks(seam)),
        ringing_at_seam: level(samples.subarray(-240)),
    };
}"""

EFFECT = """async (name) => {
    const context = new OfflineAudioContext(1, 48000, 24000);
    Object.defineProperty(context, "state", { value: "running" });
    window.AudioContext = function () { return context; };
    const { play, wake } = await load(`sound.js?${name}`);
    wake();
    play(name);
    return Math.max(...levels(await context.startRendering(), 0.25));
}"""

# Calls the player's methods at these seconds, and gives the level of each second. No timer ever fires.
PERFORM = """async ([seconds, calls]) => {
    window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
    const context = new OfflineAudioContext(1, seconds * 24000, 24000);
    const player = new (await load("music/player.js")).Player(context);
    for (const [at, method, argument] of calls) {
        context.suspend(at).then(() => player[method](argument)).then(() => context.resume());
    }
    return levels(await context.startRendering(), 1);
}"""


@pytest.fixture(scope="module")
def studio(server, browser):
    screens = Screens(browser)
    page = screens.blank()
    page.goto(origin(server))
    page.evaluate(TOOLS)
    yield page
    screens.close()
    assert screens.errors == []


@pytest.fixture(scope="module")
def effects(studio):
    """The level of the loudest quarter second of each."""
    return [studio.evaluate(EFFECT, name) for name in ("join", "turn", "right", "wrong", "win")]


def perform(studio, seconds, *calls):
    return studio.evaluate(PERFORM, [seconds, [list(call) for call in calls]])


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_long_quiet_and_even_and_has_no_seam(studio, effects, name):
    piece = studio.evaluate(MEASURE, name)
    assert 100 <= piece["seconds"] <= 125
    assert piece["beats"] == pytest.approx(4 * round(piece["beats"] / 4), abs=0.001)
    assert piece["peak"] < -20
    assert -45 < piece["level"] < -38
    assert piece["level"] - piece["quietest"] < 6
    assert piece["ringing_at_seam"] > -70
    assert piece["kink_at_seam"] < -80
    assert piece["loudest"] < min(effects) - 6


def test_a_piece_fades_in_and_loops_without_a_timer(studio):
    heard = perform(studio, 130, (0, "play", "lobby"))
    assert heard[0] < heard[120] - 3
    assert heard[124:] == pytest.approx(heard[4:10], abs=0.1)


def test_music_ducks_fades_out_and_goes_on_from_where_it_was(studio):
    plain = perform(studio, 16, (0, "play", "lobby"))
    calls = (
        (0, "play", "lobby"),
        (2, "duck", True),
        (4, "duck", False),
        (6, "play", None),
        (10, "play", "lobby"),
    )
    heard = perform(studio, 20, *calls)
    assert heard[3] == pytest.approx(plain[3] - 12, abs=0.2)
    assert heard[5] == pytest.approx(plain[5], abs=0.2)
    assert plain[6] - 20 < heard[6] < plain[6] - 3
    assert heard[9] < -150
    assert heard[14:] == pytest.approx(plain[10:], abs=0.2)


def test_one_piece_gives_way_to_the_next_without_a_gap(studio):
    alone = perform(studio, 8, (3, "play", "building"))
    heard = perform(studio, 8, (0, "play", "lobby"), (3, "play", "building"))
    assert heard[3] > alone[3] + 1
    assert heard[5:] == pytest.approx(alone[5:], abs=0.01)
