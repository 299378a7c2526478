"""`rights ui` in real Chromium, as a person uses it."""

import re
import shutil
import subprocess
import sys

import pytest

from rights_assets.reports.views import VIEWS

playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright, from the dev extra")
expect = playwright.expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = "--disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"
A_RUN_MS = 180_000

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the PATH")


@pytest.fixture
def address(store):
    command = [sys.executable, "-m", "rights_assets", "ui", "--store", str(store.folder), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def page():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", *OFFLINE.split()])
        yield browser.new_page()
        browser.close()


def test_a_person_opens_each_view_reviews_a_clause_runs_again_and_sees_its_window(page, address):
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))  # a breach of the security policy is one
    page.goto(address)
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()

    menu = page.get_by_role("navigation", name="Views")
    for view in VIEWS:
        menu.get_by_role("link", name=view.title).press("Enter")
        expect(page.get_by_role("heading", level=1)).to_have_text(view.title)

    menu.get_by_role("link", name="Needs a person").click()
    page.locator("#unread").get_by_role("link", name="UNREAD", exact=True).click()
    expect(page.locator("blockquote mark")).to_contain_text("ninety (60)")
    page.get_by_label("Renewal", exact=True).select_option("OPTION")
    page.get_by_label("Measured from").select_option("EXPIRATION")
    page.get_by_label("Window opens").fill("12 months before")
    page.get_by_label("Window closes").fill("90 days before")
    page.get_by_label("Cover all 2 licences").check()
    page.get_by_label("Your name").fill("A. Reviewer")
    page.keyboard.press("Enter")
    expect(page.locator(".preview .verdict")).to_have_text("30 Jun 2026 to 1 Apr 2027")
    page.get_by_role("button", name="Save the review").click()

    page.get_by_role("button", name="Run 2026-Q3 again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Running 2026-Q3")
    page.get_by_role("link", name="Back to UNREAD").click(timeout=A_RUN_MS)
    expect(page.locator("#answer .dates dd")).to_have_text(["30 Jun 2026", "1 Apr 2027", "30 Jun 2027"])
    expect(page.locator("#clause")).to_contain_text("Reviewed by A. Reviewer")
    expect(page.locator(".waiting")).to_have_count(0)

    menu.get_by_role("link", name="Act now").click()
    expect(page.locator("#deadlines tr", has_text="UNREAD")).to_contain_text("Window open")
    menu.get_by_role("link", name="Needs a person").click()
    expect(page.locator("#unread")).to_have_count(0)
    assert [url for url in requests if not url.startswith(address)] == []
    assert complaints == []
