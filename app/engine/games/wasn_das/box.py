"""What Was'n das? is played with."""

from app.engine.components.cards.box import CardBox
from app.engine.components.stage.box import StageBox
from app.engine.core.game import Context


class WasnDasBox(CardBox, StageBox):
    """Cards and objects."""


WasnDasContext = Context[WasnDasBox]
