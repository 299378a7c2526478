"""The search index over the book's agreements."""

from collections import Counter

from rights_assets.pipeline.step import Work, step
from rights_assets.reading.records import Contract, Legibility
from rights_assets.search.index import update_index
from rights_assets.search.records import SearchedContract
from rights_assets.store import tables as t
from rights_assets.store.contract_tables import CONTRACT_PASSAGES
from rights_assets.store.search_tables import SEARCHED_CONTRACTS


@step(writes=[SEARCHED_CONTRACTS], reads=[t.REGISTER, t.CONTRACTS, CONTRACT_PASSAGES])
def search_index(work: Work) -> None:
    """What `rights find` and `rights ask` search. Only an agreement whose text is new is indexed."""
    staging = work.staging
    contracts = {each.contract_file: each for each in staging.read(t.CONTRACTS)}
    register = staging.read(t.REGISTER) if contracts else []
    sizes = Counter(each.contract_file for each in staging.read(CONTRACT_PASSAGES))
    named = sorted({(each.deal_id, each.contract_file) for each in register if each.contract_file})
    searched = [SearchedContract(deal, name, sizes[name], _unread(contracts[name], sizes[name])) for deal, name in named]
    staging.write(SEARCHED_CONTRACTS, searched)
    work.notes["agreements indexed"] = update_index(
        work.desk.store,
        staging.file(SEARCHED_CONTRACTS).sha256 + staging.file(CONTRACT_PASSAGES).sha256,
        searched,
        deals_without_contract=len({each.deal_id for each in register} - {deal for deal, _ in named}),
        read_passages=lambda: staging.read(CONTRACT_PASSAGES),
    )


def _unread(contract: Contract, passages: int) -> str:
    if not passages:
        return contract.reason or "the contract holds no text"
    poor = [str(page.number) for page in contract.pages if page.legibility is not Legibility.READABLE]
    return f"{'page' if len(poor) == 1 else 'pages'} {', '.join(poor)} could not be read well" if poor else ""
