"""What must hold of any licence. Hypothesis is seeded, so a failure repeats."""

from datetime import date, timedelta

from dateutil.relativedelta import relativedelta
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rights_assets.rules.answers import Facts
from rights_assets.rules.assess import assess
from rights_assets.rules.dates import add_business_days, add_months
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import DateField, Entry, Instrument, Kind, Licence, Policy
from rights_assets.rules.register import ANCHOR_FIELDS
from rights_assets.rules.terms import Reading, RenewalType, Terms
from rights_assets_tests.rules.cases import days, watch

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
any_day = st.dates(date(1990, 1, 1), date(2090, 1, 1))
near_day = st.dates(date(2025, 6, 1), date(2027, 12, 31))


@st.composite
def licences(draw):
    closes, width = draw(st.integers(-300, 60)), draw(st.none() | st.integers(0, 400))
    terms = Terms(
        draw(st.sampled_from([RenewalType.OPTION, RenewalType.AUTO_RENEWAL])),
        draw(st.sampled_from(list(ANCHOR_FIELDS))),
        None if width is None else days(closes - width),
        days(closes),
        draw(st.sampled_from([None, 6, 12])),
        draw(st.sampled_from([None, 1, 2])),
    )
    instrument = st.builds(
        Instrument,
        st.just("L"),
        st.sampled_from([kind for kind in Kind if kind is not Kind.UNREAD]),
        near_day,
        near_day,
        field=st.sampled_from(DateField),
        new_date=near_day,
    )
    return Facts(
        Licence("L", abstracted_on=draw(st.none() | near_day), **{field: draw(near_day) for field in DateField}),
        Reading(terms),
        tuple(draw(st.lists(instrument, max_size=5))),
        tuple(draw(st.lists(st.builds(Entry, st.just("L"), near_day), max_size=3))),
    )


@seeded
@given(any_day, st.integers(-600, 600))
def test_month_steps_agree_with_dateutil(day, months):
    assert add_months(day, months) == day + relativedelta(months=months)


@seeded
@given(any_day, st.integers(-600, 600))
def test_a_month_step_there_and_back_loses_only_the_days_that_a_short_month_lacks(day, months):
    lost = (day - add_months(add_months(day, months), -months)).days
    assert 0 <= lost <= max(day.day - 28, 0)


@seeded
@given(any_day, st.integers(1, 200))
def test_business_days_end_on_a_weekday_and_count_only_weekdays(day, count):
    end = add_business_days(day, count, frozenset())
    between = (day + timedelta(offset + 1) for offset in range((end - day).days))
    assert (end.weekday() < 5, sum(each.weekday() < 5 for each in between)) == (True, count)


@seeded
@given(licences())
def test_edges_are_in_order_and_an_open_window_holds_the_snapshot(facts):
    for quarter, answer in zip(Quarter(2026, 1).through(Quarter(2027, 4)), watch(*[facts] * 8), strict=True):
        if answer.window_open:
            assert answer.window_open <= answer.window_close
        if answer.stage in ("WINDOW_OPEN", "WINDOW_CLOSING"):
            assert (answer.window_open or date.min) <= quarter.snapshot <= answer.window_close


@seeded
@given(licences())
def test_each_term_seen_open_is_flagged_exactly_once(facts):
    memory, seen_open, flagged = None, set(), []
    for quarter in Quarter(2026, 1).through(Quarter(2027, 4)):
        assessed = assess(facts, memory, quarter.snapshot, Policy())
        memory = assessed.memory
        if assessed.answer.stage in ("WINDOW_OPEN", "WINDOW_CLOSING"):
            seen_open.add(memory.term)
        if assessed.answer.raise_flag == "YES":
            flagged.append(memory.term)
    assert sorted(flagged) == sorted(seen_open)


@seeded
@given(licences(), st.data())
def test_the_order_of_the_rows_does_not_matter(facts, data):
    instruments, entries = (tuple(data.draw(st.permutations(rows))) for rows in (facts.instruments, facts.entries))
    assert watch(*[replace(facts, instruments=instruments, entries=entries)] * 8) == watch(*[facts] * 8)


@seeded
@given(licences())
def test_nobody_is_accused_of_a_play_within_the_term(facts):
    for answer in watch(*[facts] * 8):
        if answer.breach_case or answer.exploitation_breach == "YES":
            assert answer.stage == "REVERTED"
            assert answer.first_evidence_on >= answer.term_ends_on
