"""A book's folder as records and problems. Reading never changes it."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from itertools import chain
from pathlib import Path

from rights_assets import limits
from rights_assets.book.activity import add_activity
from rights_assets.book.agreed import AGREED
from rights_assets.book.columns import ACTIVITY, INSTRUMENTS, REVIEWS, TRACKER
from rights_assets.book.contract_folder import add_contract_folder
from rights_assets.book.extracts import add_extracts, extract_files
from rights_assets.book.folder import only_file, passed_over, table_files, tracker_file
from rights_assets.book.ids import KnownIds
from rights_assets.book.instruments import add_instruments
from rights_assets.book.layout import TableLayout
from rights_assets.book.read_tables import read_tables
from rights_assets.book.recorded import RECORDED, add_recorded
from rights_assets.book.records import Book, Problem, ProseInstrument
from rights_assets.book.reviews import add_reviews
from rights_assets.book.settings import SETTINGS_FILE, load_settings
from rights_assets.book.table import BookTable
from rights_assets.book.text import fingerprint, read_bytes, shown
from rights_assets.book.tracker import add_grants
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Entry, Instrument, Licence, place

PLACES_NAMED = 3


def load_book(folder: Path, quarter: Quarter) -> Book:
    """Every table row, whatever its dates, and the extracts whose snapshot falls in `quarter`."""
    settings = load_settings(folder)
    tracker = tracker_file(folder, settings)
    book = Book(problems=passed_over(folder, settings, RECORDED, AGREED))
    if not tracker and not any(path.suffix.lower() == ".txt" for path in extract_files(folder)):
        raise Unusable(
            f"{folder} has no tracker.csv, tracker.tsv or tracker.xlsx, and no extracts in corpus/; "
            "`rights init` starts a book"
        )
    if (folder / SETTINGS_FILE).exists():
        book.files.append(fingerprint(SETTINGS_FILE, read_bytes(folder / SETTINGS_FILE, limits.SETTINGS_BYTES)))

    def read(paths: Iterable[Path | None], layout: TableLayout) -> list[BookTable]:
        tables = [table for path in paths if path for table in read_tables(path, layout, settings, book)]
        book.rows_read += sum(len(table.rows) + table.refused for table in tables)
        return tables

    tabs = read([tracker], TRACKER)
    grant_tabs = [table for table in tabs if table.layout is TRACKER]
    add_grants(grant_tabs, book)
    for table in grant_tabs:
        _add_problems(table, book)
    add_extracts(folder, quarter, settings.date_order, book)
    ids = _merge_duplicates(book)
    ids.update(licence.deal_id for licence in book.licences if licence.deal_id != licence.licence_id)
    known = KnownIds(ids)

    def add(tables: Iterable[BookTable], add_records: Callable[[BookTable, Book], None]) -> None:
        for table in tables:
            table.join(known)
            add_records(table, book)
            _add_problems(table, book)

    filed = [table for table in tabs if table.layout is INSTRUMENTS] + read(
        [only_file(folder, INSTRUMENTS)], INSTRUMENTS
    )
    add(filed, partial(add_instruments, policy=settings.policy))
    add(read(table_files(folder, RECORDED), RECORDED), add_recorded)
    add(read([only_file(folder, ACTIVITY)], ACTIVITY), add_activity)
    add(read(table_files(folder, REVIEWS), REVIEWS), add_reviews)
    add_contract_folder(folder, settings, book)
    return book


def _add_problems(table: BookTable, book: Book) -> None:
    book.rows_refused += table.refused
    book.problems += sorted(table.problems, key=lambda problem: problem.row)


def unknown_licence_problems(
    instruments: Iterable[Instrument],
    prose_instruments: Iterable[ProseInstrument],
    activity: Iterable[Entry],
    known_ids: Container[str],
) -> list[Problem]:
    """A problem for each record filed against a licence that is not among `known_ids`, of grants and of deals."""
    records: Iterable[Instrument | ProseInstrument | Entry] = chain(instruments, prose_instruments, activity)
    return [
        Problem(r.file, f"unknown licence {shown(r.licence_id)}", r.sheet, r.row, "licence_id", r.licence_id)
        for r in records
        if r.licence_id not in known_ids
    ]


def _merge_duplicates(book: Book) -> set[str]:
    """Keep the first licence of each id, report every row of a repeated one, and return the ids."""
    ids = {licence.licence_id for licence in book.licences}
    if len(ids) < len(book.licences):
        copies: dict[str, list[Licence]] = {}
        for licence in book.licences:
            copies.setdefault(licence.licence_id, []).append(licence)
        book.rows_refused += len(book.licences) - len(copies)
        book.licences = [same[0] for same in copies.values()]
        book.problems += (_duplicate(licence, same) for same in copies.values() if same[1:] for licence in same)
        book.asides = list({aside.licence_id: aside for aside in reversed(book.asides)}.values())[::-1]
    return ids


def _duplicate(licence: Licence, same: list[Licence]) -> Problem:
    others = [place(other.file, other.sheet, other.row) for other in same[: PLACES_NAMED + 1] if other is not licence]
    cause = f"duplicate licence id {licence.deal_id}: the same grant is also at {', '.join(others[:PLACES_NAMED])}"
    return Problem(licence.file, cause, licence.sheet, licence.row, "licence_id", licence.licence_id, blocks=True)
