"""A distributor's book of deals, with its last quarter and its position on 12 November 2026, made only once."""

import io
import shutil
from datetime import date
from functools import cache

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.position import current_position
from rights_assets.pipeline.run import run_quarter
from rights_assets.reports.filters import EVERYTHING
from rights_assets.reports.formats import writer_of
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.quarter import Day, Quarter
from rights_assets_tests.desk import book_of

Q3, TODAY = Quarter(2026, 3), Day(date(2026, 11, 12))
OPTION = "Licensee may renew for 12 months by written notice given at least 60 days before the Expiration Date."
NO_RENEWAL = "This Licence shall not be renewed."
UNCLEAR = "Licensee may renew for two (2) years by written notice given at least ninety (60) days before expiry."
ROLLING = (
    "This Agreement continues until the Expiration Date and thereafter until terminated by either party on "
    "three months' written notice."
)
NO_TIME = "Licensee may renew this Licence for a further 12 months by written notice."
AGREEMENT = """LICENCE AGREEMENT

1. Grant. The Licensor grants the Licensee the exclusive right to broadcast the Programme in the Territory.

2. Term. The Term begins on 1 July 2022 and expires on 30 June 2026. This Agreement shall not be renewed.

3. Effect of Expiry. Upon expiration or termination of this Agreement the Licensee shall immediately cease all
exploitation of the Programme and shall return or destroy all materials.
"""
EARLIER_AGREEMENT = f"""LICENCE AGREEMENT

1. Term. The Term begins on 1 May 2024 and expires on 30 April 2027.

2. Renewal. {OPTION}
"""
SETTINGS = f"""
as_of = {TODAY}
first_quarter = "{Q3}"

[statements.kite]
platform = "Kite"
medium = "SVOD"
columns = {{ Period = "date", Title = "title", Country = "territory", Streams = "quantity" }}
"""
STATEMENT = """Period,Title,Country,Streams
2026-Q3,Slate,Italy,900
2026-07-20,Slate,Italy,4
2026-08-02,Slate,Peru,7
2026-08-03,Nobody’s Łódź,Italy,1
"""


def grant(deal, title, ends, clause=NO_RENEWAL, **more):
    usual = {"licensee": f"Buyer {deal}", "territory": "Spain", "media": "SVOD", "exclusive": "yes", "owner": "Ben"}
    dates = {"commencement_date": "2022-07-01", "expiration_date": ends}
    return {"licence_id": deal, "title": title, **usual, **dates, "clause": clause, **more}


FEE = {"value": "100", "currency": "EUR", "owner": "Ana", "territory": "France, Belgium"}
GRANTS = (
    *(grant("PACK", title, "2027-01-31", OPTION, **FEE) for title in ("Alder", "Birch", "Cedar", "Damson")),
    grant("BOUGHT", "Elm", "2027-02-28", OPTION, direction="IN", territory="Worldwide", owner="ana / Ben"),
    grant("MISSED", "Fir", "2026-12-20", OPTION, territory="FR"),
    grant("UNREAD", "Gorse", "2027-12-31", UNCLEAR),
    grant("LATE", "Hazel", "2026-10-31", UNCLEAR),
    grant("ROLLS", "Ivy", "2025-06-30", ROLLING),
    grant("IMPLIED", "Juniper", "2027-12-31", NO_TIME),
    grant("LENGTH", "Larch", "", commencement_date="On delivery", delivery_date="2024-03-15", term="5 years"),
    grant(
        "RUNS",
        "Rowan",
        "2029-12-31",
        "The Term ends on the Expiration Date or with the first Run, whichever is earlier.",
        media="Free TV",
    ),
    grant("L2", "Søren’s Straße", "2027-03-31"),
    grant("L10", "Maple", "2027-03-31"),
    grant("ONWARD", "Maple", "2031-03-31", commencement_date="2027-04-01"),
    grant("OFFER", "Nettle", "2027-01-31", OPTION, status="OFFER"),
    grant("CUT", "Oak", "2027-04-30", status="TERMINATED"),
    grant("TWICE", "Pine", "2030-01-31"),
    grant("AGAIN", "Pine", "2030-06-30"),
    grant("OVER", "Quince", "2026-06-30", "", contract_file="contracts/over.txt", season="1", media="Free TV"),
    grant("OVER", "Quince", "2028-06-30", season="2", media="Free TV"),
    grant("STREAM", "Slate", "2026-05-31", licensee="Kite", territory="Italy"),
    grant("TYPO", "Teak", "2027-10-31", OPTION, commencement_date="2024-05-01", contract_file="contracts/typo.txt"),
    grant("", "Wren Øst", "2027-01-31"),
)
REVIEW = {"anchor": "EXPIRATION", "reviewer": "R. Reader", "reviewed_on": "2026-07-01"}
REVIEWS = (
    {**REVIEW, "licence_id": "ROLLS", "clause": ROLLING, "renewal_type": "ROLLING", "closes": "3 months before"},
    {**REVIEW, "clause": NO_TIME, "renewal_type": "OPTION", "closes": "not stated", "renewal_months": "12"},
    {**REVIEW, "licence_id": "MISSED", "clause": OPTION, "renewal_type": "OPTION", "closes": "60 days before"},
)
PLAY = {"licence_id": "OVER", "channel": "Canal Uno", "description": "Telecast"}
ACTIVITY = (
    {**PLAY, "date": "2026-06-01", "season": "1", "episode": "1"},
    {**PLAY, "date": "2026-08-14", "season": "1", "episode": "5"},
    {**PLAY, "date": "2026-10-09", "season": "1", "episode": "6"},
    {**PLAY, "date": "2026-10-16", "season": "2", "episode": "9"},
    {**PLAY, "date": "2026-10-23", "season": "7", "episode": "2"},
    {"licence_id": "RUNS", "date": "2026-03-03", "description": "Telecast"},
    {"licence_id": "CUT", "date": "2026-10-05", "description": "Stream"},
)


def deal_store(tmp_path_factory):
    """To be read only. A test that writes takes `own_desk`."""
    return _run_once(tmp_path_factory.getbasetemp() / "deal-book")


@cache
def _run_once(folder):
    book = book_of(*GRANTS, activity=ACTIVITY, reviews=REVIEWS, folder=folder / "book")
    files = {
        "book.toml": SETTINGS,
        "contracts/over.txt": AGREEMENT,
        "contracts/typo.txt": EARLIER_AGREEMENT,
        "statements/kite.csv": STATEMENT,
    }
    for name, text in files.items():
        (book / name).parent.mkdir(exist_ok=True)
        (book / name).write_text(text, encoding="utf-8")
    desk = Desk(book, folder / "store", opening=Q3, model=None)
    run_quarter(desk, Q3)
    return current_position(desk)[0]


def own_desk(folder, *grants, **tables):
    return Desk(book_of(*grants, folder=folder / "book", **tables), folder / "store", opening=Q3, model=None)


def copy_of(store, folder):
    """For a test that exports, and so writes to the store."""
    return type(store)(shutil.copytree(store.folder, folder / "store"))


def exported(kind, store, period=TODAY, chosen=EVERYTHING):
    with PeriodAnswers(store, period) as answers:
        writer_of(kind)(answers.narrowed(chosen), out := io.BytesIO())
    return out.getvalue()
