"""The rules on a day inside a quarter: deadlines, who must act, and what is due."""

import pytest
from msgspec.structs import replace

from rights_assets.rules.carry import advance
from rights_assets.rules.due import tasks_of, what_is_due
from rights_assets.rules.records import Direction, Policy
from rights_assets.rules.terms import Anchor, DayOfYear, Deadline, Edge, Negotiation, Party, Reader, RenewalType, Terms
from rights_assets_tests.rules.cases import (
    NO_RENEWAL,
    day,
    days,
    evergreen,
    facts,
    filed,
    granting,
    months,
    needs,
    on,
    option,
)

CLOSES_15_MAY = facts(option(), "2027-08-15")


def read(case, **reading):
    return replace(case, reading=replace(case.reading, **reading))


def due(today, *cases, since="2027-03-31"):
    states = [advance(case, None, day(today), Policy()) for case in cases]
    return what_is_due((task for state in states for task in tasks_of(state, day(today), day(since))), day(today))


@pytest.mark.parametrize(
    ("today", "stage"),
    [
        ("2027-02-14", "PENDING"),
        ("2027-04-14", "WINDOW_OPEN"),
        ("2027-04-15", "WINDOW_CLOSING"),
        ("2027-05-15", "WINDOW_CLOSING"),
        ("2027-05-16", "REVERTED"),
        ("2027-03-30", "WINDOW_OPEN"),
        ("2027-03-31", "WINDOW_CLOSING"),
    ],
)
def test_closing_means_within_30_days_except_on_a_quarters_last_day(today, stage):
    assert on(today, CLOSES_15_MAY).stage == stage


def test_only_a_quarters_last_day_raises_a_flag():
    assert [on(today, CLOSES_15_MAY).raise_flag for today in ("2027-03-30", "2027-03-31")] == ["NO", "YES"]


def test_a_notice_counts_from_the_day_that_it_is_recorded():
    case = facts(option(), "2027-08-15", filed("RENEWAL_NOTICE", "2027-04-20", "2027-04-22"))
    assert [on(today, case).stage for today in ("2027-04-21", "2027-04-22")] == ["WINDOW_CLOSING", "RENEWED"]


@pytest.mark.parametrize(("expires", "closes"), [("2027-12-31", "2027-10-01"), ("2027-06-30", "2026-10-01")])
def test_a_day_of_the_year_is_the_last_one_in_the_term(expires, closes):
    terms = option(None, Edge(day_of_year=DayOfYear(10, 1)))
    assert on("2026-05-05", facts(terms, expires)).window_close == day(closes)


@pytest.mark.parametrize(
    ("terms", "direction", "whose"),
    [
        (option(), "OUT", "THEIRS"),
        (option(), "IN", "OURS"),
        (replace(option(), party=Party.LICENSOR), "OUT", "OURS"),
        (replace(option(), party=Party.LICENSOR), "IN", "THEIRS"),
        (replace(option(), party=Party.US), "OUT", "OURS"),
        (replace(option(), party=Party.NAMED, party_name="Marlin"), "IN", "THEIRS"),
        (replace(option(), party=Party.NAMED, party_name="Company"), "OUT", "UNKNOWN"),
        (replace(evergreen(), party=Party.EITHER), "IN", "EITHER"),
        (evergreen(), "OUT", "UNKNOWN"),
        (NO_RENEWAL, "OUT", None),
    ],
)
def test_who_must_act(terms, direction, whose):
    case = granting(facts(terms, "2027-08-15"), direction=Direction(direction), licensee="Marlin Pictures Ltd")
    assert on("2027-01-05", case).whose == whose


def test_act_by_is_the_earlier_of_two_readings_and_both_are_listed():
    case = read(
        facts(option(days(-60), Edge()), "2027-08-15"), possible_deadlines=(Deadline(Anchor.EXPIRATION, days(-60)),)
    )
    assert on("2027-05-01", case).act_by == day("2027-06-16")
    assert [(str(row.due_on), row.kind) for row in due("2027-05-01", case)] == [
        ("2027-06-16", "CHECK"),
        ("2027-08-15", "RENEW"),
    ]


def test_an_unread_clause_is_read_by_the_earliest_day_in_its_words_else_by_the_lead():
    unread = facts(None, "2027-08-15", delivery_date="2024-01-10")
    hints = (
        Deadline(Anchor.EXPIRATION, months(-9)),
        Deadline(Anchor.DELIVERY, months(30)),
        Deadline(Anchor.COMMENCEMENT, Edge()),
    )
    assert on("2026-01-05", read(unread, possible_deadlines=hints)).act_by == day("2026-07-10")
    assert on("2026-01-05", unread, lead_days=15).act_by == day("2027-07-31")


def test_a_check_stays_due_after_its_day():
    (row,) = due("2028-01-01", facts(None, "2027-08-15"))
    assert (row.kind, row.missed, row.whose) == ("CHECK", False, None)
    assert row.note.startswith("Read this by 16 Feb 2027.")


def test_a_models_reading_moves_no_day_later_and_accuses_nobody():
    case = read(facts(NO_RENEWAL, "2027-08-15", plays=["2027-09-01"]), read_by=Reader.MODEL)
    answer = on("2027-09-10", case)
    assert (answer.act_by, answer.could_run_to, needs(answer)) == (day("2027-02-16"), None, ["MODEL"])
    assert (answer.breach_case, answer.exploitation_breach, answer.alerts) == (
        None,
        "CANNOT_CONFIRM",
        ("USE_AFTER_EXPIRY",),
    )


def test_one_option_on_several_titles_is_one_thing_to_do():
    grants = [granting(CLOSES_15_MAY, licence_id=title, deal_id="D", title=title) for title in ("Wren", "Alder")]
    (row,) = due("2027-05-01", *grants)
    assert (row.deal_id, row.titles, row.days_left, row.opens_on) == ("D", "Alder; Wren", 14, day("2027-02-15"))


def test_a_deadline_missed_since_the_quarter_is_listed_apart():
    assert [(row.kind, row.missed) for row in due("2027-05-20", CLOSES_15_MAY)] == [
        ("RENEW", True),
        ("TERM_ENDS", False),
    ]
    assert [row.kind for row in due("2027-07-05", CLOSES_15_MAY, since="2027-06-30")] == ["TERM_ENDS"]
    rolled = due("2027-05-20", facts(evergreen(), "2027-08-15"))
    assert [(str(row.due_on), row.kind, row.missed) for row in rolled] == [
        ("2027-05-17", "STOP", True),
        ("2028-05-17", "STOP", False),
    ]


def test_a_first_negotiation_has_its_own_dates_and_binds_the_rights_afterwards():
    case = facts(Terms(RenewalType.MUTUAL, negotiation=Negotiation(months(-3), months(-2), 12)), "2027-08-15")
    negotiate, ends = due("2027-04-10", case)
    assert (negotiate.kind, negotiate.opens_on, negotiate.due_on) == ("NEGOTIATE", day("2027-05-15"), day("2027-06-15"))
    assert (negotiate.whose, ends.kind) == ("THEIRS", "TERM_ENDS")
    assert on("2027-04-10", case).first_refusal_ends_on == day("2028-08-15")


@pytest.mark.parametrize(
    ("terms", "today", "could_run_to"),
    [
        (option(renewals=2), "2027-05-15", "2031-08-15"),
        (option(renewals=2), "2027-05-16", "2027-08-15"),
        (option(length=None), "2027-01-01", "perpetuity"),
        (evergreen(), "2027-01-01", "perpetuity"),
        (evergreen(renewals=3), "2028-01-01", "2030-08-15"),
        (None, "2027-01-01", None),
    ],
)
def test_how_far_renewals_could_still_take_it(terms, today, could_run_to):
    assert on(today, facts(terms, "2027-08-15")).could_run_to == day(could_run_to)
