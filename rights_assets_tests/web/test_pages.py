import shutil
from datetime import date
from types import SimpleNamespace

import pytest

from rights_assets.reports.views import VIEWS
from rights_assets.web import lists, site
from rights_assets_tests.desk import contents
from rights_assets_tests.desk_book import FORMULA, MARKUP, ODD_ID, own_copy
from rights_assets_tests.web.pages import ADDRESS, address_of, client_of, names, page_of, words

ONE_LINE_OF_MARKUP = " ".join(MARKUP.split())


def test_every_view_opens_in_every_quarter_and_writes_nothing(store):
    client, before = client_of(store), contents(store.book)
    for quarter in ("2026-Q2", "2026-Q3"):
        for view in VIEWS:
            page = page_of(client.get(f"/{view.key}", params={"quarter": quarter}))
            assert words(page.find(".//title")) == f"{view.title}, {quarter} · Rights Watch"
            assert not page.xpath("//script | //*[@style] | //*[contains(@href, '//')]")
    assert contents(store.book) == before


def test_act_now_lists_deadlines_with_days_left_from_today_and_value(store, monkeypatch):
    monkeypatch.setattr(site, "date", SimpleNamespace(today=lambda: date(2026, 12, 1)))
    page = page_of(client_of(store).get("/"))
    assert names(page, "deadlines") == ["Café Nocturne", ONE_LINE_OF_MARKUP, "CHANCE", FORMULA]
    due = [words(cell) for cell in page.xpath("//*[@id='deadlines']//td[@class='due']")]
    assert due[1:3] == ["15 Nov 2026 16 days ago", "17 Dec 2026 16 days left"]
    assert "EUR 1,200 · USD 5,000.50" in words(page.get_element_by_id("deadlines"))


def test_an_earlier_quarter_counts_from_its_own_last_day(store):
    page = page_of(client_of(store).get("/", params={"quarter": "2026-Q2"}))
    assert words(page.xpath("//td[@class='due']")[0]) == "30 Aug 2026 61 days left"


def test_an_id_may_hold_anything_and_links_keep_the_quarter(store):
    client = client_of(store)
    listed = page_of(client.get("/licences", params={"quarter": "2026-Q2", "search": "script"}))
    (link,) = listed.xpath("//span[@class='name']/a/@href")
    page = page_of(client.get(link))
    assert words(page.find_class("eyebrow")[0]) == f"{ODD_ID} · as of 30 Jun 2026"
    assert words(page.find(".//h1")) == ONE_LINE_OF_MARKUP


def test_paging_reaches_every_licence_once_and_keeps_the_filter(store, monkeypatch):
    monkeypatch.setattr(lists, "PAGE_SIZE", 2)
    client, links, seen = client_of(store), ["/licences?stage=CONTEXT_INCOMPLETE"], []
    while links:
        page = page_of(client.get(links[0]))
        seen += names(page, "licences")
        links = page.xpath("//a[@rel='next']/@href")
    assert seen == ["CONFLICT", "FAULTY", "NO-DATE", "UNREAD", "UNREAD-2"]


def test_a_case_shows_its_first_and_last_evidence_and_the_statements_follow(store):
    page = page_of(client_of(store).get("/use-after-term"))
    assert [words(row) for row in page.xpath("//article[1]//tbody/tr")] == [
        "First evidence 4 Jul 2026 Stream Logged by the desk activity.csv:4",
        "Last evidence 20 Aug 2026 Stream Logged by the desk activity.csv:3",
    ]
    assert names(page, "cannot-confirm") == ["SILENT"]
    assert "statements/orbit-07.csv:2" in words(page.get_element_by_id("statements"))


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (address_of("nobody"), "2026-Q3 has no licence with the id 'nobody'."),
        ("/?quarter=2020-Q1", "The store holds no 2020-Q1."),
        ("/?quarter=soon", "'soon' is not a quarter"),
        ("/?list=deadlines&page=-1", "'-1' is not a page number."),
        ("/?list=other", "has no list called 'other'"),
    ],
)
def test_a_wrong_address_says_what_is_wrong(store, address, cause):
    assert cause in words(page_of(client_of(store).get(address), 404))


def test_a_damaged_store_is_a_message(store):
    store.path("watchlist", store.choose()).write_bytes(b"")
    assert "watchlist.parquet is damaged" in words(page_of(client_of(store).get("/"), 503))


def test_the_views_outlast_a_book_that_has_moved(store):
    shutil.rmtree(store.book)
    assert len(names(page_of(client_of(store).get("/")), "deadlines")) == 4


def test_a_stale_quarter_says_so(store, tmp_path):
    page = page_of(client_of(own_copy(store, tmp_path / "stale", opened_from="other")).get("/"))
    assert words(page.find_class("stale")[0]).startswith("Stale. An earlier quarter has changed")


def test_the_calendar_downloads(store):
    response = client_of(store).get("/watch.ics", params={"quarter": "2026-Q2"})
    assert response.headers["content-disposition"] == 'attachment; filename="watch-2026-Q2.ics"'
    assert response.text.count("BEGIN:VEVENT") == 12


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:8205", 200), ("example.org", 400), ("127.0.0.1.example.org:8205", 400), ("", 400)]
)
def test_only_our_own_host_is_answered(store, host, status):
    response = client_of(store).get("/", headers={"host": host})
    assert response.status_code == status
    assert response.headers["content-security-policy"].startswith("default-src 'none'")


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://example.org"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:3000"},
        {"sec-fetch-site": "same-site"},
        {"referer": f"{ADDRESS}.example.org/"},
    ],
)
def test_a_form_from_another_site_is_refused(store, headers):
    client = client_of(store)
    assert [client.post(path, headers=headers).status_code for path in ("/run", address_of("UNREAD"))] == [403, 403]
    assert client.app.state.site.rerunner.last is None
