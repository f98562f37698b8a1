"""Was'n das? on the server."""

from app.engine.games.wasn_das import WASN_DAS
from app.engine.games.wasn_das.report import REPORT
from app.games.plugin import Plugin
from app.games.wasn_das import pages
from app.games.wasn_das.box import BOX_MAKER

PLUGIN = Plugin(rules=WASN_DAS, pages=pages.PAGES, report=REPORT, box_maker=BOX_MAKER)
