"""What a person does on the pages that surround a game."""

from io import BytesIO

import zxingcpp
from PIL import Image

from tests.browser.screens import connected


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def follow(within, name):
    within.get_by_role("link", name=name, exact=True).click()


def scan(picture):
    """The address in a QR code, read from the screen's pixels as a camera would."""
    return zxingcpp.read_barcode(Image.open(BytesIO(picture.screenshot(animations="disabled")))).text


def take_seat(page, name):
    page.locator("[name=name]").fill(name)
    tap(page, "Take a seat")
    connected(page)


def toast(page, text):
    return page.locator(".toast", has_text=text)
