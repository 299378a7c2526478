from datetime import date
from pathlib import Path

from rights_assets.book.settings import load_settings
from rights_assets.rules.records import Entry
from rights_assets.usage.mappings import mappings_in
from rights_assets.usage.reconcile import missing_periods, received_from, reconcile
from rights_assets_tests.usage.desk import QUARTER, SOURCE, grant, matcher, read, table

RUNNING = grant(end="2030-01-01")


def compared(rows, log=(), grants=(RUNNING,), settings=SOURCE):
    lines = read({"north.csv": table(*rows)}, settings).lines
    sources, judge = mappings_in(load_settings(Path())).statements, matcher(grants)
    received = received_from(sources, lines)
    entries = [Entry(key, date.fromisoformat(day)) for key, day in log]
    table_rows = reconcile(map(judge.match, lines), entries, received.values(), judge, QUARTER.snapshot)
    missing = missing_periods("north", sources["north"], received["north"], judge.catalogue, QUARTER)
    return (
        [(f"{r.period_start} {r.period_end}", r.agreement, r.reported_quantity, r.logged_entries) for r in table_rows],
        [f"{each.period_start} {each.period_end}" for each in missing],
    )


def test_the_two_records_stand_side_by_side():
    rows = "Night Ferry,2026-07-03,5", "Night Ferry,2026-07-09,2", "Night Ferry,2026-08,4", "Night Ferry,2026-09,0"
    log = [("L1", day) for day in ("2026-01-05", "2026-07-31", "2026-09-01", "2026-10-01")] + [("L2", "2026-07-01")]
    assert compared(rows, log, [RUNNING, grant("L2", licensee="Southwind")])[0] == [
        ("2026-07-01 2026-07-31", "REPORTED_AND_LOGGED", 7, 1),
        ("2026-08-01 2026-08-31", "REPORTED_ONLY", 4, 0),
        ("2026-09-01 2026-09-30", "LOGGED_NOT_REPORTED", None, 1),
    ]


def test_a_logged_use_counts_once_where_periods_overlap():
    found, _ = compared(["Night Ferry,2026-Q3,5", "Night Ferry,2026-08,4"], [("L1", "2026-08-02")])
    assert found == [("2026-07-01 2026-09-30", "REPORTED_AND_LOGGED", 9, 1)]


def test_a_zero_row_is_a_statement_and_a_late_return_is_not():
    rows = "Night Ferry,2026-06,5", "Night Ferry,2026-07,-1", "Night Ferry,2026-08,0"
    assert compared(rows)[1] == ["2026-07-01 2026-07-31", "2026-09-01 2026-09-30"]


def test_no_statement_is_due_once_every_grant_has_ended():
    assert compared(["Night Ferry,2026-05,5"], grants=[grant()])[1] == ["2026-06-01 2026-06-30"]


def test_a_quarterly_source_misses_quarters():
    assert compared(["Night Ferry,2026-Q1,5", "Night Ferry,2026-Q3,5"])[1] == ["2026-04-01 2026-06-30"]


def test_a_source_that_has_sent_nothing_misses_this_quarter():
    quarterly = SOURCE.replace("medium =", 'every = "quarter"\nmedium =')
    assert compared([], settings=quarterly)[1] == ["2026-07-01 2026-09-30"]


def test_use_logged_under_a_deal_counts_for_the_grant_that_was_running():
    deal = grant("L0", end="2025-12-31", deal_id="D"), grant("L1", "2026-01-01", "2030-01-01", deal_id="D")
    found, _ = compared(["Night Ferry,2026-07,5"], [("D", "2026-07-09")], deal)
    assert found == [("2026-07-01 2026-07-31", "REPORTED_AND_LOGGED", 5, 1)]
