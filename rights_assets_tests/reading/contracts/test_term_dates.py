from datetime import date

import pytest

from rights_assets.reading.contracts.extraction.formats import paginate
from rights_assets.reading.contracts.worker import agreement_of
from rights_assets.rules.records import ContractDates
from rights_assets_tests.reading.contracts.papers import LAW, RENEWAL, agreement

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
        ("The Term is three years. This Agreement shall commence on 1 July 2024.", JULY, END),
        ("The Term starts on 1 July 2024 and ends on the day before its third anniversary.", JULY, END),
        ("The Term runs from 1 July 2024 until the second anniversary thereof.", JULY, date(2026, 7, 1)),
        ("The Term starts on 1 July 2024 and, unless it is ended on notice, lasts for three years.", JULY, END),
        ("The Term is three years from 1 July 2024 and thereafter runs to 1 May or 1 June 2030.", JULY, END),
        ("The Term shall end on the earlier of:\n\n(a) a sale of the Channel; and\n\n(b) 30 June 2027.", None, END),
        ("The Term shall continue until the earlier of 30 June 2029 and 30 June 2027.", None, END),
        ("This Agreement shall remain in force until the end of 2027.", None, date(2027, 12, 31)),
        ('The Term is three years from the Availability Date. "Availability Date" means 1 July 2024.', JULY, END),
        ('The Term shall end on the Sunset Date. "Sunset Date" means one year after 30 June 2026.', None, END),
        ("The Term is hereby extended to 30 June 2027.", None, END),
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
        "The Term is five years. The start of the Term will be on first broadcast.",
        "The Term is five years from the date of signature of the Output Agreement.",
        "The Term shall continue for the longer of five years and the life of the Channel.",
        "This Agreement shall continue until the earlier of a sale and six months after the last broadcast.",
        'The Term ends on the End Date. "End Date" means the Last Date. "Last Date" means the End Date.',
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


def signed(*days):
    return "\n\n".join(["IN WITNESS WHEREOF the parties have signed.", *(f"By: ______\n\nDate: {day}" for day in days)])


ON_SIGNATURE = (
    'This Agreement, dated 5 May 2024, takes effect on the date of the last signature (the "Effective Date").'
)


@pytest.mark.parametrize(
    ("opening", "closing", "end"),
    [
        ("This Agreement is made on 5 May 2024 and is effective as of 1 July 2024.", "", END),
        ("This Agreement is made between the Licensor, a company, and the Licensee, as of 1 July 2024.", "", END),
        ("The Licensor and the Licensee enter into this Agreement as of 1 July 2024.", "", END),
        ('The Effective Date of this Agreement (the "Effective Date") is 1 July 2024.', "", END),
        ("Licence Agreement\n\n1 July 2024\n\nDear Sirs:", "", END),
        ("This Agreement is between the Licensor and the Licensee.", signed("20 June 2024", "1 July 2024"), END),
        (ON_SIGNATURE, signed("20 June 2024", "1 July 2024"), END),
        ("This Agreement is between the Licensor and the Licensee.", signed("20 June 2024", "01/07/2024"), None),
        ("This Agreement is made on ____.\n\nWHEREAS the Output Agreement was made on 1 July 2024.", "", None),
        ("This Agreement follows a letter agreement dated 1 July 2024.", "", None),
    ],
)
def test_the_effective_date_comes_from_the_opening_or_the_signatures(opening, closing, end):
    text = f"{opening}\n\n1. Term. The Term is three years from the Effective Date.\n\n{LAW}\n\n{closing}"
    assert agreement_of(paginate(text)).dates.expiration_date == end


def test_the_quote_holds_each_date_that_was_used_and_its_place():
    term = "The Term is one year from the date hereof."
    assert dates_of(f"\f{term}") == ContractDates(
        "", SIGNED, date(2025, 3, 2), 2, f"{term} … This Agreement is made on 3 March 2024", "2"
    )
