"""`rights find` and `rights ask` on a book."""

import json
from pathlib import Path

import pytest

from rights_assets.search import index
from rights_assets_tests.desk import book_of, contents, licence, ran, rights
from rights_assets_tests.model_server import ModelServer
from rights_assets_tests.search.careful_model import careful_model

MATCH = "7. Sequels. The Channel has the right to match any rival bid for a sequel \x1b[2J."
AGREEMENT = f"1. Term. The Term is three years.\f{MATCH}"


@pytest.fixture
def book():
    book = book_of(
        licence("A", title="One", contract_file="a.txt", notes="Quillon may match the bid"),
        licence("A", title="Two", contract_file="a.txt"),
        licence("B", contract_file="lost.txt"),
        licence("C", clause="It is hard to say when the Channel may renew, or what it may reacquire."),
    )
    (book / "a.txt").write_text(AGREEMENT)
    ran(book, "--through", "2026-Q1", "--store", "store")
    return book


@pytest.fixture
def server(book, monkeypatch):
    with ModelServer(careful_model) as server:
        for name, value in server.environment().items():
            monkeypatch.setenv(name, value)
        yield server


def test_find_cites_each_passage_once_for_its_deal_and_says_what_it_could_not_search(book, monkeypatch):
    monkeypatch.setattr(index, "_replace_contracts", None)  # an unchanged book is not indexed again
    ran(book, "--through", "2026-Q2", "--store", "store")
    (row,) = rights("find", "first refusal", "--store", "store", "--format", "csv").rows
    assert list(row.values())[:4] == ["A", "a.txt", "2", "7"]
    assert list(row) == ["deal_id", "contract_file", "page", "section", "text"]
    assert json.loads(rights("find", "last", "refusal", "--format", "json").out)[0]["page"] == 2
    shown = " ".join(rights("find", "first refusal").out.split())
    assert "a.txt, page 2, clause 7 7. Sequels." in shown
    assert "1 contract searched. 1 contract could not be read, in whole or in part. 1 deal with no contract" in shown
    assert "lost.txt: the contract is missing" in shown
    assert "\x1b" not in shown
    assert rights("find", "audit", "--deal", "C").code == 2
    assert "no store at" in rights("find", "audit", "--store", "mistyped").err


def test_find_takes_in_a_change_to_the_book_without_a_model_or_a_new_answer(book, server):
    stored = Path("store/store.json").read_bytes()
    (book / "lost.txt").write_text("3. The Producer has a right of first refusal.")
    assert {row["deal_id"] for row in rights("find", "ROFR", "--format", "csv").rows} == {"A", "B"}
    assert (server.requests, Path("store/store.json").read_bytes()) == ([], stored)


def test_ask_gives_passages_with_no_model_and_cited_claims_with_one(book, server, monkeypatch):
    question, before = "Who has a last refusal?", contents("store")
    assert "1 calls" in rights("ask", question, "--dry-run").out
    assert server.requests == []

    server.answer = lambda request: (
        careful_model(request)
        if "verdicts" in request.system
        else {
            "claims": [{"text": "A does.", "quotes": [{"passage": 1, "words": "right to match"}]}, {"text": "B too."}]
        }
    )
    shown = " ".join(rights("ask", question).out.split())
    assert "A does. “right to match” (A, a.txt, page 2, clause 7)" in shown
    assert "1 claim dropped" in shown
    assert "1 contract searched" in shown
    assert "lost.txt" in shown
    answer = json.loads(rights("ask", question, "--format", "json").out)
    assert [claim["citations"][0]["quote"] for claim in answer["claims"]] == ["right to match"]
    assert len(server.requests) == 2
    assert not any(word in str(each.body) for each in server.requests for word in ("Quillon", "three years"))
    assert {name: data for name, data in contents("store").items() if "model" not in Path(name).parts} == before

    monkeypatch.setenv("RIGHTS_MODEL", "")
    answer = json.loads(rights("ask", question, "--format", "json").out)
    assert (answer["claims"], [each["deal_id"] for each in answer["other_passages"]]) == ([], ["A"])
