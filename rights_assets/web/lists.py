"""The pages that list licences: each view, with its filter and paging."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.reports.listings import View
from rights_assets.reports.sections import sections_of, tallies_of
from rights_assets.reports.views import NEEDS_A_PERSON
from rights_assets.web.clause_reviews import ClauseReviews
from rights_assets.web.visit import Visit

PAGE_SIZE = 50
_MOST_CHOICES = 300


def view_page(view: View, request: Request) -> Response:
    """The first page of each of the view's lists or, given one of them as `list`, any page of that one."""
    visit = Visit(request)
    only = next((each.key for each in view.lists if each.key == visit.query.get("list")), "")
    page = page_number(visit) if only else 1
    return visit.page(
        "view.html",
        view=view,
        choices=filter_choices(visit),
        tallies=tallies_of(visit.answers, view),
        sections=sections_of(visit.answers, view, only, PAGE_SIZE, (page - 1) * PAGE_SIZE),
        clauses_to_read=len(ClauseReviews(visit).queue()) if view is NEEDS_A_PERSON and visit.is_position else 0,
        only=only,
        page=page,
        page_size=PAGE_SIZE,
    )


def filter_choices(visit: Visit) -> dict[str, list[str]]:
    return {column: visit.answers.commonest(column, _MOST_CHOICES) for column in ("owner", "territory")}


def page_number(visit: Visit, name: str = "page") -> int:
    text = visit.query.get(name, "1")
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise HTTPException(404, f"{text!r} is not a page number.")
    return int(text)
