"""Statements through the commands, as a desk would use them."""

from pathlib import Path

import pytest

from rights_assets.rules.quarter import Quarter
from rights_assets.store import tables, usage_tables
from rights_assets.store.store import Store
from rights_assets_tests.desk import rights
from rights_assets_tests.usage.desk import SOURCE, read, table

CLAUSE = "This Agreement shall not renew."
TRACKER = f"""licence_id,title,licensee,territory,media,commencement_date,expiration_date,feed_coverage,clause
L1,Night Ferry,Northlight,UK,SVOD,2024-01-01,2026-03-31,COMPLETE,{CLAUSE}
L2,Day Boat,Northlight,UK,SVOD,2024-01-01,2026-03-31,,{CLAUSE}
"""


@pytest.fixture(autouse=True)
def book(own_folder):
    Path("tracker.csv").write_text(TRACKER)
    rows = "Night Ferry,2026-05,5", "Day Boat,2026-05,0", "Night Ferry,soon,1"
    read({"north.csv": table(*rows), "south.csv": "x"}, 'first_quarter = "2026-Q2"\nlast_quarter = "2026-Q3"' + SOURCE)


def test_a_report_opens_a_case_once_and_silence_proves_nothing(tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    run = rights("run", ".", "--store", folder)
    assert run.code == 0, run.err
    assert "statements/north.csv:4: When 'soon' is not a date" in run.err
    assert "statements/south.csv: no mapping claims it" in run.err

    store, second, third = Store(folder), Quarter(2026, 2), Quarter(2026, 3)
    answers = [
        (row.breach_case, row.evidence_source, row.exploitation_breach, row.alerts)
        for quarter in (second, third)
        for row in store.read(tables.WATCHLIST, quarter)
    ]
    silent = (None, None, "CANNOT_CONFIRM", "")
    assert answers == [("OPEN", "REPORTED", "NO", "BREACH_FOUND"), silent, ("OPEN", "REPORTED", "NO", ""), silent]
    (entry,) = store.read(tables.CARRIED_STATE, third)[0].facts.entries
    assert (entry.file, entry.row) == ("statements/north.csv", 2)
    assert [each.kind for each in store.read(usage_tables.STATEMENT_MATCHES, third)] == ["PLAY", "ZERO", "UNREADABLE"]

    assert rights("run", ".", "--store", folder).code == 0
    assert Store(folder).stored(third).tables == store.stored(third).tables


def test_check_lists_a_statements_problems_as_warnings():
    check = rights("check", ".")
    assert check.code == 0
    assert "warning statements/north.csv:4: When 'soon' is not a date" in check.out
    assert "2 licences: 0 errors, 2 warnings." in check.out
