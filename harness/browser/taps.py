"""What a person does on a page."""

from io import BytesIO

import zxingcpp
from PIL import Image

from harness.browser.screens import connected


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def tap(within, name):
    button(within, name).click()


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
