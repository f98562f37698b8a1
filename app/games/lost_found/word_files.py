"""Reads the word files in `data/lexicon/`. `meanings/` judges the Items, once:

    [shiny]
    yes = "key coin ring"       # the Items that it clearly fits; or `no`, for all but these and the maybes
    maybe = "apple phone"       # the Items that people would argue about

and a folder for each language gives its words for those meanings, the usual one first:

    shiny = "glänzend, blank"

Files named `nouns*.toml` hold nouns, whose ids are apart from those of the adjectives in all other files.
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from app.content.files import BadContent
from app.engine.core.text import fold
from app.engine.games.lost_found.lexicon import Kind, Meaning

_KEYS = ("yes", "no", "maybe")

Meanings = Mapping[tuple[Kind, str], Meaning]


class LexiconError(BadContent):
    """A word file cannot be understood. The message names the file, and the word if there is one."""


@dataclass(frozen=True)
class Entry:
    """A language's words for one meaning."""

    file: str
    meaning: Meaning
    words: tuple[str, ...]


def read_meanings(folder: Path, items: frozenset[str], *, strict: bool = False) -> Meanings:
    """Every meaning, by kind and id. One that is judged twice fits what either judgement fits.

    An id that is not in `items` is an error if `strict`. Otherwise it is left out, so that taking an Item
    from the deck does not stop the server.
    """
    meanings: dict[tuple[Kind, str], Meaning] = {}
    for file, kind, name, table in _rows(folder):
        meaning = _judged(f"{file}, [{name}]", name, kind, table, items, strict=strict)
        known = meanings.get((kind, name))
        meanings[kind, name] = known.or_else(meaning) if known else meaning
    return meanings


def read_entries(folder: Path, meanings: Meanings) -> Iterator[Entry]:
    """The words in a language's folder."""
    for file, kind, name, listed in _rows(folder):
        if not isinstance(listed, str):
            raise LexiconError(f'{file}, {name}: each line is like shiny = "shiny, gleaming".')
        if (kind, name) not in meanings:
            raise LexiconError(f"{file}, {name}: no file in meanings/ has the {kind} [{name}].")
        if words := tuple(" ".join(word.split()) for word in listed.split(",") if fold(word)):
            yield Entry(file, meanings[kind, name], words)


def read_everyday(folder: Path) -> list[str]:
    """The words of `everyday.txt`, commonest first."""
    path = folder / "everyday.txt"
    lines = (line.partition("#")[0].strip() for line in _text(path).splitlines()) if path.exists() else ()
    return [line for line in lines if line]


def _rows(folder: Path) -> Iterator[tuple[str, Kind, str, object]]:
    for path in sorted(folder.glob("*.toml")):
        try:
            rows = tomllib.loads(_text(path))
        except tomllib.TOMLDecodeError as error:
            raise LexiconError(f"{_name(path)}: {error}") from error
        for name, value in rows.items():
            yield _name(path), "noun" if path.name.startswith("nouns") else "adjective", name, value


def _name(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise LexiconError(f"{_name(path)}: save this file as UTF-8.") from error
    except OSError as error:
        raise LexiconError(f"{_name(path)}: {error.strerror}.") from error


def _judged(
    where: str, name: str, kind: Kind, table: object, items: frozenset[str], *, strict: bool
) -> Meaning:
    if not isinstance(table, dict) or not fold(name):
        raise LexiconError(f"{where}: each entry starts with a word in square brackets.")
    for key, value in table.items():
        if key not in _KEYS:
            raise LexiconError(f"{where}: `{key}` is not one of {', '.join(_KEYS)}.")
        if not isinstance(value, str):
            raise LexiconError(f"{where}: `{key}` must be text in quotes.")
    if "yes" in table and "no" in table:
        raise LexiconError(f"{where}: give `yes` or `no`, not both.")

    yes, no, maybe = (frozenset(table.get(key, "").replace(",", " ").split()) for key in _KEYS)
    if strict and (unknown := (yes | no | maybe) - items):
        raise LexiconError(f"{where}: no Item has the id {', '.join(sorted(unknown))}.")
    if twice := (yes | no) & maybe:
        raise LexiconError(f"{where}: {', '.join(sorted(twice))} cannot be both certain and a maybe.")
    return Meaning(name, kind, items - no - maybe if "no" in table else yes & items, maybe & items)
