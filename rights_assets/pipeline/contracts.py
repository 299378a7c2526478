"""The clauses found in the book's contract files."""

from rights_assets.pipeline.step import Source, Work, step
from rights_assets.reading.contracts.read import read_contracts
from rights_assets.store import tables as t


@step(writes=[t.CONTRACTS], reads=[t.REGISTER], sources=[Source.CONTRACTS])
def contract_clauses(work: Work) -> None:
    """Only for licences with a `contract_file` and no `clause`. Each file is read once, by its content."""
    register = work.staging.read(t.REGISTER)
    names = sorted({each.contract_file for each in register if each.contract_file and not each.clause})
    cache, progress = work.staging.cache("contracts"), work.progress("reading contracts")
    work.staging.write(t.CONTRACTS, read_contracts(work.desk.book, names, cache, progress) if names else [])
