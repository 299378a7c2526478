"""Grants and deals: their ids, their everyday words, and dates written as lengths."""

import random
from datetime import date

import pytest

from rights_assets.rules.records import PERPETUITY, DateField, Direction, Length, Status
from rights_assets.rules.scope.vocabulary import Narrowed
from rights_assets.rules.terms import Step, Unit
from rights_assets_tests.book.books import faults, load, table, workbook

HEADER = "id,licensee,title,territory,start,end\n"
ROWS = [
    "D1,Fjord TV,Amber,Norway,2024-01-01,2026-12-31\n",
    "D1,Fjord TV,Amber,Sweden,2024-01-01,2026-12-31\n",
    "D1,Fjord TV,Amber,Sweden,2028-01-01,2029-12-31\n",
    "D2,Reef,Amber,Fiji,2024-01-01,2026-12-31\n",
]
FROM_START, FROM_DELIVERY = DateField.COMMENCEMENT, DateField.DELIVERY


def grant_ids(rows):
    book = load({"tracker.csv": HEADER + "".join(rows)})
    return {(each.territory, each.commencement_date.year): each.licence_id for each in book.licences}


def one(**cells):
    book = load({"tracker.csv": table(["id", *cells], ["L1", *cells.values()])})
    return book.licences[0], book.problems


def ending(origin, amount, unit):
    return Length(DateField.EXPIRATION, origin, (Step(amount, unit),))


def test_grant_ids_survive_sorting_editing_a_date_and_adding_a_row():
    before = grant_ids(ROWS)
    assert before["Fiji", 2024] == "D2" and len(set(before.values())) == 4
    assert before["Sweden", 2028] == before["Sweden", 2024] + "-2"
    edited = [row.replace("2024-01-01,2026", "2024-02-02,2027").replace("Amber", " AMBER") for row in ROWS]
    edited += ["D1,,Amber,Sweden,2031-01-01,\n", "D1,Fjord TV,Amber,Denmark,2020-01-01,\n"]
    random.Random(1).shuffle(edited)
    assert before.items() <= grant_ids(edited).items()


def test_a_rows_fault_blocks_its_grant_and_an_instruments_blocks_what_it_names():
    tracker = HEADER + ROWS[0] + ROWS[1].replace("2026-12-31", "soon")
    book = load({"tracker.csv": tracker, "instruments.csv": "licence,kind,dated\nd1,Renewal,\n"})
    assert faults(book) == [(3, "end", book.licences[1].licence_id, True), (2, "dated", "D1", True)]


def test_equal_rows_of_a_deal_are_duplicates():
    book = load({"tracker.csv": HEADER + ROWS[0] + ROWS[1] + ROWS[1].replace("2026", "2027")})
    assert faults(book) == [(row, "licence_id", book.licences[1].licence_id, True) for row in (3, 4)]


@pytest.mark.parametrize(("other", "faulty"), [("Reef", 2), ("FJORD T.V.", 0), ("", 0)])
def test_a_deal_has_one_counterparty(other, faulty):
    book = load({"tracker.csv": HEADER + ROWS[0] + ROWS[1].replace("Fjord TV", other)})
    assert sum(problem.blocks for problem in book.problems) == faulty
    assert book.licences[1].licensee == (other or "Fjord TV")


@pytest.mark.parametrize(
    ("column", "meaning", "cells"),
    [
        ("direction", Direction.IN, ["In", "ACQ", "Acquisition", "Licensed-in", "buy"]),
        ("direction", Direction.OUT, ["", "Out", "Sale", "Licence Out", "Out (sale)", "Ｏｕｔ"]),
        ("status", Status.EXECUTED, ["", "Signed", "Expired", "Fully executed", "Signed on May 3rd, 2024"]),
        ("status", Status.OFFER, ["Draft", "In negotiation", "Out for signature", "Not signed"]),
        ("status", Status.TERMINATED, ["TERMINATED", "Terminated (eff. 30/06/2026)"]),
        ("status", Status.DEAD, ["Cancelled", "Void", "Fell through"]),
        ("exclusive", True, ["Y", "Excl.", "Exclusive", "✓"]),
        ("exclusive", False, ["N", "Non-excl", "NON EXCLUSIVE", "NE"]),
        ("exclusive", None, ["", "TBC", "-"]),
        ("runs", 4, ["4", "4 runs", "4 TX", "4 per episode", "4.0"]),
        ("season", "2", ["2", "2.0"]),
        ("runs", None, ["", "Unlimited", "n/a"]),
    ],
)
def test_everyday_words(column, meaning, cells):
    for cell in cells:
        grant, problems = one(**{column: cell})
        assert (getattr(grant, column), problems) == (meaning, []), cell


@pytest.mark.parametrize(
    ("column", "cell", "blocks"),
    [
        ("direction", "Both", True),
        ("direction", "In / Out", True),
        ("direction", "Licence", True),
        ("status", "Pending", True),
        ("status", "Signed?", True),
        ("status", "Signed 2024 then cancelled", True),
        ("exclusive", "Co-exclusive", False),
        ("exclusive", "Excl for 12 months", False),
        ("runs", "12 exhibition days", False),
        ("runs", "3 + 1 repeat", False),
    ],
)
def test_other_words_are_not_guessed_at(column, cell, blocks):
    grant, [problem] = one(**{column: cell})
    assert (problem.blocks, grant.exclusive, grant.runs) == (blocks, None, None)


@pytest.mark.parametrize(
    ("cell", "length"),
    [
        ("10 yrs", ending(FROM_START, 10, Unit.YEAR)),
        ("36 mths from Licence Start", ending(FROM_START, 36, Unit.MONTH)),
        ("Twenty-five (25) years from the Delivery Date.", ending(FROM_DELIVERY, 25, Unit.YEAR)),
        ("Delivery + 7y", ending(FROM_DELIVERY, 7, Unit.YEAR)),
        ("2.5 years", ending(FROM_START, 30, Unit.MONTH)),
        ("3 years and 6 months", ending(FROM_START, 42, Unit.MONTH)),
    ],
)
def test_a_length_in_either_cell(cell, length):
    for column in ("term", "end"):
        grant, problems = one(**{column: cell})
        assert (grant.lengths, grant.expiration_date, problems) == ((length,), None, [])


@pytest.mark.parametrize("cell", ["5", "3-5 years", "5 + 2 years", "0 months", "1.3 years", "Delivery", "999 years"])
def test_an_unclear_term_blocks_only_where_no_end_is_typed(cell):
    assert [problem.blocks for problem in one(term=cell)[1]] == [True]
    assert [problem.blocks for problem in one(term=cell, end="2030-01-01")[1]] == [False]


def test_other_lengths():
    assert one(start="On delivery")[0].lengths == (Length(FROM_START, FROM_DELIVERY),)
    assert one(**{"Term (yrs)": "7"})[0].lengths == (ending(FROM_START, 7, Unit.YEAR),)
    assert one(term="In perpetuity")[0].expiration_date == PERPETUITY
    assert one(term="4 yrs or last run, whichever is earlier", end="2030-01-01")[0].ends_with_last_run
    assert one(**{"Sell-off": "180 days (non-exclusive)"})[0].sell_off_length == Step(180, Unit.DAY)
    assert one(**{"Sell-off": "No"})[1] == []
    grant, _ = one(**{"Licence Period": "1 Mar 2024 – 28 Feb 2027"})
    assert (grant.commencement_date, grant.expiration_date) == (date(2024, 3, 1), date(2027, 2, 28))
    grant, [problem] = one(start="On first broadcast", end="2030-01-01")
    assert (grant.commencement_date, grant.lengths, problem.blocks) == (None, (), False)


@pytest.mark.parametrize(("end", "warned"), [("2026-03-14", 0), ("2026-03-15", 0), ("2026-03-16", 1), ("6 years", 1)])
def test_an_end_that_differs_from_the_term_is_a_warning(end, warned):
    _, problems = one(delivery="2021-03-15", start="On delivery", term="5 years", end=end)
    assert [(problem.blocks, "2026-03-14" in problem.cause) for problem in problems] == [(False, True)] * warned


def test_a_deal_whose_id_is_only_on_its_first_row():
    text = table(
        ["Ref", "Client", "Type", "Title", "Territory", "Expiry", "Option", "Fee"],
        ["A-1", "Tern", "Acquisition", "Amber", "World", "2030-01-01", "Words", "900"],
        ["", "", "", "Birch", "", "", "", ""],
        ["A-2", "Reef", "Sale", "Amber", "Fiji", "2027-01-01", "", "5"],
        ["", "Reef", "", "", "Samoa", "", "", ""],
        ["", "Other", "Sale", "Birch", "Peru", "2027-01-01", "", ""],
    )
    book = load({"tracker.csv": text})
    assert [
        (x.deal_id, x.direction, x.title, x.territory, x.expiration_date.year, x.clause) for x in book.licences
    ] == [
        ("A-1", "IN", "Amber", "World", 2030, "Words"),
        ("A-1", "IN", "Birch", "", 2030, "Words"),
        ("A-2", "OUT", "Amber", "Fiji", 2027, ""),
        ("A-2", "OUT", "Amber", "Samoa", 2027, ""),
    ]
    assert [grant.value for grant in book.licences] == [900, None, 5, None]
    told, lost = book.problems
    assert "(3, 5)" in told.cause and (lost.row, lost.lost_row) == (6, Narrowed("Birch", territory="Peru"))


def test_a_holdback_typed_once_binds_the_whole_deal():
    book = load({"tracker.csv": "id,client,title,EST holdback\nA-1,Reef,Amber,6 months\n,,Birch,\n"})
    assert [grant.holdback for grant in book.licences] == ["EST holdback: 6 months"] * 2


def test_where_ids_are_repeated_a_row_without_one_is_not_part_of_the_deal_above():
    book = load({"tracker.csv": HEADER + ROWS[0] + ROWS[1] + ROWS[2].removeprefix("D1")})
    assert faults(book) == [(4, "id", "", True)]


def test_ditto_marks():
    book = load({"tracker.csv": table(["id", "title", "clause"], ["L1", "A", "Words"], ['"', "B", "As above"])})
    assert [(grant.deal_id, grant.clause) for grant in book.licences] == [("L1", "Words")] * 2


@pytest.mark.parametrize(
    ("header", "cell", "field", "value"),
    [
        ("Buyer / Seller", "Reef", "licensee", "Reef"),
        ("Contract Start Date", "2024-01-01", "commencement_date", date(2024, 1, 1)),
        ("To", "2024-01-01", "expiration_date", date(2024, 1, 1)),
        ("Exclusive? Y/N", "N", "exclusive", False),
        ("Deal Type", "Acquisition", "direction", Direction.IN),
        ("Licence Type", "Non-exclusive", "exclusive", False),
        ("Platform", "SVOD", "media", "SVOD"),
        ("Platform", "Streamco", "licensee", "Streamco"),
        ("Series", "1-3", "season", "1-3"),
        ("Series", "Amber", "title", "Amber"),
        ("MG", "45000", "value", 45000),
        ("MG", "2024-01-01", "mg_deadline", date(2024, 1, 1)),
        ("Options / ROFN", "Words", "clause", "Words"),
        ("Territory(ies)", "Peru", "territory", "Peru"),
    ],
)
def test_everyday_headers(header, cell, field, value):
    grant, problems = one(**{header: cell})
    assert (getattr(grant, field), problems) == (value, [])


def test_an_unknown_header_over_sales_and_acquisitions_is_the_direction():
    book = load({"tracker.csv": "id,Desk,Tape\nL1,Sales,In\nL2,Acquisitions,Lost\n"})
    assert ([grant.direction for grant in book.licences], book.problems[0].column) == (["OUT", "IN"], "Tape")


def test_a_licence_is_a_sale_by_contrast_with_acquisitions():
    book = load({"tracker.csv": "id,Deal type\nL1,Licence\nL2,Acquisition\n"})
    assert ([grant.direction for grant in book.licences], book.problems) == (["OUT", "IN"], [])


def test_the_settings_give_a_desks_own_words_a_meaning():
    words = '[words]\npending = "offer"\nSole = "yes"\nChaser = "MEMO"'
    files = {
        "tracker.csv": "id,status,excl\nL1,Pending,Sole\n",
        "instruments.csv": "deal,kind,date\nL1,Chaser,2026-01-01",
    }
    book = load(files | {"book.toml": words})
    assert (book.licences[0].status, book.licences[0].exclusive, book.instruments[0].kind) == ("OFFER", True, "MEMO")


def test_spare_headers_do_not_stop_the_book():
    header = ["ID", "Deal No", "Date", "Effective Date", "Start", "End", "Company", "Partner", "Comments", "Remarks"]
    book = load({"tracker.csv": table(header, ["1", "K-1", "x", "x", "2024-01-01", "2030-01-01", *"xxxx"])})
    assert (book.licences[0].licence_id, book.licences[0].commencement_date) == ("K-1", date(2024, 1, 1))
    assert [problem.column for problem in book.problems] == ["ID", "Date", "Effective Date", *header[6:]]


def test_a_loose_header_gives_way_and_is_listed():
    grant, [problem] = one(Region="EMEA", Territory="Peru")
    assert (grant.territory, problem.column) == ("Peru", "Region")


def test_a_blank_clause_does_not_hide_a_renewal_in_another_column():
    assert one(clause="", **{"Option deadline": "2027-01-31"})[0].clause == "Option deadline: 2027-01-31"
    assert one(Option="2 years", **{"Notice period": "90 days"})[0].clause == "Option: 2 years; Notice period: 90 days"
    assert one(Renewal="90 days' notice", **{"Notice period": "90", "Renewal fee": "5"})[0].clause == "90 days' notice"
    assert one(Option="2 years", **{"Auto-renew": "N"})[0].clause == "Option: 2 years"
    assert one(term="3 years + 2 year option", end="2030-01-01")[0].clause == "term: 3 years + 2 year option"


def test_a_holdbacks_end_may_have_its_own_column():
    assert one(Holdback="SVOD", **{"Holdback End": "2030-01-01"})[0].holdback == "SVOD until 2030-01-01"
    assert one(**{"AVOD holdback": "6 months", "EST holdback": "-"})[0].holdback == "AVOD holdback: 6 months"


def test_tabs_of_sales_and_of_acquisitions():
    header = ["Deal", "Licensor", "Licensee", "End"]
    tabs = {"Sales": [header, ["S1", "Us", "Reef", "TBC"]], "Acquisitions": [header, ["A1", "Tern", "Us", "TBC"]]}
    book = load({"tracker.xlsx": workbook(tabs)})
    assert [(grant.direction, grant.licensee) for grant in book.licences] == [("OUT", "Reef"), ("IN", "Tern")]


def test_an_avails_sheet_in_the_ema_layout():
    rows = [["Avail", "AvailAsset", "AvailTrans", "AvailTrans", "AvailTrans", "Avail"]]
    rows += [["Licensee", "TitleInternalAlias", "LicenseType", "End", "ContractID", "ALID"], ["//Opt"] * 6]
    rows += [["Reef", "Amber", "SVOD", "Open", "K7", "md:1"], ["Reef", "Birch", "EST", "2029-01-01", "", "md:2"]]
    book = load({"tracker.xlsx": workbook({"Movies": rows})})
    found = [(grant.licence_id, grant.title, grant.media, grant.expiration_date.year) for grant in book.licences]
    assert (found, book.problems) == ([("K7", "Amber", "SVOD", 9999), ("md:2", "Birch", "EST", 2029)], [])
