"""What has happened at the table, as everyone saw it."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine.core.values import Frozen, PlayerId


class Clue(Frozen):
    word: str
    count: int | None = Field(description="How many Items are left. 0 is a no, and null is not yet answered.")
    item: str | None = Field(default=None, description="The Item, if one was named.")


class Happened(Frozen):
    round: int
    player: PlayerId
    at: int = Field(description="Milliseconds since 1970.")


class Searched(Happened):
    kind: Literal["search"] = "search"
    nouns: bool
    clues: tuple[Clue, ...]
    found: str | None


class Rolled(Happened):
    kind: Literal["roll"] = "roll"
    die: int


class Banked(Happened):
    kind: Literal["bank"] = "bank"
    die: int


class Challenged(Happened):
    kind: Literal["challenge"] = "challenge"
    target: PlayerId
    item: str
    held: bool = Field(description="The target held the Seeking card, so the challenge failed.")


class Took(Happened):
    kind: Literal["take"] = "take"
    target: PlayerId
    item: str | None


class Discarded(Happened):
    kind: Literal["discard"] = "discard"
    count: int


class Confirmed(Happened):
    kind: Literal["confirm"] = "confirm"
    item: str


class Refilled(Frozen):
    kind: Literal["refill"] = "refill"
    round: int
    at: int
    count: int


AnyEvent = Searched | Rolled | Banked | Challenged | Took | Discarded | Confirmed | Refilled
Event = Annotated[AnyEvent, Field(discriminator="kind")]
