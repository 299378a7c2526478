from datetime import date

import pytest
from msgspec.structs import replace

from rights_assets.errors import Unusable
from rights_assets.rules.availability.avails import answer_in_a_sentence, avails_after, avails_in
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.records import PERPETUITY, ContractDates, Instrument, Kind, Policy, Status, TerritoryGroup
from rights_assets.rules.terms import Step, Unit
from rights_assets_tests.rules.availability.books import (
    EVERGREEN,
    LAST_REFUSAL,
    OPTION,
    ROLLING,
    TODAY,
    UNREAD,
    UNREAD_LETTER,
    acquired,
    catalogue_of,
    grant,
)

SIX_MONTHS = Step(6, Unit.MONTH)
TERMINATION = Instrument("A", Kind.TERMINATION, TODAY, TODAY, new_date=date(2027, 3, 31))


def timeline(*grants, policy=None, **asked):
    """Each status with its last day, and the final one with none."""
    sale = Sale(**{"title": "Night Ferry", "territory": "DE", "media": "SVOD", "language": "German"} | asked)
    last_days = []
    for row in avails_in(catalogue_of(*grants, policy=policy), sale):
        last_days[len(last_days) - bool(last_days and last_days[-1][0] == row.status) :] = [(row.status, row.to_day)]
    return ", ".join(f"{status} {day}" for status, day in last_days).removesuffix(" 2036-12-01")


CASES = {
    "a term includes its last day": ([grant()], "TAKEN 2027-12-31, FREE"),
    "an open option": ([grant(reading=OPTION)], "TAKEN 2027-12-31, SUBJECT_TO 2029-12-31, FREE"),
    "a lapsed option": ([grant(end="2026-12-31", reading=OPTION)], "TAKEN 2026-12-31, FREE"),
    "unlimited renewals": ([grant(reading=EVERGREEN)], "TAKEN 2027-12-31, SUBJECT_TO"),
    "a rolling licence holds for its notice": (
        [grant(end="2025-12-31", reading=ROLLING)],
        "TAKEN 2027-01-30, SUBJECT_TO",
    ),
    "no end": ([grant(end=PERPETUITY)], "TAKEN"),
    "no end, and an unread clause": ([grant(end=PERPETUITY, reading=UNREAD)], "TAKEN"),
    "an unread clause": ([grant(reading=UNREAD)], "TAKEN 2027-12-31, UNKNOWN"),
    "an unknown start": ([grant(start=None)], "UNKNOWN 2027-12-31, FREE"),
    "an unknown end": ([grant(start="2028-01-01", end=None)], "FREE 2027-12-31, UNKNOWN"),
    "an end before the start": ([grant(start="2028-01-01", end="2021-01-01")], "UNKNOWN"),
    "an agreement with a later end": (
        [replace(grant(), contract_dates=ContractDates("A.pdf", expiration_date=date(2028, 12, 31)))],
        "TAKEN 2027-12-31, UNKNOWN 2028-12-31, FREE",
    ),
    "an unread letter about a sale": ([grant(instruments=[UNREAD_LETTER])], "TAKEN 2027-12-31, UNKNOWN"),
    "an unread letter about our own rights": ([acquired(instruments=[UNREAD_LETTER])], "UNKNOWN"),
    "a faulty row": ([grant(faults=["Faulty row."])], "UNKNOWN"),
    "a faulty row elsewhere": ([grant(faults=["Faulty row."], territory="Japan")], "FREE"),
    "a row with no title": ([grant(territory="Japan"), grant("B", title="")], "UNKNOWN 2027-12-31, FREE"),
    "an unknown word, where the rest fits": ([grant(territory="Narnia")], "UNKNOWN 2027-12-31, FREE"),
    "an unknown word, where it does not": ([grant(territory="Narnia", media="Free TV")], "FREE"),
    "the known part of a list": ([grant(territory="Narnia, Germany")], "TAKEN 2027-12-31, FREE"),
    "an offer, with its option": ([grant(status=Status.OFFER, reading=OPTION)], "SUBJECT_TO 2029-12-31, FREE"),
    "an offer's option cannot lapse": (
        [grant(end="2026-12-31", status=Status.OFFER, reading=OPTION)],
        "SUBJECT_TO 2028-12-31, FREE",
    ),
    "a dead deal": ([grant(status=Status.DEAD, holdback="SVOD")], "FREE"),
    "terminated": ([grant(status=Status.TERMINATED, instruments=[TERMINATION])], "TAKEN 2027-03-31, FREE"),
    "terminated, with none on file": ([grant(status=Status.TERMINATED)], "UNKNOWN 2027-12-31, FREE"),
    "a last refusal": ([grant(reading=LAST_REFUSAL)], "TAKEN 2027-12-31, SUBJECT_TO 2028-12-31, FREE"),
    "a sell-off": ([grant(sell_off_length=SIX_MONTHS)], "TAKEN 2027-12-31, SUBJECT_TO 2028-06-30, FREE"),
    "a sell-off of discs": ([grant(media="DVD, SVOD", sell_off_length=SIX_MONTHS)], "TAKEN 2027-12-31, FREE"),
    "our own end": ([acquired()], "FREE 2030-12-31, NOT_OURS"),
    "our own option": ([acquired(reading=OPTION)], "FREE 2030-12-31, SUBJECT_TO 2032-12-31, NOT_OURS"),
    "ours, but not exclusively": ([acquired(exclusive=False)], "NOT_OURS"),
    "ours, perhaps exclusively": ([acquired(exclusive=None)], "UNKNOWN 2030-12-31, NOT_OURS"),
    "only offered to us": ([acquired(status=Status.OFFER)], "NOT_OURS"),
}


@pytest.mark.parametrize(("grants", "expected"), CASES.values(), ids=CASES)
def test_an_exclusive_sale(grants, expected):
    assert timeline(*grants) == expected


@pytest.mark.parametrize(
    ("exclusive", "expected"), [(True, "TAKEN 2027-12-31, FREE"), (False, "FREE"), (None, "UNKNOWN 2027-12-31, FREE")]
)
def test_only_an_exclusive_grant_blocks_a_non_exclusive_sale(exclusive, expected):
    assert timeline(grant(exclusive=exclusive, sell_off_length=SIX_MONTHS), exclusive=False) == expected


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("None", "FREE"),
        ("SVOD", "TAKEN 2027-12-31, FREE"),
        ("No SVOD during the Term", "TAKEN 2027-12-31, FREE"),
        ("No SVOD in Territory for first 30 months", "TAKEN 2027-06-30, FREE"),
        ("No SVOD or AVOD for the first three years of the licence period", "TAKEN 2027-12-31, FREE"),
        ("Licensor shall not license SVOD during the first 30 months", "TAKEN 2027-06-30, FREE"),
        ("SVOD through 2028", "TAKEN 2028-12-31, FREE"),
        ("30-month SVOD holdback", "TAKEN 2027-06-30, FREE"),
        ("AVOD 48m, SVOD 30m", "TAKEN 2027-06-30, FREE"),
        ("AVOD: 4 years; SVOD: 30 months from start", "TAKEN 2027-06-30, FREE"),
        ("All VOD held back until 31/12/2029", "TAKEN 2029-12-31, FREE"),
        ("SVOD to 2028-02-29", "TAKEN 2028-02-29, FREE"),
        ("No SVOD before 1 March 2028", "TAKEN 2028-02-29, FREE"),
        ("SVOD until Jun 30, 2028.", "TAKEN 2028-06-30, FREE"),
        ("SVOD until end of June 2028", "TAKEN 2028-06-30, FREE"),
        ("SVOD until June 2028", "TAKEN 2028-05-31, UNKNOWN 2028-06-30, FREE"),
        ("SVOD until 03/04/2028", "TAKEN 2028-03-04, UNKNOWN 2028-04-03, FREE"),
        ("SVOD for 6 months after the term", "TAKEN 2028-06-30, FREE"),
        ("SVOD: Term + 6 months", "TAKEN 2028-06-30, FREE"),
        ("SVOD 2 years from delivery", "TAKEN 2027-02-28, FREE"),
        ("SVOD 2 years from theatrical release", "UNKNOWN"),
        ("SVOD until 31/02/2028", "UNKNOWN"),
        ("SVOD until further notice", "UNKNOWN"),
        ("See side letter", "UNKNOWN"),
        ("Yes", "UNKNOWN"),
        ("30 months", "UNKNOWN 2027-06-30, FREE"),
        ("Pay TV until further notice; DVD", "UNKNOWN"),
        ("Pay TV for 10 years", "FREE"),
    ],
)
def test_a_holdback_covers_every_language_until_its_own_end(cell, expected):
    assert (
        timeline(grant(media="Free TV", language="French", holdback=cell, delivery_date=date(2025, 3, 1))) == expected
    )


def test_the_books_date_order_settles_a_holdback():
    held = grant(media="Free TV", holdback="SVOD until 03/04/2028")
    assert timeline(held, policy=Policy(day_first=True)) == "TAKEN 2028-04-03, FREE"


def test_a_holdback_for_the_term_could_be_renewed_with_it():
    held = grant(media="Free TV", holdback="SVOD", reading=OPTION)
    assert timeline(held) == "TAKEN 2027-12-31, SUBJECT_TO 2029-12-31, FREE"


def test_the_fringe_of_a_region_is_a_doubt_until_the_book_defines_it():
    sold, defined = grant(territory="LatAm"), Policy(territories=(TerritoryGroup("LatAm", ("MX", "BR")),))
    assert timeline(sold, territory="Cuba") == "UNKNOWN 2027-12-31, FREE"
    assert timeline(sold, territory="Cuba", policy=defined) == "FREE"


def test_a_season_named_in_a_title_belongs_to_that_title():
    book = grant(title="Night Ferry - Season 1"), acquired()
    assert timeline(*book, season="1").startswith("TAKEN")
    assert timeline(*book, title="Night Ferry S2").startswith("FREE")


def test_neighbouring_cells_with_one_answer_are_one_row():
    rows = avails_in(catalogue_of(grant(territory="DACH", season="S1-2")), Sale(to_day=date(2027, 1, 1)))
    assert sorted((row.status, row.season, row.territory, row.media, row.language) for row in rows) == [
        ("FREE", "1-2", "DACH", "All media excl. SVOD", "All"),
        ("FREE", "1-2", "Worldwide excl. DACH", "All media", "All"),
        ("FREE", "3+", "Worldwide", "All media", "All"),
        ("TAKEN", "1-2", "DACH", "SVOD", "All"),
    ]


def test_the_answer_names_the_deals_behind_it():
    first = grant(licensee="Northlight", reading=LAST_REFUSAL, clause="Right of last refusal")
    catalogue = catalogue_of(first, grant("B", "2028-01-01", "2031-08-31", licensee="Southwind"), acquired())
    sale = Sale("night ferry", territory="Germany", media="SVOD")
    assert answer_in_a_sentence(catalogue, sale, avails_in(catalogue, sale)) == (
        "No: Northlight (A) is exclusive to 31 Dec 2027, with a last refusal, and Southwind (B) is exclusive to "
        "31 Aug 2031. Our own rights end on 31 Dec 2030."
    )


def test_a_title_with_no_acquisition_is_said_to_be_taken_for_ours():
    (row,) = avails_in(catalogue_of(grant()), Sale(territory="Japan"))
    assert (row.status, row.deals) == ("FREE", "")
    assert "taken to be ours" in row.why


def test_rights_that_come_back_are_asked_about_in_the_grants_own_words():
    catalogue = catalogue_of(grant(territory="Narnia"), grant("B", "2028-01-01", "2029-12-31"))
    rows = avails_after(catalogue, catalogue.holdings_on("Night Ferry")[0], date(2028, 1, 1), date(2028, 1, 1))
    assert {(row.territory, row.status) for row in rows} == {("Germany", "TAKEN"), ("Worldwide excl. Germany", "FREE")}


@pytest.mark.parametrize(
    ("sale", "message"),
    [
        (Sale("Nite Ferry"), "Did you mean “Night Ferry”"),
        (Sale(territory="France, Narnia"), r"“Narnia” is not understood.*\[territories\]"),
        (Sale(media="Holograms"), "medium “Holograms”"),
        (Sale(language="Elvish"), "language “Elvish”"),
        (Sale(season="next"), "season “next”"),
        (Sale(territory="Quebec", language="English"), "no language in common"),
        (Sale(to_day=date(2020, 1, 1)), "before it starts"),
    ],
)
def test_a_question_that_is_not_understood_is_refused(sale, message):
    with pytest.raises(Unusable, match=message):
        avails_in(catalogue_of(grant()), sale)
