"""Parts that read alone must read together: a term, a renewal, a notice and another matter, in every pairing."""

import itertools
import random
import textwrap

import pytest

from rights_assets.reading.grammar.clause import read_clause
from rights_assets_tests.reading.grammar.tables import lines, reading

TERMS = lines("""
    This Agreement shall commence on January 1, 2005 and end on December 31, 2007
    The initial term of this Agreement shall be three (3) years from the Effective Date
    This Agreement begins on the Effective Date and expires on the fifth (5th) anniversary of the Effective Date
    The term of this Agreement is from June 1, 2004 to May 31, 2006
    Unless earlier terminated under Section 9.2, this Agreement shall remain in force for five (5) years
    This Agreement takes effect when signed and continues until the date that is 24 months after the Launch Date
    The Term shall run for a period of [***] years commencing on the date hereof (the "Initial Term")
    Subject to Article 10, this Agreement shall terminate ten (10) years after the first commercial sale
    This Agreement is effective as of the date first written above and shall continue through March 31, 2012
    This Agreement lasts until the later of (i) December 31, 2020 and (ii) expiry of the last Patent
    The Agreement has an initial term of at least two (2) years, starting on the Commencement Date
    The parties agree that this Agreement shall be in effect for an initial twelve (12) month period
""")
JOINS = [", and thereafter it", ". Thereafter, this Agreement", "; provided, however, that it", " and"]
RENEWALS = lines("""
    shall automatically renew for successive one (1) year terms (each a "Renewal Term")
    shall be extended for additional periods of twelve (12) months each, on the same terms and conditions,
    will renew automatically from year to year
    shall be deemed renewed for consecutive one-year periods upon the expiration of the Initial Term
    shall continue for further terms of one year at the then-current prices
    shall be automatically renewed on each anniversary of the Effective Date for one (1) additional year
""")
NOTICES = lines("""
    unless either party gives written notice of non-renewal at least ninety (90) days prior to the end of the term
    unless terminated by either party upon ninety (90) days' written notice prior to the expiration of any term
    unless, not later than 90 days before the end of the then-current term, one party notifies the other otherwise
    unless either Party provides the other with ninety (90) days prior written notice of its intent not to renew
    until either party delivers a termination notice, pursuant to Section 12, 90 days in advance of the renewal date
    provided that neither party has given notice to the contrary at least ninety (90) days before the term expires
    unless Acme or Beta elects not to renew by so notifying the other no less than 90 days prior to such expiration
""")
OTHER_MATTERS = lines("""
    This clause is part of agreement A17.
    Time is of the essence.
    Either party may terminate this Agreement if a breach is not cured within thirty (30) days after notice.
    Either party may terminate for convenience at any time on one hundred eighty (180) days' written notice.
    Supplier may increase prices for any Renewal Term by notice given at least 120 days before it begins.
    For six (6) months after expiration, Distributor may sell its remaining inventory.
    The Initial Term and any Renewal Terms are together the "Term".
    Within thirty (30) days after termination each party shall return all Confidential Information.
    The parties shall agree on minimum quantities at least sixty (60) days before each Renewal Term.
    Termination shall not affect rights accrued before the date of termination.
    If notice of non-renewal is given, this Agreement shall expire at the end of the then-current term.
""")
PARTS = (TERMS, JOINS, RENEWALS, NOTICES, OTHER_MATTERS)


def every_pairing():
    """Each part beside each other part at least once, the rest drawn by lot."""
    lot = random.Random(1)
    for first, second in itertools.combinations(range(len(PARTS)), 2):
        for pair in itertools.product(PARTS[first], PARTS[second]):
            chosen = [lot.choice(part) for part in PARTS]
            chosen[first], chosen[second] = pair
            yield "{}{} {} {}. {}".format(*chosen)


CLAUSES = list(every_pairing())


@pytest.mark.parametrize(
    "layout", [str, str.upper, lambda text: textwrap.fill(text, 47)], ids=["plain", "capitals", "wrapped"]
)
def test_every_pairing_gives_the_same_window(layout):
    assert [text for text in CLAUSES if reading(layout(text)) != "AUTO_RENEWAL EXPIRATION none -90d"] == []


def test_every_pairing_gives_the_same_renewal_length():
    assert {read_clause(text).terms.renewal_months for text in CLAUSES} == {12}


@pytest.mark.parametrize("term", TERMS)
def test_a_term_alone_has_no_renewal(term):
    assert reading(f"{term}.") == "NONE"
