"""Each tour walks through the phases of some screens, and yields a name and the page at each stop."""

from importlib import import_module
from pkgutil import iter_modules

from harness.browser.layout import SMALL_PHONE
from harness.browser.screens import PHONE

TOURS = [module.name for module in iter_modules(__path__)]


def stops(name, server, screens, **options):
    """Phones are small ones. A sheet that has just been opened is first given time to be filled."""
    for stop, page in import_module(f"{__name__}.{name}").tour(server, screens, **options):
        if page.viewport_size == PHONE["viewport"]:
            page.set_viewport_size(SMALL_PHONE)
        page.locator("dialog[open][data-js-waiting]").wait_for(state="detached")
        yield stop, page
