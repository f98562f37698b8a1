"""What All at Once is played with."""

from app.engine.components.scenes.box import SceneBox
from app.engine.core.game import Context
from app.engine.games.all_at_once.pair import PairScore


class AllAtOnceBox(SceneBox):
    best: PairScore | None = None
    """What these two have to beat."""


AllAtOnceContext = Context[AllAtOnceBox]
