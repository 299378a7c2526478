import io
import re
from email import message_from_bytes

import docx
import openpyxl
import pytest

from rights_assets.reports.views import VIEWS
from rights_assets.web import lists
from rights_assets_tests.desk import book_of, contents, licence
from rights_assets_tests.desk_book import MARKUP, ODD_ID, desk_store, own_copy
from rights_assets_tests.web.pages import ADDRESS, Person, all_of, names, words

JARGON = re.compile(r"Pending|Context incomplete|[Ii]nstrument(?!s\.csv)|[Ff]loor b0")
OTHER_PAGES = (
    "/avails?sale=exclusive",
    "/conflicts",
    "/contracts",
    "/recorded",
    "/review",
    "/record?id=OPEN",
    "/digest",
)


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    """One who only reads, and so is shared by these tests."""
    store = own_copy(desk_store(tmp_path_factory), tmp_path_factory.mktemp("pages"))
    return Person(store.book, store.folder)


def test_every_page_says_its_day_in_the_desks_words_and_writes_nothing(reader):
    before = contents(reader.book)
    days = {f"/{view.key}": "1 Dec 2026" for view in VIEWS} | dict.fromkeys(OTHER_PAGES, "1 Dec 2026")
    days |= {f"/{view.key}?quarter=2026-Q2": "30 Jun 2026" for view in VIEWS}
    days |= {f"/deal?id={each}": "1 Dec 2026" for each in ("MOVED", "CONFLICT", "BREACH")}
    for address, day in days.items():
        page = reader.opens(address)
        assert words(page.find_class("true-for")[0]).startswith(f"As of {day}"), address
        assert not page.xpath("//script | //*[@style] | //*[contains(@href, '//')]")
        for for_auditors in page.xpath("//*[@id='audit']"):
            for_auditors.drop_tree()
        assert not JARGON.findall(words(page)), address
    assert contents(reader.book) == before


def test_a_tabs_count_is_that_of_its_lists(reader):
    for view in VIEWS:
        page = reader.opens(f"/{view.key}")
        (tab,) = all_of(page, "//*[@aria-current='page']/*[@class='count']")
        assert int(tab) == sum(map(int, all_of(page, "//section//h2/*[@class='count']")))


def test_an_id_may_hold_anything_and_links_keep_the_quarter(reader):
    (link,) = reader.opens("/licences", quarter="2026-Q2", search="script").xpath("//span[@class='name']/a/@href")
    page = reader.opens(link)
    assert all_of(page, "//*[@class='eyebrow'] | //h1") == [ODD_ID, " ".join(MARKUP.split())]
    assert "30 Jun 2026" in words(page.find_class("true-for")[0]) and not page.xpath("//a[starts-with(., 'Record a')]")


def test_paging_reaches_every_licence_once_and_keeps_the_filter(reader, monkeypatch):
    monkeypatch.setattr(lists, "PAGE_SIZE", 2)
    links, seen = ["/licences?stage=CONTEXT_INCOMPLETE"], []
    while links:
        page = reader.opens(links[0])
        seen += names(page, "licences")
        links = page.xpath("//a[@rel='next']/@href")
    assert seen == ["CONFLICT", "FAULTY", "NO-DATE", "UNREAD", "UNREAD-2"]


def test_a_filter_carries_across_views_and_into_every_download():
    reader = Person(
        book_of(
            licence("RICH", "2027-03-31", title="Café", owner="Americas"),
            licence("CHANCE", "2027-03-31", title="Other"),
        )
    )
    page = reader.opens("/", owner="Americas")
    page = reader.opens(*page.xpath("//nav/a[starts-with(., 'All licences')]/@href"))
    assert names(page, "licences") == ["Café"]
    files = {link.text.strip(): reader.get(link.get("href")) for link in page.xpath("//details[summary='Download']//a")}
    workbook = openpyxl.load_workbook(io.BytesIO(files.pop("Workbook").content))
    texts = [file.text for file in files.values()] + [str([list(sheet.values) for sheet in workbook])]
    assert [("RICH" in text, "CHANCE" in text) for text in texts] == [(True, False)] * 5
    assert len(names(reader.opens(*page.xpath("//a[.='Clear the filter']/@href")), "licences")) == 2


def test_the_evidence_for_counsel_is_of_one_deal_whatever_the_filter(reader):
    (link,) = reader.opens("/deal", id="BREACH", owner="Americas").xpath("//a[.='Evidence for counsel']/@href")
    brief = docx.Document(io.BytesIO(reader.get(link).content))
    assert "activity.csv, row 3" in [cell.text for table in brief.tables for row in table.rows for cell in row.cells]


def test_the_digest_downloads_and_is_marked_as_sent_only_when_asked(store):
    person = Person(store.book, store.folder)
    assert message_from_bytes(person.get("/digest.eml").content)["X-Unsent"] == "1"
    page = person.opens("/digest")
    assert "Changed since 30 Sep 2026" in words(page)
    assert "Changed since the digest of 1 Dec 2026: 0" in words(person.presses(page, "I have sent"))


def test_the_last_releases_addresses_still_open(reader):
    former = ["/act-now?list=closing", "/coming-back?list=certain", "/needs-a-person?list=conflicts&page=1"]
    for address in ["/licence?id=OPEN&saved=yes", "/run?id=OPEN", "/watch.ics?quarter=2026-Q2", "/icon.svg", *former]:
        assert reader.get(address).status_code == 200, address


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/deal?id=nobody", "There is no deal with the id 'nobody'."),
        ("/title?name=Low+Tyde", "Did you mean “Low Tide”?"),
        ("/record?id=OPEN&kind=UNREAD", "is not a kind of paper"),
        ("/?quarter=2020-Q1", "The store holds no 2020-Q1."),
        ("/?quarter=soon", "'soon' is not a quarter"),
        ("/?list=deadlines&page=-1", "'-1' is not a page number."),
    ],
)
def test_a_wrong_address_says_what_is_wrong(reader, address, cause):
    assert cause in words(reader.opens(address, 404))


def test_a_damaged_quarter_is_a_message(store):
    store.path("watchlist", store.choose()).write_bytes(b"")
    assert "watchlist.parquet is damaged" in words(Person(store.book, store.folder).opens("/", 503, quarter="2026-Q3"))


def test_the_last_quarter_outlasts_a_book_that_has_moved(store):
    store.book.rename(store.book.with_name("moved"))
    page = Person(store.book, store.folder).opens("/")
    assert names(page, "deadlines") and "may be out of date" in words(page)


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:8205", 200), ("example.org", 400), ("127.0.0.1.example.org:8205", 400), ("", 400)]
)
def test_only_our_own_host_is_answered(reader, host, status):
    response = reader.client.get("/run", headers={"host": host})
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
def test_a_form_from_another_site_is_refused(reader, headers):
    forms = [route.path for route in reader.client.app.routes if "POST" in route.methods]
    assert {reader.client.post(path, headers=headers).status_code for path in forms} == {403}
