"""The page, asked and read without a browser."""

from urllib.parse import urlencode

from lxml import html
from starlette.testclient import TestClient

from rights_assets.web.app import create_app

ADDRESS = "http://127.0.0.1:8205"


def client_of(store):
    return TestClient(create_app(store.folder), base_url=ADDRESS)


def page_of(response, status=200):
    assert response.status_code == status, response.text
    return html.fromstring(response.text)


def words(element):
    return " ".join(element.text_content().split())


def names(page, section):
    return [words(link) for link in page.xpath(f"//*[@id='{section}']//span[@class='name']/a")]


def address_of(licence_id):
    return f"/licence?{urlencode({'id': licence_id})}"
