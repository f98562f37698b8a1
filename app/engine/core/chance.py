"""Seeded chance: a game replays exactly, yet without its secret no draw can be predicted."""

import hmac
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """The draws of one move. They depend on nothing else, not even on the version of Python."""

    def __init__(self, secret: str, label: int | str) -> None:
        self._secret = secret
        self._label = label
        self._draws = 0

    def below(self, limit: int) -> int:
        self._draws += 1
        digest = hmac.digest(self._secret.encode(), f"{self._label}/{self._draws}".encode(), "sha256")
        return int.from_bytes(digest) % limit

    def roll(self) -> int:
        return 1 + self.below(6)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> tuple[T, ...]:
        pile = list(things)
        return tuple(pile.pop(self.below(len(pile))) for _ in range(len(pile)))
