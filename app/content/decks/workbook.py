"""Reads XLSX and ODS workbooks."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from app.content.decks.archive import repack, unpack
from app.content.decks.cell_text import cell_text
from app.content.decks.header import Cells
from app.content.decks.layout import Line, add_table, filled_lines, holds_cards
from app.content.decks.notices import Notice, Unreadable, column_name, notice
from app.content.decks.ods import CONTENT, survey_ods
from app.content.decks.reading import Draft, clean
from app.content.decks.survey import SheetSurvey
from app.content.decks.xlsx import WORKBOOK, survey_xlsx

LONGEST_SHEET_NAME = 60


@dataclass
class Sheet:
    name: str
    lines: list[Line] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)


def add_workbook(draft: Draft, data: bytes) -> None:
    try:
        sheets = _load(draft, data)
    except (Unreadable, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # Broken files fail in many ways across zip, XML and Rust, whose panics are not even Exceptions.
        raise Unreadable("damaged_file") from error
    chosen = [sheet for sheet in sheets if holds_cards(sheet.lines)] or sheets[:1]
    if len(chosen) > 1:
        draft.warn("joined_sheets", count=len(chosen))
    for sheet in sheets:
        if sheet not in chosen:
            draft.warn("skipped_sheet", name=sheet.name)
            continue
        name = sheet.name if len(sheets) > 1 else None
        draft.warnings += [warning.in_sheet(name) for warning in sheet.warnings]
        add_table(draft, sheet.lines, name)


def _load(draft: Draft, data: bytes) -> list[Sheet]:
    """The visible sheets that have anything on them."""
    parts = unpack(data)
    if WORKBOOK in parts and CONTENT not in parts:
        survey = survey_xlsx(parts)
    elif WORKBOOK not in parts and b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        survey = survey_ods(parts)
    else:
        raise Unreadable("unknown_format")
    sheets = []
    with CalamineWorkbook.from_filelike(repack(parts)) as workbook:
        for index, (about, surveyed) in enumerate(zip(workbook.sheets_metadata, survey.sheets, strict=True)):
            sheet = Sheet(clean(about.name)[:LONGEST_SHEET_NAME])
            if about.typ != SheetTypeEnum.WorkSheet or not surveyed.height:
                continue
            if about.visible != SheetVisibleEnum.Visible:
                draft.warn("hidden_sheet", name=sheet.name)
                continue
            sheet.lines = filled_lines(_rows(workbook.get_sheet_by_index(index), surveyed, sheet.warnings))
            if sheet.lines or sheet.warnings:
                sheets.append(sheet)
    return sheets


def _rows(sheet: CalamineSheet, survey: SheetSurvey, warnings: list[Notice]) -> Iterator[tuple[int, Cells]]:
    """Numbered rows of text. No row gets more than one warning of a kind."""
    for row, column in dict(survey.without_value).items():
        warnings.append(notice("formula_without_value", row=row + 1, column=column_name(column)))
    for row, values in enumerate(sheet.to_python(skip_empty_area=False)):
        cells, dates = {}, []
        for column, value in enumerate(values):
            place = row, column
            if value != "" or place in survey.shown:
                cells[column] = survey.shown.get(place) or cell_text(value, survey.formats.get(place, ""))
                if isinstance(value, date):
                    dates.append(cells[column])
        if dates:
            warnings.append(notice("date_cell", row=row + 1, text=clean(dates[0])))
        yield row + 1, cells
