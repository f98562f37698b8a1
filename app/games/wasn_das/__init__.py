"""Was'n das? on the server."""

from functools import partial

from app.decks.box import check_decks
from app.engine.games.wasn_das import WASN_DAS
from app.engine.games.wasn_das.deck import within_reach
from app.engine.games.wasn_das.report import REPORT
from app.games.plugin import Plugin
from app.games.wasn_das import pages
from app.rooms.boxes import BoxMaker
from app.scenes.box import additions, load_box

BOX_MAKER = BoxMaker(load=load_box, checks={"decks": check_decks}, additions=partial(additions, within_reach))
PLUGIN = Plugin(rules=WASN_DAS, pages=pages.PAGES, report=REPORT, box_maker=BOX_MAKER)
