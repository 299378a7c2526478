"""The desk's page: server-rendered, with no script and no outside request."""

import io
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from rights_assets.errors import Unusable
from rights_assets.reports.formats import Format, writer_of
from rights_assets.reports.markup import stylesheet
from rights_assets.reports.views import ACT_NOW, VIEWS
from rights_assets.web.guard import guard
from rights_assets.web.licence import licence_page, review
from rights_assets.web.lists import view_page
from rights_assets.web.site import PACKAGE, Site, Visit

_DOWNLOADS = {
    Format.XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    Format.ICS: "text/calendar",
    Format.HTML: "text/html",
}


def create_app(store: Path) -> Starlette:
    app = Starlette(
        routes=[
            Route("/", partial(view_page, ACT_NOW)),
            *(Route(f"/{view.key}", partial(view_page, view)) for view in VIEWS),
            Route("/licence", licence_page),
            Route("/licence", review, methods=["POST"]),
            Route("/run", _run_page),
            Route("/run", _start_run, methods=["POST"]),
            *(Route(f"/watch.{kind}", partial(_download, kind)) for kind in _DOWNLOADS),
            Route("/desk.css", lambda _: Response(stylesheet(PACKAGE), media_type="text/css")),
            Route("/icon.svg", _icon),
        ],
        middleware=[Middleware(BaseHTTPMiddleware, guard)],
        exception_handlers={HTTPException: _trouble, Unusable: _trouble},
    )
    app.state.site = Site(store)
    return app


def _run_page(request: Request) -> Response:
    visit = Visit(request)
    return visit.page("run.html", run=visit.site.rerunner.last)


def _start_run(request: Request) -> Response:
    visit = Visit(request)
    store = visit.edition.store
    if not store.stored(visit.latest).seal:
        visit.site.rerunner.start(store)
    return RedirectResponse(visit.link("/run", id=visit.query.get("id")), 303)


def _download(kind: Format, request: Request) -> Response:
    edition, out = Visit(request).edition, io.BytesIO()
    writer_of(kind)(edition.store, edition.quarter, out)
    name = {"Content-Disposition": f'attachment; filename="watch-{edition.quarter}.{kind}"'}
    return Response(out.getvalue(), headers=name, media_type=_DOWNLOADS[kind])


def _icon(request: Request) -> Response:
    return Response(request.app.state.site.templates.get_template("icon.svg").render(), media_type="image/svg+xml")


def _trouble(request: Request, error: Exception) -> Response:
    status, words = (error.status_code, error.detail) if isinstance(error, HTTPException) else (503, str(error))
    page = request.app.state.site.templates.get_template("trouble.html")
    return HTMLResponse(page.render(status=status, cause=words), status)
