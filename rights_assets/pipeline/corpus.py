"""The book as it stands, and each licence's sections."""

from rights_assets.book.extracts import extract_files
from rights_assets.book.load import load_book
from rights_assets.book.settings import load_settings
from rights_assets.pipeline.step import Source, Work, step
from rights_assets.store import tables as t

_RECORDS = (t.REGISTER, t.INSTRUMENTS, t.PROSE_INSTRUMENTS, t.ACTIVITY, t.REVIEWS)

# A record's hash covers what it says, and not the row in which it was found.
_CORPUS = " UNION ALL ".join(
    f"""SELECT '{table.name}' AS kind, licence_id, file, sheet, row,
               left(sha256(concat_ws('|', *COLUMNS(* EXCLUDE (file, sheet, row)))), 16) AS hash
        FROM {table.name}"""
    for table in _RECORDS
)

_SECTIONS_FROM = (t.REGISTER, t.CONTRACTS, t.INSTRUMENTS, t.PROSE_INSTRUMENTS, t.ACTIVITY, t.ASIDES)
_SECTIONS = """
    SELECT licence_id, 'register' AS section, 1 AS records, '' AS text FROM register
    UNION ALL SELECT licence_id, 'clause', 1, clause FROM register WHERE clause <> ''
    UNION ALL (
        SELECT licence_id, 'clause', 1, contract.clause
        FROM register JOIN contract_clauses AS contract USING (contract_file)
        WHERE contract.clause NOT IN ('', register.clause) ORDER BY licence_id)
    UNION ALL (
        SELECT licence_id, 'instruments', count(*), ''
        FROM (SELECT licence_id FROM instruments UNION ALL SELECT licence_id FROM prose_instruments)
        GROUP BY licence_id ORDER BY licence_id)
    UNION ALL (SELECT licence_id, 'activity', count(*), '' FROM activity GROUP BY licence_id ORDER BY licence_id)
    UNION ALL SELECT licence_id, 'notes', 1, notes FROM asides WHERE notes <> ''
    UNION ALL SELECT licence_id, 'contact', 1, contact FROM asides WHERE contact <> ''
"""


@step(
    writes=[t.CORPUS, *_RECORDS, t.ASIDES, t.EXTRACT_SECTIONS, t.BOOK_FILES, t.BOOK_PROBLEMS, t.POLICY],
    sources=[Source.SETTINGS, Source.TRACKER, Source.INSTRUMENTS, Source.ACTIVITY, Source.REVIEWS, Source.EXTRACTS],
    checks={"every_row_is_kept": "Each row of the book became a record or a listed problem."},
    reusable=lambda work: not extract_files(work.desk.book),  # each quarter has its own extracts
)
def corpus(work: Work) -> None:
    """The tracker, instruments, activity, reviews and this quarter's extracts. A run never changes them."""
    staging = work.staging
    book = load_book(work.desk.book, work.quarter)
    staging.write(t.POLICY, [load_settings(work.desk.book).policy])
    staging.write(t.REGISTER, book.licences)
    staging.write(t.INSTRUMENTS, book.instruments)
    staging.write(t.PROSE_INSTRUMENTS, book.prose_instruments)
    staging.write(t.ACTIVITY, book.activity)
    staging.write(t.REVIEWS, book.reviews)
    staging.write(t.ASIDES, book.asides)
    staging.write(t.EXTRACT_SECTIONS, book.extract_sections)
    staging.write(t.BOOK_FILES, book.files)
    staging.write(t.BOOK_PROBLEMS, book.problems)
    staging.derive(t.CORPUS, _CORPUS, *_RECORDS)
    work.require_equal_rows("every_row_is_kept", book.rows_read, staging.file(t.CORPUS).rows + book.rows_refused)


@step(writes=[t.SECTIONS], reads=_SECTIONS_FROM, reusable=True)
def segmented_sections(work: Work) -> None:
    """The readers take sections by allow-list, so notes and contact details go no further than this."""
    work.staging.derive(t.SECTIONS, _SECTIONS, *_SECTIONS_FROM)
