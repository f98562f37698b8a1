"""Reads our JSON, the language-keyed form of the built-in deck, and bare lists of cards."""

import json
import re
from collections import Counter
from typing import Any

from app.decks.formats.limits import MAX_CARDS
from app.decks.formats.notices import Unreadable
from app.decks.formats.reading import Extraction, check_width, clean
from app.engine.core.text import LANGUAGES, spoken

# A bracket alone is not enough: a CSV file may start with a title such as "[Round 1] Breakfast".
JSON_START = re.compile(r"""\s*+(//[^\n]*+\s*+)*+(\{\s*+(["'}/]|\w++\s*+:|\Z)|\[\s*+([\[{"/]|\]?\s*+\Z))""")


def is_json(text: str) -> bool:
    return JSON_START.match(text) is not None


def add_json(extraction: Extraction, text: str) -> None:
    document = _parse(text)
    deck = document if isinstance(document, dict) else {"cards": document}
    entries = deck.get("cards")
    if not isinstance(entries, list):
        raise Unreadable("not_a_deck")

    cards = [_as_card(entry) for entry in entries[: MAX_CARDS + 1]]  # One more is refused.
    language = _choose_language(extraction, cards)
    unknown = deck.keys() - {"name", "cards"}
    name = _text(_translation(deck.get("name"), language))
    if name is None:
        unknown.add("name")
    extraction.name = name or ""
    for number, card in enumerate(cards, 1):
        unknown |= card.keys() - {"title", "propositions"}
        propositions = _translation(card.get("propositions", []), language)
        listed = propositions if isinstance(propositions, list) else [propositions]
        check_width(number, 1 + len(listed))
        values = [_translation(value, language) for value in (card.get("title"), *listed)]
        if not isinstance(propositions, list) or any(isinstance(value, list | dict) for value in values):
            extraction.malformed.add(number)
        extraction.add(number, [_cell(value) for value in values])
    if unknown:
        extraction.warn("skipped_field", key=clean(", ".join(sorted(unknown))))


def _parse(text: str) -> Any:
    try:
        # Numbers stay as they were written: 1.50 is not 1.5 on a card.
        return json.loads(
            text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object, strict=False
        )
    except json.JSONDecodeError as error:
        raise Unreadable("bad_json", line=error.lineno, column=error.colno) from error
    except RecursionError as error:
        raise Unreadable("not_a_deck") from error


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key in fields:
            raise Unreadable("repeated_key", key=clean(key))
        fields[key] = value
    return fields


def _as_card(entry: Any) -> dict[str, Any]:
    if isinstance(entry, dict):
        return entry
    if isinstance(entry, list):
        return {"title": entry[0] if entry else None, "propositions": entry[1:]}
    return {"title": entry, "propositions": None}


def _choose_language(extraction: Extraction, cards: list[dict[str, Any]]) -> str:
    """The language that most titles are in; English in a tie."""
    titles = [card["title"] for card in cards if isinstance(card.get("title"), dict)]
    counts = Counter(language for title in titles for language in title)
    language = max([*LANGUAGES, *counts], key=counts.__getitem__)
    if len(counts) > 1:
        extraction.warn("one_language", language=clean(language))
    return language


def _translation(value: Any, language: str) -> Any:
    by_language = isinstance(value, dict) and value and all(len(key.split("-")[0]) == 2 for key in value)
    return spoken(value, language) if by_language else value


def _text(value: Any) -> str | None:
    if isinstance(value, list | dict):
        return None
    return clean(str(value).lower() if isinstance(value, bool) else value or "")


def _cell(value: Any) -> str:
    """A list or object in the wrong place is kept as JSON, so that the editor can show it."""
    text = _text(value)
    return clean(json.dumps(value, ensure_ascii=False)) if text is None else text
