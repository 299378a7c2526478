"""agreed.csv: the conflicts that a person has marked as agreed, each until one of its grants changes."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from rights_assets.book.layout import TableLayout
from rights_assets.book.saved_tables import YES, BadCell, append_rows, rows_of, saving_in, tables_in
from rights_assets.rules.terms import Record

_COLUMNS = ("kind", "title", "deal_id", "other_deal_id", "agreed_by", "agreed_on", "reason", "withdrawn", "grants")
AGREED = TableLayout(
    "agreed", dict.fromkeys(_COLUMNS, ""), required=("grants",), dates=("agreed_on",), saved_by_page=True
)
_PREFIX = "digest:"  # keeps Excel from taking a fingerprint for a number


class AgreedConflict(Record, frozen=True):
    """The `fingerprint` is that of the conflict's grants as they stood. The rest is for people to read."""

    fingerprint: str
    kind: str
    title: str
    deal_id: str
    other_deal_id: str
    agreed_by: str
    agreed_on: date | None  # None where a spreadsheet has rewritten it beyond reading
    reason: str
    withdrawn: bool = False  # the row takes back the mark above it


def read_agreed(folder: Path) -> dict[str, AgreedConflict]:
    """The marks that stand, by fingerprint. A row that has lost its name or its reason agrees nothing."""
    latest = {mark.fingerprint: mark for mark in agreed_history(folder)}
    return {key: mark for key, mark in latest.items() if mark.agreed_by and mark.reason and not mark.withdrawn}


def agreed_history(folder: Path) -> list[AgreedConflict]:
    marks = []
    for table in tables_in(folder, AGREED):
        for cells in rows_of(table, AGREED):
            day = None
            with suppress(ValueError):
                day = table.date(cells["agreed_on"])
            marks.append(
                AgreedConflict(
                    cells["grants"].strip().removeprefix(_PREFIX),
                    cells["kind"],
                    cells["title"],
                    cells["deal_id"],
                    cells["other_deal_id"],
                    cells["agreed_by"].strip(),
                    day,
                    cells["reason"].strip(),
                    withdrawn=bool(cells["withdrawn"].strip()),
                )
            )
    return marks


def append_agreed(folder: Path, mark: AgreedConflict) -> None:
    """Raises BadCell where the name or the reason is missing."""
    if not mark.agreed_by.strip():
        raise BadCell("agreed_by", "is missing")
    if not mark.reason.strip() and not mark.withdrawn:
        raise BadCell("reason", "is missing")
    cells = {
        "kind": mark.kind,
        "title": mark.title,
        "deal_id": mark.deal_id,
        "other_deal_id": mark.other_deal_id,
        "agreed_by": mark.agreed_by,
        "agreed_on": str(mark.agreed_on or ""),
        "reason": mark.reason,
        "withdrawn": YES if mark.withdrawn else "",
        "grants": _PREFIX + mark.fingerprint,
    }
    with saving_in(folder):
        append_rows(folder, AGREED, [cells])
