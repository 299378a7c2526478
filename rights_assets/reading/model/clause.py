"""The model as a second reader of clauses: what it is sent, and how its reading stands beside the grammar's."""

import msgspec

from rights_assets.reading.model.checks import Rejected, comparable, supported_reading
from rights_assets.reading.model.claims import INSTRUCTIONS, VERSION, parse_claim
from rights_assets.reading.model.outgoing import as_sent
from rights_assets.reading.model.records import Prompt, Reply
from rights_assets.rules.terms import Reader, Reading, RenewalType, Terms


def wants_model(grammar: Reading, cross_check: bool) -> bool:
    settled = grammar.final or grammar.read_by is Reader.REVIEW
    return not settled and (cross_check or grammar.terms is None)


def clause_prompt(passage: str, model: str) -> Prompt:
    return Prompt(model, VERSION, INSTRUCTIONS, as_sent(passage))


def well_formed(text: str) -> bool:
    """Give this to `ModelClient.ask`, so that a reply of the wrong shape is a fault and is not stored."""
    return parse_claim(text) is not None


def check_reply(passage: str, reply: Reply) -> Reading:
    """The model's terms if the passage bears out every one of them, else the cause that they were not taken."""
    claim = None if reply.fault else parse_claim(reply.text)
    if claim is None:
        return Reading(reason=reply.fault or "the model's reply was malformed", read_by=Reader.MODEL)
    if claim.type == "UNCLEAR":
        return Reading(reason="the model found the clause unclear", read_by=Reader.MODEL)
    try:
        return supported_reading(passage, claim)
    except Rejected as cause:
        return Reading(reason=f"the model's reading was rejected: {cause}", read_by=Reader.MODEL)


def combine(grammar: Reading, model: Reading | None, cross_check: bool) -> Reading:
    """The reading that stands.

    Only a reading that passed the checks can unseat the grammar's. Otherwise an outage, or a sentence planted to
    confuse the model, would hold back a flag that is due.
    """
    if model is None or not wants_model(grammar, cross_check):
        return grammar
    if grammar.terms is None:
        reason = f"{grammar.reason.rstrip('.')}; {model.reason}"
        return model if model.terms else msgspec.structs.replace(grammar, reason=reason)
    if model.terms and (point := disagreement(grammar.terms, model.terms)):
        reason = f"the grammar and the model disagree on {point}"
        return Reading(quotes=grammar.quotes + model.quotes, reason=reason, read_by=Reader.MODEL)
    return grammar


def disagreement(one: Terms, other: Terms) -> str:
    """The first point on which two readings would give different dates, or "" if there is none."""
    if {one.renewal_type, other.renewal_type} <= {RenewalType.MUTUAL, RenewalType.NONE}:
        return ""
    both_give_a_length = one.renewal_months is not None and other.renewal_months is not None
    differs = {
        "how the licence renews": one.renewal_type != other.renewal_type,
        "the date that notice is counted from": one.anchor != other.anchor,
        "the last day for notice": comparable(one.closes) != comparable(other.closes),
        "the first day for notice": comparable(one.opens) != comparable(other.opens),
        "the renewal's length": both_give_a_length and one.renewal_months != other.renewal_months,
        "the number of renewals": both_give_a_length and one.renewals != other.renewals,
    }
    return next((point for point, found in differs.items() if found), "")
