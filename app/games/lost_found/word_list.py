"""The automatic Bin Master's knowledge: which words fit which Items. It never sees a bin."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from app.engine.core.text import fold
from app.engine.games.lost_found.lexicon import Meaning
from app.games.lost_found.word_files import Entry, LexiconError, read_entries, read_everyday, read_meanings

MAX_COMPLETIONS = 8
MAX_NEAR = 5
MAX_HINTS = 10
TOO_BROAD = 75
"""A word that fits more Items than this hardly narrows, so it is a hint only for want of others."""


@dataclass(frozen=True)
class Counts:
    descriptors: int
    """Adjectives with judgements of their own."""
    adjectives: int
    """Accepted adjectives: the descriptors and their synonyms, spellings and comparatives."""
    nouns: int
    words: int
    """All accepted words. One that is both adjective and noun counts once."""


class WordList:
    """The engine's `Lexicon`, with autocomplete and hints. Every table is keyed by folded word."""

    def __init__(self, entries: Sequence[Entry], everyday: Iterable[str], names: Mapping[str, str]) -> None:
        """`names` gives each Item's name by id: it is a noun for that Item, whatever the entries say."""
        adjectives = [entry for entry in entries if entry.meaning.kind == "adjective"]
        self._adjectives = _index(adjectives)
        nouns = _index([entry for entry in entries if entry.meaning.kind == "noun"])
        for item, name in names.items():
            _add(nouns, Meaning(name.lower(), "noun", frozenset([item]), frozenset()))
        self._words = dict(self._adjectives)
        for noun in nouns.values():
            _add(self._words, noun)

        common = [key for key in dict.fromkeys(map(fold, everyday)) if key in self._adjectives]
        self._everyday = tuple(self._adjectives[key] for key in common)
        headwords = [*names.values(), *(entry.words[0] for entry in entries)]
        by_use = [*common, *sorted(map(fold, headwords), key=len), *sorted(self._words, key=len)]
        self._rank = {key: rank for rank, key in enumerate(dict.fromkeys(by_use))}
        self._sorted = {False: sorted(self._adjectives), True: sorted(self._words)}

        descriptors = {fold(entry.meaning.word) for entry in adjectives}
        self.counts = Counts(len(descriptors), len(self._adjectives), len(nouns), len(self._words))

    @property
    def everyday(self) -> Sequence[Meaning]:
        return self._everyday

    def meaning(self, word: str, *, nouns: bool = False) -> Meaning | None:
        key = fold(word)
        if not nouns and key in self._adjectives:
            return self._adjectives[key]
        return self._words.get(key)

    def near(self, word: str, *, nouns: bool = False) -> list[str]:
        """Allowed words that are spelt much like this one, or are built on it ("sport", "sporty")."""
        key = fold(word)
        if not key:
            return []
        slips = 1 if len(key) < 4 else 2 if len(key) < 9 else 3
        found = process.extract(key, self._sorted[nouns], scorer=OSA.distance, score_cutoff=slips, limit=None)
        distances: dict[str, float] = {other: distance for other, distance, _ in found}
        if len(key) >= 3:
            # A real word was no slip of the thumb, so its relatives come before its look-alikes.
            distance = 0.5 if key in self._words else 1.5
            for other in self._starting(key, nouns):
                distances[other] = min(distance, distances.get(other, distance))
        distances.pop(key, None)
        best = sorted(distances, key=lambda other: (distances[other], self._rank[other]))
        return [self._words[other].word for other in best[:MAX_NEAR]]

    def complete(self, prefix: str, *, nouns: bool = False) -> list[str]:
        """Allowed words that start like this: the word itself if it is one, then the commonest."""
        start = fold(prefix)
        if not start:
            return []
        best = sorted(self._starting(start, nouns), key=lambda key: (key != start, self._rank[key]))
        return [self._words[key].word for key in best[:MAX_COMPLETIONS]]

    def hints(self, item_id: str) -> list[str]:
        """Everyday adjectives that clearly fit an Item, broad ones first: the commonest and the narrowest."""
        fitting = [meaning for meaning in self._everyday if item_id in meaning.clear]
        fitting.sort(key=lambda meaning: _breadth(meaning) > TOO_BROAD)
        common, rest = fitting[: MAX_HINTS // 2], fitting[MAX_HINTS // 2 :]
        narrow = sorted(rest, key=_breadth)[: MAX_HINTS - len(common)]
        return [meaning.word for meaning in sorted(common + narrow, key=_breadth, reverse=True)]

    def _starting(self, start: str, nouns: bool) -> list[str]:
        keys = self._sorted[nouns]
        return keys[bisect_left(keys, start) : bisect_left(keys, start + chr(0x10FFFF))]


def read_lexicon(
    folder: Path, names: Mapping[str, str], language: str = "en", *, strict: bool = False
) -> WordList:
    """The words in a folder, for the Items in `names`. If `strict`, stray ids and words are errors."""
    everyday = read_everyday(folder / language)
    meanings = read_meanings(folder / "meanings", frozenset(names), strict=strict)
    words = WordList(list(read_entries(folder / language, meanings)), everyday, names)
    known = {fold(meaning.word) for meaning in words.everyday}
    if strict and (stray := [word for word in everyday if fold(word) not in known]):
        raise LexiconError(f"{language}/everyday.txt: no file has the adjective {', '.join(stray)}.")
    return words


def _index(entries: Sequence[Entry]) -> dict[str, Meaning]:
    """Each word keeps its own spelling, so that no clue is shown as a word that nobody typed."""
    table: dict[str, Meaning] = {}
    for entry in entries:
        for word in entry.words:
            _add(table, replace(entry.meaning, word=word))
    return table


def _add(table: dict[str, Meaning], meaning: Meaning) -> None:
    key = fold(meaning.word)
    table[key] = table[key].or_else(meaning) if key in table else meaning


def _breadth(meaning: Meaning) -> int:
    return len(meaning.clear) + len(meaning.borderline)
