import re
from datetime import date
from threading import Event

from rights_assets.web import updating, visit
from rights_assets_tests.desk import book_of, licence
from rights_assets_tests.desk_book import UNCLEAR
from rights_assets_tests.web.pages import Person, all_of, retype, words


def first_deadline(person):
    return all_of(person.opens("/"), "//td[@class='due']")[0]


def test_the_page_follows_the_day_and_the_book():
    person = Person(book_of(licence("A", "2027-03-31")))
    assert first_deadline(person) == "31 Dec 2026 30 days left"
    person.today = date(2026, 12, 30)
    assert first_deadline(person) == "31 Dec 2026 1 day left"
    retype(person.book / "tracker.csv", "2027-03-31", "2027-04-15")
    # The deadline that the edit took away stays as a check, until somebody notes that the edit was meant.
    assert all_of(person.opens("/"), "//td[@class='due']") == ["31 Dec 2026 1 day left", "15 Jan 2027 16 days left"]
    preview = person.presses(person.opens("/record", id="A", kind="MEMO"), "Show", note="A slip", recorded_by="Ana")
    assert "meant to lose the expiration date 31 Mar 2027." in words(preview, "effect")
    person.presses(preview, "Save")
    assert first_deadline(person) == "15 Jan 2027 16 days left"


def test_a_long_update_shows_its_progress_and_the_queue_goes_on_without_it(monkeypatch):
    other = UNCLEAR.replace("two (2)", "three (3)")
    person = Person(book_of(licence("A", "2027-06-30", clause=UNCLEAR), licence("B", "2028-06-30", clause=other)))
    typed = {"renewal_type": "NONE", "reviewer": "Counsel"}
    preview = person.presses(person.opens("/review"), "Show the dates", **typed)
    update, started, may_finish = updating.current_position, Event(), Event()

    def slow_update(desk, as_of):
        desk.progress("2026-12-01 corpus", 0, 0)
        desk.progress("2026-12-01 reading clauses", 250, 1000)
        started.set()
        may_finish.wait()
        return update(desk, as_of)

    monkeypatch.setattr(updating, "current_position", slow_update)
    monkeypatch.setattr(visit, "PATIENCE_SECONDS", 0)
    try:
        assert all_of(person.presses(preview, "Save and go on"), "//h1") == ["B"]
        started.wait()
        waiting = person.get("/")
        assert (waiting.status_code, waiting.headers["refresh"]) == (202, "1")
        assert re.search(r"Step 1 of \d+: reading clauses, 250 of 1,000", waiting.text)
    finally:
        may_finish.set()
    monkeypatch.setattr(visit, "PATIENCE_SECONDS", None)
    assert "1 clause to read" in words(person.opens("/needs-a-person"))


def test_a_book_that_cannot_be_read_leaves_the_last_answers_under_a_warning():
    person = Person(book_of(licence("A", "2027-03-31")))
    first_deadline(person)
    for name, fault, cause in [
        ("tracker.csv", "nothing,known\n1,2\n", "licence_id"),
        ("book.toml", "as_of = ", "TOML"),
    ]:
        (person.book / name).write_text(fault)
        page = person.opens("/")
        (warning,) = all_of(page, "//*[@role='alert']")
        assert "may be out of date" in warning and cause in warning and "31 Dec 2026" in words(page, "deadlines")
    assert all_of(person.presses(page, "Try again"), "//h1") == ["The book could not be read"]


def test_an_update_that_rejects_rows_is_no_plain_success():
    person = Person(book_of(licence("A"), licence("B", "soon"), licence("", title="No id")))
    assert all_of(person.opens("/run"), "//h1") == ["Up to date, except for 2 faulty rows"]
    assert "1 faulty row of the book could not be used" in words(person.opens("/"))


def test_with_nothing_stored_a_faulty_book_is_a_message(tmp_path):
    assert "is not a folder" in words(Person(tmp_path / "nowhere").opens("/", 503))
