"""`rights ui` in real Chromium, as a person uses it."""

import re
import shutil
import subprocess
import sys

import openpyxl
import pytest

from rights_assets_tests.desk import book_of, licence
from rights_assets_tests.desk_book import UNCLEAR

playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright, from the dev extra")
expect = playwright.expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = "--disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"
AN_UPDATE_MS = 120_000

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the PATH")


@pytest.fixture
def address():
    unread = (
        licence(
            f"U{years}",
            f"{2026 + years}-06-30",
            title=f"Unread {years}",
            owner="Ben",
            clause=UNCLEAR.replace("two (2)", str(years)),
        )
        for years in (4, 2, 3)
    )
    book = book_of(licence("A", "2027-03-31", title="Harbour", owner="Ana"), *unread)
    command = [
        sys.executable,
        "-m",
        "rights_assets",
        "ui",
        book,
        "--as-of",
        "2026-12-01",
        "--store",
        "store",
        "--port",
        "0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def page():
    expect.set_options(timeout=AN_UPDATE_MS)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", *OFFLINE.split()])
        page = browser.new_page()
        page.set_default_timeout(AN_UPDATE_MS)
        yield page
        browser.close()


def test_a_weeks_work(page, address):
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))  # a breach of the security policy is one
    page.goto(address)
    expect(page.get_by_role("heading", level=1)).to_have_text("Act now")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()

    record_a_notice(page)
    work_through_the_queue(page)
    download_a_filtered_workbook(page)
    assert [url for url in requests if not url.startswith(address)] == []
    assert complaints == []


def record_a_notice(page):
    page.locator("#deadlines").get_by_role("link", name="Harbour").press("Enter")
    page.get_by_role("link", name="Record a notice").press("Enter")
    page.get_by_label("Served on").fill("27 Nov 2026")
    page.get_by_label("The letter").set_input_files(
        {"name": "notice.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-"}
    )
    page.get_by_label("Your name").fill("A. Reviewer")
    page.keyboard.press("Enter")
    expect(page.locator("#effect .verdict")).to_have_text("In time; the term now ends on 31 Mar 2029.")
    expect(page.locator("#effect")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved in the book as REC-1.")).to_be_in_viewport()
    expect(page.locator("#answer .stage")).to_have_text("Renewed")
    expect(page.get_by_role("link", name="Open the letter")).to_be_visible()


def work_through_the_queue(page):
    page.get_by_role("navigation", name="Views").get_by_role("link", name="Needs a person").press("Enter")
    page.get_by_role("link", name="Start reviewing").press("Enter")
    for years, closes, deadline in [
        (2, "90 days before expiry", "1 Apr 2028"),
        (3, "six months prior", "30 Dec 2028"),
        (4, "not stated", "30 Jun 2030"),
    ]:
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Unread {years}")
        page.get_by_label("Renewal", exact=True).select_option("OPTION")
        page.get_by_label("Window closes").fill(closes)
        page.get_by_role("button", name="Show the dates").press("Enter")
        expect(page.locator("#effect dd").nth(1)).to_have_text(deadline)
        page.get_by_role("button", name="Save and go on").press("Enter")
        expect(page.get_by_text("Your review is saved in the book.")).to_be_in_viewport()
    expect(page.get_by_role("heading", level=1)).to_have_text("No clause is left to read")


def download_a_filtered_workbook(page):
    page.get_by_role("link", name="Act now").press("Enter")
    page.get_by_label("Owner").select_option("Ben")
    page.get_by_role("button", name="Filter").press("Enter")
    expect(page.get_by_role("link", name="Clear the filter")).to_be_visible()
    page.get_by_role("link", name="All licences 3").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("All licences")
    page.get_by_text("Download", exact=True).press("Enter")
    with page.expect_download() as arriving:
        page.get_by_role("link", name="Workbook").press("Enter")
    arriving.value.save_as(arriving.value.suggested_filename)
    heading, *rows = openpyxl.load_workbook("watch-2026-12-01.xlsx")["All licences"].values
    assert [row[heading.index("Title")] for row in rows] == ["Unread 2", "Unread 3", "Unread 4"]
