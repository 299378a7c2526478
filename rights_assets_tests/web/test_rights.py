"""Avails, a title's picture, and conflicts."""

import io
from datetime import datetime

import openpyxl
import pytest

from rights_assets_tests.desk import book_of, licence
from rights_assets_tests.web.pages import Person, all_of, retype, words

SCOPE = {
    "title": "Harbour",
    "territory": "Germany",
    "media": "SVOD",
    "exclusive": "yes",
    "commencement_date": "2025-01-01",
}
FIXED = SCOPE | {"clause": "None"}


@pytest.fixture
def person():
    return Person(
        book_of(
            licence("OURS", "2030-12-31", **FIXED | {"territory": "World", "media": "All"}, direction="IN"),
            licence(
                "ONE", "2027-12-31", **SCOPE, licensee="Orbit", value="98765", holdback="Free TV until 30 June 2027"
            ),
            licence("TWO", "2027-06-30", **FIXED | {"territory": "DACH"}, licensee="Vidora", owner="Ana"),
            licence("SIX", "2026-06-30", **FIXED | {"title": "=Meadow"}, licensee="Orbit"),
        )
    )


def test_one_title_is_answered_in_a_sentence_and_a_slip_is_named(person):
    page = person.opens("/avails", title="harbour", where="DE", media="SVOD", to="30 June 2027")
    assert words(page, "answer").startswith("No: ") and "Orbit (ONE) is exclusive" in words(page, "answer")
    assert "Did you mean “Harbour”?" in words(person.opens("/avails", 422, title="Harbor"), "fault")
    assert "To: 'June' is not a date" in words(person.opens("/avails", 422, to="June"), "fault")


def test_the_list_for_a_buyer_holds_what_is_free_and_names_nobody(person):
    page = person.opens("/avails", where="Germany", media="SVOD")
    lists = [
        list(openpyxl.load_workbook(io.BytesIO(person.get(link).content)).active)
        for link in page.xpath("//a[starts-with(., 'Download w')]/@href")
    ]
    free, with_conditions = (
        [(row[0].value, row[5].value, row[6].value, row[7].value) for row in rows[4:]] for rows in lists
    )
    assert free == [
        ("=Meadow", datetime(2026, 12, 1), datetime(2036, 12, 1), "Available"),
        ("Harbour", datetime(2030, 1, 1), datetime(2030, 12, 31), "Available"),
    ]
    assert set(with_conditions) - set(free) == {
        ("Harbour", datetime(2028, 1, 1), datetime(2029, 12, 31), "Subject to a prior right")
    }
    cells = [cell for row in lists[1] for cell in row]
    assert not any(secret in str(cell.value) for cell in cells for secret in ("Orbit", "Vidora", "ONE", "98765"))
    assert not any(cell.data_type == "f" for cell in cells)


def test_the_picture_draws_each_kind_of_right_to_scale_and_says_it_in_words(person):
    page = person.opens("/title", name="Harbour")
    lanes = page.xpath("//*[@id='picture']//tbody/tr")
    assert [lane.xpath(".//*[@class='bars']/rect/@class") for lane in lanes] == [
        ["ours"],
        ["exclusive"],
        ["holdback"],
        ["renewal", "exclusive"],
    ]
    years = {text.text: text.get("x") for text in page.xpath("//*[@class='years']/text")}
    assert lanes[3].xpath(".//*[@class='bars']/rect/@x") == [years["2028"], years["2025"]]
    assert "exclusive, 1 Jan 2025 to 31 Dec 2027; option to 31 Dec 2029. Conflict 1" in words(lanes[3])
    assert [bool(lane.find_class("marks")) for lane in lanes] == [False, True, False, True]


def test_a_conflict_is_agreed_until_either_grant_changes(person):
    page = person.opens(*person.opens("/deal", id="TWO").xpath("//a[contains(., 'side by side')]/@href"))
    assert all_of(page, "//*[@class='sides']//dd[@class='source']") == ["tracker.csv, row 3", "tracker.csv, row 4"]
    assert "Reason: missing." in words(person.presses(page, "Save as agreed", 422, name="Counsel"), "fault")
    after = person.presses(page, "Save as agreed", name="Counsel", why="Co-exclusive")
    assert all_of(after, "//*[@aria-label='Lists in this view']/a") == ["Open 0", "Agreed 1"]
    assert "Agreed by Counsel on 1 Dec 2026: “Co-exclusive”" in words(person.opens("/conflicts", list="agreed"))

    retype(person.book / "tracker.csv", "2027-06-30", "2027-09-30")
    assert "has changed since this page was opened" in words(
        person.presses(page, "Save as agreed", 422, name="A", why="B")
    )
    assert "Counsel had marked this as agreed" in words(person.opens("/conflicts"))
