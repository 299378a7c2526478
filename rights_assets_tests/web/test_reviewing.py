import pytest

from rights_assets_tests.desk import OPTION, book_of, contents, licence
from rights_assets_tests.desk_book import AGREEMENT, UNCLEAR
from rights_assets_tests.web.pages import Person, all_of, dates, names, retype, rows_in, words

TERMS = {"renewal_type": "OPTION", "closes": "90 days before expiry", "reviewer": "Counsel"}


def unread(licence_id, expires="2027-06-30", clause=UNCLEAR, **more):
    return licence(licence_id, expires, clause=clause, **more)


def review(person, licence_id, **typed):
    preview = person.presses(person.opens("/review", id=licence_id), "Show the dates", **TERMS | typed)
    return person.presses(preview, "Save")


def deadline(person, licence_id):
    return dates(person.opens("/deal", id=licence_id))[1]


def test_the_queue_has_each_wording_once_and_the_most_urgent_first():
    later = unread("LATER", "2029-06-30", UNCLEAR.replace("two (2)", "three (3)"))
    person = Person(book_of(later, unread("SOON"), unread("SAME", "2031-01-31"), licence("READ", "2027-06-30")))
    assert "2 clauses to read" in words(person.opens("/needs-a-person"))
    assert all_of(person.opens("/review", at=2), "//h1") == ["LATER"]

    before, first = contents(person.book), person.opens("/review")
    preview = person.presses(first, "Show the dates", **TERMS)
    assert (all_of(first, "//h1"), dates(preview, "effect")[1], contents(person.book)) == (
        ["SOON"],
        "1 Apr 2027",
        before,
    )
    second = person.presses(preview, "Save and go on")
    assert all_of(second, "//main/*[1]/strong | //h1") == ["Your review is saved in the book.", "LATER"]
    assert second.get_element_by_id("reviewer").value == "Counsel"
    assert deadline(person, "SAME") == "2 Nov 2030"


def test_a_shared_review_and_its_correction_reach_every_licence():
    person = Person(book_of(*map(unread, "ABC")))
    review(person, "A", covers="grant", closes="one month prior", reviewer="Paralegal")
    form = person.opens("/review", id="B")
    assert form.forms[-1].fields["covers"] == "grant"  # overruling a colleague is never the default
    preview = person.presses(form, "Show the dates", **TERMS, covers="every")
    assert "Saving withdraws 1 separate review: Paralegal's of A." in words(preview, "effect")
    person.presses(preview, "Save")
    deal = review(person, "C", closes="six months prior")
    assert [deadline(person, each) for each in "ABC"] == ["30 Dec 2026"] * 3
    assert all_of(deal, "//*[@id='reviews']//*[@class='tag']") == ["In force", "Replaced"]
    assert "shared by every licence with these words" in words(deal, "reviews")
    assert dates(person.presses(deal, "Withdraw the review"))[1] == "Unknown"


def test_a_shared_review_is_corrected_as_one_though_only_one_licence_has_its_words():
    shared = TERMS | {"licence_id": "", "reviewed_on": "2026-01-05", "clause": UNCLEAR}
    person = Person(book_of(unread("A"), reviews=[shared]))
    review(person, "A", closes="six months prior")
    assert [row["licence_id"] for row in rows_in(person.book / "reviews.csv")] == ["", ""]


def test_a_deals_review_covers_its_grants_and_a_pointer_is_never_shared():
    grants = [unread("D", clause="See contract", title=title) for title in ("Harbour", "Meadow")]
    person = Person(book_of(*grants, unread("E", clause="See contract")))
    form = person.opens("/review")
    assert form.xpath("//input[@name='covers']/@value") == ["deal", "grant"]
    person.presses(person.presses(form, "Show the dates", **TERMS), "Save")
    assert [row["licence_id"] for row in rows_in(person.book / "reviews.csv")] == ["D"]
    assert names(person.opens("/needs-a-person"), "waiting") == ["E"]


def test_an_edit_after_the_preview_is_kept_and_shown_before_it_is_saved():
    person = Person(book_of(unread("A")))
    preview = person.presses(person.opens("/review", id="A"), "Show the dates", **TERMS)
    edited = person.presses(preview, "Save", 422, closes="60 days before")
    assert (dates(edited, "effect")[1], (person.book / "reviews.csv").exists()) == ("1 May 2027", False)
    person.presses(edited, "Save", note="Per the side letter")
    (row,) = rows_in(person.book / "reviews.csv")
    assert (row["closes"], row["note"]) == ("60 days before", "Per the side letter")


def test_faults_are_worded_by_their_labels_and_dates_follow_the_book():
    person = Person(book_of(unread("A")))
    (person.book / "book.toml").write_text('date_order = "mdy"\n')
    form = person.opens("/review", id="A")
    for typed, fault in [
        ({"closes": "soonish"}, "Window closes: 'soonish' is not understood"),
        ({"opens": "1 month before"}, "Window opens: on 30 May 2027, which is after it closes on 1 Apr 2027."),
        ({"renewal_type": ""}, "Renewal: missing."),
        ({"anchor": "FIXED_DATE"}, "Window closes: must be a date, since"),
        ({"clause_digest": "of other words"}, "The clause has changed since this form was opened"),
    ]:
        page = person.presses(form, "Show the dates", 422, **TERMS | typed, note="Mine")
        assert fault in words(page, "fault") and page.get_element_by_id("note").value == "Mine"
    assert (
        dates(person.presses(form, "Show the dates", **TERMS | {"closes": "03/04/2027"}), "effect")[1] == "4 Mar 2027"
    )


def test_confirming_takes_only_a_name_and_keeps_highlights_citations_and_the_warning():
    person = Person(book_of(licence("A", "2029-04-30", clause="", contract_file="a.txt")))
    (person.book / "a.txt").write_text(
        AGREEMENT.replace("The Licensee may", "Provided that it is not in default, the Licensee may")
    )
    marked = "//*[@id='clause']//mark | //*[@id='clause']//a[contains(@href, '/contract')]"
    before = all_of(person.opens("/deal", id="A"), marked)
    assert {"Condition, not checked", "a.txt, page 2"} <= set(before)
    deal = person.presses(person.opens("/review", id="A"), "Save", reviewer="Counsel")
    assert "Reviewed by Counsel" in words(deal, "clause") and all_of(deal, marked) == before


def test_a_review_that_lapses_is_queued_and_shows_the_words_that_changed():
    person = Person(book_of(licence("A", "2027-06-30"), licence("B", "2027-06-30", clause=OPTION + " ")))
    review(person, "A", covers="every", opens="")
    retype(person.book / "tracker.csv", "3 months", "4 months")
    assert "has lapsed" in words(person.opens("/needs-a-person"), "waiting")
    assert all_of(person.opens("/review"), "//*[@id='reviews']//*[@class='tag'] | //del | //ins") == [
        "Lapsed",
        "3",
        "4",
    ]


def test_a_review_of_a_missing_contract_does_not_hide_a_faulty_file():
    person = Person(book_of(licence("A", "2027-06-30", clause="", contract_file="a.pdf")))
    assert dates(review(person, "A"))[1] == "1 Apr 2027"
    (person.book / "a.pdf").write_bytes(b"%PDF-1.7 and no more")
    deal = person.opens("/deal", id="A")
    assert dates(deal)[1] == "Unknown" and "The contract's file has changed since." in words(deal, "reviews")


@pytest.mark.parametrize("spoiled", ["03/04/2026", "2027-11-05"])
def test_a_date_that_a_spreadsheet_rewrote_does_not_block_a_fresh_review(spoiled):
    old = {"licence_id": "A", "reviewer": "Old", "reviewed_on": spoiled, "renewal_type": "NONE", "clause": UNCLEAR}
    assert dates(review(Person(book_of(unread("A"), reviews=[old])), "A"))[1] == "1 Apr 2027"


def test_with_the_book_renamed_nothing_is_saved_and_the_page_says_why():
    person = Person(book_of(unread("A")))
    preview = person.presses(person.opens("/review", id="A"), "Show the dates", **TERMS)
    person.book.rename(person.book.with_name("renamed"))
    assert "Not saved." in words(person.presses(preview, "Save", 422), "fault")
    assert not person.book.exists()
