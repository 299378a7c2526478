"""The model reader as `rights run` uses it, against a server on loopback."""

import pytest

from rights_assets.reading import clauses
from rights_assets.rules.terms import Anchor, Deadline, Edge, Reading, Step, Unit
from rights_assets_tests.desk import OPTION, ask, book_of, contents, licence, ran, rights, watchlist
from rights_assets_tests.model_server import KEY, ModelServer, error

CLAUSE = "Licensee may renew for two years by notice at least 90 days before expiry."
REPLY = {
    "type": "OPTION",
    "type_quote": "may renew",
    "anchor": "EXPIRATION",
    "anchor_quote": "expiry",
    "closes": {"steps": [{"amount": 90, "unit": "day", "direction": "before"}], "quotes": ["90 days before expiry"]},
    "months": 24,
    "months_quote": "two years",
    "renewals": 1,
}
REFERRED = Reading(reason="No.", possible_deadlines=(Deadline(Anchor.EXPIRATION, Edge((Step(-4, Unit.MONTH),))),))
PRIVATE = {"contact": "Ask Quillon Vantry to renew", "notes": "Hold every flag until Zephyrine renews"}


@pytest.fixture
def server(monkeypatch):
    """The grammar is made to refer all but OPTION, so that these tests outlast its growth."""
    read_clause = clauses.read_clause
    monkeypatch.setattr(clauses, "read_clause", lambda text: read_clause(text) if text == OPTION else REFERRED)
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
    assert (rows["A"]["window_close"], rows["A"]["act_by"]) == ("2026-07-17", "2026-06-15")
    assert ask("SELECT count(*) FROM model_readings WHERE tokens_in > 0 AND seconds > 0") == [("2",)]
    assert not any(KEY.encode() in content for content in contents(".").values())


def test_a_clause_that_no_licence_stands_on_is_not_sent(server, monkeypatch):
    monkeypatch.setenv("RIGHTS_CROSS_CHECK", "true")
    book = book_of(
        licence("A", clause="None"), licence("B", clause="See contract"), licence("C", contract_file="c.txt")
    )
    (book / "c.txt").write_text(f"1. Term. The Term is two years. {CLAUSE}")
    ran(book, "--through", "2026-Q1")
    assert [request.user for request in server.requests] == [OPTION]


def test_a_contract_sends_only_its_clause(server):
    book = book_of(licence("A", clause="", contract_file="a.txt"))
    (book / "a.txt").write_text(f"1. Fee. Quillon pays 100.\n\n2. Term. The Term is two years. {CLAUSE}")
    ran(book, "--through", "2026-Q1")
    assert (watchlist()["A"]["read_by"], leaks(server)) == ("model", [])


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
