import io

from PIL import Image

from harness.browser.fingers import Fingers
from harness.browser.screens import caught_up
from harness.party import Party

SUNBATHER = [
    {"object": "board", "x": 480, "y": 520},
    {"object": "figurine", "x": 470, "y": 440, "angle": 270},
    {"object": "toothbrush", "x": 270, "y": 400, "angle": 280},
    {"object": "feather", "x": 330, "y": 230, "angle": 10},
    {"object": "band", "x": 800, "y": 160, "pose": "ring"},
    {"object": "ball", "x": 800, "y": 160},
]
BALANCING_ACT = [
    {"object": "board", "x": 500, "y": 716},
    {"object": "pawn", "x": 420, "y": 610},
    {"object": "figurine", "x": 580, "y": 586},
    {"object": "ball", "x": 800, "y": 700},
]


def tour(server, screens, **options):
    party = Party(server, stage="virtual", tiles=False).start(first="Ann")
    party.move("Ann", "draw")
    sender = screens.phone(party, "Ann", **options)
    fingers = Fingers(sender)
    yield "stage-empty", sender

    party.move("Ann", "set_scene", scene=SUNBATHER)
    caught_up(sender, party)
    sender.locator("[data-object=figurine]").tap()
    yield "stage-flat", sender

    sender.locator("[data-open=stage-help]").tap()
    yield "stage-help", sender
    sender.keyboard.press("Escape")

    party.move("Ann", "set_scene", scene=BALANCING_ACT, view="upright")
    caught_up(sender, party)
    fingers.put("insect", 180, 500)
    yield "stage-upright", sender
    yield "stage-watching", screens.phone(party, "Bo", **options)

    sender.set_viewport_size({"width": 740, "height": 360})
    yield "stage-landscape", sender
    screens.close()

    party = Party(server, stage="real", tiles=False)
    sender = screens.phone(party, "Ann", **options)
    sender.locator("[data-open=stage-checklist]").tap()
    sender.locator("[name=found-legs]").dispatch_event("click")
    yield "stage-checklist", sender
    sender.keyboard.press("Escape")

    party.start(first="Ann").move("Ann", "draw")
    png = io.BytesIO()
    Image.linear_gradient("L").save(png, "PNG")
    camera = sender.locator(".stage-photo[data-js-ready] input")
    camera.set_input_files({"name": "scene.png", "mimeType": "image/png", "buffer": png.getvalue()})
    sender.locator(".stage-photo:not([data-js-sending])").wait_for()
    caught_up(sender, party)
    yield "stage-photo", sender
