"""All at Once on the server."""

from app.engine.games.all_at_once import ALL_AT_ONCE
from app.games.all_at_once import pages
from app.games.all_at_once.equipment import EQUIPMENT
from app.games.plugin import Plugin

PLUGIN = Plugin(rules=ALL_AT_ONCE, pages=pages.PAGES, equipment=EQUIPMENT)
