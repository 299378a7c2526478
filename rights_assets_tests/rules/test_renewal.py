"""R-12 to R-14 and R-17."""

import pytest

from rights_assets.rules.terms import Anchor
from rights_assets_tests.rules.cases import (
    NO_RENEWAL,
    amendment,
    at,
    day,
    days,
    evergreen,
    facts,
    filed,
    months,
    option,
    stages,
    termination,
    watch,
    window,
    year,
)

IN_TIME = filed("RENEWAL_NOTICE", "2026-02-10")  # for a term that ends on 2026-07-31


def test_the_last_option_keeps_the_window_that_was_used():
    answer = at("2026-Q1", facts(option(), "2026-07-31", IN_TIME))
    assert (answer.stage, answer.term_ends_on, window(answer)) == (
        "RENEWED",
        day("2028-07-31"),
        ("2026-01-31", "2026-04-30"),
    )


def test_a_further_option_is_measured_from_the_new_end_and_a_second_notice_does_not_use_it():
    again = filed("RENEWAL_NOTICE", "2026-03-10")
    answer = at("2026-Q1", facts(option(None, renewals=2, length=12), "2026-07-31", IN_TIME, again))
    assert (answer.term_ends_on, window(answer), answer.alerts) == (day("2027-07-31"), (None, "2027-04-30"), ())


def test_a_renewed_term_ends_too():
    assert at("2028-Q3", facts(option(), "2026-07-31", IN_TIME)).stage == "REVERTED"


def test_a_renewal_of_unknown_length_has_no_end_until_an_amendment_gives_one():
    answers = year(facts(option(length=None), "2026-07-31", IN_TIME, amendment("2026-11-01", "2028-01-31")))
    assert (answers[2].stage, answers[2].term_ends_on, answers[2].alerts) == ("RENEWED", None, ("NEXT_TERM_UNKNOWN",))
    assert (answers[3].term_ends_on, answers[3].alerts) == (day("2028-01-31"), ())


def test_an_amendment_sets_the_end_of_the_latest_term_and_restores_no_option():
    answer = at("2026-Q3", facts(option(), "2026-07-31", IN_TIME, amendment("2026-08-01", "2027-01-31")))
    assert (answer.stage, answer.term_ends_on, answer.alerts) == ("RENEWED", day("2027-01-31"), ("TERM_ENDING",))


def test_half_years_from_a_month_end_do_not_drift():
    assert at("2026-Q1", facts(evergreen(length=6), "2024-08-31")).term_ends_on == day("2026-08-31")


def test_each_automatic_term_has_its_own_flag():
    answers = year(facts(evergreen(length=6), "2026-08-31"))
    assert [answer.raise_flag for answer in answers] == ["YES", "YES", "NO", "YES"]


def test_updating_the_register_after_a_renewal_does_not_cost_the_new_term_its_flag():
    before, after = facts(evergreen(), "2026-08-31"), facts(evergreen(), "2027-08-31")
    for history in ([before] * 2 + [after] * 3, [before] + [after] * 4, [before] * 4 + [after]):
        assert [answer.raise_flag for answer in watch(*history)] == ["YES", "NO", "NO", "YES", "NO"]


def test_a_limited_number_of_automatic_renewals_runs_out():
    answer = at("2026-Q1", facts(evergreen(renewals=2), "2023-12-31"))
    assert (answer.stage, answer.term_ends_on) == ("REVERTED", day("2025-12-31"))


def test_a_later_window_cannot_be_measured_from_another_anchor():
    terms = evergreen(closes=months(24), anchor=Anchor.COMMENCEMENT)
    answer = at("2026-Q1", facts(terms, "2026-06-30", commencement_date="2023-07-01"))
    assert (answer.stage, answer.term_ends_on, answer.alerts) == ("RENEWED", day("2027-06-30"), ("NEXT_TERM_UNKNOWN",))


def test_a_refusal_in_time_stops_the_renewal_and_freezes_the_window():
    paperwork = filed("NON_RENEWAL_NOTICE", "2026-06-02"), amendment("2026-07-01", "2026-12-31")
    answer = at("2026-Q3", facts(evergreen(), "2026-08-31", *paperwork))
    assert (answer.stage, answer.term_ends_on, window(answer)) == ("REVERTED", day("2026-12-31"), (None, "2026-06-02"))


def test_a_late_refusal_stands_for_the_next_term_only_with_one_edge():
    late = filed("NON_RENEWAL_NOTICE", "2026-06-05")
    one, two = (at("2026-Q2", facts(evergreen(opens), "2026-08-31", late)) for opens in (None, days(-180)))
    assert (one.stage, two.stage) == ("REVERTED", "RENEWED")
    assert one.alerts == two.alerts == ("INVALID_NOTICE",)
    assert one.term_ends_on == two.term_ends_on == day("2027-08-31")
    assert "3 days after the window closed" in one.rationale


@pytest.mark.parametrize(
    ("terms", "kind"),
    [(option(), "NON_RENEWAL_NOTICE"), (evergreen(), "RENEWAL_NOTICE"), (NO_RENEWAL, "RENEWAL_NOTICE")],
)
def test_a_notice_that_the_clause_does_not_provide_for_is_invalid_once(terms, kind):
    answers = year(facts(terms, "2029-01-31", filed(kind, "2026-05-01")))
    assert [answer.alerts for answer in answers] == [(), ("INVALID_NOTICE",), (), ()]
    assert set(stages(answers)) == {"PENDING"}


def test_an_invalid_notice_from_before_the_abstraction_is_history():
    early = filed("RENEWAL_NOTICE", "2026-01-10")
    assert at("2026-Q1", facts(option(), "2029-01-31", early, abstracted_on="2026-02-01")).alerts == ()


def test_a_timely_notice_filed_late_corrects_the_answer():
    answers = year(facts(option(), "2026-07-31", filed("RENEWAL_NOTICE", "2026-04-28", recorded="2026-07-03")))
    assert stages(answers)[1:3] == ["REVERTED", "RENEWED"]
    assert answers[2].alerts == ("CORRECTED",)


def test_a_termination_stops_even_a_notice_served_that_day():
    paperwork = IN_TIME, termination("2026-02-10", "2026-03-15"), amendment("2026-03-01", "2030-01-01")
    answer = at("2026-Q1", facts(option(), "2026-07-31", *paperwork))
    assert (answer.stage, answer.term_ends_on, answer.window_close) == (
        "REVERTED",
        day("2026-03-15"),
        day("2026-04-30"),
    )


def test_a_perpetual_licence_has_no_end_and_no_window_unless_it_is_terminated():
    answers = year(facts(evergreen(), "perpetuity", termination("2026-11-01", "2026-12-01")))
    assert stages(answers) == ["PENDING", "PENDING", "PENDING", "REVERTED"]
    assert (answers[0].term_ends_on, window(answers[0]), answers[0].licence_state) == (None, (None, None), "IN_TERM")


def test_the_licence_state_follows_the_calendar():
    case = facts(NO_RENEWAL, "2026-06-30", commencement_date="2026-04-01", sell_off_until="2026-09-30")
    assert [answer.licence_state for answer in year(case)] == ["NOT_STARTED", "IN_TERM", "SELL_OFF", "ENDED"]


def test_a_licence_in_doubt_is_not_said_to_have_ended():
    assert [answer.licence_state for answer in year(facts(None, "2026-06-30"))][1:3] == ["IN_TERM", "UNKNOWN"]
