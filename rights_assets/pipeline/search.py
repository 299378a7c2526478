"""The search index over the book's agreements."""

from rights_assets.pipeline.step import Work, step
from rights_assets.reading.records import Contract, Legibility
from rights_assets.search.index import BuiltFrom, update_index
from rights_assets.search.records import SearchedContract
from rights_assets.store import tables as t
from rights_assets.store.contract_tables import CONTRACT_PASSAGES
from rights_assets.store.search_tables import SEARCHED_CONTRACTS
from rights_assets.store.staging import Staging


@step(writes=[SEARCHED_CONTRACTS], reads=[t.REGISTER, t.CONTRACTS, CONTRACT_PASSAGES])
def search_index(work: Work) -> None:
    """What `rights find` and `rights ask` search. Only an agreement whose text is new is indexed."""
    staging = work.staging
    contracts = {each.contract_file: each for each in staging.read(t.CONTRACTS)}
    register = staging.read(t.REGISTER)
    sizes = dict.fromkeys(contracts, 0) | (_passages_by_file(staging) if contracts else {})
    named = sorted({(each.deal_id, each.contract_file) for each in register if each.contract_file})
    searched = [
        SearchedContract(deal, name, sizes[name], _unread(contracts[name], sizes[name])) for deal, name in named
    ]
    staging.write(SEARCHED_CONTRACTS, searched)
    built_from = BuiltFrom(
        book=work.book_digest,
        contracts=staging.file(SEARCHED_CONTRACTS).sha256 + staging.file(CONTRACT_PASSAGES).sha256,
        deals_without_contract=len({each.deal_id for each in register} - {deal for deal, _ in named}),
    )
    indexed = update_index(work.desk.store, built_from, searched, lambda: staging.read(CONTRACT_PASSAGES))
    work.notes["agreements indexed"] = indexed


def _passages_by_file(staging: Staging) -> dict[str, int]:
    counts = staging.select("SELECT contract_file, count(*) AS n FROM contract_passages GROUP BY 1", CONTRACT_PASSAGES)
    return {row["contract_file"]: row["n"] for batch in counts for row in batch.to_pylist()}


def _unread(contract: Contract, passages: int) -> str:
    if not passages:
        return contract.reason or "the contract holds no text"
    poor = [str(page.number) for page in contract.pages if page.legibility is not Legibility.READABLE]
    return f"{'page' if len(poor) == 1 else 'pages'} {', '.join(poor)} could not be read well" if poor else ""
