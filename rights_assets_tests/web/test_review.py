import csv
import shutil
import time

import pytest

from rights_assets_tests.desk import contents
from rights_assets_tests.desk_book import UNCLEAR, own_copy
from rights_assets_tests.web.pages import address_of, client_of, page_of, words

TERMS = {"renewal_type": "OPTION", "anchor": "EXPIRATION", "closes": "90 days before", "reviewer": "A. Reviewer"}


def send(client, action, licence_id="UNREAD", status=200, **typed):
    form = page_of(client.get(address_of(licence_id))).xpath("//*[@id='review']/form")[-1]
    sent = dict(form.form_values()) | typed | {"action": action}
    return page_of(client.post(address_of(licence_id), data=sent), status)


def reviews_in(book):
    with (book / "reviews.csv").open(encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table))


def test_the_window_is_shown_before_anything_is_saved(store):
    before = contents(store.book)
    page = send(client_of(store), "preview", **TERMS)
    assert words(page.xpath("//*[@class='preview']/*[@class='verdict']")[0]) == "Up to 1 Apr 2027"
    assert contents(store.book) == before


def test_saving_adds_one_row_to_the_reviews_and_nothing_else(store):
    before = contents(store.book)
    page = send(client_of(store), "save", **TERMS, note="Per side letter")
    assert "Your review is saved in the book. Reviews count from the next run." in words(page)
    (row,) = reviews_in(store.book)
    assert row | TERMS | {"licence_id": "UNREAD", "clause": UNCLEAR, "note": "Per side letter"} == row
    assert contents(store.book).items() >= before.items()


def test_confirming_a_reading_takes_only_a_name(store):
    send(client_of(store), "save", "OPEN", reviewer="A. Reviewer")
    (row,) = reviews_in(store.book)
    assert (row["opens"], row["closes"], row["renewal_months"]) == ("6 months before", "3 months before", "24")


def test_one_review_can_cover_every_licence_with_the_clause(store):
    client = client_of(store)
    assert "Cover all 2 licences" in words(page_of(client.get(address_of("UNREAD"))))
    send(client, "save", **TERMS, covers="every")
    assert [row["licence_id"] for row in reviews_in(store.book)] == [""]


def test_a_review_for_every_licence_overtakes_this_ones_own(store):
    client = client_of(store)
    send(client, "save", **TERMS)
    send(client, "save", **TERMS | {"closes": "60 days before"}, covers="every")
    assert [row["closes"] for row in reviews_in(store.book) if row["licence_id"]][-1] == "60 days before"


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ({"closes": "soonish"}, "Window closes 'soonish' is not an edge"),
        ({"opens": "1 month before"}, "Window opens on 2027-05-30, which is after it closes on 2027-04-01."),
        ({"reviewer": " "}, "Your name is missing."),
        ({"clause_digest": "of other words"}, "The clause has changed since this form was opened"),
    ],
)
def test_a_faulty_review_is_named_and_not_saved(store, typed, fault):
    page = send(client_of(store), "save", status=422, **TERMS | typed, note="Keep my note")
    assert fault in words(page.get_element_by_id("fault"))
    assert page.get_element_by_id("note").value == "Keep my note"
    assert not (store.book / "reviews.csv").exists()


def test_a_sealed_quarter_is_not_run_again(store, tmp_path):
    client = client_of(own_copy(store, tmp_path / "sealed", seal="digest"))
    assert "2026-Q3 is sealed, so reviews will show in 2026-Q4." in words(send(client, "save", **TERMS))
    assert "will show in 2026-Q4" in words(page_of(client.post("/run")))
    assert client.app.state.site.rerunner.last is None


def test_a_run_that_fails_says_why(store):
    client = client_of(store)
    shutil.rmtree(store.book)
    client.post("/run")
    while client.app.state.site.rerunner.running:
        time.sleep(0.05)
    page = page_of(client.get("/run"))
    assert words(page.find(".//h1")) == "The run did not finish"
    assert "is not a folder" in words(page.find(".//pre"))
