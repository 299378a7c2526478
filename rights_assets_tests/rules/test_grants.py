"""Lengths, statuses, rolling and conditional renewals, runs, and the agreement's own dates."""

import pytest
from msgspec.structs import replace

from rights_assets.rules.records import ContractDates, DateField, Direction, Entry, Length, Status
from rights_assets.rules.terms import Edge, RenewalType, Step, Terms, Unit
from rights_assets_tests.rules.cases import (
    NO_RENEWAL,
    amendment,
    certificate,
    day,
    days,
    evergreen,
    facts,
    filed,
    granting,
    needs,
    on,
    option,
    termination,
)

ON_DELIVERY = Length(DateField.COMMENCEMENT, DateField.DELIVERY)
ROLLING = Terms(RenewalType.ROLLING, closes=days(-60))


def years_from(field, count):
    return Length(DateField.EXPIRATION, field, (Step(count, Unit.YEAR),))


@pytest.mark.parametrize(
    ("delivered", "years", "ends"),
    [
        ("2022-07-09", 6, "2028-07-08"),
        ("2025-03-01", 3, "2028-02-29"),
        ("2024-02-29", 3, "2027-02-28"),
        ("2024-02-29", 4, "2028-02-28"),
    ],
)
def test_a_term_counts_its_first_day(delivered, years, ends):
    case = granting(
        facts(NO_RENEWAL, None, delivery_date=delivered),
        lengths=(ON_DELIVERY, years_from(DateField.COMMENCEMENT, years)),
    )
    answer = on("2026-05-05", case)
    assert (answer.commences_on, answer.term_ends_on) == (day(delivered), day(ends))


def test_a_length_follows_a_certificate_and_gives_way_to_a_typed_date():
    case = facts(option(), None, certificate("2026-01-05", "2023-01-10"), delivery_date="2022-07-09")
    case = granting(case, lengths=(years_from(DateField.DELIVERY, 5),))
    assert on("2026-05-05", case).window_close == day("2027-10-09")
    assert on("2026-05-05", granting(case, expiration_date=day("2030-01-01"))).term_ends_on == day("2030-01-01")


@pytest.mark.parametrize("terms", [NO_RENEWAL, option(), ROLLING])
def test_a_length_from_a_date_that_is_not_on_file_goes_to_a_person(terms):
    answer = on("2026-05-05", granting(facts(terms, None), lengths=(years_from(DateField.DELIVERY, 5),)))
    assert (answer.licence_state, needs(answer)) == ("UNKNOWN", ["DATE"])


def test_a_sell_off_written_as_a_length_follows_a_renewal():
    case = facts(
        option(length=12), "2025-06-30", filed("RENEWAL_NOTICE", "2025-02-01"), plays=["2026-09-30", "2026-10-01"]
    )
    answer = on("2026-10-05", granting(case, sell_off_length=Step(3, Unit.MONTH)))
    assert (answer.sell_off_ends_on, answer.first_evidence_on) == (day("2026-09-30"), day("2026-10-01"))


@pytest.mark.parametrize("row", [{"status": Status.OFFER}, {"status": Status.DEAD}, {"direction": Direction.IN}])
def test_only_a_signed_sale_can_be_overheld(row):
    answer = on("2026-05-05", granting(facts(option(), "2026-01-31", plays=["2026-04-02"], feed_complete=False), **row))
    assert (answer.breach_case, answer.exploitation_breach, answer.alerts) == (None, "NO", ())


def test_an_offer_has_no_deadline_but_could_run_on():
    answer = on("2026-05-05", granting(facts(option(), "2026-09-30"), status=Status.OFFER))
    assert (answer.outlook, answer.window_close, answer.act_by, answer.could_run_to) == (
        "OFFER",
        None,
        None,
        day("2028-09-30"),
    )


def test_a_terminated_row_needs_its_termination():
    unproven = on("2026-05-05", granting(facts(option(), "2028-09-30"), status=Status.TERMINATED))
    assert (needs(unproven), unproven.term_ends_on, unproven.could_run_to) == (["TERMINATION"], None, day("2028-09-30"))
    proven = granting(facts(option(), "2028-09-30", termination("2026-06-01", "2026-06-30")), status=Status.TERMINATED)
    assert [str(on(today, proven).term_ends_on) for today in ("2026-05-05", "2026-06-05")] == [
        "2028-09-30",
        "2026-06-30",
    ]


def test_a_rolling_licence_never_reverts_by_a_passed_date():
    case = facts(ROLLING, "2026-06-30", plays=["2027-01-01"])
    first, later = on("2026-04-20", case), on("2030-01-01", case)
    assert (first.stage, first.window_close, first.term_ends_on) == (
        "WINDOW_CLOSING",
        day("2026-05-01"),
        day("2026-06-30"),
    )
    assert (later.stage, later.outlook, later.licence_state, later.term_ends_on, later.alerts) == (
        "RENEWED",
        "ROLLING",
        "IN_TERM",
        None,
        (),
    )


@pytest.mark.parametrize(
    ("expires", "served", "ends"),
    [
        ("2026-06-30", "2026-03-01", "2026-06-30"),
        ("2026-06-30", "2026-06-01", "2026-07-31"),
        (None, "2026-06-01", "2026-07-31"),
        ("perpetuity", "2026-06-01", "2026-07-31"),
    ],
)
def test_a_notice_ends_a_rolling_licence_one_notice_period_later(expires, served, ends):
    answer = on("2026-06-10", facts(ROLLING, expires, filed("NON_RENEWAL_NOTICE", served)))
    assert (answer.outlook, answer.term_ends_on) == ("REFUSED", day(ends))


def test_a_notice_on_a_rolling_licence_with_no_stated_period_goes_to_a_person():
    case = facts(replace(ROLLING, closes=Edge(), implied=True), None, filed("NON_RENEWAL_NOTICE", "2026-06-01"))
    assert needs(on("2026-06-10", case)) == ["DATE"]


def test_an_amendment_gives_a_rolling_licence_a_fixed_term_again():
    answer = on("2026-10-10", facts(ROLLING, "2026-06-30", amendment("2026-09-01", "2028-12-31")))
    assert (answer.outlook, answer.window_close) == ("RENEWABLE", day("2028-11-01"))


def test_a_conditional_renewal_is_asked_about_once_the_term_has_ended():
    case = facts(replace(evergreen(), conditional=True), "2026-06-30")
    assert [needs(on(today, case)) for today in ("2026-06-30", "2026-07-01")] == [[], ["CONDITION"]]
    confirmed = replace(granting(case, expiration_date=day("2027-06-30")), end_before_renewal=day("2026-06-30"))
    assert [needs(on(today, confirmed)) for today in ("2026-07-01", "2027-07-01")] == [[], ["CONDITION"]]


@pytest.mark.parametrize(("expires", "asked"), [("2027-04-30", []), ("2027-04-18", ["CLAUSE"])])
def test_notice_to_a_months_end_needs_a_term_that_ends_on_one(expires, asked):
    assert needs(on("2026-07-01", facts(replace(evergreen(), notice_to_month_end=True), expires))) == asked


def test_the_play_that_used_the_last_run_is_named_and_a_closure_clears_it():
    plays = [
        Entry("L", day("2025-01-01"), "Master delivered"),
        "2025-02-02",
        Entry("L", day("2026-03-03"), file="log.csv", row=9),
    ]
    case = granting(facts(NO_RENEWAL, "2028-12-31", plays=plays), runs=2)
    answer = on("2026-05-05", case)
    assert (answer.alerts, answer.runs_used_on, answer.term_ends_on) == (
        ("RUNS_USED",),
        day("2026-03-03"),
        day("2028-12-31"),
    )
    assert "log.csv:9" in answer.questions[0].words
    assert on("2026-03-02", case).alerts == ()
    assert on("2026-05-05", replace(case, instruments=(filed("CASE_CLOSED", "2026-04-01"),))).alerts == ()


def test_a_term_that_ends_with_its_last_run_makes_the_next_play_a_case_and_frees_nothing():
    answer = on(
        "2026-05-05",
        facts(replace(NO_RENEWAL, last_run=2), "2028-12-31", plays=["2025-02-02", "2026-03-03", "2026-04-04"]),
    )
    assert (answer.term_ends_on, answer.breach_case, answer.first_evidence_on) == (
        day("2026-03-03"),
        "OPEN",
        day("2026-04-04"),
    )
    assert answer.could_run_to == day("2028-12-31")


def test_each_episode_has_its_own_runs():
    plays = [Entry("L", day(f"2026-03-0{n}"), episode=str(n)) for n in (1, 2, 3)]
    assert (
        on("2026-05-05", granting(facts(NO_RENEWAL, "2028-12-31", plays=plays), runs=2, ends_with_last_run=True)).alerts
        == ()
    )


def printing(case, ends):
    return replace(case, contract_dates=ContractDates("a.pdf", None, day(ends), 3, "ends on that day"))


def test_the_agreements_own_end_is_shown_beside_the_trackers():
    answer = on("2026-05-05", printing(facts(option(), "2027-11-30"), "2027-05-31"))
    assert (answer.alerts, answer.act_by, answer.contract_deadline) == (
        ("CONTRACT_DIFFERS",),
        day("2027-08-30"),
        day("2027-02-28"),
    )
    assert all(part in answer.questions[0].words for part in ("2027-11-30", "2027-05-31", "ends on that day", "page 3"))


@pytest.mark.parametrize(
    "case",
    [
        facts(option(), "2027-06-01"),
        facts(option(), "2029-05-31"),
        facts(evergreen(), "2031-05-31"),
        facts(option(), "2027-11-30", amendment("2026-01-01", "2027-11-30")),
    ],
    ids=["a day", "an option", "automatic renewals", "an amendment"],
)
def test_a_difference_that_is_explained_is_not_raised(case):
    assert on("2026-05-05", printing(case, "2027-05-31")).alerts == ()
