"""R-1 to R-8 and R-11."""

import pytest

from rights_assets.rules.records import DateField
from rights_assets.rules.terms import Anchor, Edge, Step, Unit
from rights_assets_tests.rules.cases import (
    amendment,
    at,
    certificate,
    day,
    days,
    facts,
    filed,
    months,
    option,
    stages,
    watch,
    window,
    year,
)

FROM_DELIVERY = option(months(12), months(18), anchor=Anchor.DELIVERY)


def test_an_unused_option_opens_closes_and_lapses_with_one_flag():
    answers = year(facts(option(months(-12), months(-6)), "2027-04-10"))
    assert stages(answers) == ["PENDING", "WINDOW_OPEN", "WINDOW_CLOSING", "REVERTED"]
    assert [answer.raise_flag for answer in answers] == ["NO", "YES", "NO", "NO"]
    assert window(answers[0]) == ("2026-04-10", "2026-10-10")
    assert (answers[3].licence_state, answers[3].outlook) == ("IN_TERM", "LAPSED")


@pytest.mark.parametrize(
    ("served", "stage", "words"),
    [
        ("2026-04-19", "REVERTED", "1 day before the window opened"),
        ("2026-04-20", "RENEWED", "renewed once for 24 months"),
        ("2026-07-20", "RENEWED", "renewed once for 24 months"),
        ("2026-07-25", "REVERTED", "5 days after the window closed"),
    ],
)
def test_a_notice_counts_on_either_edge_and_not_a_day_outside(served, stage, words):
    answer = at("2026-Q3", facts(option(), "2026-10-20", filed("RENEWAL_NOTICE", served)))
    assert answer.stage == stage
    assert words in answer.rationale


def test_a_window_that_closes_on_the_next_snapshot_will_be_seen_again():
    assert at("2026-Q1", facts(option(), "2026-09-30")).stage == "WINDOW_OPEN"
    assert at("2026-Q1", facts(option(), "2026-09-29")).stage == "WINDOW_CLOSING"


def test_steps_are_taken_in_order_from_the_anchor():
    before_the_anniversary = Edge((Step(3, Unit.YEAR), Step(-6, Unit.MONTH)))
    terms = option(None, before_the_anniversary, anchor=Anchor.DELIVERY)
    assert window(at("2026-Q1", facts(terms, "2031-01-01", delivery_date="2024-02-29"))) == (None, "2026-08-28")


def test_business_days_skip_weekends_and_the_books_holidays():
    case = facts(option(None, Edge((Step(-3, Unit.BUSINESS_DAY),))), "2026-12-29")
    assert at("2026-Q1", case).window_close == day("2026-12-24")
    assert at("2026-Q1", case, holidays=frozenset({day("2026-12-25")})).window_close == day("2026-12-23")


def test_printed_dates_need_no_anchor():
    terms = option(Edge(fixed=day("2026-03-01")), Edge(fixed=day("2026-12-01")), anchor=Anchor.FIXED_DATE)
    answer = at("2026-Q1", facts(terms, None))
    assert (answer.stage, answer.anchor_date, answer.licence_state) == ("WINDOW_OPEN", None, "UNKNOWN")


def test_the_expiration_date_never_stands_in_for_a_missing_anchor():
    answer = at("2026-Q1", facts(FROM_DELIVERY, "2026-08-01"))
    assert (answer.stage, answer.anchor, window(answer)) == ("CONTEXT_INCOMPLETE", "UNDETERMINED", (None, None))
    assert "delivery date" in answer.reason


def test_an_unread_clause_gives_its_readers_reason():
    assert at("2026-Q1", facts(None, "2027-01-01")).reason == "The figure is redacted."


def test_edges_that_cross_once_they_are_counted_are_referred():
    assert "after it closes" in at("2026-Q1", facts(option(months(-1), days(-30)), "2027-03-01")).reason


def test_a_period_that_runs_off_the_calendar_is_referred():
    assert "calendar" in at("2026-Q1", facts(option(None, months(-90_000)), "2027-03-01")).reason


def test_an_instrument_recorded_by_the_day_of_abstraction_is_already_in_the_register():
    extension = amendment("2025-11-01", "2030-01-01")
    assert at("2026-Q1", facts(option(), "2028-01-01", extension, abstracted_on="2025-11-01")).term_ends_on.year == 2028
    assert at("2026-Q1", facts(option(), "2028-01-01", extension, abstracted_on="2025-10-31")).term_ends_on.year == 2030


def test_an_amendment_waits_for_its_own_date_and_a_certificate_does_not():
    amended = facts(option(), "2028-01-01", amendment("2026-05-01", "2030-01-01", recorded="2026-02-01"))
    assert [answer.term_ends_on.year for answer in year(amended)] == [2028, 2030, 2030, 2030]
    certified = facts(FROM_DELIVERY, "2030-01-01", certificate("2026-05-01", "2025-06-01", recorded="2026-02-01"))
    assert window(at("2026-Q1", certified)) == ("2026-06-01", "2026-12-01")


def test_certificates_that_disagree_are_settled_only_by_name_or_by_a_later_amendment():
    rivals = certificate("2026-01-05", "2025-06-01", instrument_id="A"), certificate("2026-02-05", "2025-07-01")
    assert "conflict" in at("2026-Q1", facts(FROM_DELIVERY, "2030-01-01", *rivals)).reason
    named = certificate("2026-03-05", "2025-07-01", supersedes=("A",))
    assert at("2026-Q1", facts(FROM_DELIVERY, "2030-01-01", *rivals, named)).anchor_date == day("2025-07-01")
    amended = amendment("2026-03-05", "2025-09-01", DateField.DELIVERY)
    assert at("2026-Q1", facts(FROM_DELIVERY, "2030-01-01", *rivals, amended)).anchor_date == day("2025-09-01")


def test_a_conflict_over_expiry_leaves_a_window_measured_from_delivery_alone():
    rivals = amendment("2026-01-05", "2030-01-01"), amendment("2026-01-05", "2031-01-01")
    answer = at("2026-Q1", facts(FROM_DELIVERY, "2029-01-01", *rivals, delivery_date="2025-06-01"))
    assert (answer.stage, answer.term_ends_on) == ("PENDING", None)


def test_an_extension_revives_a_lapsed_option_without_a_second_flag():
    answers = year(facts(option(), "2026-08-15", amendment("2026-07-10", "2027-02-15")))
    assert stages(answers) == ["WINDOW_CLOSING", "REVERTED", "WINDOW_CLOSING", "REVERTED"]
    assert (answers[2].raise_flag, answers[2].alerts) == ("NO", ("CORRECTED", "WINDOW_MOVED"))


def test_an_edited_tracker_is_not_an_instrument_moving_the_window():
    assert watch(facts(option(), "2029-01-01"), facts(option(), "2030-01-01"))[1].alerts == ()


def test_an_extension_does_not_rescue_a_notice_that_was_late_when_served():
    late, extension = filed("RENEWAL_NOTICE", "2026-06-01"), amendment("2026-06-02", "2026-10-15")
    assert at("2026-Q3", facts(option(), "2026-08-15", late, extension)).stage == "REVERTED"
    same_day = amendment("2026-06-01", "2026-10-15")
    assert at("2026-Q3", facts(option(), "2026-08-15", late, same_day)).stage == "RENEWED"


def test_a_notice_served_while_the_anchor_was_unknown_is_not_judged():
    paperwork = filed("RENEWAL_NOTICE", "2026-01-10"), amendment("2026-02-01", "2024-09-01", DateField.DELIVERY)
    assert "cannot be judged" in at("2026-Q1", facts(FROM_DELIVERY, "2030-01-01", *paperwork)).reason


def test_a_window_that_no_run_will_see_open_is_a_last_chance():
    answers = year(facts(option(days(-90), days(-60)), "2026-11-01"))
    assert [answer.alerts for answer in answers[:3]] == [(), ("LAST_CHANCE",), ("TERM_ENDING",)]
    assert all(answer.raise_flag == "NO" for answer in answers)


def test_one_edge_is_watched_from_the_lead_days():
    case = facts(option(None, days(-30)), "2026-12-31")
    assert stages(year(case))[:2] == ["PENDING", "WINDOW_OPEN"]
    assert stages(year(case, lead_days=300))[0] == "WINDOW_OPEN"


def test_with_one_edge_an_old_notice_may_be_in_the_register_already():
    terms, old = option(None, days(-90), length=12), filed("RENEWAL_NOTICE", "2025-06-01")
    assert "file the notice as a memo" in at("2026-Q1", facts(terms, "2026-12-31", old)).reason
    assert at("2026-Q1", facts(terms, "2026-12-31", old, abstracted_on="2025-05-01")).stage == "RENEWED"


def test_prose_that_was_not_read_holds_the_licence_until_it_is_superseded():
    unread = filed("UNREAD", "2026-01-10", instrument_id="X", reason="it has no date", file="instruments.csv", row=4)
    assert "instruments.csv:4" in at("2026-Q1", facts(option(), "2029-01-01", unread)).reason
    retyped = amendment("2026-01-10", "2030-01-01", supersedes=("X",))
    assert at("2026-Q1", facts(option(), "2029-01-01", unread, retyped)).stage == "PENDING"
