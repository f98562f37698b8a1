"""Each tour walks through the phases of some screens, and yields a name and the page at each stop."""

from importlib import import_module
from pkgutil import iter_modules

TOURS = [module.name for module in iter_modules(__path__)]


def stops(name, server, screens, **options):
    """A sheet that has just been opened is first given time to be filled."""
    for stop, page in import_module(f"{__name__}.{name}").tour(server, screens, **options):
        page.locator("dialog[open][data-js-waiting]").wait_for(state="detached")
        yield stop, page
