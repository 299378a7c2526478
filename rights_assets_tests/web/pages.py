"""The page, asked and read without a browser."""

import csv
from datetime import date
from urllib.parse import urlencode

from lxml import html
from starlette.testclient import TestClient

from rights_assets.pipeline.desk import Desk
from rights_assets.web.app import create_app

ADDRESS = "http://127.0.0.1:8205"
TODAY = date(2026, 12, 1)


class Person:
    """Someone who opens the pages of one book, and fills in their forms."""

    def __init__(self, book, store=None):
        self.book, self.today = book, TODAY
        desk = Desk(book, store or book.with_name("store"), today=lambda: self.today, model=None)
        self.client = TestClient(create_app(desk), base_url=ADDRESS)

    def get(self, path, **query):
        return self.client.get(f"{path}?{urlencode(query)}" if query else path)

    def opens(self, path, status=200, /, **query):
        return page_of(self.get(path, **query), status)

    def presses(self, page, button, status=200, /, files=None, **typed):
        """Send the form that has this button, as it stands on the page but for what is typed."""
        (pressed, *_) = page.xpath("//button[starts-with(., $words)]", words=button)
        form = next(pressed.iterancestors("form"))
        fields = {}
        for name, value in form.form_values():
            fields.setdefault(name, []).append(value)
        fields |= typed | ({pressed.get("name"): pressed.get("value")} if pressed.get("name") else {})
        return page_of(self.client.post(form.get("action"), data=fields, files=files), status)


def page_of(response, status=200):
    assert response.status_code == status, response.text
    return html.fromstring(response.text)


def words(page, element_id=None):
    return " ".join((page.get_element_by_id(element_id) if element_id else page).text_content().split())


def all_of(page, path):
    return [words(each) for each in page.xpath(path)]


def names(page, section):
    return all_of(page, f"//*[@id='{section}']//span[@class='name']/a")


def dates(page, section="answer"):
    """When the window opens and closes, and when the term ends."""
    return all_of(page, f"//*[@id='{section}']//dd")[:3]


def rows_in(path):
    with path.open(encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table))


def retype(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
