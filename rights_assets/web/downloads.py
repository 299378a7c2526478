"""The files that the page hands out. Each holds just what the filter on screen holds."""

import io
from collections.abc import Callable
from typing import BinaryIO
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from rights_assets.reports.formats import Format, file_name, writer_of
from rights_assets.web.deal import deal_asked_for
from rights_assets.web.visit import Updating, Visit

_OFFICE = "application/vnd.openxmlformats-officedocument"
MEDIA_TYPES = {
    "xlsx": f"{_OFFICE}.spreadsheetml.sheet",
    "docx": f"{_OFFICE}.wordprocessingml.document",
    "ics": "text/calendar",
    "html": "text/html",
    "csv": "text/csv",
    "eml": "message/rfc822",
    "txt": "text/plain",
}
EXPORTS = {"xlsx": Format.XLSX, "ics": Format.ICS, "html": Format.HTML, "csv": Format.EXCEL_CSV}


def download(name: str, write: Callable[[BinaryIO], object]) -> Response:
    write(out := io.BytesIO())
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(name, safe='')}"}
    return Response(out.getvalue(), headers=headers, media_type=MEDIA_TYPES[name.rpartition(".")[2]])


def export(kind: Format, request: Request) -> Response:
    answers = Visit(request, Updating.WAIT).answers
    return download(file_name(answers, kind), lambda out: writer_of(kind)(answers, out))


def brief_for_counsel(request: Request) -> Response:
    from rights_assets.reports.counsel_brief import write_brief

    visit = Visit(request, Updating.WAIT)
    deal = deal_asked_for(visit)
    return download(
        f"evidence-{deal.deal_id}-{visit.period}.docx", lambda out: write_brief(visit.unfiltered, deal, out)
    )
