"""The quarter in a few sentences. Each rests on one listing, so a reader can go from it to the licences."""

from rights_assets.reports import views
from rights_assets.reports.edition import Edition
from rights_assets.reports.lines import Line, Tally
from rights_assets.reports.views import Listing
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import counted

_NAMED = 3
_HORIZON = f"within {views.HORIZON_MONTHS} months"
_SUBJECTS = (
    (views.DEADLINES, "with a deadline to act on"),
    (views.CLOSING, "whose window closes before the next run"),
    (views.LAST_CHANCES, "whose window will open and close before the next run"),
    (views.INVALID_NOTICES, "with an invalid notice recorded this quarter"),
    (views.OPEN_CASES, "with an open case of use after the term"),
    (views.USE_AFTER_EXPIRY, "not reverted, yet used after the term on file"),
    (views.UNCONFIRMED, "where use after the term can be neither shown nor ruled out"),
    (views.CERTAIN, f"certain to come back {_HORIZON}"),
    (views.SUBJECT_TO_OPTION, f"coming back {_HORIZON} unless renewed"),
    (views.NEEDS_A_PERSON.headline, "waiting for a person"),
)
_WORTH_A_ZERO = (views.DEADLINES, views.OPEN_CASES, views.NEEDS_A_PERSON.headline)


class Statement(Record, frozen=True):
    words: str
    listing: Listing
    tally: Tally
    first: list[Line]  # the first few licences behind it


def briefing(edition: Edition) -> list[Statement]:
    tallies = edition.tallies([listing for listing, _ in _SUBJECTS])
    return [
        Statement(
            f"{counted(tally.count, 'licence')} {subject}", listing, tally, list(edition.lines(listing, limit=_NAMED))
        )
        for listing, subject in _SUBJECTS
        if (tally := tallies[listing.key]).count or listing in _WORTH_A_ZERO
    ]
