"""The papers that have been recorded on the page, and withdrawing or restoring one."""

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.book.recorded import Correction, RecordedEntry, correct, recorded_entries
from rights_assets.book.saved_tables import BadCell
from rights_assets.errors import Unusable
from rights_assets.rules.records import Kind
from rights_assets.rules.wording import DATE_NAMES, KIND_NAMES
from rights_assets.web import forms
from rights_assets.web.forms import Fault
from rights_assets.web.lists import PAGE_SIZE, page_number
from rights_assets.web.visit import Updating, Visit

_LABELS = {"name": "Your name", "entry": "The paper"}
_KIND_NAMES = {str(kind): name for kind, name in (KIND_NAMES | {Kind.MEMO: "note"}).items()}
_DATE_NAMES = {str(field): name for field, name in DATE_NAMES.items()}


def recorded_page(request: Request) -> Response:
    return _page(Visit(request, quarters=False))


def correct_paper(request: Request, sent: FormData) -> Response:
    """Afterwards, show the deal where the form was on its page, else everything that has been recorded."""
    visit = Visit(request, Updating.WAIT, quarters=False)
    typed, deal_id = forms.text_of(sent, "entry", "name", "why"), visit.query.get("id")
    correction = Correction.RESTORED if sent.get("action") == "Restore" else Correction.WITHDRAWN
    try:
        if not typed["name"]:
            raise BadCell("name", "is missing")
        correct(visit.book, typed["entry"], correction, typed["name"], typed["why"], forms.day_of_saving(visit))
    except (BadCell, Unusable) as error:
        return _page(visit, forms.fault_of(error, _LABELS))
    saved = visit.go_to("/deal" if deal_id else "/recorded", id=deal_id, done=correction.lower(), entry=typed["entry"])
    return forms.remembering(typed["name"], saved)


def paper_in_words(kind: str, dated: str, field: str | None, new_date: str) -> str:
    """As "Amendment of 1 Oct 2026, moving the expiration date to 28 Feb 2029"."""
    if kind == Kind.CERTIFICATE:
        return f"Delivery on {new_date}"
    words = f"{_KIND_NAMES.get(kind, kind).capitalize()} of {dated}"
    if field:
        return f"{words}, moving the {_DATE_NAMES.get(field, field)} to {new_date}"
    return f"{words}, ending the term on {new_date}" if new_date else words


def entries_in_the_book(visit: Visit) -> list[tuple[RecordedEntry, str]]:
    """Each with its words. None for an earlier quarter, which is not changed here, or while the book cannot be read."""
    try:
        entries = recorded_entries(visit.book) if visit.is_position else []
    except Unusable:
        return []
    return [(each, paper_in_words(each.kind, each.dated, each.field, each.new_date)) for each in entries]


def _page(visit: Visit, fault: Fault | None = None) -> Response:
    entries, page = entries_in_the_book(visit), page_number(visit)
    return visit.page(
        "recorded.html",
        422 if fault else 200,
        recorded=entries[(page - 1) * PAGE_SIZE : page * PAGE_SIZE],
        count=len(entries),
        page=page,
        page_size=PAGE_SIZE,
        name=forms.name_last_given(visit),
        fault=fault,
    )
