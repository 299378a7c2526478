"""Searching the agreements' whole text."""

from itertools import groupby
from operator import attrgetter

from starlette.requests import Request
from starlette.responses import Response

from rights_assets.errors import Unusable
from rights_assets.search.find import find
from rights_assets.search.topics import TOPICS
from rights_assets.web.lists import page_number
from rights_assets.web.visit import LONGEST_SEARCH, Visit

DEALS_ON_A_PAGE = 20


def search_page(request: Request) -> Response:
    visit = Visit(request, quarters=False)
    words, deal_id = visit.query.get("words", "").strip()[:LONGEST_SEARCH], visit.query.get("of", "")
    findings, refusal = None, ""
    try:
        findings = find(visit.store.folder, words, deal_id) if words else None
    except Unusable as cause:
        refusal = str(cause)
    hits = {deal: list(its) for deal, its in groupby(findings.hits if findings else (), attrgetter("deal_id"))}
    names = _deals_chosen(visit, list(hits))
    deals, page = [deal for deal in hits if deal in names], page_number(visit)
    return visit.page(
        "contract_search.html",
        asked=words,
        deal_id=deal_id,
        topics=TOPICS,
        findings=findings,
        refusal=refusal,
        found={deal: hits[deal] for deal in deals[(page - 1) * DEALS_ON_A_PAGE : page * DEALS_ON_A_PAGE]},
        names=names,
        deals=len(deals),
        filtered_out=len(hits) - len(deals),
        page=page,
        page_size=DEALS_ON_A_PAGE,
    )


def _deals_chosen(visit: Visit, deal_ids: list[str]) -> dict[str, str]:
    """Those of the deals that the filter keeps, each with its party and first title."""
    narrowing, values = visit.answers.condition()
    sql = f"""SELECT deal_id, concat_ws(' · ', nullif(min(licensee), ''), nullif(min(title), '')
                     || CASE WHEN count(DISTINCT title) > 1 THEN ' and others' ELSE '' END)
              FROM lines WHERE deal_id IN (SELECT unnest(?::VARCHAR[])) AND {narrowing} GROUP BY deal_id"""
    return dict(visit.answers.fetch(sql, deal_ids, *values))
