"""Those in a room who have no seat of their own. Each keeps one id, and so one token, wherever they go."""

from typing import Literal

from pydantic import Field

from app.engine.core.values import Frozen, PlayerId


class Member(Frozen):
    """Someone who plays in another's seat."""

    id: PlayerId
    name: str


class Audience(Frozen):
    """Plain dicts, since every move stores it."""

    names: dict[PlayerId, str] = Field(default_factory=dict)
    """In the order of their coming."""
    points: dict[PlayerId, int] = Field(default_factory=dict)
    """In this game. Someone who was removed keeps theirs, for when they are let back."""
    question: str | None = None
    bets: dict[PlayerId, int] = Field(default_factory=dict)
    """On that question."""
    scored: bool = False


class Gone(Frozen):
    """Someone who was removed from a team or the audience, or left it, and can be let back."""

    name: str
    team: PlayerId | None
    game: int
    """How many games had been started by then."""


class SeatRequest(Frozen):
    """Someone is waiting for a yes. Until then, it gives them nothing."""

    id: PlayerId = Field(description="Of whoever asks.")
    kind: Literal["team", "return"] = Field(
        description="To join the team of `player`, who decides; or to be `player` on a new phone: the host decides."
    )
    player: PlayerId
    name: str = Field(description="Of whoever asks, by their own word.")
    until: int = Field(description="When it lapses, in milliseconds since 1970.")
