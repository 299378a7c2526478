"""The book as it stands, the clauses found in its contracts, and its sections."""

from rights_assets.assets.quarterly import Work, quarterly
from rights_assets.book.load import load_book
from rights_assets.book.settings import load_settings
from rights_assets.reading.contracts.read import read_contracts
from rights_assets.store import tables as t

_RECORDS = (t.REGISTER, t.INSTRUMENTS, t.PROSE_INSTRUMENTS, t.ACTIVITY, t.REVIEWS)

# A record's hash covers what it says, and not the quarter or the row in which it was found.
_CORPUS = " UNION ALL ".join(
    f"""SELECT '{table.name}' AS kind, licence_id, file, sheet, row,
               left(sha256(concat_ws('|', *COLUMNS(* EXCLUDE (quarter, file, sheet, row)))), 16) AS hash
        FROM {table.name}"""
    for table in _RECORDS
)

_SECTIONS = """
    SELECT licence_id, 'register' AS section, 1 AS records, '' AS text FROM register
    UNION ALL SELECT licence_id, 'clause', 1, clause FROM register WHERE clause <> ''
    UNION ALL (
        SELECT licence_id, 'clause', 1, contract.clause
        FROM register JOIN contract_clauses AS contract USING (contract_file)
        WHERE register.clause = '' AND contract.clause <> '' ORDER BY licence_id)
    UNION ALL (
        SELECT licence_id, 'instruments', count(*), ''
        FROM (SELECT licence_id FROM instruments UNION ALL SELECT licence_id FROM prose_instruments)
        GROUP BY licence_id ORDER BY licence_id)
    UNION ALL (SELECT licence_id, 'activity', count(*), '' FROM activity GROUP BY licence_id ORDER BY licence_id)
    UNION ALL SELECT licence_id, 'notes', 1, notes FROM asides WHERE notes <> ''
    UNION ALL SELECT licence_id, 'contact', 1, contact FROM asides WHERE contact <> ''
"""


@quarterly(
    t.CORPUS,
    *_RECORDS,
    *(t.ASIDES, t.EXTRACT_SECTIONS, t.BOOK_FILES, t.BOOK_PROBLEMS, t.POLICY),
    remembers=True,  # so that a quarter out of turn fails before any work
    checks={"every_row_is_kept": "Each row of the book became a record or a listed problem."},
)
def corpus(work: Work) -> None:
    """The tracker, instruments, activity, reviews and this quarter's extracts. A run never changes them."""
    draft = work.draft
    draft.discard()
    book = load_book(work.desk.book, work.quarter)
    draft.write(t.POLICY, [load_settings(work.desk.book).policy])
    draft.write(t.REGISTER, book.licences)
    draft.write(t.INSTRUMENTS, book.instruments)
    draft.write(t.PROSE_INSTRUMENTS, book.prose_instruments)
    draft.write(t.ACTIVITY, book.activity)
    draft.write(t.REVIEWS, book.reviews)
    draft.write(t.ASIDES, book.asides)
    draft.write(t.EXTRACT_SECTIONS, book.extract_sections)
    draft.write(t.BOOK_FILES, book.files)
    draft.write(t.BOOK_PROBLEMS, book.problems)
    draft.derive(t.CORPUS, _CORPUS, *_RECORDS)
    work.require_equal_rows("every_row_is_kept", book.rows_read, draft.file(t.CORPUS).rows + book.rows_refused)


@quarterly(t.CONTRACTS, after=[corpus])
def contract_clauses(work: Work) -> None:
    """Only for licences with a `contract_file` and no `clause`. Each file is read once, by its content."""
    register = work.draft.read(t.REGISTER)
    names = sorted({each.contract_file for each in register if each.contract_file and not each.clause})
    cache, progress = work.draft.cache("contracts"), work.progress("reading contracts")
    work.draft.write(t.CONTRACTS, read_contracts(work.desk.book, names, cache, progress) if names else [])


@quarterly(t.SECTIONS, after=[corpus, contract_clauses])
def segmented_sections(work: Work) -> None:
    """The readers take sections by allow-list, so notes and contact details go no further than this."""
    sources = (t.REGISTER, t.CONTRACTS, t.INSTRUMENTS, t.PROSE_INSTRUMENTS, t.ACTIVITY, t.ASIDES)
    work.draft.derive(t.SECTIONS, _SECTIONS, *sources)
