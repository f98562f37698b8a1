"""Lost & Found on the server."""

from app.engine.games.lost_found import LOST_AND_FOUND
from app.engine.games.lost_found.report import REPORT
from app.games.lost_found import pages, rest
from app.games.lost_found.box import load_box
from app.games.plugin import Plugin
from app.rooms.boxes import BoxMaker

PLUGIN = Plugin(
    rules=LOST_AND_FOUND,
    pages=pages.PAGES,
    report=REPORT,
    box_maker=BoxMaker(load=load_box),
    routers=(rest.router,),
)
