"""The views at a quarter's end, for licences of one row."""

from datetime import date
from decimal import Decimal

import pytest

from rights_assets.reports import desk_words, formatting, views
from rights_assets.reports.evidence import evidence_for, kind_of, source_of, when
from rights_assets.reports.lines import Money, Tally
from rights_assets.reports.markup import prose
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.timeline import timeline_for
from rights_assets.rules.answers import Alert, Need
from rights_assets.rules.availability.conflicts import ConflictKind
from rights_assets.rules.due import DueKind
from rights_assets.rules.terms import RenewalType
from rights_assets_tests.desk_book import ODD_ID, Q2, Q3, own_copy

UNREAD, MISSING_DATES, UNCLEAR, FAULTY, *_ = views.NEEDS


def ids(quarter, listing):
    return [line.licence_id for line in quarter.lines(listing)]


@pytest.mark.parametrize(
    ("listing", "expected"),
    [
        (views.DEADLINES, ["RICH", ODD_ID, "CHANCE", "OPEN"]),
        (views.INVALID_NOTICES, ["LAPSED"]),
        (views.CHANGES, ["RICH", ODD_ID, "LAPSED", "OPEN", "MOVED", "USED", "BREACH", "REPORTED"]),
        (views.OPEN_CASES, ["BREACH", "REPORTED"]),
        (views.NOT_RULED_OUT, ["SILENT"]),
        (views.NOT_DUE, ["LAPSED"]),
        (UNREAD, ["UNREAD", "UNREAD-2"]),
        (views.ENDING, ["SELLING", "LAPSED", "RICH", ODD_ID, "CHANCE", "OPEN", "UNREAD"]),  # MOVED ends a day too late
        (MISSING_DATES, ["FAULTY", "NO-DATE"]),
        (UNCLEAR, ["CONFLICT"]),
        (FAULTY, ["FAULTY"]),
    ],
    ids=lambda value: getattr(value, "key", ""),
)
def test_each_listing_holds_its_licences_in_order(quarter, listing, expected):
    assert ids(quarter, listing) == expected


@pytest.mark.parametrize(
    ("says", "licence_id", "words"),
    [
        (desk_words.where_it_stands, "LAPSED", "Option lapsed; rights return on 1 Dec 2026."),
        (desk_words.status, "LAPSED", "Option lapsed, in term, invalid notice, term ending"),
        (
            desk_words.where_it_stands,
            "SELLING",
            "Option lapsed; rights returned on 31 Aug 2026, with sell-off to 31 Dec 2026.",
        ),
        (desk_words.where_it_stands, "CHANCE", "Renews only if they serve notice from 17 Nov 2026 to 17 Dec 2026."),
        (desk_words.where_it_stands, "USED", "Last renewal taken; rights return on 30 Nov 2028."),
        (desk_words.use_after_term, "LAPSED", "Not due yet: the term runs to 1 Dec 2026."),
        (desk_words.use_after_term, "BREACH", "Case open: use from 4 Jul 2026 to 20 Aug 2026; 122 days since expiry."),
        (
            desk_words.use_after_term,
            "REPORTED",
            "Case open: use from 1 Jul 2026 to 31 Jul 2026; 122 days since expiry.",
        ),
    ],
)
def test_the_words_say_what_a_bare_stage_does_not(quarter, says, licence_id, words):
    assert says(quarter.line(licence_id)).startswith(words)


def test_currencies_are_never_added_together(quarter):
    values = (Money("EUR", Decimal(1200)), Money("USD", Decimal("5000.50")))
    assert quarter.tallies([views.DEADLINES]) == {"deadlines": Tally(4, values)}
    assert formatting.sums(values) == "EUR 1,200 · USD 5,000.50"


def test_nothing_has_changed_in_a_first_quarter(store):
    with PeriodAnswers(store, Q2) as first:
        assert ids(first, views.CHANGES) == []
        assert ids(first, views.DEADLINES) == ["USED", "LAPSED"]


def test_evidence_is_what_follows_the_term_with_its_source_rows(quarter):
    found = evidence_for(quarter, list(quarter.lines(views.OPEN_CASES)))
    assert [source_of(entry) for entry in found["BREACH"]] == [
        "activity.csv, row 4",
        "activity.csv, row 5",
        "activity.csv, row 3",
    ]
    assert [(when(entry), kind_of(entry), source_of(entry)) for entry in found["REPORTED"]] == [
        ("Jul 2026", "Reported by the platform", "statements/orbit-07.csv, row 2")
    ]


def test_a_window_is_drawn_between_its_dates(quarter):
    timeline = timeline_for(views.DEADLINES, Q3.snapshot, quarter.policy)  # 1 Jul 2026 to 30 Jun 2027: 364 days
    (bar,) = timeline.bars(quarter.line("CHANCE"))
    assert (bar.left, bar.width) == pytest.approx((100 * 139 / 364, 100 * 30 / 364), abs=0.02)
    assert [bar.kind for bar in timeline.bars(quarter.line("RICH"))] == ["spent", "window"]
    assert (timeline.at(date.min), timeline.at(date.max)) == (0, 100)


@pytest.mark.parametrize(
    ("change", "name"), [({"forecast": True}, "Forecast"), ({"seal": "a"}, "Sealed"), ({"opened_from": "a"}, "Stale")]
)
def test_a_quarter_says_what_it_is(store, tmp_path, change, name):
    with PeriodAnswers(own_copy(store, tmp_path, **change), Q3) as answers:
        assert [caveat.name for caveat in answers.caveats] == [name]


def test_prose_rewrites_its_own_dates_and_no_others():
    untouched = "AM-2026-01-05, notices/2026-01-05.txt, “by 2026-01-05 at noon”"
    assert prose(untouched) == untouched
    assert prose("<b> 2026-01-05.") == '&lt;b&gt; <span class="nowrap">5 Jan 2026</span>.'
    assert prose("2026-13-45").striptags() == "2026-13-45"


def test_a_change_says_what_the_dates_were(quarter):
    moved = next(line for line in quarter.lines(views.CHANGES) if line.licence_id == "MOVED")
    assert views.CHANGES.says(moved).startswith("The deadline was 31 Jul 2027. The end of the term was 31 Oct 2027.")


@pytest.mark.parametrize("listing", [views.EVERYTHING_DUE, views.ENDING, views.WAITING], ids=lambda each: each.key)
def test_the_pages_of_a_list_make_up_the_whole(quarter, listing):
    whole = list(quarter.lines(listing))
    assert len(whole) > 4
    assert [line for start in range(0, len(whole), 2) for line in quarter.lines(listing, 2, start)] == whole


def test_every_value_of_the_rules_has_the_desks_name_and_every_need_its_list():
    named = {
        Alert: desk_words.ALERT_NAMES,
        ConflictKind: desk_words.CONFLICT_NAMES,
        DueKind: desk_words.DUE_NAMES,
        RenewalType: desk_words.RENEWAL_NAMES,
    }
    assert [value for kind, names in named.items() for value in kind if value not in names] == []
    assert [need for need in Need if not any(f'"{need}"' in listing.where for listing in views.NEEDS)] == []
