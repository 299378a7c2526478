"""The answers as an Excel workbook: a sheet a view, with real dates, filters and frozen headers."""

from collections.abc import Sequence
from datetime import date
from typing import Any, BinaryIO

from xlsxwriter import Workbook

from rights_assets.errors import Unusable
from rights_assets.reports.caveats import period_name
from rights_assets.reports.desk_words import STAGE_NAMES, WHY_IT_ENDS
from rights_assets.reports.listings import Cell
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.workbook_sheets import WorkbookSheet, sheets_of
from rights_assets.rules.answers import Stage

EXCEL_ROWS = 1_048_576
_FIRST_EXCEL_DAY = date(1900, 3, 1)
_DAY_ZERO = date(1899, 12, 30).toordinal()
_A4 = 9
_LINE_HEIGHT, _MOST_LINES = 14, 12
_RAGGED_EDGE = 1.1  # a wrapped line is seldom full
_WIDTH = 14
_WIDTHS = {
    **dict.fromkeys(("Summary", "Rationale", "Cause", "Why"), 60),
    **dict.fromkeys(("Title", "Entry", "Source", "Where", "Value at stake", "Rights", "Agreed", "Subject"), 28),
    **dict.fromkeys(("List", "Licensee", "Counterparty", "To do", "Raised", "Known from", "Period", "Finding"), 24),
    **dict.fromkeys(("Territory", "Media", "Market", "Platform", "Kind"), 24),
    **dict.fromkeys(("Stage", "Outcome", "Exclusive sale", "Licence"), 17),
}
_ON_ONE_LINE = ("Rationale",)  # wrapped, it would make every row ten lines tall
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
        writer = _Writer(workbook, title, answers.day)
        for sheet in sheets_of(answers):
            writer.add(sheet)
        if answers.caveats:
            workbook.worksheets()[-1].activate()  # it opens on the summary, which says what they are


class _Writer:
    def __init__(self, workbook: Any, title: str, day: date) -> None:
        def style(**properties: object) -> Any:
            return workbook.add_format({"valign": "top", **properties})

        self._workbook, self._title, self._day = workbook, title, day
        self._heading = style(bold=True, font_color="#FFFFFF", bg_color="#18212B", valign="vcenter", text_wrap=True)
        self._wrapped, self._one_line = style(text_wrap=True), style()
        self._date = style(num_format="d mmm yyyy", align="left")
        self._whole = style(num_format="#,##0", indent=1, align="right")
        self._money = style(num_format="#,##0.00", indent=1, align="right")
        self._stages = {name: style(font_color=ink, bg_color=paper) for name, (ink, paper) in _STAGE_COLOURS.items()}

    def add(self, sheet: WorkbookSheet) -> None:
        """Every row ends with the day that it is true for, so that it keeps its day when it is copied out."""
        page, headings = self._workbook.add_worksheet(sheet.name), (*sheet.headings, "As of")
        for column, heading in enumerate(headings):
            page.set_column(column, column, _WIDTHS.get(heading, _WIDTH))
        page.set_row(0, 32)
        page.write_row(0, 0, headings, self._heading)
        row = 0
        for row, cells in enumerate(sheet.rows, 1):
            if row >= EXCEL_ROWS:
                raise Unusable(f"“{sheet.name}” has more rows than Excel allows. Use --format csv, or `rights query`.")
            page.set_row(row, _height(cells, headings))
            for column, cell in enumerate(cells):
                self._write(page, row, column, cell, headings[column])
            self._write(page, row, len(sheet.headings), self._day, "")
        page.freeze_panes(1, 1)
        page.autofilter(0, 0, row, len(headings) - 1)
        page.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})  # an id may look like a number
        page.set_landscape()
        page.set_paper(_A4)
        page.set_margins(left=0.4, right=0.4)
        if "Stage" in headings:  # with the later columns too, a printed page is too small to read
            page.print_area(0, 0, row, headings.index("Stage") - 1)
        page.fit_to_pages(1, 0)
        page.repeat_rows(0)
        page.set_header(f"&L{self._title}&R&A, page &P")

    def _write(self, page: Any, row: int, column: int, cell: Cell, heading: str) -> None:
        """Each cell by its own type's method: the general one would take a user's text for a formula or a link."""
        if isinstance(cell, str):
            if cell:
                style = self._one_line if heading in _ON_ONE_LINE else self._wrapped
                page.write_string(
                    row, column, _plain(cell), self._stages.get(cell, style) if heading == "Stage" else style
                )
        elif isinstance(cell, date):
            if cell < _FIRST_EXCEL_DAY:
                page.write_string(row, column, cell.isoformat())
            else:
                page.write_number(row, column, cell.toordinal() - _DAY_ZERO, self._date)
        elif cell is not None:
            page.write_number(row, column, cell, self._whole if isinstance(cell, int) else self._money)


def _height(cells: Sequence[Cell], headings: Sequence[str]) -> float:
    """Room for the wrapped text: LibreOffice does not fit a row to it on opening."""
    widths_filled = (
        len(cell) / _WIDTHS.get(heading, _WIDTH)
        for cell, heading in zip(cells, headings, strict=False)
        if type(cell) is str and heading not in _ON_ONE_LINE
    )
    return _LINE_HEIGHT * min(int(max(widths_filled, default=0) * _RAGGED_EDGE) + 1, _MOST_LINES) + 2


def _plain(text: str) -> str:
    """XlsxWriter copies a text that begins with <r> and ends with </r> into the file as markup."""
    return f"{text} " if text.endswith("</r>") else text
