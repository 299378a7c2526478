"""The model reader as `rights run` uses it, against a server on loopback."""

import pytest

from rights_assets.assets import readings
from rights_assets.reading import many
from rights_assets.rules.terms import Reading
from rights_assets_tests.desk import OPTION, ask, book_of, contents, licence, ran, rights, watchlist
from rights_assets_tests.model_server import KEY, ModelServer, error

CLAUSE = "Licensee may renew for two years by notice at least 90 days before expiry."
REPLY = {
    "type": "OPTION",
    "type_quote": "may renew",
    "anchor": "EXPIRATION",
    "anchor_quote": "expiry",
    "closes": {"steps": [[-90, "day"]], "quote": "at least 90 days before expiry"},
    "months": 24,
    "months_quote": "two years",
    "renewals": 1,
}
PRIVATE = {"contact": "Ask Quillon Vantry to renew", "notes": "Hold every flag until Zephyrine renews"}


@pytest.fixture
def server(monkeypatch):
    """The grammar is made to refer all but OPTION, so that these tests outlast its growth."""
    read_clause = many.read_clause
    monkeypatch.setattr(
        many, "read_clause", lambda text: read_clause(text) if text == OPTION else Reading(reason="No.")
    )
    with ModelServer(lambda request: REPLY) as server:
        for name, value in server.environment().items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def book():
    return book_of(licence("A", clause=CLAUSE, **PRIVATE), licence("B", clause=CLAUSE), licence("C"))


def leaks(server):
    return [word for word in ("Quillon", "Zephyrine") if any(word in str(each.body) for each in server.requests)]


def test_a_referred_clause_is_paid_for_once_and_nothing_private_is_sent(server, book):
    assert "1 calls" in ran(book, "--through", "2026-Q1", "--dry-run").out
    assert server.requests == []
    ran(book, "--from", "2026-Q1", "--through", "2026-Q2", "--store", "store")
    assert (len(server.requests), leaks(server)) == (1, [])
    rows = watchlist()
    assert [row["read_by"] for row in rows.values()] == ["model", "model", "grammar"]
    assert rows["A"]["window_close"] == "2026-07-17"
    assert ask("SELECT count(*) FROM model_readings WHERE tokens_in > 0 AND seconds > 0") == [("2",)]
    assert not any(KEY.encode() in content for content in contents(".").values())


def test_without_the_allow_list_private_words_would_be_sent(server, book, monkeypatch):
    monkeypatch.setattr(readings, "SECTIONS_READ", ("clause", "notes", "contact"))
    ran(book, "--through", "2026-Q1")
    assert leaks(server) == ["Quillon", "Zephyrine"]


def test_a_malformed_reply_refers_its_licences_and_is_asked_for_again(server, book):
    server.answer = lambda request: "Certainly!"
    ran(book, "--through", "2026-Q1")
    rows = watchlist()
    assert ("malformed" in rows["A"]["reason"], rows["C"]["stage"]) == (True, "PENDING")
    server.answer = lambda request: REPLY
    ran(book, "--through", "2026-Q1")
    assert watchlist()["A"]["read_by"] == "model"


def test_a_wrong_key_stops_the_run_with_one_message_that_does_not_hold_it(server, book):
    server.answer = lambda request: error(401, f"Incorrect API key {KEY}")
    outcome = rights("run", book, "--through", "2026-Q1")
    assert (outcome.code, outcome.err.count("\n"), KEY in outcome.err) == (2, 1, False)
    assert not any(KEY.encode() in content for content in contents(".").values())
