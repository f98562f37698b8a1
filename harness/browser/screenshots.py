"""Screenshots of every stop of every tour, with a contact sheet for each. `scripts/screenshots` runs this."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from harness.browser.screens import Screens, chromium
from harness.browser.tours import TOURS, stops
from harness.in_process import InProcess

LOOKS = {"light": {}, "dark": {"color_scheme": "dark"}, "german": {"locale": "de-DE"}}
SHEET_WIDTH = 2600
GAP = 12


def contact_sheet(files, target):
    """Phones first and then wide screens, in rows."""
    shots = sorted((Image.open(file) for file in files), key=lambda shot: shot.width > shot.height)
    places, x, y, bottom = [], 0, 0, 0
    for shot in shots:
        if shot.width > shot.height:
            shot.thumbnail((850, 850))
        if x + shot.width > SHEET_WIDTH:
            x, y = 0, bottom + GAP
        places.append((x, y))
        x, bottom = x + shot.width + GAP, max(bottom, y + shot.height)
    sheet = Image.new("RGB", (SHEET_WIDTH, bottom), "grey")
    for shot, place in zip(shots, places, strict=True):
        sheet.paste(shot, place)
    sheet.save(target)


def take(folder, tours):
    with (
        TemporaryDirectory() as scratch,
        InProcess(Path(scratch), pace=0.05) as server,
        chromium() as browser,
    ):
        for look, options in LOOKS.items():
            for tour in tours:
                screens, files = Screens(browser), []
                for name, page in stops(tour, server, screens, **options):
                    files.append(folder / look / f"{tour}-{name}.png")
                    page.screenshot(path=files[-1], animations="disabled")
                screens.close()
                contact_sheet(files, folder / f"{tour}-{look}.png")
                print(f"{folder / f'{tour}-{look}.png'}: {len(files)} screens")


if __name__ == "__main__":
    take(Path(sys.argv[1] if sys.argv[1:] else "screenshots"), sys.argv[2:] or TOURS)
