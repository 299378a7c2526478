"""The search index: one SQLite FTS5 file in the store's cache, which any run can rebuild from the stored passages."""

import hashlib
import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from rights_assets.errors import Unusable
from rights_assets.reading.records import ContractPassage
from rights_assets.rules.terms import Record
from rights_assets.search.records import SearchedContract

INDEX_FILE = Path("cache", "search", "index-1.sqlite")  # raise the number with any change to the schema

_SCHEMA = """
CREATE TABLE IF NOT EXISTS built_from (
    id INTEGER PRIMARY KEY, book TEXT, contracts TEXT, deals_without_contract INTEGER
);
CREATE TABLE IF NOT EXISTS documents (document INTEGER PRIMARY KEY, digest TEXT UNIQUE);
CREATE TABLE IF NOT EXISTS contracts (deal_id TEXT, contract_file TEXT, document INTEGER, unread TEXT);
CREATE VIRTUAL TABLE IF NOT EXISTS passages USING fts5 (
    text, heading, page UNINDEXED, section UNINDEXED, tokenize = 'porter unicode61 remove_diacritics 2'
);
"""
_PER_DOCUMENT = 2**24  # a passage's id is its document times this, plus its position
_WAIT_SECONDS = 60
_MARK = "\x02"  # put before and after each match


class BuiltFrom(Record, frozen=True):
    book: str = ""  # a digest of all its files
    contracts: str = ""  # a digest of the contracts and their passages; while it is unchanged, they are not even read
    deals_without_contract: int = 0


class IndexedContract(Record, frozen=True):
    deal_id: str
    contract_file: str
    document: int  # files with the same text share one; 0 where no text could be read
    unread: str


class MarkedPassage(Record, frozen=True):
    page: int | None
    section: str
    text: str
    matches: tuple[tuple[int, int], ...]


def document_of(passage_id: int) -> int:
    return passage_id // _PER_DOCUMENT


class SearchIndex:
    """Every `query` is in the syntax of FTS5."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def contracts(self, deal_id: str = "") -> list[IndexedContract]:
        rows = self._sql("SELECT * FROM contracts WHERE :id COLLATE NOCASE IN ('', deal_id)", {"id": deal_id})
        return [IndexedContract(*row) for row in rows]

    def built_from(self) -> BuiltFrom:
        return BuiltFrom(*self._sql("SELECT book, contracts, deals_without_contract FROM built_from").fetchone() or ())

    def matching(self, query: str, documents: Collection[int]) -> list[int]:
        """The ids of the passages of `documents` that match."""
        return [row[0] for row in self._select("rowid", query, documents)]

    def relevance(self, query: str, documents: Collection[int]) -> dict[int, float]:
        """The same ids, each with its BM25 score."""
        return dict(self._select("rowid, -bm25(passages)", query, documents))

    def marked(self, query: str, passage_ids: Collection[int]) -> dict[int, MarkedPassage]:
        """Those passages, with the spans of their text that match."""
        columns = f"rowid, page, section, highlight(passages, 0, '{_MARK}', '{_MARK}')"
        # The plus keeps SQLite from running the query once for each id.
        among = f"AND +rowid IN ({', '.join(map(str, passage_ids))})"
        rows = self._select(columns, query, set(map(document_of, passage_ids)), among)
        return {passage_id: MarkedPassage(page, section, *_unmarked(text)) for passage_id, page, section, text in rows}

    def _select(self, columns: str, query: str, documents: Collection[int], also: str = "") -> list[Any]:
        first, last = _ids(min(documents, default=0))[0], _ids(max(documents, default=0))[1]
        sql = f"SELECT {columns} FROM passages WHERE passages MATCH ? AND rowid BETWEEN ? AND ? {also}"
        return [row for row in self._sql(sql, (query, first, last)) if document_of(row[0]) in documents]


@contextmanager
def opened_index(store: Path) -> Iterator[SearchIndex]:
    """The index as it stands, whatever a run writes meanwhile."""
    try:
        address = f"{(store / INDEX_FILE).resolve().as_uri()}?mode=rw"
        with closing(sqlite3.connect(address, uri=True, timeout=_WAIT_SECONDS)) as connection:
            connection.execute("BEGIN")
            yield SearchIndex(connection)
    except sqlite3.DatabaseError as error:
        raise Unusable(
            f"The search index cannot be read ({error}). Delete {store / INDEX_FILE} and run the book again."
        ) from None


def indexed_book(store: Path) -> str:
    """The digest of the book as it was last indexed. Blank where there is no usable index."""
    with suppress(Unusable), opened_index(store) as index:
        return index.built_from().book
    return ""


def update_index(
    store: Path,
    built_from: BuiltFrom,
    contracts: Sequence[SearchedContract],
    read_passages: Callable[[], Iterable[ContractPassage]],
) -> int:
    """Index the files whose text is new, forget those that have gone, and return how many were indexed."""
    path = store / INDEX_FILE
    path.parent.mkdir(parents=True, exist_ok=True)

    def update() -> int:
        with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS)) as connection, connection:
            connection.executescript(_SCHEMA)
            unchanged = SearchIndex(connection).built_from().contracts == built_from.contracts
            connection.execute("REPLACE INTO built_from VALUES (1, ?, ?, ?)", msgspec.structs.astuple(built_from))
            return 0 if unchanged else _replace_contracts(connection, contracts, read_passages())

    try:
        return update()
    except sqlite3.OperationalError as error:
        raise Unusable(f"The search index {path} cannot be written: {error}.") from None
    except sqlite3.DatabaseError:  # the file is damaged
        path.unlink()
        return update()


def _replace_contracts(
    connection: sqlite3.Connection, contracts: Sequence[SearchedContract], passages: Iterable[ContractPassage]
) -> int:
    texts: dict[str, list[tuple[str, str, int | None, str]]] = defaultdict(list)
    for each in passages:
        texts[each.contract_file].append((each.text.replace(_MARK, " "), each.heading, each.page, each.section))
    digests = {name: hashlib.sha256(msgspec.json.encode(rows)).hexdigest() for name, rows in texts.items()}

    documents = dict(connection.execute("SELECT digest, document FROM documents"))
    for gone in documents.keys() - set(digests.values()):
        connection.execute("DELETE FROM documents WHERE digest = ?", (gone,))
        connection.execute("DELETE FROM passages WHERE rowid BETWEEN ? AND ?", _ids(documents[gone]))
    new = {digest: texts[name] for name, digest in digests.items() if digest not in documents}
    for digest, rows in new.items():
        documents[digest] = connection.execute("INSERT INTO documents (digest) VALUES (?)", (digest,)).lastrowid
        connection.executemany(
            "INSERT INTO passages (rowid, text, heading, page, section) VALUES (?, ?, ?, ?, ?)",
            ((passage_id, *row) for passage_id, row in enumerate(rows, _ids(documents[digest])[0])),
        )
    by_file = {name: documents[digest] for name, digest in digests.items()}
    connection.execute("DELETE FROM contracts")
    connection.executemany(
        "INSERT INTO contracts VALUES (?, ?, ?, ?)",
        ((it.deal_id, it.contract_file, by_file.get(it.contract_file, 0), it.unread) for it in contracts),
    )
    return len(new)


def _ids(document: int) -> tuple[int, int]:
    """The first and last id that a passage of the document can have."""
    return document * _PER_DOCUMENT, (document + 1) * _PER_DOCUMENT - 1


def _unmarked(marked: str) -> tuple[str, tuple[tuple[int, int], ...]]:
    offsets = [mark.start() - earlier for earlier, mark in enumerate(re.finditer(_MARK, marked))]
    return marked.replace(_MARK, ""), tuple(zip(offsets[::2], offsets[1::2], strict=True))
