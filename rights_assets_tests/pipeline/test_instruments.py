from datetime import date
from pathlib import Path

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.instruments import READ_INSTRUMENTS
from rights_assets.pipeline.run import staged
from rights_assets.pipeline.steps import steps_behind
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Kind
from rights_assets_tests.desk import book_of, licence, write_table
from rights_assets_tests.pipeline.answering import Book, asked, grant, notice
from rights_assets_tests.reading.grammar.instruments.test_instrument_letters import LETTER as LETTER_FRAME

LETTER = "By notice dated 3 May 2026 the Licensee exercised its option to renew the licence."


def test_an_instrument_is_read_from_its_cell_or_else_from_its_document():
    rows = [
        {"licence_id": "A", "text": LETTER, "document": "missing.txt"},
        {"licence_id": "A", "text": "", "document": "letter.txt"},
        {"licence_id": "A", "text": "", "document": "missing.txt"},
    ]
    book = book_of(licence("A"), instruments=rows)
    (book / "letter.txt").write_text(LETTER)
    with staged(Desk(book, Path("store")), Quarter.parse("2026-Q2"), steps_behind([READ_INSTRUMENTS])) as staging:
        typed, filed, missing = staging.read(READ_INSTRUMENTS)
    assert (typed.kind, filed.kind, filed.text) == (Kind.RENEWAL_NOTICE, Kind.RENEWAL_NOTICE, LETTER)
    assert (missing.kind, missing.reason) == (Kind.UNREAD, "its document missing.txt is missing")


SIXTY_DAYS = "Licensee may renew for 12 months by notice given no later than 60 days before expiry."
EXTENSION = "AMENDMENT NO. 1\n\nThis Amendment dated 12 May 2026 amends HR-7. The Term is extended to 31 December 2027."


def filed_in_a_folder(words, *grants):
    book = Book(*(grants or [grant("HR-7", "2026-06-30", SIXTY_DAYS)]), settings='contracts = "papers"')
    (book.folder / "papers").mkdir()
    (book.folder / "papers" / "HR-7 Amendment 1, signed.txt").write_text(words)
    return book


def test_a_file_that_only_extends_the_term_is_applied():
    assert filed_in_a_folder(EXTENSION).position("2026-07-01")["HR-7"].window_close == date(2027, 11, 1)


def test_a_file_that_also_changes_the_clause_waits_for_an_amendment_that_supersedes_it_and_a_review():
    book = filed_in_a_folder(f"{EXTENSION} The notice period is now 120 days.")
    answer = book.position("2026-07-01")["HR-7"]
    assert answer.window_close is None
    assert "2027-12-31" in asked(answer) and "120 days" in asked(answer)

    typed = {"field": "expiration_date", "new_date": "2027-12-31", "supersedes": "papers/HR-7 Amendment 1 signed.txt"}
    review = {"licence_id": "HR-7", "reviewer": "Desk", "reviewed_on": "2026-07-01", "clause": SIXTY_DAYS}
    terms = {"renewal_type": "OPTION", "closes": "120 days before expiry", "renewal_months": "12"}
    write_table(book.folder / "instruments.csv", [notice("HR-7", "2026-05-12", "AMENDMENT", **typed)])
    write_table(book.folder / "reviews.csv", [review | terms])
    assert book.position("2026-07-01")["HR-7"].window_close == date(2027, 9, 2)


def test_a_memo_row_that_names_the_file_settles_it():
    book = filed_in_a_folder("Amendment dated 12 May 2026: Belgium is added to the Territory.")
    assert book.position("2026-04-01")["HR-7"].window_close == date(2026, 5, 1)  # it is not yet made
    assert book.position("2026-05-20")["HR-7"].window_close is None
    memo = notice("HR-7", "2026-05-12", "MEMO", document="papers/HR-7 Amendment 1, signed.txt")
    write_table(book.folder / "instruments.csv", [memo])
    assert book.position("2026-05-20")["HR-7"].window_close == date(2026, 5, 1)


def test_a_letter_renews_only_the_title_that_it_is_about():
    letter = LETTER_FRAME.format("We hereby exercise our option to renew.").replace("Re: ", "Re: No Exit - ")
    book = filed_in_a_folder(
        letter, *(grant("HR-7", "2026-09-30", SIXTY_DAYS, title=each) for each in ("No Exit", "Ebb"))
    )
    book.position("2026-06-01")
    assert {title: answer.stage for title, answer in book.by("title").items()} == {
        "No Exit": "RENEWED",
        "Ebb": "WINDOW_OPEN",
    }
