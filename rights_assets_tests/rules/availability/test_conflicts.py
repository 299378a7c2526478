from datetime import date

import pytest

from rights_assets.rules.availability.conflicts import conflicts_in
from rights_assets.rules.records import PERPETUITY, Status
from rights_assets_tests.rules.availability.books import OPTION, UNREAD, acquired, catalogue_of, grant

LATER = {"start": "2028-01-01", "end": "2029-12-31"}
CASES = {
    "one day in common": ([grant(), grant("B", "2027-12-31", "2029-12-31")], ["DOUBLE_SALE A B YES"]),
    "end to end": ([grant(), grant("B", **LATER)], []),
    "only in the past": ([grant(end="2026-11-30"), grant("B")], []),
    "one licensee, spelt two ways": ([grant(licensee="Northlight Ltd"), grant("B", licensee="NORTHLIGHT")], []),
    "two sister companies": (
        [grant(licensee="Northlight Ltd"), grant("B", licensee="Northlight GmbH")],
        ["DOUBLE_SALE A B NO"],
    ),
    "no licensee on file": ([grant(), grant("B", licensee="")], ["DOUBLE_SALE A B NO"]),
    "neither exclusive": ([grant(exclusive=False), grant("B", exclusive=False)], []),
    "one perhaps exclusive": ([grant(exclusive=None), grant("B", exclusive=False)], ["DOUBLE_SALE A B NO"]),
    "an offer": ([grant(), grant("B", status=Status.OFFER)], []),
    "two languages of one country": (
        [grant(territory="German-speaking Switzerland"), grant("B", territory="Switzerland", language="French")],
        [],
    ),
    "the fringe of a region": ([grant(territory="CEE"), grant("B", territory="Estonia")], ["DOUBLE_SALE A B NO"]),
    "an option": ([grant(reading=OPTION), grant("B", **LATER)], ["OPTION_CLASH A B YES"]),
    "an option on top of a double sale": (
        [grant(reading=OPTION), grant("B", end="2029-01-01")],
        ["DOUBLE_SALE A B YES"],
    ),
    "an unread clause": ([grant(reading=UNREAD), grant("B", **LATER)], ["OPTION_CLASH A B NO"]),
    "a holdback": ([grant(media="Free TV", holdback="SVOD"), grant("B", exclusive=False)], ["HOLDBACK B A YES"]),
    "a licensee's own holdback": ([grant(media="Free TV", holdback="SVOD"), grant("B", licensee="Buyer A")], []),
    "two acquisitions end to end": ([grant(), acquired(end="2027-06-30"), acquired("IN2", "2027-07-01")], []),
    "a gap between them": (
        [grant(), acquired(end="2027-06-29"), acquired("IN2", "2027-07-01")],
        ["BEYOND_OUR_RIGHTS A  YES"],
    ),
    "one loose word on both sides": ([grant(territory="LatAm excl. Brazil"), acquired(territory="LatAm")], []),
    "our exclusivity unknown": ([grant(), acquired(exclusive=None)], ["BEYOND_OUR_RIGHTS A  NO"]),
    "our own deal cancelled": ([grant(), acquired(status=Status.DEAD)], ["BEYOND_OUR_RIGHTS A  YES"]),
}


def found(*grants):
    return conflicts_in(catalogue_of(*grants))


@pytest.mark.parametrize(("grants", "expected"), CASES.values(), ids=CASES)
def test_the_conflicts(grants, expected):
    assert [f"{each.kind} {each.deal_id} {each.other_deal_id} {each.certain}" for each in found(*grants)] == expected
    assert found(*reversed(grants)) == found(*grants)
    assert all(("not certain" in each.why) == (each.certain == "NO") for each in found(*grants))


def test_two_deals_have_one_row_that_takes_in_every_overlap():
    deal = grant("A1", deal_id="A"), grant("A2", deal_id="A", territory="Austria", media="Free TV", end=PERPETUITY)
    (row,) = found(*deal, grant("B", "2027-03-01", PERPETUITY, territory="Worldwide", media="All media"))
    assert (row.territory, row.media, row.from_day, row.to_day) == (
        "Austria, Germany",
        "Free TV, SVOD",
        date(2027, 3, 1),
        None,
    )
    assert (row.licence_ids, row.other_licence_ids) == (("A1", "A2"), ("B",))


def test_a_sale_beyond_our_rights_names_the_option_that_would_cover_it():
    (row,) = found(grant(), acquired(end="2027-06-30", reading=OPTION))
    assert (row.from_day, row.to_day) == (date(2027, 7, 1), date(2027, 12, 31))
    assert "IN has an option that could run to 30 Jun 2029, to be exercised by 1 May 2027" in row.why


def test_a_fingerprint_changes_with_either_grant_and_with_nothing_else():
    def fingerprint(*grants):
        return found(*grants)[0].fingerprint

    before = fingerprint(grant(), grant("B"))
    assert fingerprint(grant("B", row=9, owner="Legal"), grant(), grant("C", territory="Japan")) == before
    changes = {"end": "2028-01-01"}, {"territory": "DACH"}, {"exclusive": False}, {"licensee": "Another"}
    edited = [fingerprint(grant(**each), grant("B")) for each in changes] + [
        fingerprint(grant(), grant("B", **changes[0]))
    ]
    assert len({before, *edited}) == 6
