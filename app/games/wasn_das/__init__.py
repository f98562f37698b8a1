"""Was'n das? on the server."""

from app.engine.games.wasn_das import WASN_DAS
from app.games.plugin import Plugin
from app.games.wasn_das import pages
from app.games.wasn_das.equipment import EQUIPMENT

PLUGIN = Plugin(rules=WASN_DAS, pages=pages.PAGES, equipment=EQUIPMENT)
