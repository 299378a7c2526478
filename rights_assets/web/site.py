"""What every page shares: the store as it stands now, the quarter asked for, and the frame around the content."""

from datetime import date
from pathlib import Path
from threading import Lock
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse

from rights_assets.errors import Unusable
from rights_assets.reports.caveats import quarter_name
from rights_assets.reports.edition import Edition
from rights_assets.reports.markup import environment
from rights_assets.reports.views import VIEWS
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store
from rights_assets.web.rerun import Rerunner
from rights_assets.web.reviewing import reviews_are_waiting

PACKAGE = "rights_assets.web"


class Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.templates = environment(PACKAGE)
        self.rerunner = Rerunner()
        self._kept: Edition | None = None
        self._opening = Lock()

    def edition(self, label: str) -> Edition:
        """The quarter last asked for stays in memory until a run changes the store."""
        store = Store(self.folder)
        try:
            quarter = store.choose(Quarter.parse(label) if label else None)
        except (ValueError, Unusable) as cause:
            raise HTTPException(404, str(cause)) from None
        with self._opening:
            if self._kept is None or (self._kept.quarter, self._kept.store.manifest) != (quarter, store.manifest):
                edition = Edition(store, quarter)
                edition.hold_in_memory()
                self._kept = edition
            return self._kept


class Visit:
    """One request, for one quarter."""

    def __init__(self, request: Request) -> None:
        self.site: Site = request.app.state.site
        self.path, self.query = request.url.path, request.query_params
        self.edition = self.site.edition(self.query.get("quarter", ""))
        self.latest = self.edition.store.choose()
        self.is_latest = self.edition.quarter == self.latest

    def link(self, path: str, **query: object) -> str:
        """An address within the same quarter. An id goes in the query, where a slash or a dot means nothing."""
        query = {"quarter": "" if self.is_latest else self.edition.quarter} | query
        given = {name: value for name, value in query.items() if value}
        return f"{path}?{urlencode(given)}" if given else path

    def page(self, template: str, status: int = 200, **content: object) -> HTMLResponse:
        edition, store = self.edition, self.edition.store
        html = self.site.templates.get_template(template).render(
            visit=self,
            edition=edition,
            counts=edition.tallies([view.headline for view in VIEWS]),
            quarters={quarter: quarter_name(store, quarter) for quarter in reversed(store.quarters)},
            reviews_waiting=self.is_latest and reviews_are_waiting(edition),
            sealed=bool(store.stored(self.latest).seal),
            today=date.today() if self.is_latest else None,
            **content,
        )
        return HTMLResponse(html, status)
