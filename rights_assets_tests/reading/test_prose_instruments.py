from datetime import date

import pytest

from rights_assets.book.records import ProseInstrument
from rights_assets.reading.grammar.instruments.read import read_instrument
from rights_assets.reading.prose_instruments import instruments_from, names_in, narrowed, with_memos_explained
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import DateField, Kind, Licence, Policy
from rights_assets.rules.scope.vocabulary import vocabulary_of

QUARTER = Quarter.of(date(2026, 5, 1))
MAY_4, MAY_9 = date(2026, 5, 4), date(2026, 5, 9)
NOTICE = "Renewal notice served on 4 May 2026."


def filed(text, **row):
    return instruments_from(ProseInstrument("LIC-1", text, **row), read_instrument(text), QUARTER)


def test_the_row_supplies_a_day_that_the_prose_lacks():
    [notice] = filed("Licensee exercises its option to renew.", dated=MAY_4)
    assert (notice.kind, notice.dated, notice.recorded_on) == (Kind.RENEWAL_NOTICE, MAY_4, MAY_4)


def test_an_act_with_no_day_anywhere_is_unread():
    [unread] = filed("Licensee exercises its option to renew.", recorded_on=MAY_9)
    assert (unread.kind, unread.dated) == (Kind.UNREAD, MAY_9)
    assert unread.reason == "it does not say when it was made or served"


def test_a_memo_needs_no_day():
    [memo] = filed("Royalty statement passed to Finance.")
    assert (memo.kind, memo.dated) == (Kind.MEMO, QUARTER.first_day)


def test_a_row_and_a_notice_that_disagree_are_unread():
    [unread] = filed(NOTICE, dated=MAY_9)
    assert unread.kind is Kind.UNREAD
    assert unread.reason == "its words say that it was served on 2026-05-04, and its row says 2026-05-09"


def test_doubt_counts_from_the_day_of_filing():
    [unread] = filed("Amendment dated 2027-01-01: The Term is extended by a year.", recorded_on=MAY_9)
    assert (unread.kind, unread.dated) == (Kind.UNREAD, MAY_9)


def test_an_extract_records_an_old_instrument_in_its_own_quarter():
    [notice] = filed("Renewal notice served on 4 February 2026.", listed_in=QUARTER.label)
    assert (notice.dated, notice.recorded_on) == (date(2026, 2, 4), QUARTER.first_day)


def test_two_dates_make_two_instruments_with_one_id():
    text = "Amendment A-2 dated 2026-05-04: Commencement moves to 1 July 2026 and expiry to 30 June 2028."
    assert [(each.instrument_id, each.field, each.new_date) for each in filed(text)] == [
        ("A-2", DateField.COMMENCEMENT, date(2026, 7, 1)),
        ("A-2", DateField.EXPIRATION, date(2028, 6, 30)),
    ]


def test_the_row_and_the_prose_both_name_what_is_superseded():
    text = "Delivery Certificate dated 2026-05-04: Delivery occurred on 2026-04-20. It supersedes DC-1."
    [certificate] = filed(text, supersedes=("DC-2",))
    assert certificate.supersedes == ("DC-2", "DC-1")


@pytest.mark.parametrize(
    ("memo", "notice", "kind"),
    [
        ("Renewal confirmed. Finance will invoice.", NOTICE, Kind.MEMO),
        ("Licensee's renewal notice accepted as valid; the title is renewed.", NOTICE, Kind.MEMO),
        ("Renewal confirmed.", "Renewal notice served on 4 May 2025.", Kind.UNREAD),
        ("Renewal confirmed.", "Royalty statement passed to Finance.", Kind.UNREAD),
        ("Renewal confirmed, and the Term is extended by a further year.", NOTICE, Kind.UNREAD),
        ("Renewal accepted if the arrears are paid.", NOTICE, Kind.UNREAD),
    ],
)
def test_a_memo_that_only_confirms_a_renewal_is_harmless_beside_its_notice(memo, notice, kind):
    papers = [*filed(f"Decision Memo dated 2026-06-01: {memo}"), *filed(notice)]
    assert with_memos_explained(papers)[0].kind is kind


def test_the_row_keeps_its_scope_its_document_and_who_recorded_it():
    row = {"title": "T", "season": "2", "territory": "JP", "media": "SVOD", "document": "a.pdf", "recorded_by": "Desk"}
    [notice] = filed(NOTICE, **row)
    assert {field: getattr(notice, field) for field in row} == row


def test_a_file_with_no_id_is_known_by_its_path():
    [notice] = filed(NOTICE, document="letters/LIC-1 Notice, signed.pdf")
    assert notice.instrument_id == "letters/LIC-1 Notice signed.pdf"


DEAL = [
    Licence("D/1", "No Exit", "Kanal Japan KK", "Japan", "SVOD", season="1"),
    Licence("D/2", "No Exit", "Kanal Japan KK", "South Korea", "SVOD", season="2"),
    Licence("D/3", "The Salt Road", "Kanal Japan KK", "South Korea", "Pay TV"),
]


def on_the_deal(words, **row):
    text = f"Notice dated 4 May 2026: Kanal Japan KK exercises its option to renew{words}."
    reading = read_instrument(text, names_in(text, DEAL))
    prose, reading = narrowed(ProseInstrument("D", text, **row), reading, DEAL, vocabulary_of(Policy()))
    [instrument] = instruments_from(prose, reading, QUARTER)
    return instrument


@pytest.mark.parametrize(
    ("words", "scope"),
    [
        ("", {}),
        (" for a further year", {}),
        (" for Japan only", {"territory": "Japan"}),
        (". Japan only", {"territory": "Japan"}),
        (" for Japan and South Korea", {"territory": "Japan and South Korea"}),
        (" in respect of Season 2", {"season": "Season 2"}),
        (" for Pay TV rights only", {"media": "Pay TV"}),
        (" for No Exit", {"title": "No Exit"}),
        (" in respect of The Salt Road for South Korea", {"title": "The Salt Road", "territory": "South Korea"}),
    ],
)
def test_a_notice_for_part_of_a_deal_is_narrowed(words, scope):
    notice = on_the_deal(words)
    assert (notice.kind, notice.reason) == (Kind.RENEWAL_NOTICE, "")
    assert {
        field: value for field in ("title", "season", "territory", "media") if (value := getattr(notice, field))
    } == scope


@pytest.mark.parametrize(
    "words",
    [
        " except for Japan",
        ", excluding Japan",
        " other than for Japan",
        " but not for Japan",
        " for all territories but Japan",
        " for the islands only",
        " for the first season",
        " for the first two titles",
        " for one of the titles",
        " the Japanese rights",
        " in japan",
        " for Another Film",
        " No Exit",
        " for Japan and for South Korea",
        ". The fee for Japan will follow",
    ],
)
def test_a_notice_that_may_be_for_part_of_a_deal_is_referred(words):
    assert on_the_deal(words).kind is Kind.UNREAD


def test_a_row_and_words_that_name_different_parts_are_referred():
    assert on_the_deal(" for Japan only", territory="South Korea").kind is Kind.UNREAD
    assert on_the_deal(" for Japan only", territory="JP").kind is Kind.RENEWAL_NOTICE
