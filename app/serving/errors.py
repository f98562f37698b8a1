from app.failure import Failure


class CannotStart(Failure):
    """The message is one plain line."""
