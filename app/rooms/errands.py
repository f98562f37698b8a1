"""When the slow work is done that a move needs, such as the physics of a scene."""

from collections.abc import Sequence
from typing import Any

from app.engine.core.game import Errand
from app.engine.core.moves import Move
from app.rooms import offload

Outcome = tuple[Move, Sequence[Any]]


class StepAsideError(Exception):
    """The move should give up the room's lock, `catch_up`, and try again."""


class Errands:
    """Those of one move. Thirty may be making quiet moves at once, so the room does not wait for their errands."""

    def __init__(self, *, may_step_aside: bool = False) -> None:
        self._may_step_aside = may_step_aside
        self._wanted: Errand | None = None
        self._outcome: Outcome | None = None

    async def outcome(self, errand: Errand, *, quiet: bool) -> Outcome:
        if self._outcome and errand == self._wanted:
            return self._outcome
        if quiet and self._may_step_aside:
            self._wanted, self._may_step_aside = errand, False
            raise StepAsideError
        return await offload.run_for_move(errand.work)

    async def catch_up(self) -> None:
        assert self._wanted is not None
        self._outcome = await offload.run_for_move(self._wanted.work)
