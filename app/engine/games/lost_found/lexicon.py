"""What the rules ask of a lexicon. The words themselves are data, and come in the box."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable


@dataclass(frozen=True)
class Meaning:
    word: str
    kind: Literal["adjective", "noun"]
    clear: frozenset[str]
    """The Items that most people would say it fits."""
    borderline: frozenset[str]
    """The Items that people would argue about."""

    @property
    def fits(self) -> frozenset[str]:
        """Borderline cases count, because a wrong "no" ends a search and a generous "yes" does not."""
        return self.clear | self.borderline


@runtime_checkable
class Lexicon(Protocol):
    @property
    def everyday(self) -> Sequence[Meaning]:
        """The adjectives that anybody would think of, commonest first: the stuff of hints and of bots."""

    def meaning(self, word: str, *, nouns: bool = False) -> Meaning | None:
        """What a word means, or None if it is unknown.

        A word that is only a noun comes back as one. A word that is both ("glass") comes back as the
        adjective, and with `nouns` it also fits what the noun fits.
        """

    def near(self, word: str, *, nouns: bool = False) -> Sequence[str]:
        """A few known words that may have been meant."""


class NoWords:
    """The lexicon of a replay, which has every answer in its log."""

    everyday: Sequence[Meaning] = ()

    def meaning(self, word: str, *, nouns: bool = False) -> None:
        return None

    def near(self, word: str, *, nouns: bool = False) -> Sequence[str]:
        return ()
