from datetime import date
from functools import partial

import pytest

from rights_assets.book.dates import parse_date
from rights_assets.book.edges import parse_edge, write_edge
from rights_assets.book.review_terms import parse_terms, write_terms
from rights_assets.book.saved_tables import BadCell
from rights_assets.rules.terms import Anchor, DayOfYear, Edge, Negotiation, Party, RenewalType, Step, Terms, Unit

NINETY = Edge((Step(-90, Unit.DAY),))
OPTION = {"renewal_type": "OPTION", "closes": "90 days before expiry"}


@pytest.mark.parametrize(
    ("text", "edge"),
    [
        ("on the day", Edge()),
        ("3 years after, 6 months before", Edge((Step(3, Unit.YEAR), Step(-6, Unit.MONTH)))),
        ("1 business day before", Edge((Step(-1, Unit.BUSINESS_DAY),))),
        ("2027-05-31", Edge(fixed=date(2027, 5, 31))),
        ("2027-05-31, 2 weeks after", Edge((Step(2, Unit.WEEK),), date(2027, 5, 31))),
        ("1 October", Edge(day_of_year=DayOfYear(10, 1))),
        ("29 February, 10 days before", Edge((Step(-10, Unit.DAY),), day_of_year=DayOfYear(2, 29))),
    ],
)
def test_edges_both_ways(text, edge):
    assert (parse_edge(text.upper()).edge, write_edge(edge)) == (edge, text)


@pytest.mark.parametrize(
    ("text", "plainly", "anchor"),
    [
        ("90 days before expiry", "90 days before", Anchor.EXPIRATION),
        ("six months prior", "6 months before", None),
        ("one month before the end of the licence period", "1 month before", Anchor.EXPIRATION),
        ("6 weeks before it ends", "6 weeks before", Anchor.EXPIRATION),
        ("within 30 days of delivery", "30 days after", Anchor.DELIVERY),
        ("2 years from the start", "2 years after", Anchor.COMMENCEMENT),
        ("Ninety (90) days prior to the end of the Term.", "90 days before", Anchor.EXPIRATION),
        ("at least one hundred and twenty days before the Expiration Date", "120 days before", Anchor.EXPIRATION),
        ("forty-five working days in advance", "45 business days before", None),
        ("fourteen days before", "14 days before", None),
        ("sixty days’ written notice", "60 days before", Anchor.EXPIRATION),
        ("a year after delivery", "1 year after", Anchor.DELIVERY),
        ("3 years after the start, then 6 months before", "3 years after, 6 months before", Anchor.COMMENCEMENT),
        ("30 days following the MG deadline", "30 days after", Anchor.MG_DEADLINE),
        ("on expiry", "on the day", Anchor.EXPIRATION),
        ("by October 1st of the final year", "1 October", None),
        ("01-Oct", "1 October", None),
        ("two weeks before 31 May 2027", "2027-05-31, 2 weeks before", None),
    ],
)
def test_everyday_wording(text, plainly, anchor):
    written = parse_edge(text)
    assert (write_edge(written.edge), written.anchor) == (plainly, anchor)


@pytest.mark.parametrize(
    "text",
    [
        *("6 months", "-6 months before", "1.5 years after", "2027", "9000 years after", "TBD", "31 June", "May"),
        *("ninety (60) days before", "90 days before broadcast", "60 or 90 days before", "half a year before"),
        *("delivery, 90 days before expiry", "two thousand days before", "within 30 days of expiry"),
    ],
)
def test_a_vague_edge_is_refused(text):
    with pytest.raises(ValueError):
        parse_edge(text)


@pytest.mark.parametrize(("order", "day"), [("dmy", date(2027, 4, 3)), ("mdy", date(2027, 3, 4))])
def test_a_date_follows_the_books_order(order, day):
    terms = parse_terms(OPTION | {"closes": "03/04/2027"}, partial(parse_date, order=order))
    assert (terms.anchor, terms.closes.fixed) == (Anchor.FIXED_DATE, day)


@pytest.mark.parametrize(
    "terms",
    [
        Terms(RenewalType.ROLLING, closes=NINETY, renewals=None, party=Party.EITHER, notice_to_month_end=True),
        Terms(RenewalType.OPTION, closes=Edge(), implied=True, renewals=1, party=Party.NAMED, party_name="Orbit AB"),
        Terms(RenewalType.AUTO_RENEWAL, closes=NINETY, renewal_months=12, renewals=None, conditional=True),
        Terms(RenewalType.OPTION, closes=Edge(day_of_year=DayOfYear(10, 1)), renewals=2, party=Party.US),
        Terms(RenewalType.NONE, last_run=0),
        Terms(RenewalType.NONE, last_run=3, negotiation=Negotiation()),
        Terms(RenewalType.MUTUAL, party=Party.LICENSEE, negotiation=Negotiation(NINETY, Edge(), 6)),
    ],
)
def test_every_shape_comes_back(terms):
    assert parse_terms(write_terms(terms)) == terms


def test_lengths_are_taken_in_words_and_a_negotiation_binds_for_a_year_unless_told():
    terms = parse_terms(
        OPTION | {"renewal_months": "Two years", "renewals": "three", "negotiation_closes": "on expiry"}
    )
    assert (terms.renewal_months, terms.renewals, terms.negotiation) == (24, 3, Negotiation(None, Edge(), 12))


@pytest.mark.parametrize(
    ("cells", "column", "cause"),
    [
        ({"closes": "within 60 days before expiry"}, "closes", "gives the first day"),
        ({"opens": "at least 6 months before"}, "opens", "gives the last day"),
        ({"anchor": "DELIVERY"}, "closes", "counts from a different date"),
        ({"opens": "1 year after delivery"}, "opens", "counts from a different date"),
        ({"closes": "six months prior"}, "anchor", "is missing"),
        ({"renewal_months": "2 seasons"}, "renewal_months", "is not understood"),
        ({"negotiation_opens": "on delivery"}, "negotiation_opens", "from the end of the term"),
        ({"conditional": "perhaps"}, "conditional", "is not yes or no"),
    ],
)
def test_words_that_contradict_their_cell_are_refused(cells, column, cause):
    with pytest.raises(BadCell, match=cause) as refusal:
        parse_terms(OPTION | cells)
    assert refusal.value.column == column
