"""All at Once on the server."""

from app.engine.games.all_at_once import ALL_AT_ONCE
from app.engine.games.all_at_once.report import REPORT
from app.games.all_at_once import pages
from app.games.all_at_once.box import BOX_MAKER
from app.games.plugin import Plugin

PLUGIN = Plugin(rules=ALL_AT_ONCE, pages=pages.PAGES, report=REPORT, box_maker=BOX_MAKER)
