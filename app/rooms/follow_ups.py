"""When the slow work is done that a move needs, such as the physics of a scene."""

from app.engine.core.work import Outcome, Work
from app.rooms import offload


class StepAsideError(Exception):
    """The move should give up the room's lock, `catch_up`, and try again."""


class FollowUps:
    """Those of one move. Thirty may be making quiet moves at once, so the room does not wait for their work."""

    def __init__(self, *, may_step_aside: bool = False) -> None:
        self._may_step_aside = may_step_aside
        self._wanted: Work | None = None
        self._outcome: Outcome | None = None

    async def outcome(self, work: Work, *, quiet: bool) -> Outcome:
        if self._outcome and work == self._wanted:
            return self._outcome
        if quiet and self._may_step_aside:
            self._wanted, self._may_step_aside = work, False
            raise StepAsideError
        return await offload.run_for_move(work.do)

    async def catch_up(self) -> None:
        assert self._wanted is not None
        self._outcome = await offload.run_for_move(self._wanted.do)
