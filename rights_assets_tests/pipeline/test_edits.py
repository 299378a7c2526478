"""The desk edits its book between runs."""

from datetime import date

import pytest

from rights_assets.rules.availability.avails import avails_in
from rights_assets.rules.availability.sale import Sale
from rights_assets.store.availability_tables import catalogue_at
from rights_assets.store.tables import DUE
from rights_assets_tests.desk import OPTION
from rights_assets_tests.pipeline.answering import Book, asked, grant, notice, play

RENEWING = {
    "two edges": OPTION,
    "one edge": "Licensee may renew for 24 months by written notice given at least 60 days before the Expiration Date.",
    "printed": "Licensee may renew for 24 months by written notice given between 1 March 2026 and 31 August 2026.",
    "delivery": "Licensee may renew for 24 months by written notice given within 60 days after the Delivery Date.",
}
TWICE = (
    "This licence renews automatically for up to two further terms of 12 months each unless either party gives notice "
    "at least 60 days before expiry."
)


def renewing(ends):
    return [grant(key, ends, clause, delivery_date="2026-05-01") for key, clause in RENEWING.items()]


def outline(answers):
    return {(str(each.term_ends_on), each.stage, each.outlook, each.alerts) for each in answers.values()}


RENEWED_ONCE = {("2028-10-31", "RENEWED", "NO_RENEWAL", ())}


def test_a_renewal_typed_into_the_end_date_counts_once_from_then_on():
    book = Book(*renewing("2026-10-31"), instruments=[notice(key, "2026-06-02") for key in RENEWING])
    book.quarter("2026-Q2")
    book.edit(*renewing("2028-10-31"))
    assert (
        outline(book.quarter("2026-Q3"))
        == outline(book.quarter("2026-Q4"))
        == outline(book.position("2027-02-02"))
        == RENEWED_ONCE
    )


def test_so_it_does_when_the_only_quarter_is_run_again_after_the_edit():
    book = Book(*renewing("2026-10-31"))
    book.quarter("2026-Q1")
    book.position("2026-06-01")
    book.edit(*renewing("2028-10-31"), instruments=[notice(key, "2026-06-02") for key in RENEWING])
    assert {answer.term_ends_on for answer in book.quarter("2026-Q1").values()} == {date(2026, 10, 31)}
    assert outline(book.position("2026-06-03")) == outline(book.quarter("2026-Q2")) == RENEWED_ONCE


def test_a_notice_that_fits_the_term_before_the_typed_one_needs_no_history():
    book = Book(grant("A", "2028-10-31", OPTION), instruments=[notice("A", "2026-06-02")])
    assert outline(book.quarter("2026-Q2")) == RENEWED_ONCE


def test_typing_an_automatic_renewal_gives_none_back():
    book = Book(grant("A", "2026-05-31", TWICE))
    book.quarter("2026-Q2")
    answer = book.edit(grant("A", "2027-05-31", TWICE)).quarter("2026-Q3")["A"]
    assert (answer.could_run_to, answer.alerts) == (date(2028, 5, 31), ())


def test_an_edit_that_an_old_amendment_overrides_opens_no_case_until_it_is_settled():
    amended = notice("A", "2024-03-03", "AMENDMENT", field="expiration_date", new_date="2026-08-31")
    book = Book(grant("A", "2025-08-31"), instruments=[amended], activity=[play("A", "2026-09-09")])
    book.quarter("2026-Q2")
    book.edit(grant("A", "2029-08-31"))
    for answer in (book.quarter("2026-Q3")["A"], book.quarter("2026-Q4")["A"], book.position("2027-05-05")["A"]):
        assert (answer.stage, answer.breach_case) == ("CONTEXT_INCOMPLETE", None)
        assert "amendment dated 2024-03-03 giving 2026-08-31 outranks it" in asked(answer)
    settled = book.edit(grant("A", "2029-08-31", abstracted_on="2027-05-05")).position("2027-05-06")["A"]
    assert (settled.term_ends_on, settled.questions) == (date(2029, 8, 31), ())


def test_a_vanished_table_is_told_of_until_it_is_back():
    book = Book(grant("A", "2026-10-31", OPTION), instruments=[notice("A", "2026-06-02")])
    book.position("2026-06-10")
    table = (book.folder / "instruments.csv").rename(book.folder / "old notices.csv")
    for day in ("2026-06-10", "2026-06-11", "2026-06-05", "2026-07-20"):
        answer = book.position(day)["A"]
        assert "TRACKER_CHANGED" in answer.alerts
        assert "no longer holds the renewal notice dated 2026-06-02" in asked(answer)
    table.rename(book.folder / "instruments.csv")
    assert book.position("2026-07-21")["A"].questions == ()


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        ({"expiration_date": "2027-10-30"}, "the deadline has gone from 2026-07-31 to 2027-07-30"),
        ({"expiration_date": ""}, "the deadline, 2026-07-31, is no longer shown"),
        ({"clause": "None"}, "the deadline, 2026-07-31, is no longer shown"),
        ({"status": "Cancelled"}, "the status executed"),
    ],
)
def test_an_edit_that_moves_or_hides_a_deadline_is_told_of_until_a_memo_notes_it(edit, told):
    book = Book(grant("A", "2026-10-31", OPTION))
    book.quarter("2026-Q1")
    row = grant("A", "2026-10-31", OPTION) | edit
    assert told in asked(book.edit(row).position("2026-04-10")["A"])
    book.edit(row, instruments=[notice("A", "2026-04-11", "MEMO")])
    assert "TRACKER_CHANGED" not in book.position("2026-04-12")["A"].alerts


def test_an_edit_that_changes_no_answer_is_not():
    book = Book(grant("A", "2026-10-31", OPTION, mg_deadline="2024-01-01"), grant("B", "TBC", OPTION))
    book.quarter("2026-Q1")
    book.edit(
        grant("A", "2026-10-31", OPTION + " Time is of the essence.", mg_deadline="2024-02-02"),
        grant("B", "2028-01-31", OPTION),
    )
    assert [answer.questions for answer in book.quarter("2026-Q2").values()] == [(), ()]


@pytest.mark.parametrize(
    ("ends", "log"),
    [("2026-02-28", [play("A", "2025-01-01")]), ("2030-02-28", [play("A", "2026-03-15")])],
    ids=["log", "date"],
)
def test_an_open_case_never_just_disappears(ends, log):
    book = Book(grant("A", "2026-02-28"), activity=[play("A", "2026-03-15")])
    assert book.quarter("2026-Q1")["A"].breach_case == "OPEN"
    book.edit(grant("A", ends), activity=log)
    for quarter in ("2026-Q2", "2026-Q3"):
        assert "A case was open for use on 2026-03-15" in asked(book.quarter(quarter)["A"])
    book.edit(grant("A", ends), instruments=[notice("A", "2026-10-10", "CASE_CLOSED")])
    assert book.quarter("2026-Q4")["A"].questions == ()


def titled(deal, title, **more):
    return grant(deal, "2026-09-30", OPTION, title=title, territory="Spain") | more


@pytest.mark.parametrize(
    ("before", "after", "flags"),
    [
        ([titled("D", "Wren"), titled("D", "Alder")], [titled("D-a", "Wren"), titled("D-b", "Alder")], 0),
        ([titled("D", "Wren")], [titled("D", "Wren"), titled("D", "Alder")], 1),
        ([titled("D", "Wren"), titled("D", "Adler")], [titled("D", "Alder"), titled("D", "Wren")], 0),
        (
            [titled("D", "Wren"), titled("D", "Alder")],
            [titled("D", "Wren", territory="ES"), titled("D", "Alder", territory="ES")],
            0,
        ),
        (
            [titled("D", "Wren", season="1"), titled("D", "Wren", season="1", territory="Peru")],
            [titled("D", "Wren"), titled("D", "Wren", territory="Peru")],
            0,
        ),
    ],
    ids=["renumbered", "a row added", "a title mended", "a territory retyped", "a column dropped"],
)
def test_a_row_whose_id_changes_keeps_its_flag_and_leaves_no_ghost(before, after, flags):
    book = Book(*before)
    book.quarter("2026-Q1")
    answers = book.edit(*after).quarter("2026-Q2").values()
    assert [answer.alerts for answer in answers] == [(), ()]
    assert sum(answer.raise_flag == "YES" for answer in answers) == flags


def test_an_id_that_a_spreadsheet_has_shortened_is_still_itself():
    book = Book(grant("0042", "2026-10-31", OPTION), instruments=[notice("0042", "2026-06-02")])
    book.quarter("2026-Q2")
    book.edit(grant("42", "2026-10-31", OPTION))
    for answers in (book.position("2026-08-01"), book.quarter("2026-Q3"), book.quarter("2026-Q4")):
        assert (list(answers), outline(answers)) == (["0042"], RENEWED_ONCE)


def test_an_id_that_a_spreadsheet_has_rounded_is_named_and_is_not_a_new_licence():
    book = Book(grant("314159265358", "2026-10-31", OPTION))
    book.quarter("2026-Q1")
    answers = book.edit(grant("3.14159E+11", "2026-10-31", OPTION)).quarter("2026-Q2")
    assert list(answers) == ["314159265358"]
    assert "3.14159E+11" in asked(answers["314159265358"])


def test_a_deleted_row_with_a_deadline_ahead_stays_in_the_position_and_a_deleted_offer_does_not():
    kept = grant("C", "2030-01-31")
    book = Book(grant("A", "2026-10-31", OPTION), grant("B", "2026-10-31", OPTION, status="Offer"), kept)
    book.position("2026-06-10")
    answers = book.edit(kept).position("2026-06-11")
    assert {key: answer.alerts for key, answer in answers.items()} == {"A": ("MISSING_FROM_BOOK",), "C": ()}


def test_withdrawing_a_paper_does_not_note_an_edit():
    book = Book(grant("A", "2026-10-31", OPTION))
    book.position("2026-06-10")
    paper = {"entry": "R1", "licence_id": "A", "recorded_on": "2026-06-11", "recorded_by": "Desk"}
    recorded = [paper | {"kind": "CASE_CLOSED", "dated": "2026-06-11"}, paper | {"kind": "WITHDRAWN"}]
    answer = book.edit(grant("A", "2027-10-31", OPTION), recorded=recorded).position("2026-06-11")["A"]
    assert (answer.stage, answer.alerts) == ("PENDING", ("TRACKER_CHANGED",))


@pytest.mark.parametrize(
    ("ends", "edit"),
    [
        ("2026-10-31", {"clause": "None"}),
        ("2026-10-31", {"status": "Void"}),
        ("Perpetuity", {"expiration_date": "2026-10-31", "clause": "None"}),
    ],
)
def test_an_edit_that_cuts_a_sale_short_frees_nothing_until_it_is_noted(ends, edit):
    def statuses():
        sale = Sale("Wren", territory="Spain", from_day=date(2027, 6, 1), to_day=date(2027, 6, 1))
        return {row.status for row in avails_in(catalogue_at(book.store, book.period), sale)}

    row = grant(
        "A",
        ends,
        OPTION,
        title="Wren",
        territory="Spain",
        media="All media",
        exclusive="yes",
        commencement_date="2022-01-01",
    )
    book = Book(row)
    book.position("2026-06-10")
    book.edit(row | edit).position("2026-06-11")
    assert statuses() == {"UNKNOWN"}
    book.edit(row | edit, instruments=[notice("A", "2026-06-11", "MEMO")]).position("2026-06-11")
    assert statuses() == {"FREE"}


def test_a_deadline_that_an_edit_takes_away_stays_due_as_a_check():
    book = Book(grant("A", "2026-10-31", OPTION))
    book.position("2026-07-01")
    book.edit(grant("A", "", OPTION)).position("2026-07-02")
    assert [(row.kind, row.due_on) for row in book.table(DUE)] == [("CHECK", date(2026, 7, 31))]


def test_a_vanished_column_is_told_of_although_no_date_moves():
    columns = {
        "direction": "In",
        "exclusive": "yes",
        "holdback": "SVOD until 2027-12-31",
        "runs": "4",
        "sell_off_until": "6 months",
    }
    book = Book(*(grant(name, "2028-10-31", **{name: cell}) for name, cell in columns.items()))
    book.position("2026-07-01")
    answers = book.edit(*(grant(name, "2028-10-31") for name in columns)).position("2026-07-02")
    assert {key: answer.alerts for key, answer in answers.items()} == dict.fromkeys(columns, ("TRACKER_CHANGED",))


def test_a_deleted_sale_that_is_still_in_term_stays_in_the_position():
    book = Book(grant("A", "2031-10-31"), grant("OVER", "2025-10-31"), kept := grant("C", "2030-01-31"))
    book.position("2026-06-10")
    assert list(book.edit(kept).position("2026-06-11")) == ["A", "C"]


def test_a_row_that_now_covers_less_is_told_of():
    def rows(*territories):
        return [
            grant(key, "2031-10-31", territory=words, media="SVOD")
            for key, words in zip("ABC", territories, strict=True)
        ]

    book = Book(*rows("DACH", "DACH", "DACH"))
    book.position("2026-06-10")
    answers = book.edit(*rows("Germany", "DE, AT, CH", "Europe")).position("2026-06-11")
    assert [answer.alerts for answer in answers.values()] == [("TRACKER_CHANGED",), (), ()]
