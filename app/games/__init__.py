"""The server's side of each game: its content, its pages and any routes of its own. Each is found by its folder."""

import pkgutil
from importlib import import_module

from app.engine import registry
from app.games.plugin import Plugin

PLUGINS: dict[str, Plugin] = {}


def install(plugin: Plugin) -> None:
    """Also for a game that lives elsewhere, before the application is made."""
    registry.register(plugin.rules)
    PLUGINS[plugin.rules.id] = plugin


for _module in pkgutil.iter_modules(__path__, f"{__name__}."):
    if _module.ispkg:
        install(import_module(_module.name).PLUGIN)
