"""The pages that list licences: each view, with its search, filters and paging."""

from typing import Any

from msgspec.structs import asdict
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.reports.lines import EVERYTHING, Filter
from rights_assets.reports.schedules import Schedule
from rights_assets.reports.sections import listed, scheduled
from rights_assets.reports.views import Listing, View
from rights_assets.web.site import Visit

PAGE_SIZE = 50
_MOST_CHOICES = 300
_LONGEST_SEARCH = 200


def view_page(view: View, request: Request) -> Response:
    """The first page of each of the view's lists or, given `list`, any page of that one."""
    visit = Visit(request)
    edition, query = visit.edition, visit.query
    chosen = Filter(
        query.get("search", "")[:_LONGEST_SEARCH],
        query.get("owner", ""),
        query.get("territory", ""),
        query.get("stage", ""),
    )
    listings, schedules = _lists(view, only := query.get("list", ""))
    page = _page_number(query.get("page", "1")) if only else 1
    offset = (page - 1) * PAGE_SIZE
    tallies = edition.tallies([view.headline, *view.listings, *view.subsets], chosen)
    return visit.page(
        "view.html",
        view=view,
        chosen=chosen,
        narrowed=chosen != EVERYTHING,
        here=lambda **changed: visit.link(visit.path, **(asdict(chosen) | changed)),
        choices={column: edition.commonest(column, _MOST_CHOICES) for column in ("owner", "territory")},
        tallies=tallies,
        listed=[listed(edition, each, tallies[each.key], chosen, PAGE_SIZE, offset) for each in listings],
        scheduled=[scheduled(edition, each, chosen, PAGE_SIZE, offset) for each in schedules],
        only=only,
        page=page,
        page_size=PAGE_SIZE,
    )


def _lists(view: View, only: str) -> tuple[list[Listing], list[Schedule[Any]]]:
    if not only:
        return list(view.listings), list(view.schedules)
    listings = [each for each in (*view.listings, *view.subsets) if each.key == only]
    schedules = [each for each in view.schedules if each.key == only]
    if not listings and not schedules:
        raise HTTPException(404, f"“{view.title}” has no list called {only!r}.")
    return listings, schedules


def _page_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise HTTPException(404, f"{text!r} is not a page number.")
    return int(text)
