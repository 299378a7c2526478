"""`rights conflicts`: what has been sold twice, against a holdback, or beyond our own rights."""

import typer

from rights_assets.cli.avails import cells_for
from rights_assets.cli.options import AsOfOption, BookArgument, FormatOption, RowsFormat, StoreOption, open_position

COLUMNS = (
    *("kind", "title", "deal_id", "other_deal_id", "territory", "media", "from", "to", "certain", "why"),
    *("season", "language", "agreed_by", "agreed_on", "agreed_reason"),
)


def conflicts(
    book: BookArgument = None,
    as_of: AsOfOption = None,
    store: StoreOption = None,
    kind: FormatOption = RowsFormat.TABLE,
) -> None:
    """List double sales, clashing options, broken holdbacks, and sales beyond our own rights."""
    from rights_assets.cli.printing import print_rows
    from rights_assets.reports.caveats import preamble
    from rights_assets.store.availability_tables import CONFLICTS

    opened, day = open_position(book, store, as_of)
    found = sorted(opened.read(CONFLICTS, day), key=lambda each: (bool(each.agreed_by), each.certain != "YES"))
    if kind is not RowsFormat.TABLE:
        typer.echo("\n".join(preamble(opened, day)), err=True)
        print_rows(COLUMNS, map(cells_for(COLUMNS), found), kind)
        return
    from rights_assets.cli.availability_lists import show_conflicts

    show_conflicts(opened, day, found)
