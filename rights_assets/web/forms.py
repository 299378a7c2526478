"""What the page's forms share: their fields as text, the book's dates, the person's name, and how a fault is worded."""

import hashlib
from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from urllib.parse import quote, unquote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.book.dates import parse_date
from rights_assets.book.saved_tables import BadCell, DateReader
from rights_assets.book.settings import load_settings
from rights_assets.errors import Unusable
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import sentence
from rights_assets.web.visit import Visit

NAME_COOKIE = "rights_watch_name"
_NAME_KEPT_SECONDS = 90 * 24 * 3600
_MOST_FIELDS = 20_000  # a deal's form has a box for each grant


class Fault(Record, frozen=True):
    """Why a form was not saved, and the field to mend, if it is one of them."""

    field: str
    words: str


CHANGED_SINCE_THE_PREVIEW = Fault("", "Something has changed since the effect was shown. Check it again, then save.")


def require_current(visit: Visit) -> None:
    """An effect worked out from old answers could be wrong."""
    if visit.status.failure:
        raise Unusable(f"The book cannot be read: {sentence(visit.status.failure)}")


def fault_of(error: BadCell | Unusable, labels: Mapping[str, str]) -> Fault:
    if isinstance(error, BadCell):
        return Fault(error.column, sentence(f"{labels[error.column]}: {error.cause.removeprefix('is ')}"))
    return Fault("", str(error))


def with_form(handle: Callable[[Request, FormData], Response]) -> Callable[[Request], Awaitable[Response]]:
    """An endpoint that receives the form, and then lets `handle` block."""

    async def endpoint(request: Request) -> Response:
        async with request.form(max_files=1, max_fields=_MOST_FIELDS) as sent:
            return await run_in_threadpool(handle, request, sent)

    return endpoint


def text_of(sent: FormData, *names: str) -> dict[str, str]:
    return {name: value.strip() if isinstance(value := sent.get(name), str) else "" for name in names}


def date_reader(visit: Visit) -> DateReader:
    order = load_settings(visit.book).date_order

    def read(cell: str, *, ending: bool = False) -> date | None:
        return parse_date(cell, order, ending=ending)

    return read


def day_of_saving(visit: Visit) -> date:
    """Today, unless the page answers for an earlier day, on which a paper recorded today would not yet count."""
    return min(visit.site.desk.today(), visit.answers.day)


def digest_of(*shown: object) -> str:
    """A form carries the digest of its preview, so that nothing is saved whose effect was not shown."""
    return hashlib.sha256(ascii(shown).encode()).hexdigest()


def name_last_given(visit: Visit) -> str:
    return unquote(visit.request.cookies.get(NAME_COOKIE, ""))


def remembering(name: str, response: Response) -> Response:
    response.set_cookie(NAME_COOKIE, quote(name[:200]), _NAME_KEPT_SECONDS, httponly=True, samesite="strict")
    return response
