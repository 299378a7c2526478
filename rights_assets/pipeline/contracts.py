"""What the book's contract files say: their term clauses, their whole text and their dates."""

from rights_assets.pipeline.step import Source, Work, step
from rights_assets.reading.contracts.earlier_wordings import with_earlier_wordings
from rights_assets.reading.contracts.read import read_agreements
from rights_assets.store import tables as t
from rights_assets.store.contract_tables import CONTRACT_DATES, CONTRACT_PASSAGES

_FILES_AND_THEIR_REVIEWS = """
    SELECT contract_file, list(DISTINCT reviews.clause) FILTER (reviews.clause <> '') AS reviewed
    FROM register LEFT JOIN reviews USING (licence_id) WHERE contract_file <> '' GROUP BY ALL ORDER BY ALL
"""


@step(
    writes=[t.CONTRACTS, CONTRACT_PASSAGES, CONTRACT_DATES], reads=[t.REGISTER, t.REVIEWS], sources=[Source.CONTRACTS]
)
def contract_clauses(work: Work) -> None:
    """Every `contract_file` of the tracker, even where the row has a clause. Each is read once, by its content.

    The step is never reused, so that a file which timed out, or lacked OCR, is tried again.
    """
    staging = work.staging
    batches = staging.select(_FILES_AND_THEIR_REVIEWS, t.REGISTER, t.REVIEWS)
    files = {row["contract_file"]: row["reviewed"] or [] for batch in batches for row in batch.to_pylist()}
    shared = [review.clause for review in staging.read(t.REVIEWS) if not review.licence_id] if files else []
    agreements = read_agreements(work.desk.book, files, staging.cache("contracts"), work.progress("reading contracts"))
    contracts = [with_earlier_wordings(each, files[each.contract.contract_file] + shared) for each in agreements]
    staging.write(t.CONTRACTS, contracts)
    staging.write(CONTRACT_PASSAGES, [passage for each in agreements for passage in each.passages])
    staging.write(CONTRACT_DATES, [each.dates for each in agreements])
