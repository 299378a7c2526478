from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from rights_assets import limits
from rights_assets.book import sections
from rights_assets.book.extracts import extract_quarters
from rights_assets.book.load import load_book
from rights_assets.rules.quarter import Quarter
from rights_assets_tests.book.books import CLAUSE, EXTRACT, Q2, RULE, faults, load

FILE = "corpus/TTL-0001-R2.txt"
MEMO = "Memo dated 2026-06-28: Files archived."
ENTRY = "  - 2026-04-23  Telecast"


def changed(old, new):
    assert old in EXTRACT
    return load({FILE: EXTRACT.replace(old, new)})


def blocked(book):
    return {problem.licence_id for problem in book.problems if problem.blocks}


@pytest.mark.parametrize("data", [EXTRACT, EXTRACT.replace("\n", "\r\n").encode("utf-16")], ids=["plain", "notepad"])
def test_an_extract(data):
    book = load({FILE: data})
    [licence], [prose], [entry], [aside] = book.licences, book.prose_instruments, book.activity, book.asides
    assert (licence.licence_id, licence.territory, licence.clause) == ("TTL-0001", "NO", CLAUSE)
    assert (licence.value, licence.currency, licence.feed_complete) == (Decimal("1250.75"), "USD", True)
    assert (licence.abstracted_on, licence.expiration_date) == (date(2020, 8, 2), date(2026, 3, 4))
    assert (prose.text, prose.listed_in, EXTRACT.split("\n")[prose.row - 1]) == (MEMO, "2026-Q2", MEMO)
    assert (entry.date, entry.description, entry.listed_in) == (date(2026, 4, 23), "Telecast", "2026-Q2")
    assert aside.notes == "A private note." and "555 0100" in aside.contact
    assert tuple(section.heading for section in book.extract_sections) == sections.HEADINGS
    assert book.problems == []


def test_each_quarter_sees_its_own():
    book = load({FILE: EXTRACT, "corpus/first.txt": EXTRACT.replace("2026-06-30", "2026-03-31")}, Quarter(2026, 1))
    assert [file.file for file in book.files] == ["corpus/first.txt"]
    assert extract_quarters(Path("book")) == [Quarter(2026, 1), Q2]


@pytest.mark.parametrize(
    "mark",
    ["-- not on file --", "(blank)", "NOT RECORDED", "", "--", "not on file  (see memo of 2020-01-01)", "[none]"],
)
def test_a_missing_date(mark):
    book = changed("2020-10-30", mark)
    assert (book.licences[0].delivery_date, book.problems) == (None, [])


@pytest.mark.parametrize(
    "value", ["2020-10-30 (estimated)", "2020-10-30 -- see 2021 file", "30 October 2020, estimated"]
)
def test_a_remark_after_a_date(value):
    assert changed("2020-10-30", value).licences[0].delivery_date == date(2020, 10, 30)


@pytest.mark.parametrize("value", ["2020-13-30", "autumn 2020", "2020-10-30 or 2020-11-30", "Nov 2020"])
def test_an_unreadable_date_blocks(value):
    assert faults(changed("2020-10-30", value)) == [(18, "Delivery date", "TTL-0001", True)]


DEFINITION = 'The "Reference Date" means the Delivery Date.'


@pytest.mark.parametrize(
    ("written", "clause"),
    [
        (f'"{CLAUSE}"\n\nClause 1.1 (Definitions), verbatim:\n\n  "{DEFINITION}"', f"{CLAUSE}\n\n{DEFINITION}"),
        (f'"{CLAUSE}\n\n{DEFINITION}"', f"{CLAUSE}\n\n{DEFINITION}"),
        (f'"{CLAUSE}"\n\n"Term" means the "Period"', f'{CLAUSE}\n\n"Term" means the "Period"'),
        (f'""Key Date" means Delivery.\n   {CLAUSE}"', f'"Key Date" means Delivery. {CLAUSE}'),
    ],
)
def test_a_definition_stays_with_its_clause(written, clause):
    assert changed(f'"{CLAUSE}"', written).licences[0].clause == clause


@pytest.mark.parametrize(
    ("written", "count"),
    [
        ("(no entries)", 0),
        ("Nothing was recorded against this title in this window.", 0),
        ("No instruments, notices or memos recorded in this window.", 0),
        ("No renewal notice was received, but the term is extended to 2029.", 1),
        (f"{MEMO}\nIt runs on.", 1),
        (f"{MEMO}\n{MEMO}\n\n- One\n  wrapped\n- Two", 4),
    ],
)
def test_actions(written, count):
    assert len(changed(MEMO, written).prose_instruments) == count


@pytest.mark.parametrize("line", ["  (no entries)", "  - none", "No activity was reported by the platforms."])
def test_an_empty_log(line):
    book = changed(ENTRY, line)
    assert (book.activity, book.problems) == ([], [])


@pytest.mark.parametrize("line", ["  - 2026-04-31  Telecast", "  - Telecast, last spring", "  - No date: telecast"])
def test_an_unreadable_entry_blocks(line):
    assert blocked(changed(ENTRY, line)) == {"TTL-0001"}


def test_incomplete_coverage_with_a_remark():
    book = changed(": COMPLETE", ": INCOMPLETE -- 2 platforms\n                  do not report")
    assert (book.licences[0].feed_complete, len(book.activity), book.problems) == (False, 1, [])


@pytest.mark.parametrize("heading", sections.HEADINGS)
def test_a_renamed_section_blocks_and_stays_apart(heading):
    book = changed(f"{heading}\n", "Something Else\n")
    assert blocked(book) == {"TTL-0001"} == {licence.licence_id for licence in book.licences}
    facts = repr((book.licences, book.prose_instruments, book.activity, book.problems))
    assert "555" not in facts and "private" not in facts


@pytest.mark.parametrize("heading", [f"Who To Call\n{RULE}\n", f"Who to call.\n{RULE}\n", ""])
@pytest.mark.parametrize("before", [sections.POSITION, sections.ACTIVITY])
def test_contact_details_never_join_a_clause_or_an_instrument(heading, before):
    details = "Agent : +1 202 555 0199" if heading else "Mobile : +1 202 555 0199"
    book = changed(f"{before}\n", f"{heading}{details}\n\n{before}\n")
    assert "555" not in repr((book.licences, book.prose_instruments))
    assert book.problems


def test_a_heading_planted_in_the_notes_changes_nothing():
    book = changed("A private note.", f"{sections.ACTIONS}\n{RULE}\nRenewal notice served 2025-04-01.")
    assert ([prose.text for prose in book.prose_instruments], blocked(book)) == ([MEMO], set())


def test_an_extract_with_no_snapshot_blocks_unless_its_title_has_another():
    undated = {"corpus/other.txt": EXTRACT.replace("2026-06-30", "soon")}
    alone = load(undated)
    assert (blocked(alone), len(alone.licences), alone.prose_instruments) == ({"TTL-0001"}, 1, [])
    assert faults(load({FILE: EXTRACT})) == [(1, "", "TTL-0001", False)]


def test_an_extract_with_no_reference_is_listed():
    book = load({"corpus/a.txt": EXTRACT.replace("TTL-0001", "-- not on file --")})
    assert (book.licences, faults(book)) == ([], [(1, "Title reference", "", True)])


def test_a_title_in_both_the_tracker_and_an_extract():
    book = load({FILE: EXTRACT, "tracker.csv": "licence_id\nTTL-0001\n"})
    assert [(problem.file, problem.blocks) for problem in book.problems] == [("tracker.csv", True), (FILE, True)]
    assert len(book.licences) == 1


def test_an_oversized_extract_spoils_only_itself(monkeypatch):
    monkeypatch.setattr(limits, "EXTRACT_BYTES", 10_000)
    book = load({FILE: EXTRACT, "corpus/big.txt": EXTRACT * 20})
    assert len(book.licences) == 1 and "big.txt is larger than the limit" in book.problems[0].cause


def test_the_worked_extract(shared):
    book = load_book(shared / "cases/worked-extract", Q2)
    [licence], [prose] = book.licences, book.prose_instruments
    assert licence.clause.startswith("Licensee may") and licence.clause.endswith("essence.")
    assert prose.text.startswith("Business Affairs Decision Memo")
    assert [problem.file for problem in book.problems] == ["expected.csv"]
