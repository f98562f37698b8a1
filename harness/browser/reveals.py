"""Film strips of a reveal in Was'n das?, on the table screen and a phone: `python -m harness.browser.reveals DIR`."""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from harness.browser.film import film
from harness.browser.screens import Screens, caught_up, chromium
from harness.browser.tours.wasn_das import NAMES as LONG_NAMES
from harness.browser.tours.wasn_das import SCENE
from harness.browser.wasn_das import secret, wordiest_card
from harness.party import Party
from harness.serving import Server

NAMES = ("Anna", "Ben", "Chloé", "David", "Emma", "Felix", "Grace", "Hugo", "Ida")
HARD = {"locale": "de-DE", "color_scheme": "dark"}
# The players, what is on the stage, how far each bet is off the number, and the browser's settings.
REVEALS = {
    "three": (NAMES[:3], "scene", (0, 2), {}),
    "nine": (NAMES, "scene", (0, 2, 0, 1, 0, 4, 2, 0), {}),
    "photo": (NAMES[:6], "photo", (0,) * 5, {}),
    "real": (NAMES[:4], None, (1,) * 3, {"locale": "fr-FR"}),
    "wordy": (LONG_NAMES, "scene", (0, 2, 0, 1, 0, 4, 2, 0), HARD),
}


def upright_photo():
    file = BytesIO()
    Image.effect_mandelbrot((600, 800), (-2, -1.7, 0.6, 1.7), 40).convert("RGB").save(file, "JPEG")
    return file.getvalue()


def ready_to_reveal(server, names, picture, misses):
    wordy = names == LONG_NAMES
    options = {"stage": "virtual" if picture == "scene" else "real"} | ({"cards": "own"} if wordy else {})
    party, sender = Party(server, players=names, **options), names[0]
    if wordy:
        party.move(sender, "write_card", **wordiest_card("de"))
    party.start(first=sender).move(sender, "draw")
    if picture == "scene":
        party.move(sender, "set_scene", scene=SCENE)
    elif picture == "photo":
        sent = party.http.post(
            f"{party.path}/photos", files={"file": upright_photo()}, headers=party.headers(sender)
        )
        sent.raise_for_status()
    for name, miss in zip(names[1:], misses, strict=True):
        party.move(name, "bet", number=(secret(party) + miss - 1) % 6 + 1)
    return party


def take(folder, chosen):
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, Server(Path(scratch)) as server, chromium() as browser:
        for name in chosen:
            names, picture, misses, look = REVEALS[name]
            party, screens = ready_to_reveal(server, names, picture, misses), Screens(browser)
            pages = {
                "table": screens.table(party, **look),
                "phone": screens.phone(party, names[1 if picture else 0], **look),
            }
            show = party.move(names[0], "reveal")["public"]["show"]
            beats = show["beats"]
            landings = sorted({beats[place]["lands"] for place in (0, (len(beats) - 1) // 2, -1)})
            for kind, page in pages.items():
                caught_up(page, party)
                film(page, show["start"], [0.5, 2, *landings, show["go_on"]], folder / f"{name}-{kind}.png")
                print(folder / f"{name}-{kind}.png")
            screens.close()
            assert not screens.errors, screens.errors


if __name__ == "__main__":
    take(Path(sys.argv[1]), sys.argv[2:] or REVEALS)
