"""The position's conflicts, and what is free to sell."""

from msgspec.structs import replace

from rights_assets.book.agreed import read_agreed
from rights_assets.pipeline.step import Source, Work, step
from rights_assets.rules.availability.avails import avails_in
from rights_assets.rules.availability.catalogue import Catalogue
from rights_assets.rules.availability.conflicts import Certain, conflicts_in
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.quarter import Day
from rights_assets.store import tables as t
from rights_assets.store.availability_tables import AVAILS, CONFLICTS, HOLDINGS

# Every title by season, country, medium and language makes some twenty rows for each grant, and far more where one
# title has hundreds. Beyond these sizes the table would take longer than the rest of the position together.
MOST_GRANTS_LISTED = 5_000
MOST_GRANTS_OF_A_TITLE_LISTED = 200


@step(
    writes=[CONFLICTS],
    reads=[HOLDINGS, t.POLICY],
    remembers=[CONFLICTS],
    sources=[Source.REVIEWS],
    checks={"no_certain_conflict_stands": "Every conflict that is certain has been marked as agreed."},
    only=Day,
)
def conflicts(work: Work) -> None:
    """Double sales, clashing options, broken holdbacks, and sales beyond our own rights."""
    day, agreed = work.period.snapshot, read_agreed(work.desk.book)
    last = work.staging.last_position_path(CONFLICTS)
    seen_on = {each.fingerprint: each.first_seen_on for each in CONFLICTS.read(last)} if last else {}
    found = []
    for each in conflicts_in(_catalogue(work)):
        key = each.fingerprint
        each = replace(each, first_seen_on=min(seen_on.get(key) or day, day), new=key not in seen_on)
        if mark := agreed.get(key):
            each = replace(each, agreed_by=mark.agreed_by, agreed_on=mark.agreed_on, agreed_reason=mark.reason)
        found.append(each)
    work.staging.write(CONFLICTS, found)
    standing = sum(each.certain is Certain.YES and not each.agreed_by for each in found)
    work.check("no_certain_conflict_stands", not standing, conflicts=standing)


@step(
    writes=[AVAILS],
    reads=[HOLDINGS, t.POLICY],
    checks={"every_title_is_listed": "The book is small enough to list whole. If not, ask with `rights avails`."},
    only=Day,
)
def avails(work: Work) -> None:
    """An exclusive sale of everything, for the next ten years."""
    grants = work.staging.file(HOLDINGS).rows
    listed = grants <= MOST_GRANTS_LISTED and lists_every_title(_catalogue(work))
    work.staging.write(AVAILS, avails_in(_catalogue(work), Sale()) if listed else [])
    work.check("every_title_is_listed", listed, grants=grants)


def lists_every_title(catalogue: Catalogue) -> bool:
    sizes = [len(holdings) + len(catalogue.untitled) for holdings in catalogue.works.values()]
    return sum(sizes) <= MOST_GRANTS_LISTED and max(sizes, default=0) <= MOST_GRANTS_OF_A_TITLE_LISTED


def _catalogue(work: Work) -> Catalogue:
    return Catalogue(work.staging.read(HOLDINGS), work.period.snapshot, work.staging.read(t.POLICY)[0])
