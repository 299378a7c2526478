"""One title's page: the picture of its rights, and its conflicts."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.errors import Unusable
from rights_assets.reports import schedules
from rights_assets.rules.availability.catalogue import title_of
from rights_assets.store.availability_tables import CONFLICTS, catalogue_at
from rights_assets.web.lists import page_number
from rights_assets.web.title_picture import KEY, picture_of
from rights_assets.web.visit import Visit

LANES_ON_A_PAGE = 150


def title_page(request: Request) -> Response:
    visit = Visit(request, quarters=False)
    if not (name := visit.query.get("name", "").strip()):
        return visit.go_to("/avails")
    try:
        catalogue = catalogue_at(visit.store, visit.period, name)
        holdings = catalogue.holdings_on(name)
    except Unusable as cause:
        raise HTTPException(404, str(cause)) from None
    grants, deals = {each.licence_id for each in holdings}, list({each.deal_id for each in holdings})
    of_its_deals = visit.answers.rows(
        CONFLICTS, f"WHERE deal_id IN (SELECT unnest(?)) ORDER BY {schedules.CONFLICTS.order}", deals
    )
    conflicts = [each for each in of_its_deals if grants.intersection(each.licence_ids)]
    picture, page = picture_of(holdings, conflicts, catalogue.vocabulary, visit.answers.day), page_number(visit)
    lanes = picture.lanes[(page - 1) * LANES_ON_A_PAGE : page * LANES_ON_A_PAGE]
    return visit.page(
        "title.html",
        name=title_of(holdings),
        holdings=holdings,
        picture=picture,
        lanes=lanes,
        key={
            kind: words for kind, words in KEY.items() if any(bar.kind == kind for lane in lanes for bar in lane.bars)
        },
        conflicts={
            number: conflicts[number - 1] for number in sorted({m.number for lane in lanes for m in lane.marks})
        },
        page=page,
        page_size=LANES_ON_A_PAGE,
    )
