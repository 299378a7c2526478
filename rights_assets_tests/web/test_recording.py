import pytest

from rights_assets_tests.desk import book_of, contents, licence
from rights_assets_tests.web.pages import Person, all_of, dates, names, retype, rows_in, words

LETTER = {"letter": ("Their notice.html", b"<script>alert(1)</script>")}
NOTICE = {"dated": "20 Nov 2026", "recorded_by": "Counsel"}


@pytest.fixture
def person():
    grants = (licence("D", "2027-02-28", title="Harbour", territory=where) for where in ("Japan", "Taiwan"))
    return Person(book_of(*grants))


def ends(page):
    return all_of(page, "//*[@id='grants']//td[@data-label='Ends']")


def test_a_notice_for_one_grant_is_shown_saved_withdrawn_and_restored(person):
    before, form = contents(person.book), person.opens("/record", id="D")
    (japan,) = form.xpath("//label[contains(., 'Japan')]/input/@value")
    preview = person.presses(form, "Show the effect", files=LETTER, grant=japan, **NOTICE)
    assert "In time; the term now ends on 28 Feb 2029." in words(preview, "effect")
    assert contents(person.book) == before

    deal = person.presses(preview, "Save", note="Typed after the preview")
    assert (all_of(deal, "//main/*[1]/strong"), ends(deal)) == (
        ["Saved in the book as REC-1."],
        ["28 Feb 2029", "28 Feb 2027"],
    )
    (row,) = rows_in(person.book / "recorded.csv")
    assert (
        row | {"licence_id": "D", "territory": "Japan", "recorded_by": "Counsel", "note": "Typed after the preview"}
        == row
    )
    assert "Japan" not in words(person.opens("/"), "missed")

    letter = person.get(*deal.xpath("//a[.='Open the letter']/@href"))
    assert (letter.content, letter.headers["content-type"]) == (LETTER["letter"][1], "application/octet-stream")
    assert letter.headers["content-disposition"].startswith("attachment")

    deal = person.presses(deal, "Withdraw REC-1", why="Wrong deal")
    assert ends(deal) == ["28 Feb 2027", "28 Feb 2027"]
    assert "Withdrawn by Counsel" in words(deal, "REC-1") and "Wrong deal" in words(deal, "REC-1")
    assert names(person.opens("/needs-a-person"), "waiting") == []
    person.presses(person.opens("/recorded"), "Restore REC-1")
    assert ends(person.opens("/deal", id="D")) == ["28 Feb 2029", "28 Feb 2027"]


def test_nothing_is_saved_whose_effect_was_not_shown_and_nothing_twice(person):
    preview = person.presses(person.opens("/record", id="D"), "Show the effect", **NOTICE)
    edited = person.presses(preview, "Save", 422, dated="30 Nov 2026")
    assert "2 days late" in words(edited, "effect") and not (person.book / "recorded.csv").exists()
    person.presses(edited, "Save")
    assert "already on file, as REC-1" in words(person.presses(edited, "Save", 422), "effect")
    assert [row["dated"] for row in rows_in(person.book / "recorded.csv")] == ["30 Nov 2026"]


def test_faults_are_worded_by_their_labels_and_keep_what_was_typed(person):
    for kind, typed, fault in [
        ("RENEWAL_NOTICE", {"dated": "03/04/2026"}, "Served on: '03/04/2026' could be day first or month first"),
        ("RENEWAL_NOTICE", {"dated": "2 Dec 2026"}, "Served on: 2 Dec 2026 is after 1 Dec 2026"),
        ("RENEWAL_NOTICE", {"recorded_by": " "}, "Your name: missing."),
        ("RENEWAL_NOTICE", {"letter_digest": "lost"}, "The letter: no longer held"),
        ("RENEWAL_NOTICE", {"grant": "D~gone"}, "The deal's rows have changed"),
        ("TERMINATION", {"new_date": "perpetuity"}, "Last day of the term: 'perpetuity' means no end"),
        ("CERTIFICATE", {"new_date": "1 Jan 2027"}, "Delivered on: 1 Jan 2027 is after"),
    ]:
        page = person.presses(person.opens("/record", id="D", kind=kind), "Show", 422, **NOTICE | typed, note="Mine")
        assert fault in words(page, "fault")
        assert page.get_element_by_id("note").value == "Mine"


def test_an_amendment_follows_the_books_date_order_and_counts_on_the_books_own_day():
    person = Person(book_of(licence("A", "2027-02-28")))
    (person.book / "book.toml").write_text('as_of = 2026-10-01\ndate_order = "mdy"\n')
    form = person.opens("/record", id="A", kind="AMENDMENT")
    preview = person.presses(form, "Show", dated="09/10/2026", new_date="03/04/2028", recorded_by="Counsel")
    assert dates(person.presses(preview, "Save"))[2] == "4 Mar 2028"


def test_a_recorded_row_that_a_spreadsheet_spoiled_is_withdrawn_on_the_page(person):
    person.presses(person.presses(person.opens("/record", id="D"), "Show", **NOTICE), "Save")
    retype(person.book / "recorded.csv", "20 Nov 2026", "#####")
    deal = person.opens("/deal", id="D")
    assert "recorded.csv, row 2" in words(deal, "answer")
    assert dates(person.presses(deal, "Withdraw REC-1")) == ["28 Aug 2026", "28 Nov 2026", "28 Feb 2027"]


@pytest.mark.parametrize(("kind", "term_ends"), [("MEMO", "28 Feb 2027"), ("RENEWAL_NOTICE", "28 Feb 2029")])
def test_a_paper_that_could_not_be_read_is_settled_by_recording_what_it_is(kind, term_ends):
    unread = {"licence_id": "A", "instrument_id": "U1", "dated": "2026-11-20", "text": "Onward to round two."}
    person = Person(book_of(licence("A", "2027-02-28"), instruments=[unread]))
    form = person.opens("/record", id="A", kind=kind)
    assert all_of(form, "//*[@id='supersedes']/option") == ["Nothing", "U1, which could not be read"]
    preview = person.presses(form, "Show", **NOTICE, supersedes="U1", note="I have read it")
    assert dates(person.presses(preview, "Save"))[1:] == ["28 Nov 2026", term_ends]


@pytest.mark.parametrize(
    "unread",
    [
        {"dated": "2026-11-20", "text": "Onward to round two."},
        {"text": "Onward to round two."},
        {"dated": "2026-11-20", "kind": "RENEWAL_NOTICE", "notes": "Not the second part"},
        {"dated": "2026-11-20", "kind": "RENEWAL_NOTICE", "territory": "Atlantis"},
    ],
)
def test_an_unread_paper_needs_no_id_to_be_replaced(unread):
    person = Person(book_of(licence("A", "2027-02-28", territory="Japan"), instruments=[{"licence_id": "A"} | unread]))
    assert "record what it is" in words(person.opens("/deal", id="A"), "answer")
    form = person.opens("/record", id="A")
    (option,) = form.xpath("//*[@id='supersedes']/option[contains(., 'The paper at instruments.csv, row 2')]")
    preview = person.presses(form, "Show", **NOTICE, supersedes=option.get("value"))
    assert "the term now ends on 28 Feb 2029" in words(preview, "effect")
    deal = person.presses(preview, "Save")
    assert dates(deal)[-1] == "28 Feb 2029"
    assert "could not be read" in words(person.presses(deal, "Withdraw REC-1"), "answer")


def test_a_licence_that_has_left_the_tracker_is_retired_on_the_page(store):
    retype(store.book / "tracker.csv", "\nOPEN,", "\nOTHER,")
    retype(store.book / "tracker.csv", "HYPERLINK", "Another title")
    retype(store.book / "tracker.csv", "2027-03-31", "2031-03-31")
    person = Person(store.book, store.folder)
    preview = person.presses(person.opens("/record", id="OPEN"), "Show", recorded_by="Counsel")
    assert "It leaves every list." in words(preview, "effect")
    assert "Retirement of 1 Dec 2026" in words(person.presses(preview, "Save"), "REC-1")
    assert person.get("/deal", id="OPEN").status_code == 404
