import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect
from pytest import approx

from harness.browser.fingers import Fingers
from harness.browser.screens import caught_up, connected
from harness.party import HOST, Party

DONE = "button[data-move*='\"done\"']"


def building(server, stage="virtual"):
    party = Party(server, stage=stage, tiles=False).start(first="Ann")
    party.move("Ann", "draw")
    return party


@pytest.fixture
def party(server):
    return building(server)


def scene(party):
    return {placed["object"]: placed for placed in party.view()["public"]["scene"]}


def spot(party, object):
    return scene(party)[object]["x"], scene(party)[object]["y"]


def drawn(page, picture):
    """Each object's drawing and where it is, bottom layer first."""
    return page.locator(f"{picture} use").evaluate_all(
        "(uses) => uses.map((use) => [use.getAttribute('href'), use.getAttribute('transform')])"
    )


def record_states(page):
    page.evaluate(
        """() => {
            const editor = document.querySelector(".stage-editor");
            window.states = [];
            new MutationObserver((changes) => states.push(...changes.map((change) => change.oldValue)))
                .observe(editor, { attributeFilter: ["data-js-state"], attributeOldValue: true });
        }"""
    )


class Line:
    """The page's socket, on which the test can hold moves back."""

    def __init__(self, page):
        self.held = None
        page.route_web_socket("**/live?*", self._connect)
        page.reload()
        page.locator("body[data-link=socket]").wait_for()

    def hold(self):
        self.held = []

    def release(self):
        held, self.held = self.held, None
        for message in held:
            self._server.send(message)

    def _connect(self, socket):
        self._server = socket.connect_to_server()
        socket.on_message(self._pass)

    def _pass(self, message):
        if self.held is None or json.loads(message)["type"] == "ping":
            self._server.send(message)
        else:
            self.held.append(message)


def test_a_second_phone_sees_a_flat_scene_and_an_upright_stack_as_built_even_after_a_reload(party, screens):
    ann, bo = screens.phone(party, "Ann"), screens.phone(party, "Bo")
    fingers = Fingers(ann)

    def both_see_the_same():
        caught_up(bo, party)
        assert len(drawn(bo, ".scene")) == len(scene(party))
        assert drawn(bo, ".scene") == drawn(ann, ".stage-pieces")

    fingers.put("figurine", 300, 300)
    fingers.use("flip")
    ann.locator("[data-object=band]").tap()
    fingers.use("pose")
    fingers.use("under")
    assert list(scene(party)) == ["band", "figurine"]
    assert spot(party, "figurine") == approx((300, 300), abs=4)
    assert scene(party)["figurine"]["flipped"]
    assert scene(party)["band"]["pose"] == "stretched"
    both_see_the_same()

    fingers.use("clear")
    fingers.view("upright")
    fingers.put("board", 500, 400)
    assert spot(party, "board") == approx((500, 750 - 68 / 2), abs=4)
    fingers.put("pawn", 500, 450)
    assert spot(party, "pawn") == approx((500, 750 - 68 - 142 / 2), abs=6)
    both_see_the_same()
    expect(bo.get_by_role("img", name="Wooden pawn: bottom centre. On top of: Small board.")).to_be_visible()

    for page in (ann, bo):
        page.reload()
        connected(page)
    fingers.wait()
    both_see_the_same()


def test_two_fingers_or_the_handle_turn_an_object_and_the_page_stays_still(party, screens):
    party.move("Ann", "place", object="board", x=450, y=350)
    ann = screens.phone(party, "Ann", viewport={"width": 360, "height": 560})
    fingers = Fingers(ann)
    scrolled = ann.evaluate("scrollY")
    fingers.twist(450, 350, 70)
    assert scene(party)["board"]["angle"] == approx(70, abs=2)
    assert spot(party, "board") == approx((450, 350), abs=4)
    fingers.swing(450, 350, -68)
    assert scene(party)["board"]["angle"] == 0
    fingers.drag((450, 350), (450, 100))
    assert ann.evaluate("[scrollY, visualViewport.scale]") == [scrolled, 1]

    fingers.view("upright")
    fingers.use("turn")
    assert scene(party)["board"]["angle"] == approx(90, abs=1)


def test_a_small_object_is_grabbed_under_a_large_one_or_by_a_near_miss_and_dragged_off(party, screens):
    party.move("Ann", "place", object="token", x=560, y=300)
    party.move("Ann", "place", object="board", x=500, y=300)
    fingers = Fingers(screens.phone(party, "Ann", viewport={"width": 740, "height": 360}))
    fingers.drag((560, 300), (200, 550))
    assert spot(party, "token") == approx((200, 550), abs=5)
    fingers.drag((290, 550), (1300, 400))
    assert list(scene(party)) == ["board"]


def test_only_the_sender_sees_a_drag_and_a_fall_and_other_moves_do_not_disturb_the_drag(party, screens):
    party.move("Ann", "set_view", view="upright")
    ann, bo = screens.phone(party, "Ann"), screens.phone(party, "Bo")
    frames = []
    bo.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    bo.reload()
    bo.locator("body[data-link=socket]").wait_for()
    fingers = Fingers(ann)
    record_states(ann)

    version = party.view()["version"]
    fingers.take("ball", 400, 100)
    fingers.wait("pointer")
    held = drawn(ann, ".stage-pieces")
    assert party.move("Cy", "bet", number=1)["version"] == version + 1
    caught_up(ann, party)
    assert drawn(ann, ".stage-pieces") == held != []
    fingers.let_go()
    caught_up(bo, party)

    assert "falling" in ann.evaluate("states")
    assert spot(party, "ball")[1] == approx(750 - 49, abs=2)
    (with_ball,) = [frame for frame in frames if "ball-plain" in frame]
    assert drawn(ann, ".stage-pieces")[0][1] in with_ball
    assert not any('"fall"' in frame for frame in frames)


def test_undo_takes_back_a_clear_and_a_collapse_even_after_a_reload(party, screens):
    ann = screens.phone(party, "Ann", reduced_motion="reduce")
    fingers = Fingers(ann)
    fingers.put("feather", 500, 200)
    flat = scene(party)
    record_states(ann)
    fingers.view("upright")
    assert "sending" in ann.evaluate("states")
    assert "falling" not in ann.evaluate("states"), "Reduced motion skips the fall"
    fallen = scene(party)
    assert fallen != flat
    fingers.use("clear")
    ann.reload()
    fingers.wait()

    for view, expected in [("upright", fallen), ("flat", flat), ("flat", {})]:
        fingers.use("undo")
        assert (party.view()["public"]["view"], scene(party)) == (view, expected)
    expect(ann.get_by_role("button", name="Undo")).to_be_disabled()


def test_the_keyboard_and_the_mouse_build_too_and_only_letting_go_is_a_move(party, screens):
    ann = screens.phone(party, "Ann", is_mobile=False, has_touch=False)
    editor = Fingers(ann)
    version = party.view()["version"]
    ann.get_by_role("button", name="Clothespin").press("Enter")
    for key in ["ArrowLeft"] * 5 + ["Shift+ArrowUp", "f", "r", "r", "s", "Enter"]:
        ann.keyboard.press(key)
    editor.wait()
    built = {"object": "clothespin", "x": 400, "y": 371, "angle": 30, "flipped": True, "pose": "open"}
    assert scene(party) == {"clothespin": built}
    assert party.view()["version"] == version + 1

    for key in ("Enter", "ArrowDown", "Escape", "Delete", "Control+z"):
        ann.keyboard.press(key)
    editor.wait()
    assert scene(party) == {"clothespin": built}
    assert party.view()["version"] == version + 3

    ann.mouse.move(*editor.at(400, 371))
    ann.mouse.down()
    ann.mouse.move(*editor.at(700, 200), steps=3)
    ann.mouse.up()
    editor.wait()
    assert spot(party, "clothespin") == approx((700, 200), abs=4)


def test_a_refusal_puts_things_back_and_done_waits_for_moves_on_their_way(party, screens):
    ann = screens.phone(party, "Ann")
    line, fingers = Line(ann), Fingers(ann)
    party.move("Ann", "place", object="ring", x=200, y=200)
    caught_up(ann, party)
    ann.locator("[data-object=ring]").tap()
    line.hold()
    ann.locator("[data-tool=remove]").tap()
    party.move("Ann", "lift", object="ring")
    party.move("Ann", "place", object="pawn", x=200, y=200)
    ann.locator("[data-object=insect]").tap()
    line.release()
    expect(ann.locator(".toast.bad")).to_contain_text("not on the stage")
    fingers.wait()
    assert [href.split("#")[1] for href, _ in drawn(ann, ".stage-pieces")] == ["pawn-plain"]

    line.hold()
    for object in ("ball", "token"):
        ann.locator(f"[data-object={object}]").tap()
    ann.locator(DONE).tap()
    line.release()
    expect(ann.locator(".stage-editor")).to_have_count(0)
    assert list(scene(party)) == ["pawn", "ball", "token"]
    assert party.view()["public"]["done"]


def test_the_senders_photo_reaches_the_others_and_another_file_is_refused_in_words(server, screens):
    party = building(server, stage="real")
    ann, table = screens.phone(party, "Ann"), screens.table(party, HOST)
    camera = ann.locator(".stage-photo[data-js-ready] input")
    camera.set_input_files({"name": "notes.jpg", "mimeType": "image/jpeg", "buffer": b"notes"})
    expect(ann.locator(".stage-photo [role=alert]")).to_contain_text("could not be read as a JPEG")

    png = io.BytesIO()
    Image.new("RGB", (400, 300), "teal").save(png, "PNG")
    camera.set_input_files({"name": "scene.png", "mimeType": "image/png", "buffer": png.getvalue()})
    expect(table.get_by_alt_text("photo of the scene")).to_have_js_property("naturalWidth", 400)
    expect(ann.locator(".stage-photo [role=alert]")).to_be_hidden()
