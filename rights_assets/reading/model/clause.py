"""Which clauses go to the model, and how its reading stands beside the grammar's."""

from collections.abc import Sequence

from msgspec.structs import replace

from rights_assets.rules.terms import Deadline, Edge, Reader, Reading, RenewalType, Step, Terms, Unit

READERS_DISAGREE = "readers_disagree"  # a `reason_code`
_SMALLER_UNIT = {Unit.YEAR: (12, Unit.MONTH), Unit.WEEK: (7, Unit.DAY)}


def wants_model(grammar: Reading, cross_check: bool) -> bool:
    settled = grammar.final or grammar.read_by is Reader.REVIEW
    return not settled and (cross_check or grammar.terms is None)


def combine(grammar: Reading, model: Reading | None, cross_check: bool) -> Reading:
    """The reading that stands. It always keeps the deadlines that the grammar found, so no model makes `act_by` later.

    Only a reading that passed the checks can unseat the grammar's. Otherwise an outage would hold back a flag.
    """
    if model is None or not wants_model(grammar, cross_check):
        return grammar
    if grammar.terms is None and model.terms:
        return replace(model, possible_deadlines=grammar.possible_deadlines)
    if grammar.terms is None:
        reason = f"{grammar.reason.rstrip('.')}; {model.reason}"
        return replace(grammar, reason=reason, suggested=model.suggested or grammar.suggested)
    if model.terms and (point := _disagreement(grammar.terms, model.terms)):
        closes = (Deadline(each.anchor, each.closes) for each in (grammar.terms, model.terms) if each.closes)
        return Reading(
            quotes=grammar.quotes + model.quotes,
            reason=f"the grammar and the model disagree on {point}",
            read_by=Reader.MODEL,
            reason_code=READERS_DISAGREE,
            possible_deadlines=(*grammar.possible_deadlines, *closes),
            suggested=grammar.terms,
        )
    return grammar


def same_steps(one: Sequence[Step], other: Sequence[Step]) -> bool:
    """One year is twelve months, and two weeks are fourteen days."""

    def in_smaller_units(steps: Sequence[Step]) -> list[Step]:
        scaled = ((step.amount, *_SMALLER_UNIT.get(step.unit, (1, step.unit))) for step in steps if step.amount)
        return [Step(amount * factor, unit) for amount, factor, unit in scaled]

    return in_smaller_units(one) == in_smaller_units(other)


def _disagreement(one: Terms, other: Terms) -> str:
    """The first point on which two readings would give different dates, or "" if there is none."""
    if {one.renewal_type, other.renewal_type} <= {RenewalType.MUTUAL, RenewalType.NONE}:
        return ""
    both_give_a_length = one.renewal_months is not None and other.renewal_months is not None
    differs = {
        "how the licence renews": one.renewal_type != other.renewal_type,
        "the date that notice is counted from": one.anchor != other.anchor,
        "the last day for notice": not _same_edge(one.closes, other.closes),
        "the first day for notice": not _same_edge(one.opens, other.opens),
        "the renewal's length": both_give_a_length and one.renewal_months != other.renewal_months,
        "the number of renewals": both_give_a_length and one.renewals != other.renewals,
    }
    return next((point for point, found in differs.items() if found), "")


def _same_edge(one: Edge | None, other: Edge | None) -> bool:
    if one is None or other is None:
        return one is other
    return (one.fixed, one.day_of_year) == (other.fixed, other.day_of_year) and same_steps(one.steps, other.steps)
