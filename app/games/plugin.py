"""What the server asks of a game."""

from dataclasses import dataclass, field

from fastapi import APIRouter

from app.api.render.page import GamePages
from app.engine.core.game import AnyGame
from app.rooms.kits import Equipment


@dataclass(frozen=True, kw_only=True)
class Plugin:
    rules: AnyGame
    pages: GamePages
    equipment: Equipment = field(default_factory=Equipment)
    routers: tuple[APIRouter, ...] = ()
    """Under `/api/v1`."""
