"""Screenshots of a round of each game in WebKit and Firefox. `scripts/screenshots --engines` runs this."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.browser.screenshots import contact_sheet
from harness.browser.webdriver.engines import PROGRAMS, lacking, left_out, running
from harness.browser.webdriver.faults import faults
from harness.browser.webdriver.rounds import ROUNDS
from harness.browser.webdriver.watched import WatchedServer
from harness.browser.webdriver.windows import Windows

FINISH_ANIMATIONS = """document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
    .forEach((animation) => animation.finish());
    return new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(() => painted())));"""


def take(folder, engine):
    (folder / engine).mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as scratch,
        WatchedServer(Path(scratch)) as server,
        running(engine, screenshots=True) as driver,
    ):
        windows = Windows(driver)
        for game, play in ROUNDS.items():
            files = []
            for name, window in play(server, windows):
                for fault in faults(window, patience=3):
                    print(f"{engine}, {game}, {name}: {fault}")
                window.run(FINISH_ANIMATIONS)
                files.append(folder / engine / f"{game}-{name}.png")
                window.driver.save_screenshot(files[-1])
            windows.put_away()
            contact_sheet(files, folder / f"{game}-{engine}.png")
            print(f"{folder / f'{game}-{engine}.png'}: {len(files)} screens")


if __name__ == "__main__":
    for engine in sys.argv[2:] or PROGRAMS:
        if not lacking(engine):
            take(Path(sys.argv[1] if sys.argv[1:] else "screenshots"), engine)
    for line in left_out():
        print(line)
