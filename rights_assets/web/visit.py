"""One request: the day or quarter that it asks about, its filter, and the frame around its page."""

from enum import Enum
from urllib.parse import urlencode

from msgspec.structs import asdict
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse

from rights_assets.errors import Unusable
from rights_assets.reports.caveats import period_name
from rights_assets.reports.filters import EVERYTHING, Filter
from rights_assets.rules.quarter import Day, Period, Quarter
from rights_assets.store import tables as t
from rights_assets.store.store import Store
from rights_assets.web.site import Site
from rights_assets.web.templating import render
from rights_assets.web.updating import Progress, UpdateStatus

PATIENCE_SECONDS = 2.0
LONGEST_SEARCH = 200


class Updating(Enum):
    """What a request does when the position takes longer than PATIENCE_SECONDS to bring up to date."""

    SHOW_PROGRESS = "show progress"
    WAIT = "wait"  # a form or a download would be lost on a page of progress
    GO_ON = "go on"  # with the last position, under a notice that says so


class StillUpdating(Exception):
    def __init__(self, progress: Progress) -> None:
        self.progress = progress


class Visit:
    def __init__(self, request: Request, updating: Updating = Updating.SHOW_PROGRESS, *, quarters: bool = True) -> None:
        """A page that is only ever about the position passes `quarters=False`."""
        self.site: Site = request.app.state.site
        self.request, self.path, self.query = request, request.url.path, request.query_params
        self.book = self.site.desk.book
        self.chosen = Filter(*(self.query.get(name, "").strip()[:LONGEST_SEARCH] for name in Filter.__struct_fields__))
        self.has_quarters, label = quarters, self.query.get("quarter", "") if quarters else ""
        self.status = UpdateStatus(self.site.updater.stored()) if label else self._position_status(updating)
        self.store, self.period = _stored_period(self.status, label)
        self.unfiltered = self.site.answers(self.store, self.period)
        self.answers = self.site.narrowed(self.unfiltered, self.chosen)
        self.is_position = isinstance(self.period, Day)
        self._quarter = label and self.period.label

    def faulty_rows(self, *, only_lost: bool = False) -> int:
        """A row is lost where it names no licence, since no list of licences can then show it."""
        problems = self.answers.rows(t.PROBLEMS, "WHERE blocks AND (licence_id = '' OR NOT ?)", only_lost)
        return len({(each.file, each.sheet, each.row) for each in problems})

    def kept(self, **changed: object) -> dict[str, object]:
        """The quarter and the filter, which every link and form carries on."""
        query = {"quarter": self._quarter} | asdict(self.chosen) | changed
        return {name: value for name, value in query.items() if value}

    def link(self, path: str, /, **query: object) -> str:
        """An id goes in the query, where a slash or a dot means nothing."""
        return f"{path}?{urlencode(given)}" if (given := self.kept(**query)) else path

    def here(self, **changed: object) -> str:
        """This page from its start, with some of its query changed."""
        return self.link(self.path, **({**self.query, "page": "", "done": "", "entry": ""} | changed))

    def unfiltered_link(self) -> str:
        return self.here(**asdict(EVERYTHING))

    def go_to(self, path: str, **query: object) -> RedirectResponse:
        """The fragment puts the confirmation on screen; without one, a browser keeps that of the form's address."""
        return RedirectResponse(f"{self.link(path, **query)}#top", 303)

    def page(self, template: str, status: int = 200, **content: object) -> HTMLResponse:
        quarters = {quarter: period_name(self.store, quarter) for quarter in reversed(self.store.quarters)}
        html = render(template, visit=self, answers=self.answers, quarters=quarters, **content)
        return HTMLResponse(html, status)

    def _position_status(self, updating: Updating) -> UpdateStatus:
        status = self.site.updater.status(None if updating is Updating.WAIT else PATIENCE_SECONDS)
        if status.progress and not (updating is Updating.GO_ON and status.store and status.store.position):
            raise StillUpdating(status.progress)
        return status


def _stored_period(status: UpdateStatus, label: str) -> tuple[Store, Period]:
    """The quarter asked for, else the position, else the last quarter of a book that can no longer be read."""
    store = status.store
    if store is None or not store.periods:
        raise Unusable(status.failure or "Nothing has been stored yet.")
    try:
        return store, store.choose(Quarter.parse(label)) if label else store.position or store.choose()
    except (ValueError, Unusable) as cause:
        raise HTTPException(404, str(cause)) from None
