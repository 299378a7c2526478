"""The position's tables of what is held, free and in conflict, and the catalogue read back from them."""

from collections.abc import Iterable
from datetime import date

import pyarrow.parquet as pq

from rights_assets.book.records import Problem
from rights_assets.rules.availability.avails import Avail
from rights_assets.rules.availability.catalogue import Catalogue, no_such_title
from rights_assets.rules.availability.conflicts import Conflict
from rights_assets.rules.availability.holdings import Holding, holding_of, lost_row
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.quarter import Period, Quarter
from rights_assets.rules.records import place
from rights_assets.rules.scope.vocabulary import title_key
from rights_assets.store import tables as t
from rights_assets.store.store import Store
from rights_assets.store.table import Table

HOLDINGS = Table("holdings", Holding, "a grant, with the days that it holds firmly, possibly or in doubt")
CONFLICTS = Table("conflicts", Conflict, "a conflict of one kind, on one title, between a pair of deals")
AVAILS = Table("avails", Avail, "some rights in one title for some days, and whether they are free to sell exclusively")


def holdings_from(states: Iterable[CarriedState], problems: Iterable[Problem], day: date) -> list[Holding]:
    holdings = [holding_of(state, day) for state in states if not state.retired]
    rows = ((place(each.file, each.sheet, each.row), each.lost_row) for each in problems)
    return holdings + [lost_row(where, row) for where, row in rows if row]


def catalogue_at(store: Store, period: Period, title: str = "") -> Catalogue:
    """Given a title, a position loads that title alone, and raises Unusable with near ones if the book lacks it."""
    (policy,) = store.read(t.POLICY, period)
    if isinstance(period, Quarter):
        states, problems = store.read(t.CARRIED_STATE, period), store.read(t.BOOK_PROBLEMS, period)
        return Catalogue(holdings_from(states, problems, period.snapshot), period.snapshot, policy)
    if not title:
        return Catalogue(store.read(HOLDINGS, period), period.snapshot, policy)
    path = store.checked_path(HOLDINGS.name, period)
    rows = pq.read_table(path, filters=[("work", "in", [title_key(title), ""])])
    catalogue = Catalogue(
        (each for batch in rows.to_batches() for each in HOLDINGS.records(batch)), period.snapshot, policy
    )
    if not catalogue.works:
        raise no_such_title(title, pq.read_table(path, columns=["title"])["title"].unique().to_pylist())
    return catalogue
