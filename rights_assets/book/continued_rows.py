"""Tracker rows that lean on the row above: ditto marks, and deals whose id is typed only on their first row."""

from rights_assets.book.cell_words import letters
from rights_assets.book.table import BookTable

DITTO_WORDS = ('"', "”", "〃", "''", "ditto", "ditto.", "as above", "same as above")
DITTO = {spelt(words) for words in DITTO_WORDS for spelt in (str.lower, str.upper, str.capitalize, str.title)}
# A row with no id takes these from the row above wherever it leaves them blank.
OF_THE_DEAL = ("licensee", "licensor", "direction", "status", "title", "owner", "currency", "contract_file")
# It takes these only if no such row of the tab fills them in, which shows that the desk types them once a deal.
TYPED_ONCE = (
    *("territory", "media", "language", "exclusive", "commencement_date", "expiration_date", "term"),
    *("clause", "holdback", "holdback_until", "feed_coverage"),
)


def fill_from_above(table: BookTable) -> None:
    """Rows that still have no id afterwards are refused."""
    for column in table.header.positions:
        marks = DITTO.intersection(table.distinct(column))
        for index in range(1, len(table.rows)) if marks else ():
            if table.cells[column][index] in marks and _is_next_to_previous(table, index):
                table.put(index, column, table.cells[column][index - 1])
                table.ids[index] = table.ids[index - 1] if column == "licence_id" else table.ids[index]
    if "" in table.ids:
        _continue_deals(table)
        table.remove(
            [index for index, licence_id in enumerate(table.ids) if not licence_id], "the row has no licence id"
        )


def _is_next_to_previous(table: BookTable, index: int) -> bool:
    return index > 0 and table.rows[index - 1] == table.rows[index] - 1


def _continue_deals(table: BookTable) -> None:
    """A row continues the deal above if it leaves out the counterparty too, or repeats it where ids never repeat."""
    ids, parties = table.ids, list(map(letters, table.written("licensee" if "licensee" in table.cells else "licensor")))
    typed = list(filter(None, ids))
    ids_repeat, continued = len(set(typed)) < len(typed), []
    for index in (index for index, licence_id in enumerate(ids) if not licence_id):
        above = parties[index - 1] if _is_next_to_previous(table, index) and ids[index - 1] else ""
        if above and parties[index] in ("", "" if ids_repeat else above):
            ids[index], parties[index] = ids[index - 1], above
            continued.append(index)
    if not continued:
        return
    typed_once = (column for column in (*TYPED_ONCE, *map(str, table.header.related)) if column in table.cells)
    once = [column for column in typed_once if not any(table.cells[column][index].strip() for index in continued)]
    taken: dict[str, None] = {}
    for column in (column for column in (*OF_THE_DEAL, *once) if column in table.cells):
        for index in continued:
            if not table.cells[column][index].strip() and table.cells[column][index - 1].strip():
                table.put(index, column, table.cells[column][index - 1])
                taken[table.header_of(column)] = None
    rows = ", ".join(str(table.rows[index]) for index in continued[:10]) + (", ..." if continued[10:] else "")
    blanks = f", and takes a blank {', '.join(taken)} from it" if taken else ""
    table.note(table.header.row, f"each row with no id ({rows}) is read as part of the deal above it{blanks}")
