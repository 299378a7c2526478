"""The answers as an Excel workbook: a sheet a view, with real dates, filters and frozen headers."""

from datetime import date
from typing import Any, BinaryIO

from xlsxwriter import Workbook

from rights_assets.errors import Unusable
from rights_assets.reports.caveats import period_name
from rights_assets.reports.desk_words import STAGE_NAMES, WHY_IT_ENDS
from rights_assets.reports.listings import Cell
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.sheets import Sheet, sheets_of
from rights_assets.rules.answers import Stage

EXCEL_ROWS = 1_048_576
_FIRST_EXCEL_DAY = date(1900, 3, 1)
_DAY_ZERO = date(1899, 12, 30).toordinal()
_WIDTH = 16
_WIDTHS = {
    **dict.fromkeys(("Summary", "Rationale", "Cause", "Why"), 70),
    **dict.fromkeys(("Title", "Entry", "Source", "Where", "Value at stake"), 34),
    **dict.fromkeys(
        (
            "List",
            "Licensee",
            "Counterparty",
            "To do",
            "Rights",
            "Raised",
            "Subject",
            "Known from",
            "Period",
            "Finding",
            "Platform",
        ),
        26,
    ),
    **dict.fromkeys(("Stage", "Outcome", "Days since expiry", "Reported through", "Quantity reported"), 20),
}
_STAGE_COLOURS = {
    STAGE_NAMES[Stage.WINDOW_CLOSING]: ("#A1201A", "#FBE7E4"),
    STAGE_NAMES[Stage.WINDOW_OPEN]: ("#7D4E00", "#FBEFD3"),
    STAGE_NAMES[Stage.RENEWED]: ("#1C6340", "#E1F1E7"),
    STAGE_NAMES[Stage.CONTEXT_INCOMPLETE]: ("#5B3A9B", "#EEE8F8"),
    **dict.fromkeys(("Ended", *WHY_IT_ENDS.values()), ("#1F4F86", "#E3ECF7")),
}


def write_workbook(answers: PeriodAnswers, out: BinaryIO) -> None:
    answers.hold_in_memory()
    with Workbook(out, {"constant_memory": True, "use_zip64": True}) as workbook:
        title = f"Rights Watch {period_name(answers.store, answers.period)}"
        workbook.set_properties({"title": title})
        writer = _Writer(workbook, title)
        for sheet in sheets_of(answers):
            writer.add(sheet)
        if answers.caveats:
            workbook.worksheets()[-1].activate()  # it opens on the summary, which says what they are


class _Writer:
    def __init__(self, workbook: Any, title: str) -> None:
        self._workbook, self._title = workbook, title
        self._heading = workbook.add_format(
            {"bold": True, "font_color": "#FFFFFF", "bg_color": "#18212B", "valign": "vcenter"}
        )
        self._date = workbook.add_format({"num_format": "d mmm yyyy", "align": "left"})
        self._whole = workbook.add_format({"num_format": "#,##0", "indent": 1, "align": "right"})
        self._money = workbook.add_format({"num_format": "#,##0.00", "indent": 1, "align": "right"})
        self._stages = {
            name: workbook.add_format({"font_color": ink, "bg_color": paper})
            for name, (ink, paper) in _STAGE_COLOURS.items()
        }

    def add(self, sheet: Sheet) -> None:
        page = self._workbook.add_worksheet(sheet.name)
        for column, heading in enumerate(sheet.headings):
            page.set_column(column, column, _WIDTHS.get(heading, _WIDTH))
        page.set_row(0, 24)
        page.write_row(0, 0, sheet.headings, self._heading)
        stage_column, row = sheet.headings.index("Stage") if "Stage" in sheet.headings else None, 0
        for row, cells in enumerate(sheet.rows, 1):
            if row >= EXCEL_ROWS:
                raise Unusable(f"“{sheet.name}” has more rows than Excel allows. Use --format csv, or `rights query`.")
            for column, cell in enumerate(cells):
                self._write(page, row, column, cell, column == stage_column)
        page.freeze_panes(1, 1)
        page.autofilter(0, 0, row, len(sheet.headings) - 1)
        page.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})  # an id may look like a number
        page.set_landscape()
        page.fit_to_pages(1, 0)
        page.repeat_rows(0)
        page.set_header(f"&L{self._title}&R&A, page &P")

    def _write(self, page: Any, row: int, column: int, cell: Cell, is_stage: bool) -> None:
        """Each cell by its own type's method: the general one would take a user's text for a formula or a link."""
        if isinstance(cell, str):
            if cell:
                page.write_string(row, column, _plain(cell), self._stages.get(cell) if is_stage else None)
        elif isinstance(cell, date):
            if cell < _FIRST_EXCEL_DAY:
                page.write_string(row, column, cell.isoformat())
            else:
                page.write_number(row, column, cell.toordinal() - _DAY_ZERO, self._date)
        elif cell is not None:
            page.write_number(row, column, cell, self._whole if isinstance(cell, int) else self._money)


def _plain(text: str) -> str:
    """XlsxWriter copies a text that begins with <r> and ends with </r> into the file as markup."""
    return f"{text} " if text.endswith("</r>") else text
