from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from msgspec.structs import replace

from rights_assets.book.agreed import AgreedConflict, append_agreed, read_agreed
from rights_assets.book.recorded import Correction, correct, keep_letter, record, recorded_entries
from rights_assets.book.saved_tables import BadCell
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind
from rights_assets_tests.book.books import TRACKER, faults, load, write

DAY = date(2026, 6, 3)
NOTICE = Instrument("L1", Kind.RENEWAL_NOTICE, date(2026, 6, 1), DAY, text="=By courier", recorded_by="Counsel")
AMENDMENT = replace(NOTICE, kind=Kind.AMENDMENT, field=DateField.EXPIRATION, new_date=PERPETUITY, supersedes=("A 1",))
MARK = AgreedConflict("12e4", "DOUBLE_SALE", "Harbour", "L1", "L2", "Counsel", DAY, "Co-exclusive by side letter")


@pytest.fixture
def folder():
    return write({"tracker.csv": TRACKER})


def papers():
    book = load({})
    assert (book.problems, book.rows_refused) == ([], 0)
    return [replace(each, file="", row=0) for each in book.instruments]


def test_papers_come_back_as_instruments_beside_the_desks_own(folder):
    write({"instruments.csv": "licence_id,kind,dated\nL2,MEMO,2026-01-05\n"})
    parts = [replace(NOTICE, title="Harbour", season="2", territory=territory) for territory in ("JP", "TW")]
    assert (record(folder, parts), record(folder, [AMENDMENT])) == ("REC-1", "REC-2")
    assert papers()[1:] == [
        *(replace(p, instrument_id="REC-1") for p in parts),
        replace(AMENDMENT, instrument_id="REC-2"),
    ]


def test_a_withdrawn_paper_has_no_effect_leaves_a_trace_and_can_be_restored(folder):
    entry = record(folder, [AMENDMENT])
    for _ in range(2):
        correct(folder, entry, Correction.WITHDRAWN, "Paralegal", "Wrong deal", DAY)
    paper, trace = papers()
    assert (paper.kind, paper.supersedes, recorded_entries(folder)[0].withdrawn) == (Kind.MEMO, (), True)
    assert (trace.kind, trace.text, trace.recorded_by) == (Kind.MEMO, "REC-1 was withdrawn. Wrong deal", "Paralegal")
    correct(folder, entry, Correction.RESTORED, "Counsel", "", DAY)
    assert papers()[0] == replace(AMENDMENT, instrument_id=entry)
    with pytest.raises(BadCell, match="is not in recorded"):
        correct(folder, "REC-9", Correction.WITHDRAWN, "Counsel", "", DAY)


def test_a_faulty_row_holds_up_its_licence_until_it_is_withdrawn(folder):
    entry, path = record(folder, [NOTICE]), folder / "recorded.csv"
    path.write_text(path.read_text(encoding="utf-8").replace("1 Jun 2026", "01/06/2026"), encoding="utf-8")
    assert faults(load({})) == [(2, "dated", "L1", True)]
    correct(folder, entry, Correction.WITHDRAWN, "Counsel", "", DAY)
    assert faults(load({})) == [(2, "dated", "L1", False)]


def test_writers_at_once_get_different_ids(folder):
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: record(folder, [NOTICE]), range(8)))) == 8


@pytest.mark.parametrize(
    "name", ["notice.PDF", "C:\\Mail\\notice.pdf", "../../notice.pdf", 'no"ti:ce?.pdf', ".pdf", ""]
)
def test_a_letter_is_kept_inside_the_book_and_overwrites_no_other(folder, name):
    first, second = keep_letter(folder, name, b"one"), keep_letter(folder, name, b"two")
    assert [(folder / each).read_bytes() for each in (first, second)] == [b"one", b"two"]
    assert (folder / first).resolve().parent == (folder / "letters").resolve()


def test_a_conflict_is_agreed_until_the_mark_is_taken_back(folder):
    append_agreed(folder, MARK)
    assert read_agreed(folder) == {"12e4": MARK}
    append_agreed(folder, replace(MARK, withdrawn=True, reason=""))
    assert read_agreed(folder) == {}


@pytest.mark.parametrize("missing", ["agreed_by", "reason"])
def test_agreeing_takes_a_name_and_a_reason(folder, missing):
    with pytest.raises(BadCell, match=f"{missing} is missing"):
        append_agreed(folder, replace(MARK, **{missing: " "}))
