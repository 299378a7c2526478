"""The quarter as one self-contained HTML file, which opens with a briefing."""

import hashlib
from base64 import b64encode
from functools import partial
from typing import BinaryIO
from urllib.parse import quote

from rights_assets.reports.briefing import briefing
from rights_assets.reports.edition import Edition
from rights_assets.reports.markup import environment, stylesheet
from rights_assets.reports.sections import Listed, Scheduled, listed, scheduled
from rights_assets.reports.views import ACT_NOW, NEEDS_A_PERSON, Listing, View
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store

# A subset's licences have their rows under the headline. A licence has only one need, so one anchor serves all those.
_SHARED_ANCHORS = {each.key: ACT_NOW.headline.key for each in ACT_NOW.subsets} | {
    each.key: NEEDS_A_PERSON.headline.key for each in NEEDS_A_PERSON.listings
}


def write_report(store: Store, quarter: Quarter, out: BinaryIO) -> None:
    style = stylesheet()
    with Edition(store, quarter) as edition:
        edition.hold_in_memory()
        parts = (
            environment()
            .get_template("report.html")
            .generate(
                edition=edition,
                briefing=briefing(edition),
                sections_of=partial(_sections, edition),
                row_id=_row_id,
                style=style,
                style_digest=b64encode(hashlib.sha256(style.encode()).digest()).decode(),
                today=None,  # the report reads the same whenever it is opened
            )
        )
        out.writelines(part.encode() for part in parts)


def _row_id(listing: Listing, licence_id: str) -> str:
    """The anchor of a licence's row, with nothing in it that a browser would decode."""
    key = _SHARED_ANCHORS.get(listing.key, listing.key)
    return f"{key}-{quote(licence_id, safe='').replace('%', '!')}"


def _sections(edition: Edition, view: View) -> list[Listed | Scheduled]:
    listings = (*view.listings, *view.subsets)
    tallies = edition.tallies(listings)
    return [
        *(listed(edition, listing, tallies[listing.key]) for listing in listings),
        *(section for schedule in view.schedules if (section := scheduled(edition, schedule)).rows),
    ]
