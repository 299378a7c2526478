"""Any website that the user visits can send requests to 127.0.0.1. This turns them away."""

import re

from starlette.datastructures import Headers
from starlette.middleware.base import RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

_OUR_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


async def guard(request: Request, call_next: RequestResponseEndpoint) -> Response:
    response: Response
    if not _OUR_HOST.fullmatch(request.headers.get("host", "")):  # a name that somebody has pointed at this computer
        response = PlainTextResponse("This page answers only at 127.0.0.1 and localhost.", 400)
    elif request.method not in ("GET", "HEAD") and _from_another_site(request.headers):
        response = PlainTextResponse("Refused: this form was sent from another site.", 403)
    else:
        response = await call_next(request)
    response.headers.update(_HEADERS)
    return response


def _from_another_site(headers: Headers) -> bool:
    """Every browser sends one of these with a form, and no page can forge them."""
    ours = f"http://{headers['host']}"
    return (
        headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        or headers.get("origin", ours) != ours
        or not headers.get("referer", f"{ours}/").startswith(f"{ours}/")
    )
