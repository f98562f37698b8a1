"""Surveys an XLSX workbook."""

import re

from app.content.decks.archive import Parts, attribute, elements
from app.content.decks.limits import MAX_ELEMENTS
from app.content.decks.notices import Unreadable
from app.content.decks.survey import Place, SheetSurvey, Survey, whole_number

WORKBOOK = "xl/workbook.xml"
REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]+)")
# Formats that a file names only by number. 14 and 22 are left out: they differ by country.
BUILT_IN_FORMATS = {
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
    "15": "d-mmm-yy",
    "16": "d-mmm",
    "17": "mmm-yy",
    "18": "h:mm AM/PM",
    "19": "h:mm:ss AM/PM",
    "20": "h:mm",
    "45": "mm:ss",
}


def survey_xlsx(parts: Parts) -> Survey:
    formats = _formats(parts.get("xl/styles.xml", b""))
    lengths = _shared_lengths(parts.get("xl/sharedstrings.xml", b""))
    links = elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    survey = Survey()
    unread = dict(parts)
    for entry in elements(parts[WORKBOOK], "sheet"):
        path = "xl/" + targets[attribute(entry, "id")].removeprefix("/").removeprefix("xl/")
        _survey_sheet(survey, unread.pop(path), formats, lengths)
    return survey


def _survey_sheet(survey: Survey, part: bytes, formats: dict[str, str], lengths: list[int]) -> None:
    sheet = SheetSurvey()
    survey.keep(sheet)
    row = 0
    for element in elements(part, "row", "worksheet"):
        cells = [(cell, _place(cell.get("r"))) for cell in element.iter("c")]
        if element.tag == "worksheet" and cells:
            raise Unreadable("damaged_file")  # Cells outside any row would go unmeasured.
        row, column = whole_number(element.get("r", str(row + 1))) - 1, 0
        for cell, stated in cells:
            place = stated or (row, column)
            column = place[1] + 1
            if len(cell) == 0:
                continue
            kind, value = cell.get("t", "n"), cell.findtext("v")
            shared = sum(lengths[whole_number(v.text)] for v in cell.iter("v") if v.text and kind == "s")
            survey.count(sheet, place, shared + sum(map(len, cell.itertext())))
            if kind == "e" or (kind != "str" and not value and cell.find("f") is not None):
                sheet.without_value.append(place)
            elif kind in ("n", "d") and (number_format := formats.get(cell.get("s", "0"))):
                sheet.formats[place] = number_format
        row += 1


def _place(reference: str | None) -> Place | None:
    if reference is None:
        return None
    if not (match := REFERENCE.fullmatch(reference.upper())):
        raise Unreadable("damaged_file")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return whole_number(match[2]) - 1, column - 1


def _shared_lengths(part: bytes) -> list[int]:
    lengths = []
    for element in elements(part, "si", "sst"):
        if element.tag == "si":
            lengths.append(sum(map(len, element.itertext())))
        elif whole_number(element.get("uniqueCount", "0")) > MAX_ELEMENTS:
            raise Unreadable("workbook_too_large")  # Calamine sets aside room for as many as are announced.
    return lengths


def _formats(part: bytes) -> dict[str, str]:
    """The number format of each cell style."""
    codes = dict(BUILT_IN_FORMATS)
    styles = []
    for element in elements(part, "numFmts", "cellXfs"):
        if element.tag == "numFmts":
            codes |= {entry.get("numFmtId", ""): entry.get("formatCode", "") for entry in element}
        else:
            styles = [style.get("numFmtId", "0") for style in element]
    return {str(index): codes.get(style, "") for index, style in enumerate(styles)}
