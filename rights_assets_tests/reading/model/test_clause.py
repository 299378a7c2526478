import json

import pytest

from rights_assets.reading.model.checks import check_reply
from rights_assets.reading.model.claims import ClaimedTerms, clause_prompt
from rights_assets.reading.model.clause import combine, wants_model
from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.model.outgoing import as_sent, find_quote
from rights_assets.rules.terms import Anchor, Deadline, Edge, Reader, Reading, RenewalType, Step, Terms, Unit
from rights_assets_tests.model_server import MODEL, ModelServer


def read(amount, unit, read_by=Reader.GRAMMAR):
    return Reading(Terms(RenewalType.OPTION, closes=Edge((Step(amount, unit),))), read_by=read_by)


READ = read(-1, Unit.YEAR)
REFERRED = Reading(reason="No deadline was found.")
REDACTED = Reading(reason="The figure is redacted.", final=True)
REJECTED = Reading(reason="the model's reply was truncated", read_by=Reader.MODEL)
AGREES = read(-12, Unit.MONTH, Reader.MODEL)
DIFFERS = read(-365, Unit.DAY, Reader.MODEL)


def test_what_is_sent():
    readings = (READ, REFERRED, REDACTED, read(-1, Unit.YEAR, Reader.REVIEW))
    assert [wants_model(reading, False) for reading in readings] == [False, True, False, False]
    assert [wants_model(reading, True) for reading in readings] == [True, True, False, False]


@pytest.mark.parametrize(
    ("grammar", "model", "cross_check", "stands"),
    [
        (REFERRED, None, False, REFERRED),
        (REFERRED, AGREES, False, AGREES),
        (REFERRED, REJECTED, False, Reading(reason="No deadline was found; the model's reply was truncated")),
        (REDACTED, AGREES, True, REDACTED),
        (READ, DIFFERS, False, READ),
        (READ, AGREES, True, READ),
        (READ, REJECTED, True, READ),
    ],
)
def test_which_reading_stands(grammar, model, cross_check, stands):
    assert combine(grammar, model, cross_check) == stands


def test_a_cross_check_refers_a_disagreement():
    reading = combine(READ, DIFFERS, True)
    assert (reading.terms, reading.reason) == (None, "the grammar and the model disagree on the last day for notice")
    assert [each.edge for each in reading.possible_deadlines] == [READ.terms.closes, DIFFERS.terms.closes]
    assert reading.suggested == READ.terms


def test_the_grammars_deadlines_are_kept_whatever_the_model_says():
    deadlines = (Deadline(Anchor.EXPIRATION, Edge((Step(-2, Unit.YEAR),))),)
    referred = Reading(reason="No.", reason_code="vague", possible_deadlines=deadlines)
    accepted = combine(referred, AGREES, False)
    rejected = combine(referred, Reading(reason="rejected", suggested=AGREES.terms), False)
    assert (accepted.terms, accepted.read_by, accepted.possible_deadlines) == (AGREES.terms, Reader.MODEL, deadlines)
    assert (rejected.terms, rejected.suggested, rejected.possible_deadlines) == (None, AGREES.terms, deadlines)
    assert rejected.reason_code == "vague"


@pytest.mark.parametrize(
    "contact",
    [
        "jo.o'neil+rights@legal.example.co.uk",
        "+44 (0)20 7946 0958",
        "020 7946 0958",
        "(212) 555-0147",
        "1-212-555-0147",
        "212.555.0147",
        "07700900123",
        "01 99 00 12 34",
        "fax: 555 0147",
    ],
)
def test_contact_details_are_not_sent(contact):
    passage = f"Notice goes to {contact} at least 90 days before expiry."
    sent = clause_prompt(passage, MODEL).user
    assert sent.removeprefix("Notice goes to ").removesuffix(" at least 90 days before expiry.") in (
        "email",
        "number",
        "fax: number",
    )
    assert find_quote(passage, sent) == [(0, len(passage))]


@pytest.mark.parametrize(
    "words",
    ["by 2027-03-01", "01.03.2027 - 01.06.2027", "180-120 days", "$1,250,000", "LSD + 300 days", "call on 2027-03-01"],
)
def test_dates_and_figures_are_sent(words):
    assert as_sent(words) == words


def test_a_phone_number_does_not_swallow_the_figure_after_it():
    assert as_sent("Ring +44 20 7946 0958 90 days before expiry").endswith(" 90 days before expiry")


def test_passages_that_differ_only_in_layout_are_one_call():
    assert clause_prompt("may  “renew”\n", MODEL).key == clause_prompt('may "renew"', MODEL).key


def test_a_rejected_reply_is_stored_and_a_misshapen_one_is_not(tmp_path):
    answers = {"invented": {"type": "NONE", "type_quote": "no renewal"}, "misshapen": {"type": 3}}
    prompts = [clause_prompt(passage, MODEL) for passage in answers]
    with ModelServer(lambda request: answers[request.user]) as server:
        for _ in range(2):
            replies = ModelClient(server.settings(), tmp_path).ask(prompts, well_formed=ClaimedTerms.fits)
    assert [request.user for request in server.requests] == ["invented", "misshapen", "misshapen"]
    assert [check_reply(passage, reply).reason for passage, reply in zip(answers, replies, strict=True)] == [
        "the model's reading was rejected: its quote for the renewal type is not in the passage",
        "the model's reply was malformed",
    ]


def test_the_reply_is_asked_for_by_a_schema_that_a_strict_endpoint_takes(tmp_path):
    with ModelServer(lambda request: {"type": "UNCLEAR"}) as server:
        ModelClient(server.settings(), tmp_path).ask([clause_prompt("A clause.", MODEL)])
    schema = server.requests[0].body["response_format"]["json_schema"]["schema"]
    for shape in (schema, schema["$defs"]["ClaimedEdge"], schema["$defs"]["ClaimedStep"]):
        assert (shape["required"], shape["additionalProperties"]) == (list(shape["properties"]), False)
    assert '"default"' not in json.dumps(schema)
    assert all(field in server.requests[0].system for field in schema["properties"])
