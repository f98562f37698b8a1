"""Surveys an ODS workbook."""

from itertools import product
from xml.etree.ElementTree import Element

from app.content.decks.archive import Parts, attribute, elements
from app.content.decks.survey import SheetSurvey, Survey, whole_number

CONTENT = "content.xml"


def survey_ods(parts: Parts) -> Survey:
    survey, sheet, row = Survey(), SheetSurvey(), 0
    for element in elements(parts[CONTENT], "table-row", "table"):
        if element.tag == "table":
            survey.keep(sheet)
            sheet, row = SheetSurvey(), 0
            continue
        rows = range(row, row + whole_number(attribute(element, "number-rows-repeated", "1")))
        column = 0
        for cell in element:
            columns = range(column, column + whole_number(attribute(cell, "number-columns-repeated", "1")))
            if len(cell) or any(key.endswith(("value", "value-type", "formula")) for key in cell.attrib):
                _survey_cell(survey, sheet, cell, rows, columns)
            column = columns.stop
        row = rows.stop
    return survey


def _survey_cell(survey: Survey, sheet: SheetSurvey, cell: Element, rows: range, columns: range) -> None:
    spaces = sum(whole_number(attribute(run, "c", "1")) for run in cell.iter("s"))
    length = spaces + sum(map(len, [*cell.itertext(), *cell.attrib.values()]))
    survey.count(sheet, (rows[-1], columns[-1]), length * len(rows) * len(columns))
    kind = attribute(cell, "value-type")
    if kind == "string" and "error" not in cell.attrib.values():
        return
    # ODS stores what a cell shows beside its value, in the language of whoever typed it.
    shown = " ".join("".join(paragraph.itertext()) for paragraph in cell.findall("p"))
    if "error" in cell.attrib.values() or (not kind and not shown and attribute(cell, "formula")):
        sheet.without_value += product(rows, columns)
    elif shown.strip("#"):
        sheet.shown |= dict.fromkeys(product(rows, columns), shown)
    elif kind == "percentage":
        sheet.formats |= dict.fromkeys(product(rows, columns), "0%")
