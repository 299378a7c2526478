import json
from collections import Counter

import pytest

from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.records import Verdict
from rights_assets.search.ask import Inquiry
from rights_assets.search.records import Hit
from rights_assets_tests.model_server import ModelServer, error
from rights_assets_tests.search.careful_model import careful_model, claim, stage

QUESTION = "How long is each sell-off?"


def passages(count):
    return [
        Hit(f"D{n}", f"{n}.pdf", 4, "9.2", f"Stock may be sold for {n} days. Write to stock{n}@example.com.")
        for n in range(count)
    ]


@pytest.fixture
def server():
    with ModelServer(careful_model) as server:
        yield server


@pytest.fixture
def inquiry(server, tmp_path):
    return lambda **changes: Inquiry(ModelClient(server.settings(**changes), tmp_path), QUESTION)


def answering(server, **replies):
    server.answer = lambda request: replies.get(stage(request)) or careful_model(request)


def test_many_passages_are_combined_in_two_rounds_and_no_call_sees_more_than_a_few(server, inquiry):
    found = passages(100)
    verdicts, later_calls = inquiry().estimate(found)
    assert (verdicts.calls, later_calls, server.requests) == (17, 21, [])

    answer = inquiry().answer(found)
    assert Counter(map(stage, server.requests)) == {"verdicts": 17, "quotes": 17, "rests_on": 3}
    sent = [json.loads(request.user) for request in server.requests]
    assert [len(each["notes"]) for each in sent if "notes" in each] == [8, 8, 3]
    assert max(len(each.get("passages", ())) for each in sent) == 6
    assert "example.com" not in str(sent)
    (only,) = answer.claims
    assert [(each.passage, each.quote) for each in only.citations] == [
        (hit, f"Stock may be sold for {number} days") for number, hit in enumerate(found)
    ]
    assert (answer.uncited, answer.dropped_claims, answer.faults) == ((), 0, ())

    assert inquiry().answer(found) == answer
    assert len(server.requests) == 37


def test_only_a_clear_verdict_of_not_relevant_keeps_a_passage_from_being_read(server, inquiry):
    given = [(1, "not relevant"), (2, "relevant"), (3, "not relevant"), (3, "relevant"), (9, "not relevant")]
    answering(server, verdicts={"verdicts": [{"passage": number, "verdict": word} for number, word in given]})
    answer = inquiry().answer(passages(4))
    assert answer.verdicts == (Verdict.NOT_RELEVANT, Verdict.RELEVANT, Verdict.UNCERTAIN, Verdict.UNCERTAIN)
    assert [each.citations[0].passage.deal_id for each in answer.claims] == ["D1", "D2", "D3"]


@pytest.mark.parametrize("failure", ["No idea.", {"verdicts": [{"passage": 1, "verdict": "maybe"}]}, error(400)])
def test_a_failed_verdict_is_uncertain(server, inquiry, failure):
    answering(server, verdicts=failure)
    answer = inquiry().answer(passages(2))
    assert (answer.verdicts, len(answer.claims)) == ((Verdict.UNCERTAIN,) * 2, 2)
    assert "1 call failed" in answer.summary


@pytest.mark.parametrize(
    "unsupported",
    [
        claim(2),
        claim(2, "sold for 100 days"),
        claim(2, "sold for 0 days"),  # the other passage's words
        claim(2, "ock may be sold"),
        claim(2, "Stock"),
        claim(0, "sold for 1 days"),
        claim(3, "sold for 1 days"),
        claim(2, "sold for 1 days", "and then for ever"),
    ],
)
def test_a_claim_without_an_exact_quote_is_dropped_and_counted(server, inquiry, unsupported):
    found = passages(2)
    answering(server, quotes={"claims": [claim(1, "sold  for 0\ndays"), unsupported]})
    answer = inquiry().answer(found)
    assert [each.citations[0].quote for each in answer.claims] == ["sold for 0 days"]
    assert (answer.dropped_claims, answer.uncited) == (1, (found[1],))


def test_combining_can_neither_invent_a_claim_nor_lose_one(server, inquiry):
    combined = [("Two agree.", [1, 12]), ("From nowhere.", []), ("From elsewhere.", [2, 13])]
    answering(server, rests_on={"claims": [{"text": text, "rests_on": numbers} for text, numbers in combined]})
    answer = inquiry().answer(passages(12))
    assert [each.text for each in answer.claims] == ["Two agree.", *["It has a sell-off."] * 10]
    assert (answer.dropped_claims, answer.uncited) == (2, ())


def test_notes_that_cannot_be_combined_are_given_as_they_are(server, inquiry):
    answering(server, rests_on="Sorry.")
    assert len(inquiry().answer(passages(12)).claims) == 12


def test_once_the_days_cap_is_spent_the_passages_are_left_for_a_person(server, inquiry):
    found = passages(12)
    answer = inquiry(max_calls_per_day=1).answer(found)
    assert (len(server.requests), answer.claims, answer.uncited) == (1, (), tuple(found))
    assert "a contract may still hold one" in answer.summary
    assert "RIGHTS_MAX_CALLS_PER_DAY" in answer.summary
