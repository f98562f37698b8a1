"""What a reading is, and the one check that rows from every source go through."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median_high
from typing import Annotated

from pydantic import BeforeValidator, FailFast, Field

from app.decks.formats.limits import MAX_CARDS, MAX_NAME, MAX_ROW_CELLS, PROPOSITIONS
from app.decks.formats.notices import DeckNotice, Unreadable, notice
from app.engine.components.cards.card import MAX_PROPOSITION, MAX_TITLE
from app.engine.core.text import tidy
from app.engine.core.values import Frozen

HALF_CHARACTER = re.compile("[\ud800-\udfff]")
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # Comes along with text copied from a terminal.
GARBLED = re.compile("\ufffd|Ã[\xa1-\xbfŸ]|â€")  # Lost bytes, or UTF-8 once read as Windows-1252.
# What spreadsheets leave in a cell in place of what was typed.
LOST = re.compile(
    r"""
    \#[A-ZÄÉÜ][A-ZÄÉÜ/_0]+[!?] | \#N/A | \#NV | (?:Err|Fehler)\ ?:\ ?5\d\d  # A formula's error.
    | \#{3,}  # Too narrow a column.
    | \d(?:[.,]\d+)?E\+[1-9]\d  # A long number, without its last digits.
    | \?\?[?\ ]* | (?:.*\ )?\?[^\W\d].* | .*[^\W\d]\?+[a-zß-ÿ].*  # Letters that the encoding lacks.
    """,
    re.VERBOSE,
)


def clean(text: str) -> str:
    text = " ".join(HALF_CHARACTER.sub("\ufffd", COLOUR_CODE.sub("", text)).split())
    # Tidying a long pile of accents takes quadratic time, and text of this length is refused anyway.
    return text if len(text) > 4 * MAX_PROPOSITION else tidy(text)


Tidied = BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value)
Title = Annotated[str, Field(min_length=1, max_length=MAX_TITLE), Tidied]
Proposition = Annotated[str, Field(min_length=1, max_length=MAX_PROPOSITION), Tidied]


class DeckCard(Frozen):
    """Its texts are always tidy, which is why an export reads back as the same cards."""

    title: Title
    propositions: Annotated[tuple[Proposition, ...], Field(min_length=PROPOSITIONS, max_length=PROPOSITIONS)]


class Row(Frozen):
    """A card row, good or bad: the title, six places for propositions, then any cells too many."""

    number: int
    cells: Annotated[tuple[str, ...], FailFast()]
    sheet: str | None = Field(default=None, max_length=MAX_NAME)


class Reading(Frozen):
    """`cards` are the good rows. The deck is whole only if there are no `errors`."""

    name: str = ""
    cards: tuple[DeckCard, ...] = ()
    rows: tuple[Row, ...] = ()
    errors: tuple[DeckNotice, ...] = ()
    warnings: tuple[DeckNotice, ...] = ()


@dataclass
class Extraction:
    """What a format's reader has found so far."""

    name: str = ""
    rows: list[Row] = field(default_factory=list)
    errors: list[DeckNotice] = field(default_factory=list)  # Why the rows as a whole are not cards.
    warnings: list[DeckNotice] = field(default_factory=list)
    malformed: set[int] = field(default_factory=set)  # Numbers of JSON entries that are not shaped as cards.

    def add(self, number: int, cells: list[str], sheet: str | None = None) -> None:
        if len(self.rows) == MAX_CARDS:
            raise too_many_rows(sum(map(bool, row.cells)) for row in self.rows)
        padding = [""] * (1 + PROPOSITIONS - len(cells))
        self.rows.append(Row(number=number, cells=(*cells, *padding), sheet=sheet))

    def warn(self, code: str, sheet: str | None = None, **params: int | str) -> None:
        self.warnings.append(notice(code, **params).but(sheet=sheet))


def too_many_rows(widths: Iterable[int]) -> Unreadable:
    """To split them helps only if they are cards. Takes how many cells each row fills."""
    if (usual := median_high(widths)) <= PROPOSITIONS:
        return Unreadable("short_rows", count=usual)
    return Unreadable("too_many_cards", limit=MAX_CARDS)


def check_width(number: int, cells: int) -> None:
    if cells > MAX_ROW_CELLS:
        raise Unreadable("row_too_wide", row=number, limit=MAX_ROW_CELLS)


def check(extraction: Extraction) -> Reading:
    cards = []
    errors = list(extraction.errors) if extraction.rows else [notice("no_cards")]
    first_rows: dict[tuple[str, ...], Row] = {}
    for row in extraction.rows:
        title, propositions = row.cells[0], tuple(filter(None, row.cells[1:]))
        faults = (
            [notice("not_a_card", row=row.number)] if row.number in extraction.malformed else _faults(row)
        )
        if faults:
            errors += [fault.but(sheet=row.sheet) for fault in faults]
            continue
        cards.append(DeckCard.model_construct(title=title, propositions=propositions))
        folded = [text.casefold() for text in propositions]
        first = first_rows.setdefault((title.casefold(), *sorted(folded)), row)
        if first is not row:
            extraction.warn("repeated_card", row.sheet, row=row.number, title=title, first=first.number)
        if len(set(folded)) < PROPOSITIONS:
            twice = next(text for text in propositions if folded.count(text.casefold()) > 1)
            extraction.warn("repeated_proposition", row.sheet, row=row.number, text=twice)
        if GARBLED.search(" ".join(row.cells)):
            extraction.warn("garbled_text", row.sheet, row=row.number)
        if lost := next(filter(LOST.fullmatch, row.cells), None):
            extraction.warn("lost_cell", row.sheet, row=row.number, text=lost)
    if len(extraction.name) > MAX_NAME:
        extraction.warn("name_shortened", limit=MAX_NAME)
    return Reading(
        name=extraction.name[:MAX_NAME].rstrip(),
        cards=tuple(cards),
        rows=tuple(extraction.rows),
        errors=tuple(errors),
        warnings=tuple(
            sorted(extraction.warnings, key=lambda warning: (warning.sheet or "", warning.row or 0))
        ),
    )


def _faults(row: Row) -> list[DeckNotice]:
    title, *propositions = row.cells
    faults = []
    if not title:
        faults.append(notice("no_title", row=row.number))
    if len(title) > MAX_TITLE:
        faults.append(notice("title_too_long", row=row.number, length=len(title), limit=MAX_TITLE))
    count = sum(map(bool, propositions))
    if count == 1:
        faults.append(notice("one_proposition", row=row.number))
    elif count != PROPOSITIONS:
        faults.append(notice("proposition_count", row=row.number, count=count))
    faults += [
        notice("proposition_too_long", row=row.number, number=number, length=len(text), limit=MAX_PROPOSITION)
        for number, text in enumerate(propositions, 1)
        if len(text) > MAX_PROPOSITION
    ]
    return faults
