"""Lost & Found on the server."""

from app.engine.games.lost_found import LOST_AND_FOUND
from app.games.lost_found import pages, rest
from app.games.lost_found.equipment import load_box
from app.games.plugin import Plugin
from app.rooms.kits import Equipment

PLUGIN = Plugin(
    rules=LOST_AND_FOUND, pages=pages.PAGES, equipment=Equipment(load=load_box), routers=(rest.router,)
)
