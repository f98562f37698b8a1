"""What the rules ask of a lexicon. The words themselves are data, and come in the box."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol, runtime_checkable

Kind = Literal["adjective", "noun"]


@dataclass(frozen=True)
class Meaning:
    word: str
    kind: Kind
    clear: frozenset[str]
    """The Items that most people would say it fits."""
    borderline: frozenset[str]
    """The Items that people would argue about."""

    @property
    def fits(self) -> frozenset[str]:
        """Borderline cases count, because a wrong "no" ends a search and a generous "yes" does not."""
        return self.clear | self.borderline

    def or_else(self, other: "Meaning") -> "Meaning":
        """A word with two senses fits whatever either fits, and keeps the kind and spelling of the first."""
        clear = self.clear | other.clear
        return replace(self, clear=clear, borderline=(self.borderline | other.borderline) - clear)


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
