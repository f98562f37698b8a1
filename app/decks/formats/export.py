"""Writes decks as files that the reader takes back unchanged."""

import csv
import io
import json
from collections.abc import Iterable, Sequence

from app.decks.formats.formulas import guard
from app.decks.formats.limits import MAX_FILE_BYTES, MAX_NAME, PROPOSITIONS
from app.decks.formats.reading import DeckCard
from app.engine.core.text import spoken

LABELS = {"en": ("Title", "Proposition"), "de": ("Titel", "Vorschlag"), "fr": ("Titre", "Proposition")}
EXAMPLES = {
    "en": (
        "Why Grandpa is late|A missed bus|A long nap|A runaway dog|A wrong turn|Snow|A flat tyre",
        "Our next outing|The zoo|A boat trip|Bowling|A castle|The cinema|A picnic",
    ),
    "de": (
        "Warum Opa zu spät kommt|Bus verpasst|Eingeschlafen|Hund entlaufen|Verirrt|Schnee|Reifenpanne",
        "Unser nächster Ausflug|Der Zoo|Eine Bootsfahrt|Kegeln|Eine Burg|Das Kino|Ein Picknick",
    ),
    "fr": (
        "Pourquoi Papi est en retard|Le bus raté|La sieste|Le chien enfui|Un détour|La neige|Un pneu crevé",
        "Notre prochaine sortie|Le zoo|Un tour en bateau|Le bowling|Un château|Le cinéma|Un pique-nique",
    ),
}


def to_csv(cards: Iterable[DeckCard], language: str = "en") -> bytes:
    return _csv(((card.title, *card.propositions) for card in cards), language)


def to_json(name: str, cards: Iterable[DeckCard]) -> bytes:
    entries = [{"title": card.title, "propositions": card.propositions} for card in cards]
    return (json.dumps({"name": name, "cards": entries}, ensure_ascii=False, indent=2) + "\n").encode()


def can_be_imported(cards: Sequence[DeckCard]) -> bool:
    """Whether both exports fit in a file, whatever the deck's name and the header's language."""
    room = MAX_FILE_BYTES - 4 * MAX_NAME
    return len(to_json("", cards)) <= room and len(to_csv(cards)) <= room


def template_csv(language: str) -> bytes:
    return _csv((example.split("|") for example in spoken(EXAMPLES, language)), language)


def _csv(rows: Iterable[Sequence[str]], language: str) -> bytes:
    title, proposition = spoken(LABELS, language)
    text = io.StringIO()
    writer = csv.writer(text)
    # The header is what stops the reader from guessing about the first card.
    writer.writerow([title, *(f"{proposition} {number}" for number in range(1, PROPOSITIONS + 1))])
    writer.writerows(map(guard, row) for row in rows)
    # Excel needs the byte-order mark to read UTF-8, and would ignore it after a "sep=" line.
    return text.getvalue().encode("utf-8-sig")
