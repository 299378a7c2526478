"""The table that says what the search index covers."""

from rights_assets.search.records import SearchedContract
from rights_assets.store.table import Table

SEARCHED_CONTRACTS = Table(
    "searched_contracts",
    SearchedContract,
    "a deal's agreement, with how much of it can be searched",
)
