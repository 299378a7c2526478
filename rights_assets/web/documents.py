"""Opening a contract or a letter. Only files inside the book that its answers name are served, and none can run."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response

from rights_assets.reading.contracts.citations import place
from rights_assets.reading.contracts.files import content_hash, locate
from rights_assets.reading.contracts.pages import Refused
from rights_assets.store import tables as t
from rights_assets.store.contract_tables import CONTRACT_PASSAGES
from rights_assets.web.visit import Visit

PDF = "application/pdf"
# By a file's first bytes, and never its name. The browser shows these; it saves any other kind.
_SHOWN_IN_PLACE = {b"%PDF-": PDF, b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg"}


def contract_page(request: Request) -> Response:
    """A PDF opens at the page cited. Any other agreement is shown as the text that was read from it."""
    visit = Visit(request)
    name, page, clause = (visit.query.get(each, "") for each in ("file", "page", "clause"))
    path = _located(visit, name)
    if _media_type(path) == PDF:
        at_page = f"#page={page}" if page.isdecimal() else ""
        return RedirectResponse(visit.link("/file", name=name) + at_page, 303)
    passages = list(visit.answers.rows(CONTRACT_PASSAGES, "WHERE contract_file = ? ORDER BY position", name))
    first, _, last = clause.partition(" to ")
    ends = [
        at
        for at, each in enumerate(passages)
        if _overlap(place(None, each.section), first) or _overlap(each.section, last)
    ]
    cited = passages[ends[0] : ends[-1] + 1] if ends else [each for each in passages if page and str(each.page) == page]
    return visit.page("contract.html", name=name, passages=passages, cited=cited)


def book_file(request: Request) -> Response:
    visit = Visit(request)
    path = _located(visit, visit.query.get("name", ""))
    if media_type := _media_type(path):
        return FileResponse(path, media_type=media_type, filename=path.name, content_disposition_type="inline")
    return FileResponse(path, media_type="application/octet-stream", filename=path.name)


def _located(visit: Visit, name: str) -> Path:
    if not (name and _is_named(visit, name)):
        raise HTTPException(404, f"No deal names a contract or a letter {name!r}.")
    try:
        path = locate(visit.book, name)
        content_hash(path)
    except Refused as refusal:
        raise HTTPException(404, f"{name} {refusal}.") from None
    return path


def _is_named(visit: Visit, name: str) -> bool:
    if any(visit.answers.rows(t.CONTRACTS, "WHERE contract_file = ?", name)):
        return True
    among_papers = "WHERE list_contains(json_extract_string(facts.instruments, '$[*].document'), ?) LIMIT 1"
    return any(visit.answers.rows(t.CARRIED_STATE, among_papers, name))


def _media_type(path: Path) -> str | None:
    with path.open("rb") as file:
        opening = file.read(8)
    return next((kind for mark, kind in _SHOWN_IN_PLACE.items() if opening.startswith(mark)), None)


def _overlap(one: str, other: str) -> bool:
    """Clause 4.2 overlaps clause 4, and clause 42 does not."""
    outer, inner = sorted((one, other), key=len)
    return bool(outer) and (inner == outer or inner.startswith((f"{outer}.", f"{outer}(")))
