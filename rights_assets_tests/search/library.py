"""A search index made straight from passages, with no book."""

from pathlib import Path

from rights_assets.reading.records import ContractPassage
from rights_assets.search.index import BuiltFrom, update_index
from rights_assets.search.records import SearchedContract

STORE = Path("store")


def index(**deals):
    """Each deal has one file, with the passages given. Returns how many files had to be indexed."""
    contracts = [
        SearchedContract(deal, f"{deal}.txt", len(texts), "" if texts else "the contract is missing")
        for deal, texts in deals.items()
    ]
    passages = [
        ContractPassage(f"{deal}.txt", position, position + 1, f"{position + 1}.1", "", text)
        for deal, texts in deals.items()
        for position, text in enumerate(texts)
    ]
    return update_index(STORE, BuiltFrom("book", repr(deals)), contracts, lambda: passages)
