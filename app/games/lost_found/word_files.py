"""Reads the word files in `data/lexicon/`: one TOML table for each descriptor.

    [shiny]
    also = "gleaming, shinier"  # other words for the same thing
    yes = "key coin ring"       # the Items that it clearly fits; or `no`, for all but these and the maybes
    maybe = "apple phone"       # the Items that people would argue about

Files named `nouns*.toml` hold nouns, and all others adjectives.
"""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from app.content.files import BadContent
from app.engine.core.text import fold
from app.engine.games.lost_found.lexicon import Meaning

_KEYS = ("also", "yes", "no", "maybe")


class LexiconError(BadContent):
    """A word file cannot be understood. The message names the file, and the word if there is one."""


@dataclass(frozen=True)
class Entry:
    file: str
    meaning: Meaning
    also: tuple[str, ...]


def read_entries(folder: Path, items: frozenset[str], *, strict: bool = False) -> Iterator[Entry]:
    """Every descriptor in the folder.

    An id that is not in `items` is an error if `strict`. Otherwise it is left out, so that taking an Item
    from the deck does not stop the server.
    """
    for path in sorted(folder.glob("*.toml")):
        try:
            tables = tomllib.loads(_text(path))
        except tomllib.TOMLDecodeError as error:
            raise LexiconError(f"{path.name}: {error}") from error
        for word, table in tables.items():
            yield _entry(path.name, word, table, items, strict=strict)


def read_everyday(folder: Path) -> list[str]:
    """The words of `everyday.txt`, commonest first."""
    lines = (line.partition("#")[0].strip() for line in _text(folder / "everyday.txt").splitlines())
    return [line for line in lines if line]


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise LexiconError(f"{path.name}: save this file as UTF-8.") from error
    except OSError as error:
        raise LexiconError(f"{path.name}: {error.strerror}.") from error


def _entry(file: str, word: str, table: object, items: frozenset[str], *, strict: bool) -> Entry:
    where = f"{file}, [{word}]"
    if not isinstance(table, dict) or not fold(word):
        raise LexiconError(f"{where}: each entry starts with a word in square brackets.")
    for key, value in table.items():
        if key not in _KEYS:
            raise LexiconError(f"{where}: `{key}` is not one of {', '.join(_KEYS)}.")
        if not isinstance(value, str):
            raise LexiconError(f"{where}: `{key}` must be text in quotes.")
    if "yes" in table and "no" in table:
        raise LexiconError(f"{where}: give `yes` or `no`, not both.")

    yes, no, maybe = (frozenset(table.get(key, "").replace(",", " ").split()) for key in _KEYS[1:])
    if strict and (unknown := (yes | no | maybe) - items):
        raise LexiconError(f"{where}: no Item has the id {', '.join(sorted(unknown))}.")
    if twice := (yes | no) & maybe:
        raise LexiconError(f"{where}: {', '.join(sorted(twice))} cannot be both certain and a maybe.")

    clear = items - no - maybe if "no" in table else yes & items
    is_noun = file.startswith("nouns")
    gap = " " if is_noun else "-"  # An adjective is suggested as a clue, which has to be one word.
    meaning = Meaning(gap.join(word.split()), "noun" if is_noun else "adjective", clear, maybe & items)
    also = tuple(gap.join(other.split()) for other in table.get("also", "").split(",") if fold(other))
    return Entry(file, meaning, also)
