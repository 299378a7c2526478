from datetime import date
from decimal import Decimal

import pytest
from rights_assets.reports.edition import Edition

from rights_assets.reports import schedules, views, wording
from rights_assets.reports.evidence import evidence_for, kind_of, source_of, when
from rights_assets.reports.lines import Filter, Money, Tally
from rights_assets.reports.markup import prose
from rights_assets.reports.timeline import timeline_for
from rights_assets_tests.desk_book import ODD_ID, Q2, Q3, own_copy

UNREAD, MISSING_DATES, CONFLICTS, FAULTY, *_ = views.NEEDS


def ids(edition, listing, *arguments):
    return [line.licence_id for line in edition.lines(listing, *arguments)]


@pytest.mark.parametrize(
    ("listing", "expected"),
    [
        (views.DEADLINES, ["RICH", ODD_ID, "CHANCE", "OPEN"]),
        (views.CLOSING, ["RICH", ODD_ID]),
        (views.LAST_CHANCES, ["CHANCE"]),
        (views.INVALID_NOTICES, ["LAPSED"]),
        (views.CHANGES, ["RICH", ODD_ID, "LAPSED", "OPEN", "MOVED", "USED", "BREACH", "REPORTED"]),
        (views.OPEN_CASES, ["BREACH", "REPORTED"]),
        (views.UNCONFIRMED, ["SILENT"]),
        (views.NOT_DUE, ["LAPSED"]),
        (views.CERTAIN, ["LAPSED"]),
        (views.SUBJECT_TO_OPTION, ["RICH", ODD_ID, "CHANCE", "OPEN", "MOVED"]),  # MOVED ends on the horizon itself
        (views.IN_SELL_OFF, ["SELLING"]),
        (views.UNSETTLED, ["UNREAD"]),
        (UNREAD, ["UNREAD-2", "UNREAD"]),
        (MISSING_DATES, ["NO-DATE"]),
        (CONFLICTS, ["CONFLICT"]),
        (FAULTY, ["FAULTY"]),
    ],
    ids=lambda value: getattr(value, "key", ""),
)
def test_each_listing_holds_its_licences_in_order(edition, listing, expected):
    assert ids(edition, listing) == expected


@pytest.mark.parametrize(
    ("says", "licence_id", "words"),
    [
        (wording.standing, "LAPSED", "Option lapsed; rights return on 1 Dec 2026."),
        (wording.status, "LAPSED", "Option lapsed, in term, invalid notice, term ending"),
        (wording.standing, "SELLING", "Option lapsed; rights returned on 31 Aug 2026, with sell-off to 31 Dec 2026."),
        (wording.standing, "CHANCE", "Renews only if notice is served from 17 Nov 2026 to 17 Dec 2026."),
        (wording.standing, "USED", "Last renewal taken; rights return on 30 Nov 2028."),
        (wording.use_after_term, "LAPSED", "Not due yet: the term runs to 1 Dec 2026."),
        (wording.use_after_term, "BREACH", "Case open: use from 4 Jul 2026 to 20 Aug 2026; 122 days since expiry."),
        (wording.use_after_term, "REPORTED", "Case open: use from 1 Jul 2026 to 31 Jul 2026; 122 days since expiry."),
        (wording.change, "MOVED", "The deadline moved from 31 Jul 2027. Renews only if notice is served from"),
    ],
)
def test_the_words_say_what_a_bare_stage_does_not(edition, says, licence_id, words):
    assert says(edition.line(licence_id)).startswith(words)


def test_currencies_are_never_added_together(edition):
    values = (Money("EUR", Decimal(1200)), Money("USD", Decimal("5000.50")))
    assert edition.tallies([views.DEADLINES]) == {"deadlines": Tally(4, values)}
    assert wording.sums(values) == "EUR 1,200 · USD 5,000.50"


def test_nothing_has_changed_in_a_first_quarter(store):
    with Edition(store, Q2) as first:
        assert ids(first, views.CHANGES) == []
        assert ids(first, views.DEADLINES) == ["USED", "LAPSED"]


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        (Filter(search="nocturne CAFE"), ["RICH"]),
        (Filter(owner="Americas"), ["RICH"]),
        (Filter(territory="Spain", stage="REVERTED"), ["REPORTED"]),
        (Filter(search="%"), []),
        (Filter(search="o'clock", owner="' OR ''='"), []),
    ],
)
def test_a_filter_is_only_ever_text(edition, chosen, expected):
    assert ids(edition, views.EVERY_LICENCE, chosen) == expected


def test_evidence_is_what_follows_the_term_with_its_source_rows(edition):
    found = evidence_for(edition, list(edition.lines(views.OPEN_CASES)))
    assert [source_of(entry) for entry in found["BREACH"]] == ["activity.csv:4", "activity.csv:5", "activity.csv:3"]
    assert [(when(entry), kind_of(entry), source_of(entry)) for entry in found["REPORTED"]] == [
        ("Jul 2026", "Reported by the platform", "statements/orbit-07.csv:2")
    ]


def test_a_filter_keeps_the_schedule_rows_of_its_licences(edition):
    assert [row[:3] for row in edition.scheduled(schedules.UNCOVERED_PLAYS)] == [["After term", "REPORTED", "Low Tide"]]
    assert edition.count(schedules.UNCOVERED_PLAYS, Filter(search="tide")) == 1
    assert edition.count(schedules.UNCOVERED_PLAYS, Filter(search="nocturne")) == 0


def test_a_window_is_drawn_between_its_dates(edition):
    timeline = timeline_for(views.DEADLINES, Q3, edition.policy)  # 1 Jul 2026 to 30 Jun 2027: 364 days
    (bar,) = timeline.bars(edition.line("CHANCE"))
    assert (bar.left, bar.width) == pytest.approx((100 * 139 / 364, 100 * 30 / 364), abs=0.02)
    assert [bar.kind for bar in timeline.bars(edition.line("RICH"))] == ["spent", "window"]
    assert (timeline.at(date.min), timeline.at(date.max)) == (0, 100)


@pytest.mark.parametrize(
    ("change", "name"), [({"forecast": True}, "Forecast"), ({"seal": "a"}, "Sealed"), ({"opened_from": "a"}, "Stale")]
)
def test_a_quarter_says_what_it_is(store, tmp_path, change, name):
    with Edition(own_copy(store, tmp_path, **change), Q3) as edition:
        assert [caveat.name for caveat in edition.caveats] == [name]


def test_prose_rewrites_its_own_dates_and_no_others():
    untouched = "AM-2026-01-05, notices/2026-01-05.txt, “by 2026-01-05 at noon”"
    assert prose(untouched) == untouched
    assert prose("<b> 2026-01-05.") == '&lt;b&gt; <time datetime="2026-01-05">5 Jan 2026</time>.'
    assert prose("2026-13-45").striptags() == "2026-13-45"
