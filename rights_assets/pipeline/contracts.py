"""What the book's contract files say: their term clauses, their whole text and their dates."""

from rights_assets.pipeline.step import Source, Work, step
from rights_assets.reading.contracts.read import read_agreements
from rights_assets.store import tables as t
from rights_assets.store.contract_tables import CONTRACT_DATES, CONTRACT_PASSAGES


@step(writes=[t.CONTRACTS, CONTRACT_PASSAGES, CONTRACT_DATES], reads=[t.REGISTER], sources=[Source.CONTRACTS])
def contract_clauses(work: Work) -> None:
    """Every `contract_file` of the tracker, even where the row has a clause. Each is read once, by its content.

    The step is never reused, so that a file which timed out, or lacked OCR, is tried again.
    """
    staging = work.staging
    named = staging.select("SELECT DISTINCT contract_file FROM register WHERE contract_file <> ''", t.REGISTER)
    names = sorted(name for batch in named for name in batch["contract_file"].to_pylist())
    agreements = read_agreements(work.desk.book, names, staging.cache("contracts"), work.progress("reading contracts"))
    staging.write(t.CONTRACTS, [each.contract for each in agreements])
    staging.write(CONTRACT_PASSAGES, [passage for each in agreements for passage in each.passages])
    staging.write(CONTRACT_DATES, [each.dates for each in agreements])
