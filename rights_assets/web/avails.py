"""Asking what is free to sell: for one title, or all that can be offered to one buyer."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache, partial

from starlette.requests import Request
from starlette.responses import Response

from rights_assets.book.saved_tables import BadCell, blaming
from rights_assets.errors import Unusable
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.availability.avails import Avail, Availability, answer_in_a_sentence, avails_in
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.terms import Record
from rights_assets.store.availability_tables import catalogue_at
from rights_assets.web import forms
from rights_assets.web.downloads import download
from rights_assets.web.lists import PAGE_SIZE, page_number
from rights_assets.web.offer_list import write_offer_list
from rights_assets.web.visit import LONGEST_SEARCH, Updating, Visit

# The territory is `where`, since `territory` is the filter that every page carries.
LABELS = {
    "title": "Title",
    "season": "Season",
    "where": "Territory",
    "media": "Media",
    "language": "Language",
    "from": "From",
    "to": "To",
    "sale": "Sale",
}
SALES = {"exclusive": "Exclusive", "non-exclusive": "Non-exclusive"}
STATUS_NAMES = {
    Availability.FREE: "Free",
    Availability.SUBJECT_TO: "Subject to another right",
    Availability.UNKNOWN: "Not known",
    Availability.TAKEN: "Taken",
    Availability.NOT_OURS: "Not ours",
}
_MOST_SUGGESTED = 1_000


class AvailsAnswer(Record, frozen=True):
    rows: list[Avail]
    sentence: str  # blank where no title was asked about
    counts: Counter[Availability]


def avails_page(request: Request) -> Response:
    """Nothing is worked out until the form has been sent, as the whole catalogue can take seconds."""
    visit = Visit(request, quarters=False)
    form, reply, fault = _typed(visit), None, None
    try:
        reply = _reply(visit.unfiltered, _sale(visit, form)) if any(form.values()) else None
    except (BadCell, Unusable) as error:
        fault = forms.fault_of(error, LABELS)
    shown = visit.query.get("status", "" if form["title"] else Availability.FREE)
    rows, page = [row for row in (reply.rows if reply else ()) if shown in ("", row.status)], page_number(visit)
    return visit.page(
        "avails.html",
        422 if fault else 200,
        labels=LABELS,
        sales=SALES,
        statuses=STATUS_NAMES,
        titles=_titles(visit.unfiltered),
        form=form,
        fault=fault,
        reply=reply,
        shown=shown,
        rows=rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE],
        count=len(rows),
        page=page,
        page_size=PAGE_SIZE,
    )


def offer_list(request: Request) -> Response:
    visit = Visit(request, Updating.WAIT, quarters=False)
    forms.require_current(visit)
    try:
        sale = _sale(visit, _typed(visit))
    except BadCell as error:
        raise Unusable(forms.fault_of(error, LABELS).words) from None
    offered = [Availability.FREE, *([Availability.SUBJECT_TO] if visit.query.get("subject_to") else [])]
    rows = [row for row in _reply(visit.unfiltered, sale).rows if row.status in offered]
    return download(f"avails-{visit.period}.xlsx", partial(write_offer_list, rows, sale, visit.answers.day))


def _typed(visit: Visit) -> dict[str, str]:
    return {name: visit.query.get(name, "").strip()[:LONGEST_SEARCH] for name in LABELS}


def _sale(visit: Visit, form: Mapping[str, str]) -> Sale:
    with blaming("from"):
        first = forms.date_reader(visit)(form["from"]) if form["from"] else None
    with blaming("to"):
        last = forms.date_reader(visit)(form["to"], ending=True) if form["to"] else None
    scope = form["season"], form["where"], form["media"], form["language"]
    return Sale(form["title"], *scope, first, last, exclusive=form["sale"] != "non-exclusive")


@lru_cache(maxsize=1)  # turning a page, or downloading, asks the same again
def _reply(answers: PeriodAnswers, sale: Sale) -> AvailsAnswer:
    catalogue = catalogue_at(answers.store, answers.period, sale.title)
    rows = avails_in(catalogue, sale)
    sentence = answer_in_a_sentence(catalogue, sale, rows) if sale.title else ""
    return AvailsAnswer(rows, sentence, Counter(row.status for row in rows))


@lru_cache(maxsize=1)
def _titles(answers: PeriodAnswers) -> list[str]:
    return answers.commonest("title", _MOST_SUGGESTED)
