"""An answer says which of the tracker's tabs and columns it leaves out."""

from pathlib import Path

import pytest
from openpyxl import Workbook

from rights_assets_tests.desk import rights


@pytest.mark.parametrize("command", ["due", "avails", "conflicts"])
def test_they_are_named_beside_a_table_and_apart_from_a_csv(command):
    tracker = Workbook()
    tracker.active.title = "Sales"
    tracker.active.append(["Deal No", "Title", "End Date", "Zyx"])
    tracker.active.append(["A", "Wren", "2030-01-31", "blue"])
    tracker.create_sheet("Old sales").append(["Deal No", "Title", "End Date"])
    tracker.save("tracker.xlsx")
    Path("book.toml").write_text('sheets = ["Sales"]')
    table, csv = rights(command, "."), rights(command, ".", "--format", "csv")
    for named in ("Old sales", "“Zyx”"):
        assert (named in table.out, named in csv.err, named in csv.out) == (True, True, False)
