"""The formats that a quarter can leave in. Each one's library is imported only when it is asked for."""

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, BinaryIO

from rights_assets.rules.quarter import Quarter

if TYPE_CHECKING:
    from rights_assets.store.store import Store


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"
    XLSX = "xlsx"
    ICS = "ics"
    HTML = "html"


def writer_of(kind: Format) -> Callable[["Store", Quarter, BinaryIO], None]:
    match kind:
        case Format.CSV:
            from rights_assets.reports.flat import write_csv as write
        case Format.JSON:
            from rights_assets.reports.flat import write_json as write
        case Format.XLSX:
            from rights_assets.reports.workbook import write_workbook as write
        case Format.ICS:
            from rights_assets.reports.calendar import write_calendar as write
        case Format.HTML:
            from rights_assets.reports.report import write_report as write
    return write
