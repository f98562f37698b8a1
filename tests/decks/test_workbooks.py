from datetime import date, datetime, time, timedelta

import pytest

from app.content.decks import read_deck
from tests.decks.files import CARDS, HEADER, as_ods, as_xlsx, codes, texts, unzipped, zipped


@pytest.mark.parametrize(
    ("value", "number_format", "typed"),
    [
        (1984, "General", "1984"),
        (0.1 + 0.2, "General", "0.3"),
        (-2.5, "0", "-2.5"),
        (7, "000", "007"),
        (0.07, "0%", "7%"),
        (0.125, "0.0%", "12.5%"),
        (1200.5, "#,##0.00\\ [$€-407]", "1,200.50 €"),
        (1.5, "# ?/?", "1 1/2"),
        (True, "General", "TRUE"),
        (date(2026, 12, 24), "mm-dd-yy", "2026-12-24"),
        (date(2026, 12, 24), "dd\\.mm\\.yyyy", "24.12.2026"),
        (date(2026, 5, 1), "d-mmm", "1-May"),
        (datetime(2026, 5, 1, 18, 30), "m/d/yy h:mm", "2026-05-01 18:30"),
        (time(7, 5), "h:mm", "7:05"),
        (time(19, 5), "h:mm AM/PM", "7:05 PM"),
        (timedelta(hours=36), "[h]:mm:ss", "36:00"),
    ],
)
def test_an_xlsx_value_reads_as_it_was_typed(value, number_format, typed):
    def set_format(book):
        book.active["B2"].number_format = number_format

    reading = read_deck(as_xlsx([[], ["Guess", value, *"bcdef"]], edit=set_format))
    assert texts(reading) == [["Guess", typed, *"bcdef"]]
    assert codes(reading.warnings) == ["date_cell"] * isinstance(value, date)


def test_an_ods_value_reads_as_it_was_shown():
    cells = [
        ("1984", {"valuetype": "float", "value": 1984}),
        ("50 %", {"valuetype": "percentage", "value": 0.5}),
        ("24.12.26", {"valuetype": "date", "datevalue": "2026-12-24"}),
        ("07:30", {"valuetype": "time", "timevalue": "PT07H30M00S"}),
        ("WAHR", {"valuetype": "boolean", "booleanvalue": "true"}),
        ("1,5", {"valuetype": "float", "value": 1.5, "numbercolumnsrepeated": 2}),
    ]
    assert texts(read_deck(as_ods([[], ["", *cells]]))) == [[shown for shown, _ in cells] + ["1,5"]]


@pytest.mark.parametrize("cell", ["=A1", "#REF!"])
def test_a_formula_with_no_result_is_named(cell):
    reading = read_deck(as_xlsx([CARDS[0], ["Sum", cell, *"bcdef"]]))
    assert [warning.text for warning in reading.warnings] == [
        "row 2 has a formula with no usable result in column B"
    ]


@pytest.mark.parametrize("write", [as_xlsx, as_ods])
def test_every_sheet_with_cards_is_read(write):
    reading = read_deck(
        write([["Fill in the next sheets"]], [HEADER, CARDS[0]], [[]], [*CARDS[1:], ["Oops"]])
    )
    assert texts(reading) == CARDS
    assert codes(reading.warnings) == ["joined_sheets", "skipped_sheet"]
    assert [error.text for error in reading.errors] == [
        "row 3 has 0 propositions; it needs 6 (sheet “Sheet4”)"
    ]


def test_a_hidden_sheet_is_left_out_with_a_warning():
    def hide(book):
        book["Sheet2"].sheet_state = "hidden"

    reading = read_deck(as_xlsx(CARDS[:1], CARDS[1:], edit=hide))
    assert (texts(reading), codes(reading.warnings)) == (CARDS[:1], ["hidden_sheet"])


def test_texts_are_found_in_the_shared_table_where_excel_keeps_them():
    strings = "".join(f"<si><r><t>{text[:2]}</t></r><r><t>{text[2:]}</t></r></si>" for text in CARDS[2])
    cells = "".join(f'<c t="s"><v>{index}</v></c>' for index in range(7))
    parts = unzipped(as_xlsx(CARDS)) | {
        "xl/sharedStrings.xml": f'<sst uniqueCount="7">{strings}</sst>'.replace(
            "<t>", '<t xml:space="preserve">'
        ),
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>",
    }
    assert texts(read_deck(zipped(parts))) == CARDS[2:]
