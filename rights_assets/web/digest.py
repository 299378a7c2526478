"""The digest for colleagues: read here, downloaded as a draft, and marked as sent only when a person says so."""

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.reports.digest import Digest, digest_of, mark_as_sent
from rights_assets.web.downloads import download
from rights_assets.web.lists import filter_choices
from rights_assets.web.visit import Updating, Visit


def digest_page(request: Request) -> Response:
    visit = Visit(request, quarters=False)
    return visit.page("digest_page.html", digest=_digest(visit), choices=filter_choices(visit))


def download_digest(suffix: str, request: Request) -> Response:
    visit = Visit(request, Updating.WAIT, quarters=False)
    digest = _digest(visit)
    content = digest.email if suffix == "eml" else digest.text.encode()
    return download(f"digest-{visit.period}.{suffix}", lambda out: out.write(content))


def mark_digest_as_sent(request: Request, sent: FormData) -> Response:
    visit = Visit(request, Updating.WAIT, quarters=False)
    if sent.get("answers") != visit.store.stored(visit.period).folder or visit.kept(owner=""):
        return visit.go_to("/digest", done="outdated")
    mark_as_sent(visit.store, visit.period, visit.chosen.owner)
    return visit.go_to("/digest", done="sent")


def _digest(visit: Visit) -> Digest:
    return digest_of(visit.store, visit.period, visit.chosen)
