"""One deal's page: all its grants and papers, and everything behind the answer for one of them."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.book.recorded import LETTERS
from rights_assets.reports.deal import Deal, deal_of
from rights_assets.reports.dossier import dossier_for
from rights_assets.reports.filters import Filter
from rights_assets.reports.lines import Line
from rights_assets.reports.schedules import OPEN_CONFLICTS
from rights_assets.rules.answers import Facts
from rights_assets.rules.records import Kind
from rights_assets.rules.register import not_superseded
from rights_assets.web import forms
from rights_assets.web.clause_reviews import ClauseReviews
from rights_assets.web.recorded import entries_in_the_book
from rights_assets.web.visit import Visit


def deal_page(request: Request) -> Response:
    visit = Visit(request)
    deal = deal_asked_for(visit)
    its_ids = {deal.deal_id, *(line.licence_id for line in deal.lines)}
    dossier = dossier_for(visit.unfiltered, _grant_to_explain(visit, deal))
    return visit.page(
        "deal.html",
        deal=deal,
        dossier=dossier,
        others_alike=next(len(group) - 1 for group in deal.alike if dossier.line in group),
        conflicts=visit.unfiltered.narrowed(Filter(deal=deal.deal_id)).tally(OPEN_CONFLICTS).count,
        letters=_letters_filed_by_the_desk(dossier.facts),
        has_unread_paper=any(each.kind is Kind.UNREAD for each in not_superseded(dossier.facts.instruments)),
        recorded=[
            (each, words) for each, words in entries_in_the_book(visit) if its_ids.intersection(each.licence_ids)
        ],
        history=ClauseReviews(visit).history(dossier.facts.licence),
        name=forms.name_last_given(visit),
    )


def deal_asked_for(visit: Visit) -> Deal:
    """The `id` is a deal's or any of its grants'."""
    asked = visit.query.get("id", "")
    if asked and (deal := deal_of(visit.unfiltered, asked)):
        return deal
    raise HTTPException(404, f"There is no deal with the id {asked!r}. {visit.answers.true_for}")


def facts_of(visit: Visit, deal: Deal) -> list[Facts]:
    states = visit.answers.states([line.licence_id for line in deal.lines])
    return [states[line.licence_id].facts for line in deal.lines]


def _letters_filed_by_the_desk(facts: Facts) -> list[str]:
    """Those that were recorded here are listed with their papers."""
    return sorted(
        {each.document for each in facts.instruments if each.document and not each.document.startswith(f"{LETTERS}/")}
    )


def _grant_to_explain(visit: Visit, deal: Deal) -> Line:
    """The one asked for, else the one with the next deadline, else the first."""
    lines = {line.licence_id: line for line in deal.lines}
    wanted = visit.query.get("grant"), visit.query.get("id"), *(line.licence_id for line in deal.due)
    return next((lines[key] for key in wanted if key in lines), deal.lines[0])
