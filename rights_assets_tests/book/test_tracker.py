from datetime import date
from decimal import Decimal

import pytest

from rights_assets import limits
from rights_assets.book.load import load_book
from rights_assets.book.records import Aside
from rights_assets.errors import Unusable
from rights_assets.rules.records import Licence
from rights_assets_tests.book.books import Q2, TRACKER, faults, load, write


def ids(book):
    return [licence.licence_id for licence in book.licences]


def test_every_column_reaches_its_field():
    row = {"licence_id": "L1", "title": "T", "licensee": "Who", "territory": "NA", "media": "SVOD", "value": "10.50"}
    row |= {"currency": "usd", "owner": "Desk", "abstracted_on": "2020-01-01", "delivery_date": "2020-01-02"}
    row |= {"commencement_date": "2020-01-03", "mg_deadline": "2020-01-04", "expiration_date": "2020-01-05"}
    row |= {"sell_off_until": "2020-01-06", "feed_coverage": "Complete", "clause": "Words", "contract_file": "a.pdf"}
    row |= {"notes": "Private", "contact": "a@example.com"}
    book = load({"tracker.csv": ",".join(row) + "\n" + ",".join(row.values())})
    dates = {column: date.fromisoformat(cell) for column, cell in row.items() if cell.startswith("2020")}
    words = {column: row[column] for column in ("title", "licensee", "territory", "media", "owner", "clause")}
    rest = {"value": Decimal("10.50"), "currency": "USD", "feed_complete": True, "contract_file": "a.pdf"}
    assert book.licences == [Licence("L1", **words, **dates, **rest, file="tracker.csv", row=2)]
    assert book.asides == [Aside("L1", "Private", "a@example.com")]
    assert book.problems == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("mark", [";", "\t"])
def test_a_desks_own_export(encoding, mark):
    text = (
        "Rights tracker, all regions, as kept by the desk\r\n\r\n"
        " Deal # ;TITLE;Territory;Licence Fee;License End;MG Due\r\n"
        "007;Côte, Ouest ; NO;1.234,50 €;30.06.2027;03.04.2026\r\n;;;;;\r\n"
        "Subtotal EMEA;;;1.234,50 €;;\r\n"
        "Deal #;Title;Territory;Licence Fee;License End;MG Due\r\n"
        "1001.0;Total Recall;NA;25.000;Oct 1st, 2027;TBD\r\n;Grand total;;26.234,50;;\r\n"
    )
    book = load({"Tracker.CSV": text.replace(";", mark).encode(encoding)})
    assert [(x.licence_id, x.title, x.territory, x.value, x.mg_deadline, x.row) for x in book.licences] == [
        ("007", "Côte, Ouest", "NO", Decimal("1234.50"), date(2026, 4, 3), 4),
        ("1001", "Total Recall", "NA", 25000, None, 8),
    ]
    assert (book.licences[0].currency, book.licences[1].expiration_date) == ("EUR", date(2027, 10, 1))
    assert book.problems == []


@pytest.mark.parametrize(
    ("other", "setting", "day"),
    [
        ("30/06/2027", "", date(2027, 4, 3)),
        ("06/30/2027", "", date(2027, 3, 4)),
        ("2027-06-30", 'date_order = "mdy"', date(2027, 3, 4)),
        ("2027-06-30", "", None),
        ("30.06.2027", "", None),
        ("30/06/2027\nL3,,06/30/2027", "", None),
    ],
)
def test_date_order(other, setting, day):
    book = load({"tracker.csv": f"id,Expiry,Start\nL1,03/04/2027,\nL2,,{other}\n", "book.toml": setting})
    assert book.licences[0].expiration_date == day
    assert faults(book) == ([] if day else [(2, "Expiry", "L1", True)])


def test_a_setting_that_the_file_contradicts_is_pointed_out():
    book = load({"tracker.csv": "id,Expiry\nL1,30/06/2027\n", "book.toml": 'date_order = "mdy"'})
    assert book.licences[0].expiration_date == date(2027, 6, 30)
    assert "date_order" in book.problems[0].cause


def test_faulty_cells_leave_the_rest_of_the_row():
    book = load({"tracker.csv": "id,title,value,Expiry,Colour\nL1,A,lots,2027-06-30,red\nL2,B,5,Q3 2027,\n,C,5,,\n"})
    assert [(x.title, x.value, x.expiration_date) for x in book.licences] == [
        ("A", None, date(2027, 6, 30)),
        ("B", 5, None),
    ]
    expected = [(1, "Colour", "", False), (2, "value", "L1", False), (3, "Expiry", "L2", True), (4, "id", "", True)]
    assert faults(book) == expected
    assert str(book.problems[2]).startswith("tracker.csv:3: Expiry 'Q3 2027' is not a date")


def test_a_duplicate_is_one_licence_and_a_problem_for_each_row():
    book = load({"tracker.csv": TRACKER + " L1 ,Harbour,2029-01-01\n"})
    assert ids(book) == ["L1", "L2"]
    assert faults(book) == [(2, "licence_id", "L1", True), (4, "licence_id", "L1", True)]


@pytest.mark.parametrize("row", ["L2,Me, Myself,,Words,", "L2,,Words,", "L2,a@example.com"])
def test_shifted_cells_block_and_leak_nothing(row):
    book = load({"tracker.csv": f"id,title,expiry,clause,contact\nL1,A,,Words,\n{row}\nL3,C,,Words,\n"})
    assert faults(book) == [(3, "", "L2", True)]
    assert ids(book) == ["L1", "L2", "L3"]
    assert "example.com" not in repr(book.licences) and not book.licences[1].clause


@pytest.mark.parametrize("rows", ["L1,A\nL2,B,2028-01-31\n", "L1,A,,\nL2,B,2028-01-31,\n"])
def test_rows_that_all_drop_or_all_add_trailing_blanks_are_not_shifted(rows):
    book = load({"tracker.csv": "id,title,expiry\n" + rows})
    assert (book.licences[1].expiration_date, book.problems) == (date(2028, 1, 31), [])


@pytest.mark.parametrize("third", ["Plain", '"Quoted, properly"', 'The 12"'])
def test_an_unclosed_quote_swallows_nothing(third):
    rows = f'L1,"Harbour,2027-06-30\nL2,Meadow,2028-01-31\nL3,{third},2029-01-31\n'
    book = load({"tracker.csv": "licence_id,title,expiration_date\n" + rows})
    assert ids(book) == ["L1", "L2", "L3"]
    assert faults(book) == [(2, "", "L1", True)]


def test_quotes_and_line_breaks_inside_a_clause_are_kept_and_rows_count_as_in_excel():
    book = load({"tracker.tsv": 'id\tclause\nL1\t"One,\n""two"""\nL2\t"Term" means five years\n'})
    assert [(x.clause, x.row) for x in book.licences] == [('One,\n"two"', 2), ('"Term" means five years', 3)]


def test_what_is_not_read_is_listed():
    text = "L0,Sorted up,2026-01-01\n" + TRACKER + "EMEA,,\n"
    book = load({"tracker.csv": text, "activity 2025.csv": "", "instruments.csv": ""})
    assert ids(book) == ["L1", "L2"]
    places = [(problem.file, problem.row) for problem in book.problems]
    assert places == [("activity 2025.csv", 0), ("tracker.csv", 1), ("tracker.csv", 5), ("instruments.csv", 0)]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"activity.csv": "licence_id,date"}, "no tracker.csv"),
        ({"tracker.csv": ""}, "tracker.csv is empty"),
        ({"tracker.csv": "Code,title\n1,A"}, r'\[columns\].*= "licence_id".*Code'),
        ({"tracker.csv": "id,Date\n1,2027-01-01"}, r'"Date" could be .*expiration_date.*\[columns\]'),
        ({"tracker.csv": "id,Expiry,End Date\n1,,"}, 'both "Expiry" and "End Date"'),
        ({"tracker.csv": "id,expiration_date,End Date\n1,,"}, 'both "expiration_date" and "End Date"'),
        ({"tracker.csv": "id,start,end\n1,,\nid,end,start\n2,,"}, "tracker.csv:3: a second header"),
        ({"tracker.csv": TRACKER, "tracker.xlsx": ""}, "both tracker.xlsx and tracker.csv"),
        ({"tracker.csv": TRACKER, "activity.csv": "licence_id,description\nL1,x"}, "required column date"),
        ({"tracker.xlsx": b"PK\x03\x04 cut short"}, "damaged"),
        ({"tracker.xlsx": b"\xd0\xcf\x11\xe0"}, "password"),
    ],
)
def test_an_unusable_book(files, message):
    with pytest.raises(Unusable, match=message):
        load(files)


def test_columns_settles_the_questions_without_harming_other_tables():
    book = load(
        {
            "tracker.csv": "Code,Expiry,End Date,Date\nL1,2027-01-01,2028-01-01,x\n",
            "activity.csv": "Code,Date\nL1,2026-05-01\n",
            "book.toml": '[columns]\ncode = "licence_id"\n"End Date" = "expiration_date"\n'
            'Expiry = "ignore"\nDate = "ignore"',
        }
    )
    assert (book.licences[0].expiration_date, book.activity[0].date) == (date(2028, 1, 1), date(2026, 5, 1))
    assert book.problems == []


@pytest.mark.parametrize("limit", ["TABLE_BYTES", "TABLE_ROWS"])
def test_limits(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(Unusable, match=r"tracker.csv .* the limit"):
        load({"tracker.csv": TRACKER})


def test_reading_leaves_the_book_as_it_was():
    folder = write({"tracker.csv": TRACKER})
    assert [(file.file, file.size) for file in load_book(folder, Q2).files] == [("tracker.csv", len(TRACKER))]
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"tracker.csv": TRACKER}


def test_the_desk_book(shared):
    book = load_book(shared / "cases/desk-book", Q2)
    assert (len(book.licences), len(book.instruments), len(book.activity)) == (37, 23, 21)
    assert [problem.file for problem in book.problems] == ["expected.csv"]
