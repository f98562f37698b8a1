"""Everything that the reader can say about a deck."""

from collections.abc import Callable
from typing import Any

from app.engine.core.text import _
from app.engine.core.values import Frozen

ERRORS = {
    "file_too_large": _("the file is larger than %(limit)s MB"),
    "unpacked_too_large": _("the file unpacks to more than %(limit)s MB; copy the cards into a new file"),
    "workbook_too_large": _("the workbook holds too much besides cards; copy the cards into a new file"),
    "too_many_cards": _("there are more than %(limit)s cards; split them into several decks"),
    "short_rows": _(
        "most rows fill only %(count)s of the 7 cells that a card needs: a title and 6 propositions"
    ),
    "deck_too_large": _("the cards would export to more than %(limit)s MB; split them into several decks"),
    "row_too_wide": _("row %(row)s has more than %(limit)s cells; put each card in a row of its own"),
    "too_many_sheets": _("the workbook has more than %(limit)s sheets; copy the cards into a new file"),
    "too_many_cells": _(
        "the table reaches row %(row)s and column %(column)s, which makes more than %(limit)s cells; "
        "delete what lies outside the cards"
    ),
    "unknown_format": _("this is not a CSV, TSV, XLSX, ODS or JSON file; save it as one of those"),
    "old_or_locked": _("this is an old Office file or has a password; save it as XLSX with no password"),
    "damaged_file": _("the file is damaged or has a password; open it and save it again"),
    "bad_json": _(
        "the JSON has a mistake at or just before line %(line)s, column %(column)s; "
        "look for a comment, or a comma, quote or bracket too many or too few"
    ),
    "repeated_key": _("the JSON has “%(key)s” twice in one object; keep one"),
    "not_a_deck": _("the JSON must be a list of cards, or hold one under “cards”"),
    "not_a_card": _("row %(row)s must have a text as “title” and a list of texts as “propositions”"),
    "no_cards": _("there are no cards; each needs a row with a title and 6 propositions"),
    "one_column": _("everything is in column %(column)s; give each card a row, and each of its texts a cell"),
    "cards_in_columns": _("the cards run down the columns; give each card a row"),
    "no_title": _("row %(row)s has no title"),
    "one_proposition": _("row %(row)s has 1 proposition; it needs 6"),
    "proposition_count": _("row %(row)s has %(count)s propositions; it needs 6"),
    "title_too_long": _("row %(row)s has a title of %(length)s characters; the limit is %(limit)s"),
    "proposition_too_long": _(
        "row %(row)s has %(length)s characters in proposition %(number)s; the limit is %(limit)s"
    ),
}

TOO_LARGE = frozenset(code for code in ERRORS if code.endswith("too_large") or code.startswith("too_many"))

WARNINGS = {
    "repeated_card": _("row %(row)s repeats the card “%(title)s” of row %(first)s"),
    "repeated_proposition": _("row %(row)s has the proposition “%(text)s” more than once"),
    "guessed_encoding": _(
        "the file is not in Unicode, and %(encoding)s is a guess; if letters look wrong, save it as “CSV UTF-8”"
    ),
    "lost_cell": _("row %(row)s has “%(text)s”, which may be what a spreadsheet made of your text; check it"),
    "unknown_number_format": _(
        "row %(row)s has the number format “%(format)s”, which is not understood; the cell was read as “%(text)s”"
    ),
    "hidden_row": _("row %(row)s is hidden in the spreadsheet, but was read"),
    "hidden_column": _("column %(column)s is hidden in the spreadsheet, but was read"),
    "split_column": _("everything is in column %(column)s, and was split at each “%(separator)s”"),
    "garbled_text": _("row %(row)s seems to have garbled letters; check the accents"),
    "joined_lines": _("row %(row)s has a quoted cell that may have swallowed other rows; check its quotes"),
    "row_as_name": _("row %(row)s has only “%(text)s”, which was taken as the name of the deck"),
    "name_shortened": _("the name of the deck was cut to %(limit)s characters"),
    "skipped_row": _("row %(row)s (“%(text)s”) is above the header and was left out"),
    "skipped_column": _("column %(column)s (“%(text)s”) is not part of a card and was left out"),
    "skipped_sheet": _("the sheet “%(name)s” has no cards and was left out"),
    "hidden_sheet": _("the sheet “%(name)s” is hidden and was left out"),
    "skipped_field": _("the field “%(key)s” is not part of a deck and was left out"),
    "joined_sheets": _("the cards of %(count)s sheets were put into one deck"),
    "maybe_header": _("row %(row)s looks like a header but was read as a card; delete it if it is not one"),
    "guessed_row_numbers": _("column %(column)s was taken for row numbers and left out"),
    "numbers_as_titles": _(
        "the titles count up like row numbers; if that is what they are, each card lacks a cell"
    ),
    "closed_gap": _("row %(row)s has its propositions in other columns than the rest; check them"),
    "date_cell": _("row %(row)s has a cell that the spreadsheet stored as a date; it was read as “%(text)s”"),
    "formula_without_value": _("row %(row)s has a formula with no usable result in column %(column)s"),
    "one_language": _("the cards are in several languages; only “%(language)s” was read"),
}

IN_SHEET = _("%(text)s (sheet “%(sheet)s”)")
LONGEST_QUOTATION = 60


class DeckNotice(Frozen):
    """An error or a warning."""

    code: str
    params: dict[str, int | str]
    row: int | None
    sheet: str | None = None

    def text(self, translate: Callable[[str], str] = str) -> str:
        text = translate(ERRORS.get(self.code) or WARNINGS[self.code]) % self.params
        return text if self.sheet is None else translate(IN_SHEET) % {"text": text, "sheet": self.sheet}


def notice(code: str, **params: Any) -> DeckNotice:
    for key, value in params.items():
        if isinstance(value, str) and len(value) > LONGEST_QUOTATION:
            params[key] = value[:LONGEST_QUOTATION] + "…"
    return DeckNotice(row=params.get("row"), code=code, params=params)


class Unreadable(Exception):
    """The whole file is refused. It never leaves this package: callers get a Reading with the error."""

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code)
        # A refusal is about the file, even where its message names a row.
        self.notice = notice(code, **params).but(row=None)


def column_name(index: int) -> str:
    """The letters that a spreadsheet shows above a column, counted from 0."""
    before, last = divmod(index, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)
