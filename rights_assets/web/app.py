"""The desk's page: its addresses. It is server-rendered, with no script and no outside request."""

from collections.abc import Callable
from datetime import date
from functools import partial

from starlette.applications import Starlette
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk
from rights_assets.reports.views import ACT_NOW, VIEWS
from rights_assets.web import (
    avails,
    conflicts,
    contract_search,
    deal,
    digest,
    documents,
    downloads,
    recorded,
    recording,
    reviewing,
    title,
)
from rights_assets.web.forms import with_form
from rights_assets.web.guard import guard
from rights_assets.web.lists import view_page
from rights_assets.web.site import Site
from rights_assets.web.templating import render, stylesheet
from rights_assets.web.visit import StillUpdating, Visit

_PAGES: dict[str, Callable[[Request], Response]] = {
    "/": partial(view_page, ACT_NOW),
    **{f"/{view.key}": partial(view_page, view) for view in VIEWS},
    "/deal": deal.deal_page,
    "/licence": deal.deal_page,
    "/record": recording.record_page,
    "/recorded": recorded.recorded_page,
    "/review": reviewing.review_page,
    "/avails": avails.avails_page,
    "/title": title.title_page,
    "/conflicts": conflicts.conflicts_page,
    "/contracts": contract_search.search_page,
    "/contract": documents.contract_page,
    "/digest": digest.digest_page,
    "/run": lambda request: Visit(request, quarters=False).page("run.html"),
}
_FILES: dict[str, Callable[[Request], Response]] = {
    **{f"/watch.{suffix}": partial(downloads.export, kind) for suffix, kind in downloads.EXPORTS.items()},
    **{f"/digest.{suffix}": partial(digest.download_digest, suffix) for suffix in ("eml", "txt")},
    "/evidence.docx": downloads.brief_for_counsel,
    "/avails.xlsx": avails.offer_list,
    "/file": documents.book_file,
    "/desk.css": lambda _: Response(stylesheet(), media_type="text/css"),
    "/icon.svg": lambda _: Response(render("icon.svg"), media_type="image/svg+xml"),
}


def create_app(desk: Desk, as_of: date | None = None) -> Starlette:
    # Each form is sent to the address of a page, so that the links of a refused form still lead somewhere.
    forms = {
        "/deal": reviewing.withdraw_review,
        "/record": recording.record_paper,
        "/recorded": recorded.correct_paper,
        "/review": reviewing.review_clause,
        "/conflicts": conflicts.mark_conflict,
        "/digest": digest.mark_digest_as_sent,
        "/run": _try_again,
    }
    app = Starlette(
        routes=[
            *(Route(path, endpoint) for path, endpoint in (_PAGES | _FILES).items()),
            *(Route(path, with_form(handle), methods=["POST"]) for path, handle in forms.items()),
        ],
        middleware=[Middleware(BaseHTTPMiddleware, guard)],
        exception_handlers={HTTPException: _trouble, Unusable: _trouble, StillUpdating: _progress},
    )
    app.state.site = Site(desk, as_of)
    return app


def _try_again(request: Request, sent: FormData) -> Response:
    request.app.state.site.updater.try_again()
    return RedirectResponse("/run", 303)


def _progress(request: Request, updating: Exception) -> Response:
    """The browser asks for the same address again, until the position is ready."""
    assert isinstance(updating, StillUpdating)
    return HTMLResponse(render("progress.html", progress=updating.progress), 202, {"Refresh": "1"})


def _trouble(request: Request, error: Exception) -> Response:
    status, words = (error.status_code, error.detail) if isinstance(error, HTTPException) else (503, str(error))
    return HTMLResponse(render("trouble.html", status=status, cause=words), status)
