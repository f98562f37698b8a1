"""Refusals that come from the server rather than from the rules."""

from app.engine.core.refusals import Refusal
from app.engine.core.text import _


class Unauthorised(Refusal):
    """A token or a password is wrong."""


class NotFound(Refusal):
    """There is no such thing."""


class TooLarge(Refusal):
    """A request is over a limit of size."""


class TooMany(Refusal):
    """A limit of number or of rate has been reached."""


class Unavailable(Refusal):
    """The server cannot do it now. The same request may work later."""


def no_such_room() -> NotFound:
    return NotFound("room_not_found", _("There is no room with that code. Check it on the host's screen."))


def server_busy() -> Unavailable:
    return Unavailable(
        "server_busy", _("The server is busy with other photos, scenes or files. Try again shortly.")
    )


def room_busy() -> Unavailable:
    return Unavailable("room_busy", _("This room is very busy. Try again."))


def store_down() -> Unavailable:
    return Unavailable(
        "storage_unavailable",
        _("The server cannot save right now: its disk may be full, or its database busy. Try again shortly."),
    )
