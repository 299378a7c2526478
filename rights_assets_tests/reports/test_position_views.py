"""The views on a day inside a quarter, for deals of several grants and rights that we acquired."""

import re
from datetime import date, timedelta
from decimal import Decimal

import pytest
from msgspec.structs import replace

from rights_assets.reports import desk_words, schedules, views
from rights_assets.reports.evidence import evidence_for, first_and_last
from rights_assets.reports.filters import Filter
from rights_assets.reports.formats import Format
from rights_assets.reports.lines import Money, Tally
from rights_assets.reports.sections import Listed, sections_of
from rights_assets.rules.availability.avails import Availability, avails_in
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.records import Direction, Entry
from rights_assets_tests.reports.deal_book import exported


def deals(answers, listing):
    return [line.deal_id for line in answers.lines(listing)]


def said(answers, listing, deal):
    return next(listing.says(line) for line in answers.lines(listing) if line.deal_id == deal)


@pytest.mark.parametrize(
    ("listing", "expected"),
    [
        (views.DEADLINES, ["PACK", "BOUGHT"]),
        (views.OURS, ["BOUGHT"]),
        (views.MISSED, ["MISSED"]),
        (views.TERMS_ENDING, ["MISSED"]),
        (views.OPEN_CASES, ["STREAM", "OVER"]),
        (views.UNCONFIRMED, ["CUT"]),
        (views.FREE_AGAIN, ["MISSED", "L2"]),
        (views.NOT_FREE, ["L10"]),
        (views.WE_LOSE, ["BOUGHT"]),
        (views.UNREAD_CLAUSES, ["LATE", "UNREAD"]),
    ],
    ids=lambda value: getattr(value, "key", ""),
)
def test_each_listing_holds_its_deals_in_order(position, listing, expected):
    assert deals(position, listing) == expected


def test_one_option_on_four_titles_is_one_thing_to_do(position):
    pack, _ = position.lines(views.DEADLINES)
    assert (pack.titles, pack.grants, pack.value, pack.days_left) == ("Alder; Birch; Cedar; Damson", 4, 400, 20)
    assert position.tally(views.DEADLINES) == Tally(2, (Money("EUR", Decimal(400)),))
    (birch,) = position.narrowed(Filter(search="birch")).lines(views.DEADLINES)
    assert (birch.titles, birch.value) == ("Birch", 100)


@pytest.mark.parametrize(
    ("listing", "deal", "words"),
    [
        (views.EVERY_LICENCE, "PACK", "Renews only if they serve notice by 2 Dec 2026."),
        (views.EVERY_LICENCE, "BOUGHT", "Renews only if we serve notice by 30 Dec 2026."),
        (views.EVERY_LICENCE, "ROLLS", "Runs on with no end until"),
        (views.EVERY_LICENCE, "IMPLIED", "by 31 Dec 2027, the term's last day, since the clause states no time."),
        (views.EVERY_LICENCE, "OFFER", "An offer, not yet a licence."),
        (views.CHANGES, "BOUGHT", "The window is now open."),
        (views.NOT_FREE, "L10", "From 1 Apr 2027: Buyer ONWARD"),
        (views.UNSETTLED, "CUT", "Its end is unknown"),
        (views.WAITING, "UNREAD", "Read this by "),
    ],
)
def test_the_words_say_who_must_act_and_what_is_in_doubt(position, listing, deal, words):
    assert words in said(position, listing, deal)


def test_the_words_turn_round_for_rights_that_we_acquired(position):
    ours = replace(position.line("L2"), direction=Direction.IN)
    assert desk_words.where_it_stands(ours) == "No renewal; we lose the rights on 31 Mar 2027."


def test_what_needs_a_person_is_in_order_of_the_day_to_act_by(position):
    days = [line.act_by or date.max for line in position.lines(views.WAITING)]
    assert len(set(days)) > 2
    assert days == sorted(days)


def test_nothing_is_listed_as_free_that_avails_would_not_call_free(position):
    for listing in views.COMING_BACK.shown[:-1]:
        for line in (each for each in position.lines(listing) if each.term_ends_on):
            start = line.term_ends_on + timedelta(1)
            sale = Sale(line.title, line.season, line.territory, line.media, "", start, start + timedelta(364))
            is_free = {row.status for row in avails_in(position.catalogue(), sale)} == {Availability.FREE}
            assert is_free == (listing is views.FREE_AGAIN), line.licence_id
    assert "OFFER" not in deals(position, views.ENDING)


@pytest.mark.parametrize("chosen", [Filter(), Filter(owner="Ben", territory="Spain")], ids=["all", "filtered"])
def test_a_views_count_is_that_of_the_rows_that_it_shows(position, chosen):
    answers = position.narrowed(chosen)
    for view in views.VIEWS:
        sections = sections_of(answers, view)
        shown = [len(each.lines if isinstance(each, Listed) else each.rows) for each in sections]
        assert [each.tally.count for each in sections] == shown
        assert answers.count_of(view) == sum(shown) > 0


def test_the_last_evidence_is_the_one_that_ends_last_even_if_it_began_first(position):
    line = position.line("STREAM")
    ((label, entry),) = first_and_last(evidence_for(position, [line])["STREAM"])
    assert (label, entry.reported_through) == ("First and last evidence", line.last_evidence_on)
    early, late = Entry("A", date(2026, 1, 5)), Entry("A", date(2026, 2, 1))
    assert first_and_last([early, late]) == [("First evidence", early), ("Last evidence", late)]


def test_use_outside_any_grant_is_listed_from_the_statements_and_the_log(position):
    sources = [row[-1] for schedule in schedules.OUTSIDE_ANY_GRANT for row in position.scheduled(schedule)]
    assert sources == ["statements/kite.csv, row 4", "activity.csv, row 6"]


def test_no_word_of_the_rules_own_reaches_a_lawyer(position):
    report = re.sub(r"<style.*</style>|<[^>]*>", " ", exported(Format.HTML, position.store).decode(), flags=re.S)
    assert "as_of in book.toml" in report
    assert not re.findall(r"(?i)\b(?:pending|reverted|context.incomplete|instruments?|floor|b00\d|register)\b", report)
