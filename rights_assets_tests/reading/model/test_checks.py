import json
from datetime import date

import pytest

from rights_assets.reading.model.checks import check_reply
from rights_assets.reading.model.records import Reply
from rights_assets.rules.terms import (
    Anchor,
    DayOfYear,
    Edge,
    Negotiation,
    Party,
    Reader,
    RenewalType,
    Step,
    Terms,
    Unit,
)

WINDOW = "not more than six (6) months nor less than one hundred eighty (180) days before expiry"
OPTION = f"The “Channel” may, on two occasions, take a further\ntwo years by notice {WINDOW}."


def edge(*steps, quotes=(), **day):
    claimed = [{"amount": abs(n), "unit": unit, "direction": "before" if n < 0 else "after"} for n, unit in steps]
    return {"steps": claimed, "quotes": [quotes] if isinstance(quotes, str) else quotes, **day}


RIGHT = {
    "type": "OPTION",
    "type_quote": "take a further two years",
    "anchor": "EXPIRATION",
    "anchor_quote": "expiry",
    "opens": edge((-6, "month"), quotes="not more than six (6) months"),
    "closes": edge((-180, "day"), quotes="one hundred eighty (180) days before expiry"),
    "months": 24,
    "months_quote": "two years",
    "renewals": 2,
    "renewals_quote": "on two occasions",
    "party": "NAMED",
    "party_quote": '"Channel"',
}


def checked(passage, **reply):
    return check_reply(passage, Reply(json.dumps(reply)))


def back(amount, unit):
    return Edge((Step(-amount, unit),))


def test_a_right_reply_is_accepted_with_the_words_behind_each_fact():
    reading = checked(OPTION, **RIGHT)
    window = back(6, Unit.MONTH), back(180, Unit.DAY)
    assert reading.terms == Terms(RenewalType.OPTION, Anchor.EXPIRATION, *window, 24, 2, Party.NAMED, "Channel")
    assert reading.read_by is Reader.MODEL
    quoted = {quote.fact: OPTION[quote.start : quote.end] for quote in reading.quotes}
    assert quoted["renewal_type"] == "take a further\ntwo years"
    assert list(quoted) == ["renewal_type", "anchor", "opens", "closes", "renewal_months", "renewals", "party"]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"type_quote": None}, "quote for the renewal type is not in the passage"),
        ({"type_quote": "take a further ... years"}, "quote for the renewal type is not in the passage"),
        ({"party_quote": "Licensee"}, "quote for the party is not in the passage"),
        ({"condition_quote": "if sales are good"}, "quote for the condition is not in the passage"),
        ({"closes": edge((-180, "day"))}, "quote for the last day for notice is not in the passage"),
        ({"closes": edge((-80, "day"), quotes="eighty (180) days")}, "last day for notice is not what its quote says"),
        ({"closes": edge((-180, "day"), quotes="before expiry")}, "last day for notice is not what its quote says"),
        ({"closes": edge((180, "day"), quotes="(180) days")}, "last day for notice is not what its quote says"),
        ({"closes": edge((-18, "week"), quotes=WINDOW)}, "last day for notice is not what its quote says"),
        ({"closes": edge((-120, "business_day"), quotes=WINDOW)}, "last day for notice is not what its quote says"),
        ({"closes": edge(quotes=WINDOW, date="2030-01-31")}, "last day for notice is not what its quote says"),
        ({"closes": edge(quotes=WINDOW)}, "leaves out a period that it quotes"),
        ({"opens": RIGHT["closes"], "closes": RIGHT["opens"]}, "does not open before it closes"),
        ({"anchor": "DELIVERY"}, "anchor is not what its quote says"),
        ({"anchor": "FIXED_DATE"}, "names no date to count from"),
        ({"months": 2}, "renewal length is not what its quote says"),
        ({"renewals": 3}, "renewals is not what its quote says"),
        ({"type": "NONE"}, "says has none"),
    ],
)
def test_a_reply_that_the_words_do_not_bear_out_is_only_a_suggestion(mistake, cause):
    reading = checked(OPTION, **RIGHT | mistake)
    assert (reading.terms, cause in reading.reason) == (None, True), reading.reason
    assert reading.suggested.renewal_type == (RIGHT | mistake)["type"]


@pytest.mark.parametrize(
    ("words", "anchor", "steps"),
    [
        ("on 60 days' notice", "EXPIRATION", [(-60, "day")]),
        ("on 60 days' notice at any time after the first year", "EXPIRATION", [(-60, "day")]),
        ("one year in advance", "EXPIRATION", [(-12, "month")]),
        ("within 30 days after the end", "EXPIRATION", [(30, "day")]),
        ("within 30 days from the end", "EXPIRATION", [(30, "day")]),
        ("within 30 days of delivery", "DELIVERY", [(30, "day")]),
        ("on 2 weeks' notice prior to delivery", "DELIVERY", [(-2, "week")]),
        ("by 10 days before the day 18 months after delivery", "DELIVERY", [(18, "month"), (-10, "day")]),
    ],
)
def test_a_period_is_accepted_in_its_own_direction_and_not_in_the_other(words, anchor, steps):
    reply = {"type": "OPTION", "type_quote": "may renew", "anchor": anchor, "anchor_quote": words}
    passage = f"It may renew {words}. Fees are due before then."
    assert checked(passage, **reply, closes=edge(*steps, quotes=words)).terms
    assert not checked(passage, **reply, closes=edge(*((-n, unit) for n, unit in steps), quotes=words)).terms


@pytest.mark.parametrize(
    ("words", "months"), [("18 months", 18), ("one additional year", 12), ("3 more years", 36), ("annual terms", 12)]
)
def test_a_renewals_length_is_found_however_it_is_put(words, months):
    reply = {"type": "OPTION", "type_quote": "may renew", "months_quote": words}
    assert checked(f"It may renew for {words}.", **reply, months=months).terms.renewal_months == months
    assert not checked(f"It may renew for {words}.", **reply, months=months + 12).terms


@pytest.mark.parametrize(("words", "days"), [("sixty (90) days", 90), ("[***] days", 0), ("6090 days", 6090)])
def test_a_figure_that_cannot_be_trusted_is_never_accepted(words, days):
    closes = edge((-days, "day"), quotes=f"{words} before expiry")
    assert not checked(f"It may renew {words} before expiry.", type="OPTION", type_quote="renew", closes=closes).terms


@pytest.mark.parametrize(
    ("passage", "reply", "terms"),
    [
        (
            "It runs on until ended on 3 months' notice to a month's end.",
            {"type": "ROLLING", "closes": edge((-3, "month"), quotes="3 months' notice"), "month_end_quote": "end"},
            Terms(RenewalType.ROLLING, closes=back(3, Unit.MONTH), notice_to_month_end=True),
        ),
        (
            "It runs on from year to year if sales hold.",
            {"type": "AUTO_RENEWAL", "months": 12, "months_quote": "year to year", "condition_quote": "if sales hold"},
            Terms(
                RenewalType.AUTO_RENEWAL,
                closes=Edge(),
                renewal_months=12,
                renewals=None,
                implied=True,
                conditional=True,
            ),
        ),
        (
            "It runs on if we say so by 1 October.",
            {"type": "OPTION", "renewals": 1, "closes": edge(quotes="1 October", day_of_year={"month": 10, "day": 1})},
            Terms(RenewalType.OPTION, closes=Edge(day_of_year=DayOfYear(10, 1)), renewals=1),
        ),
        (
            "It runs on if we say so by 1 May 2030.",
            {"type": "OPTION", "anchor": "FIXED_DATE", "closes": edge(quotes="by 1 May 2030", date="2030-05-01")},
            Terms(RenewalType.OPTION, Anchor.FIXED_DATE, closes=Edge(fixed=date(2030, 5, 1)), renewals=None),
        ),
        (
            "It runs on by agreement, with first talks until 30 days before expiry.",
            {"type": "MUTUAL", "closes": edge((-30, "day"), quotes="30 days"), "first_refusal_quote": "first talks"},
            Terms(RenewalType.MUTUAL, negotiation=Negotiation(None, back(30, Unit.DAY), 12)),
        ),
        (
            "It runs on to the last play.",
            {"type": "NONE", "last_run_quote": "the last play"},
            Terms(RenewalType.NONE, last_run=0),
        ),
    ],
)
def test_every_shape_of_clause_can_be_claimed(passage, reply, terms):
    assert checked(passage, type_quote="runs on", **reply).terms == terms


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply(fault="the model could not be reached"), "the model could not be reached"),
        (Reply('{"type": "UNCLEAR"}'), "the model found the clause unclear"),
        (Reply('{"type": "OPTION", "months": 1e30}'), "the model's reply was malformed"),
    ],
)
def test_no_reading_gives_no_suggestion(reply, reason):
    reading = check_reply(OPTION, reply)
    assert (reading.terms, reading.suggested, reading.reason) == (None, None, reason)


@pytest.mark.parametrize(
    ("words", "anchor", "right", "wrong"),
    [
        ("the third anniversary of its start", "COMMENCEMENT", edge((3, "year")), edge((2, "year"))),
        ("the end of March 2029", "FIXED_DATE", edge(date="2029-03-31"), edge(date="2029-03-30")),
    ],
)
def test_an_anniversary_or_a_month_gives_its_own_day_and_no_other(words, anchor, right, wrong):
    def terms(closes):
        reply = {"type": "OPTION", "type_quote": "may renew", "anchor": anchor, "anchor_quote": words}
        return checked(f"Licensee may renew by {words}.", **reply, closes=closes | {"quotes": [words]}).terms

    assert terms(right) and not terms(wrong)
