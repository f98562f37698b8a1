import codecs

import pytest

from app.content.decks import read_deck, read_rows
from tests.decks.files import CARDS, HEADER, codes, delimited, numbered, pasted, texts


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_separators_encodings_and_line_ends_make_no_difference(separator, encoding):
    for end in ("\n", "\r\n", "\r", "\r\r\n"):
        for start in ("", f"sep={separator}{end}"):
            for rows in (CARDS, [HEADER, *CARDS]):
                reading = read_deck((start + delimited(rows, separator, end)).encode(encoding))
                assert texts(reading) == CARDS
                assert reading.rows[-1].number == len(rows)
                assert not reading.errors
                assert codes(reading.warnings) == ["guessed_encoding"] * (encoding == "cp1252")


def test_one_file_may_mix_encodings():
    card = delimited(CARDS[:1])
    assert texts(read_deck(codecs.BOM_UTF8 + card.encode() + card.encode("cp1252"))) == CARDS[:1] * 2


def test_garbled_accents_get_a_warning():
    assert codes(pasted("CafÃ©,a,b,c,d,e,f").warnings) == ["garbled_text"]


def test_commas_in_every_cell_do_not_hide_the_semicolons():
    card = ["Well", *(f"yes, {letter}" for letter in "abcdef")]
    assert texts(pasted(";".join(card))) == [card]


def test_a_quoted_line_break_stays_in_its_cell_and_row():
    reading = pasted('"Two\r\nlines", "a, b" ,c,d,e,f,g\nShort,a')
    assert texts(reading) == [["Two lines", "a, b", "c", "d", "e", "f", "g"]]
    assert [error.text for error in reading.errors] == ["row 2 has 1 proposition; it needs 6"]


def test_quotes_that_enclose_no_cell_are_text():
    cards = [['"Yes," she said', *"abcdef"], ['"Never closed', *"abcdef"], CARDS[1]]
    assert texts(pasted("\n".join("\t".join(card) for card in cards))) == cards


def test_stray_quotes_that_join_rows_get_a_warning():
    assert "joined_lines" in codes(pasted('One,"a,b,c,d,e,f\nTwo,12",b,c,d,e,f').warnings)


def test_a_paste_may_bring_a_code_fence_and_colour_codes():
    for body in ("\x1b[32mT\x1b[0m,a,b,c,d,e,f", '[["T", "a", "b", "c", "d", "e", "f"]]'):
        reading = pasted(f"```text\n{body}\n```\n")
        assert (texts(reading), reading.errors, reading.warnings) == ([["T", *"abcdef"]], (), ())


def test_a_title_in_brackets_is_not_json():
    assert texts(pasted("[Round 1],a,b,c,d,e,f")) == [["[Round 1]", *"abcdef"]]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "no_cards"),
        (delimited([HEADER]).encode(), "no_cards"),
        (b"%PDF-1.7\n", "unknown_format"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1", "unknown_format"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old_or_locked"),
        (b"PK\x03\x04 cut short", "damaged_file"),
    ],
)
def test_a_file_that_is_no_deck_is_told_why(data, code):
    assert codes(read_deck(data).errors) == [code]


def test_an_editor_gets_no_guessing():
    rows = [HEADER, [""] * 7, ["1", *CARDS[1]], ["Only a title"], ["'=1", *"abcdef"]]
    reading = read_rows(numbered(rows))
    assert texts(reading) == [HEADER, rows[-1]]
    assert [(error.row, error.params["count"]) for error in reading.errors] == [(3, 7), (4, 0)]
