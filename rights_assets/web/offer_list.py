"""Avails as a workbook for a buyer. It is made only of rights and dates, so it names no other licensee and no fee."""

from collections.abc import Iterable
from datetime import date
from typing import BinaryIO

from msgspec.structs import replace

from rights_assets.reports.formatting import day
from rights_assets.rules.availability.avails import Avail, Availability
from rights_assets.rules.availability.holdings import day_after
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.records import PERPETUITY

_WIDTHS = {"Title": 36, "Season": 12, "Territory": 40, "Media": 30, "Language": 24, "From": 13, "To": 13, "Status": 26}
_STATUS_NAMES = {Availability.FREE: "Available", Availability.SUBJECT_TO: "Subject to a prior right"}
_HEADER_ROW = 3


def write_offer_list(rows: Iterable[Avail], sale: Sale, as_of: date, out: BinaryIO) -> None:
    from xlsxwriter import Workbook

    first, last = sale.days(as_of)
    offers = _joined(rows)
    with Workbook(out, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Avails")
        heading = workbook.add_format({"bold": True, "font_color": "#FFFFFF", "bg_color": "#18212B"})
        text = workbook.add_format({"text_wrap": True, "valign": "top"})
        dated = workbook.add_format({"num_format": "d mmm yyyy", "align": "left", "valign": "top"})
        title = f"Rights available for {'an exclusive' if sale.exclusive else 'a non-exclusive'} licence"
        sheet.write_string(0, 0, title, workbook.add_format({"bold": True, "font_size": 14}))
        sheet.write_string(1, 0, f"As of {day(as_of)}, for {day(first)} to {day(last)}. Subject to contract.")
        for column, (name, width) in enumerate(_WIDTHS.items()):
            sheet.set_column(column, column, width)
            sheet.write_string(_HEADER_ROW, column, name, heading)
        for number, offer in enumerate(offers, _HEADER_ROW + 1):
            for column, cell in enumerate(_cells(offer)):
                if isinstance(cell, date):
                    sheet.write_datetime(number, column, cell, dated)
                else:
                    sheet.write_string(number, column, cell, text)
        sheet.autofilter(_HEADER_ROW, 0, _HEADER_ROW + len(offers), len(_WIDTHS) - 1)
        sheet.freeze_panes(_HEADER_ROW + 1, 1)
        sheet.repeat_rows(_HEADER_ROW)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)


def _cells(offer: Avail) -> tuple[str | date, ...]:
    end = "No end" if offer.to_day == PERPETUITY else offer.to_day
    return *_rights(offer), offer.from_day, end, _STATUS_NAMES[offer.status]


def _rights(row: Avail) -> tuple[str, ...]:
    return row.title, row.season or "All", row.territory, row.media, row.language or "All"


def _joined(rows: Iterable[Avail]) -> list[Avail]:
    """Periods that follow on are one to a buyer, who is not told which deals divide them."""
    joined: list[Avail] = []
    for row in sorted(rows, key=lambda row: (row.title.casefold(), _rights(row), row.from_day)):
        last = joined[-1] if joined else None
        if last and (_rights(last), last.status, day_after(last.to_day)) == (_rights(row), row.status, row.from_day):
            joined[-1] = replace(last, to_day=row.to_day)
        else:
            joined.append(row)
    return joined
