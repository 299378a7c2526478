"""`rights conflicts`: what has been sold twice, against a holdback, or beyond our own rights."""

import typer

from rights_assets.cli.options import AsOfOption, BookArgument, FormatOption, RowsFormat, StoreOption, open_position

COLUMNS = ("kind", "title", "deal_id", "other_deal_id", "territory", "media", "from", "to", "certain", "why")
FURTHER_COLUMNS = ("season", "language", "agreed_by", "agreed_on", "agreed_reason")
MOST_IN_A_TABLE = 200


def conflicts(
    book: BookArgument = None,
    as_of: AsOfOption = None,
    store: StoreOption = None,
    kind: FormatOption = RowsFormat.TABLE,
) -> None:
    """List double sales, clashing options, broken holdbacks, and sales beyond our own rights."""
    from operator import attrgetter

    from rights_assets.cli.printing import print_rows
    from rights_assets.rules.wording import counted
    from rights_assets.store.availability_tables import CONFLICTS

    opened, day = open_position(book, store, as_of)
    found = sorted(opened.read(CONFLICTS, day), key=lambda each: (bool(each.agreed_by), each.certain != "YES"))
    columns: tuple[str, ...] = COLUMNS + FURTHER_COLUMNS
    if kind is RowsFormat.TABLE:
        columns = COLUMNS + ("agreed_by",) * any(each.agreed_by for each in found)
    typer.echo(f"{counted(len(found), 'conflict')}, as of {day}.", err=kind is not RowsFormat.TABLE)
    if found or kind is not RowsFormat.TABLE:
        cells = attrgetter(*(f"{name}_day" if name in ("from", "to") else name for name in columns))
        print_rows(columns, map(cells, found), kind, MOST_IN_A_TABLE)
