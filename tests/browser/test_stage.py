import io

import pytest
from PIL import Image
from playwright.sync_api import expect
from pytest import approx

from harness.browser.fingers import Fingers
from harness.browser.screens import caught_up, connected
from harness.party import HOST, Party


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
