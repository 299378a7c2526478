from datetime import date

import pytest

from rights_assets.reading.contracts.extraction.formats import paginate
from rights_assets.reading.contracts.worker import agreement_of
from rights_assets.rules.records import ContractDates
from rights_assets_tests.reading.contracts.papers import RENEWAL, agreement

JULY, END = date(2024, 7, 1), date(2027, 6, 30)
SIGNED = date(2024, 3, 3)  # the date in every test agreement's opening


def dates_of(term, *later):
    return agreement_of(paginate(agreement(*later, term=f"2. Term. {term}"))).dates


@pytest.mark.parametrize(
    ("term", "start", "end"),
    [
        ("This Agreement shall commence on 1 July 2024 and shall expire on 30 June 2027.", JULY, END),
        ("The Licence Period runs from July 1, 2024 to June 30, 2027.", JULY, END),
        ("\n\nLicence Period: 1 July 2024 - 30 June 2027", JULY, END),
        ("\n\nEnd Date: 30 June 2027", None, END),
        ("The Term is three (3) years from 1 July 2024.", JULY, END),
        (f"The Term starts on 1 July 2024 and lasts for 36 months. {RENEWAL}", JULY, END),
        ("The Term starts on 1 July 2024, lasts for three years and shall renew for two more years.", JULY, END),
        ("This Agreement shall continue until 30 June 2027.", None, END),
        ("This Agreement starts on the date hereof and shall continue for one year.", SIGNED, date(2025, 3, 2)),
        ("This Agreement takes effect upon signature and shall extend for one year.", SIGNED, date(2025, 3, 2)),
        ("The Term starts on 1 July 2024 and shall continue for three years from that date.", JULY, END),
        ("This Agreement shall end on the date one year after the date first noted above.", SIGNED, date(2025, 3, 3)),
        ("The term of this Agreement is two years.", None, date(2026, 3, 2)),
        ("The Term shall end on the second anniversary of the Effective Date.", None, date(2026, 3, 3)),
        ('The Term is three years from the Launch Date. "Launch Date" means 1 July 2024.', JULY, END),
        ("This Agreement shall expire on the Expiry Date.\n\nExpiry Date: 30 June 2027", None, END),
        ("The Term starts on 1 July 2024 and is perpetual.", JULY, None),
    ],
)
def test_dates_are_printed_or_plainly_implied(term, start, end):
    dates = dates_of(term)
    assert (dates.commencement_date, dates.expiration_date) == (start, end)


@pytest.mark.parametrize(
    "term",
    [
        "The Term is five years from Delivery.",
        "The Term is five years. It starts on first broadcast.",
        "The Term is five years, commencing on the Launch Date.",
        'The Term is five years from the Effective Date. "Effective Date" means the day of Delivery.',
        "The Term shall end on the later of 30 June 2027 and the last broadcast.",
        "The Term ends on 30 June 2027.\n\n3. Periods. The Licence Period for each Picture is two years.",
        "The Term shall end on 05/06/2027.",
        "The Term is two years from 1 July 2024 or Delivery, whichever is later.",
        "The Licence Period for each Picture is stated in Schedule 1.",
        "The Licence Period of Season 1 ends on 30 June 2027. The Licence Period of Season 2 ends on 30 June 2028.",
        "The Term shall end on 30 June 2027.\n\nThe Term is hereby extended to 1 May 2035.",
        "The Term shall end on 30 June 2027² in all cases.",
    ],
)
def test_an_event_a_choice_or_a_rival_gives_no_end(term):
    assert dates_of(term).expiration_date is None


def test_the_quote_holds_each_date_that_was_used_and_its_place():
    term = "The Term is one year from the date hereof."
    assert dates_of(f"\f{term}") == ContractDates(
        "", SIGNED, date(2025, 3, 2), 2, f"{term} … This Agreement is made on 3 March 2024", "2"
    )
