"""One licence's page, and the review that is entered on it."""

from collections.abc import Mapping

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from rights_assets.book.review_terms import BadCell
from rights_assets.errors import Unusable
from rights_assets.reports.dossier import Dossier, dossier_of
from rights_assets.web import reviewing
from rights_assets.web.reviewing import Preview
from rights_assets.web.site import Visit


def licence_page(request: Request) -> Response:
    visit = Visit(request)
    dossier = _dossier(visit)
    return _page(visit, dossier, reviewing.blank_form(dossier))


async def review(request: Request) -> Response:
    async with request.form(max_files=0) as sent:
        form = {name: str(sent.get(name, "")) for name in reviewing.FIELDS}
        saving = sent.get("action") == "save"
    return await run_in_threadpool(_review, request, form, saving)


def _review(request: Request, form: dict[str, str], saving: bool) -> Response:
    visit = Visit(request)
    dossier = _dossier(visit)
    if not visit.is_latest:
        raise HTTPException(409, f"A review is made on the latest quarter, {visit.latest}.")
    try:
        preview = reviewing.preview(visit.edition, dossier, form)
        if not saving:
            return _page(visit, dossier, form, preview)
        reviewing.save(visit.edition, dossier, form, preview.terms)
    except BadCell as fault:
        return _page(visit, dossier, form, fault=fault)
    except Unusable as cause:
        return _page(visit, dossier, form, fault=BadCell("", str(cause)))
    return RedirectResponse(visit.link("/licence", id=dossier.line.licence_id, saved="yes"), 303)


def _dossier(visit: Visit) -> Dossier:
    licence_id = visit.query.get("id", "")
    if dossier := dossier_of(visit.edition, licence_id):
        return dossier
    raise HTTPException(404, f"{visit.edition.quarter} has no licence with the id {licence_id!r}.")


def _page(
    visit: Visit,
    dossier: Dossier,
    form: Mapping[str, str],
    preview: Preview | None = None,
    fault: BadCell | None = None,
) -> Response:
    return visit.page(
        "licence.html",
        422 if fault else 200,
        dossier=dossier,
        form=form,
        clause_digest=reviewing.clause_digest(dossier),
        preview=preview,
        fault=fault,
        sharing=reviewing.licences_sharing(visit.edition, dossier.facts.licence.clause),
    )
