"""The tables that are filed against licences: instruments and activity."""

from datetime import date

import pytest

from rights_assets.book.load import unknown_licence_problems
from rights_assets.book.records import ProseInstrument
from rights_assets.rules.records import DateField, Instrument, Kind
from rights_assets_tests.book.books import TRACKER, faults, load

HEADER = "instrument_id,licence_id,kind,dated,recorded_on,field,new_date,supersedes,text\n"
DAY = date(2026, 2, 1)


def instruments(*rows):
    return load({"tracker.csv": TRACKER, "instruments.csv": HEADER + "\n".join(rows)})


def test_typed_and_prose_instruments():
    book = instruments("A,L1,Amendment,2026-02-01,,Expiry,2028-06-30,b; C,Why", "B,L2,,2026-02-01,,,,,Some words")
    where = {"file": "instruments.csv", "row": 2}
    effect = DateField.EXPIRATION, date(2028, 6, 30), ("B", "C")
    assert book.instruments == [Instrument("L1", Kind.AMENDMENT, DAY, DAY, "A", *effect, text="Why", **where)]
    assert book.prose_instruments == [ProseInstrument("L2", "Some words", "B", DAY, DAY, **where | {"row": 3})]
    assert book.problems == []


@pytest.mark.parametrize(
    ("cells", "column"),
    [
        ("SIDE LETTER,2026-02-01,,,", "kind"),
        ("UNREAD,2026-02-01,,,", "kind"),
        (",2026-02-01,,,", "kind"),
        ("Non-renewal notice,,2026-02-01,,", "dated"),
        ("RENEWAL_NOTICE,2026-02-01,soon,,", "recorded_on"),
        ("AMENDMENT,2026-02-01,,,2028-01-01", "field"),
        ("AMENDMENT,2026-02-01,,sell_off_until,2028-01-01", "field"),
        ("CERTIFICATE,2026-02-01,,delivery_date,TBD", "new_date"),
        ("CERTIFICATE,2026-02-01,,delivery_date,Perpetuity", "new_date"),
        ("TERMINATION,2026-02-01,,,", "new_date"),
    ],
)
def test_an_instrument_that_cannot_take_effect_blocks_its_licence(cells, column):
    book = instruments(f"A,L1,{cells},,")
    assert (book.instruments, faults(book)) == ([], [(2, column, "L1", True)])


def test_a_faulty_memo_changes_no_answer():
    assert faults(instruments("A,L1,MEMO,last week,,,,,")) == [(2, "dated", "L1", False)]


def test_activity_with_no_date_blocks_and_an_unknown_licence_is_listed():
    book = load({"tracker.csv": TRACKER, "activity.csv": "licence_id,date\nL1,\nL2,May\nL9,2026-05-01\n"})
    assert faults(book) == [(2, "date", "L1", True), (3, "date", "L2", True)]
    [problem] = unknown_licence_problems([], [], book.activity, {"L1", "L2"})
    assert (str(problem), problem.blocks) == ("activity.csv:4: unknown licence 'L9'", False)


def test_ids_join_across_tables():
    rows = "".join(f"{written},2026-05-01\n" for written in ("7", "1001.0", " lic-1\xa0", "8", "08", "9"))
    book = load({"tracker.csv": "id\n007\n1001\nLIC-1\n8\n08\n09\n009\n", "activity.csv": "id,date\n" + rows})
    assert [entry.licence_id for entry in book.activity] == ["007", "1001", "LIC-1", "8", "08", "9"]
    assert faults(book) == [(7, "id", "009", True), (7, "id", "09", True)]
