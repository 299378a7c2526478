"""The formats that the answers can leave in. Each one's library is imported only when it is asked for."""

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from rights_assets.reports.period_answers import PeriodAnswers


class Format(StrEnum):
    CSV = "csv"
    EXCEL_CSV = "excel-csv"
    JSON = "json"
    XLSX = "xlsx"
    ICS = "ics"
    HTML = "html"


def file_name(answers: "PeriodAnswers", kind: Format) -> str:
    return f"watch-{answers.period}.{Format.CSV if kind is Format.EXCEL_CSV else kind}"


def writer_of(kind: Format) -> Callable[["PeriodAnswers", BinaryIO], None]:
    match kind:
        case Format.CSV:
            from rights_assets.reports.watchlist_export import write_csv as write
        case Format.EXCEL_CSV:
            from rights_assets.reports.watchlist_export import write_csv_for_excel as write
        case Format.JSON:
            from rights_assets.reports.watchlist_export import write_json as write
        case Format.XLSX:
            from rights_assets.reports.workbook import write_workbook as write
        case Format.ICS:
            from rights_assets.reports.calendar import write_calendar as write
        case Format.HTML:
            from rights_assets.reports.report import write_report as write
    return write
