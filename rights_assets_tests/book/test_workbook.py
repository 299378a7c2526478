from datetime import date, datetime
from decimal import Decimal

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from rights_assets import limits
from rights_assets.errors import Unusable
from rights_assets_tests.book.books import faults, load, workbook

HEADER = ["Deal #", "Title", "Value", "Expiry"]


def test_a_tab_for_each_region_with_merged_cells():
    def merge(book):
        for cells in ("A1:D1", "B4:B5", "A7:D7"):
            book["EMEA"].merge_cells(cells)

    emea = [
        ["Rights tracker"],
        [],
        HEADER,
        [1001, "Harbour", 12.345, datetime(2027, 6, 30, 18)],
        ["007", None, 5, 46568],
    ]
    emea += [[1003, None, "1.000,50", "30-Jun-27"], ["Nordics"], ["Total", None, "=SUM(C4:C6)"]]
    book = load({"tracker.xlsx": workbook({"EMEA": emea, "US": [HEADER[::-1], [date(2027, 6, 30), 1, "B", 9]]}, merge)})
    assert [(x.licence_id, x.title, x.value, x.sheet, x.row) for x in book.licences] == [
        ("1001", "Harbour", Decimal("12.345"), "EMEA", 4),
        ("007", "Harbour", 5, "EMEA", 5),
        ("1003", "", Decimal("1000.50"), "EMEA", 6),
        ("9", "B", 1, "US", 2),
    ]
    assert {licence.expiration_date for licence in book.licences} == {date(2027, 6, 30)}
    assert faults(book) == [(7, "Deal #", "", False)]


def test_the_1904_epoch():
    rows = [HEADER, ["L1", "", 1, date(2027, 6, 30)], ["L2", "", 1, 45106]]
    book = load({"tracker.xlsx": workbook({"A": rows}, lambda book: setattr(book, "epoch", CALENDAR_MAC_1904))})
    assert [licence.expiration_date for licence in book.licences] == [date(2027, 6, 30)] * 2


@pytest.mark.parametrize(("cell", "cause"), [("=EDATE(A1,12)", "no saved value"), ("#REF!", "#REF!"), (2027, "2027")])
def test_a_cell_with_no_date_in_it_does_not_pass_for_blank(cell, cause):
    book = load({"tracker.xlsx": workbook({"A": [HEADER, ["L1", "T", 1, cell]]})})
    assert faults(book) == [(2, "Expiry", "L1", True)]
    assert cause in book.problems[0].cause


def test_each_tab_may_have_its_own_date_order():
    tabs = {name: [["id", "start", "end"], [name, proof, "03/04/2027"]] for name, proof in
            {"UK1": "30/06/2020", "US1": "06/30/2020"}.items()}  # fmt: skip
    book = load({"tracker.xlsx": workbook(tabs)})
    assert [licence.expiration_date for licence in book.licences] == [date(2027, 4, 3), date(2027, 3, 4)]


def test_a_tab_that_is_not_read_is_listed():
    tabs = {
        "Live": [HEADER, ["L1"]],
        "Old": [HEADER, ["L1"]],
        "Key": [["Red means late"]],
        "APAC": [["Code", *HEADER[1:]], ["L2", "T"]],
        "Activity": [["licence_id", "date"], ["L1", "2026-01-01"]],
        "Empty": [],
    }
    book = load({"tracker.xlsx": workbook(tabs, lambda book: setattr(book["Old"], "sheet_state", "hidden"))})
    assert len(book.licences) == 1
    listed = [(problem.sheet, problem.blocks) for problem in book.problems]
    assert listed == [("Old", False), ("Key", False), ("APAC", True), ("Activity", False)]


def test_a_stray_far_cell_is_refused_before_memory_is_set_aside():
    data = workbook({"A": [HEADER]}, lambda book: book["A"].cell(1_000_000, 16_000, "x"))
    with pytest.raises(Unusable, match=r"tracker.xlsx\[A\] spans more than the limit"):
        load({"tracker.xlsx": data})


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_XLSX_BYTES", 100)
    with pytest.raises(Unusable, match="unpacks to more than the limit"):
        load({"tracker.xlsx": workbook({"A": [HEADER]})})
