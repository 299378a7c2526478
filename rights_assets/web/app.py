"""The desk's page: its addresses. It is server-rendered, with no script and no outside request."""

from datetime import date
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from rights_assets.book.recorded import Correction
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


def create_app(desk: Desk, as_of: date | None = None) -> Starlette:
    pages = {
        "/": partial(view_page, ACT_NOW),
        **{f"/{view.key}": partial(view_page, view) for view in VIEWS},
        "/deal": deal.deal_page,
        "/licence": deal.deal_page,
        "/record": recording.record_page,
        "/recorded": recorded.recorded_page,
        "/review": reviewing.review_page,
        "/avails": avails.avails_page,
        "/avails.xlsx": avails.offer_list,
        "/title": title.title_page,
        "/conflicts": conflicts.conflicts_page,
        "/contracts": contract_search.search_page,
        "/contract": documents.contract_page,
        "/file": documents.book_file,
        "/run": _run_page,
        **{f"/watch.{suffix}": partial(downloads.export, kind) for suffix, kind in downloads.EXPORTS.items()},
        "/evidence.docx": downloads.brief_for_counsel,
        "/digest": digest.digest_page,
        **{f"/digest.{suffix}": partial(digest.download_digest, suffix) for suffix in ("eml", "txt")},
        "/desk.css": lambda _: Response(stylesheet(), media_type="text/css"),
        "/icon.svg": lambda _: Response(render("icon.svg"), media_type="image/svg+xml"),
    }
    forms = {
        "/record": recording.record_paper,
        "/withdraw": partial(recorded.correct_paper, Correction.WITHDRAWN),
        "/restore": partial(recorded.correct_paper, Correction.RESTORED),
        "/review": reviewing.review_clause,
        "/digest": digest.mark_digest_as_sent,
        "/agree": partial(conflicts.mark_conflict, True),
        "/reopen": partial(conflicts.mark_conflict, False),
        "/withdraw-review": reviewing.withdraw_review,
    }
    app = Starlette(
        routes=[
            *(Route(path, endpoint) for path, endpoint in pages.items()),
            *(Route(path, with_form(handle), methods=["POST"]) for path, handle in forms.items()),
            Route("/run", _try_again, methods=["POST"]),
        ],
        middleware=[Middleware(BaseHTTPMiddleware, guard)],
        exception_handlers={HTTPException: _trouble, Unusable: _trouble, StillUpdating: _progress},
    )
    app.state.site = Site(desk, as_of)
    return app


def _run_page(request: Request) -> Response:
    return Visit(request, quarters=False).page("run.html")


def _try_again(request: Request) -> Response:
    request.app.state.site.updater.try_again()
    return RedirectResponse("/run", 303)


def _progress(request: Request, updating: Exception) -> Response:
    """The browser asks for the same address again, until the position is ready."""
    assert isinstance(updating, StillUpdating)
    return HTMLResponse(render("progress.html", progress=updating.progress), 202, {"Refresh": "1"})


def _trouble(request: Request, error: Exception) -> Response:
    status, words = (error.status_code, error.detail) if isinstance(error, HTTPException) else (503, str(error))
    return HTMLResponse(render("trouble.html", status=status, cause=words), status)
