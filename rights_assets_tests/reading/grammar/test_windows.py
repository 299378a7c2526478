"""The many ways of setting the two edges."""

import pytest

from rights_assets_tests.reading.grammar.tables import cases, lines, reading

PHRASES = """
    EXPIRATION none 30/6 | by 30 June in each year
    EXPIRATION none -90d | more than 90 days before expiry
    EXPIRATION -90d 0 | not more than 90 days before expiry
    EXPIRATION -12m -9m | not less than nine (9) months nor more than twelve (12) months prior to expiry
    EXPIRATION -12m -9m | no more than twelve and no fewer than nine months before expiry
    EXPIRATION -12m -9m | not less than 9 or more than 12 months before expiry
    EXPIRATION -12m -9m | at least 9, but at most 12, months before expiry
    EXPIRATION -12m -9m | at least 9 months (and not more than 12 months) before expiry
    EXPIRATION -12m -9m | 9-12 months before expiry
    EXPIRATION -12m -9m | between twelve and nine months ahead of expiry
    EXPIRATION -12m -9m | between the date 12 months before expiry and the date 9 months before expiry
    EXPIRATION -12m -9m | neither earlier than 12 months nor later than 9 months before expiry
    EXPIRATION -12m -9m | 12 months at the earliest and 9 months at the latest before expiry
    EXPIRATION -12m -9m | at the earliest 12 and at the latest 9 months before expiry
    EXPIRATION -12m -9m | minimum 9 months, maximum 12 months before expiry
    EXPIRATION -12m -9m | 12 months max, 9 months min before expiry
    EXPIRATION -12m -9m | in the period starting 12 months and ending 9 months before expiry
    EXPIRATION -12m -9m | in a window which opens twelve months before expiry and closes nine months before it
    EXPIRATION -12m -9m | not before the date falling 12 months, nor after the date falling 9 months, before expiry
    EXPIRATION -12m -9m | when no more than 12 and no fewer than 9 months of the Term remain
    EXPIRATION -12m -9m | when the Term has between 9 and 12 months left to run
    EXPIRATION -12m -9m | while not less than nine nor more than twelve months remain before expiry
    EXPIRATION -12m -9m | as from 12 months and up to 9 months before expiry
    EXPIRATION -12m -9m | within the period of 12 to 9 months before expiry
    EXPIRATION -12m -9m | within 9 to 12 months prior to expiry
    EXPIRATION -12m -9m | no sooner than 12 months before expiry, and in any event by 9 months before that date
    EXPIRATION -12m -9m | on any day that is at least 9 and at most 12 months before expiry
    EXPIRATION -12m -9m | during the last 12 months of the Term but not later than 9 months before its end
    EXPIRATION -180d -90d | no earlier than the 180th day and no later than the 90th day before expiry
    EXPIRATION -180d -90d | between the 180th and 90th days preceding expiry
    EXPIRATION -180d -90d | from expiry minus 180 days to expiry minus 90 days
    EXPIRATION -180d -90d | 180d-90d pre-expiry
    EXPIRATION -180d -90d | a hundred and eighty days at most, and ninety at least, before expiry
    EXPIRATION -180d -90d | on a day preceding expiry by no more than 180 days and no fewer than 90
    EXPIRATION -6m -6m+30d | in the 30 days starting six months before expiry
    EXPIRATION -6m -6m+30d | in a period that begins six months before expiry and lasts 30 days
    EXPIRATION -6m -6m+30d | in a window opening six months before expiry and closing 30 days later
    EXPIRATION -3m-14d -3m | during the 14-day period that ends three months before expiry
    EXPIRATION -3m-14d -3m | within the fourteen days immediately preceding the date three months before expiry
    EXPIRATION -6m 0 | during the final six months of the Term
    EXPIRATION -6m 0 | within the six (6) month period immediately preceding expiry
    EXPIRATION -6m 0 | in the six months leading up to and including the Expiry Date
    EXPIRATION -6m 0 | no earlier than six months before expiry and no later than the Expiry Date itself
    EXPIRATION -6m 0 | before expiry, but not more than six months before
    EXPIRATION -1y 0 | at any time in the last year of the Term
    EXPIRATION -30d +30d | within 30 days either side of expiry
    EXPIRATION -30d +30d | within thirty days before or after expiry
    EXPIRATION -30d +15d | from 30 days before to 15 days after expiry
    EXPIRATION -30d +15d | not more than 30 days before nor more than 15 days after expiry
    EXPIRATION -30d +15d | up to 30 days before or up to 15 days after expiry
    EXPIRATION -30d +15d | in the 30 days before expiry or the 15 days after it
    EXPIRATION none -90d | at least ninety (90) days prior to expiry
    EXPIRATION none -90d | 90 days or more before expiry
    EXPIRATION none -90d | a minimum of 90 calendar days in advance of expiry
    EXPIRATION none -90d | on or before the ninetieth (90th) day before expiry
    EXPIRATION none -90d | by 5:00 p.m. Pacific Time on the date 90 days before expiry
    EXPIRATION none -90d | at any time up to 90 days before expiry
    EXPIRATION none -90d | ninety days before expiry at the latest
    EXPIRATION none -90d | within at least 90 days prior to expiry
    EXPIRATION none -10b | not later than ten Business Days before expiry
    EXPIRATION none -18m | at least one year and six months before expiry
    EXPIRATION none -2w | at least a fortnight before expiry
    EXPIRATION none 0 | at any time before expiry
    EXPIRATION none 0 | on or before the last day of the Term
    EXPIRATION none 0 | at any time during the Term
    DELIVERY 0 +60d | within sixty days after Delivery
    DELIVERY 0 +60d | within 60 days of Delivery
    DELIVERY 0 +60d | during the 60-day period commencing on Delivery
    DELIVERY 0 +60d | in the first 60 days following Delivery
    DELIVERY 0 +60d | in the term of 60 days counted from the delivery
    DELIVERY 0 +60d | on Delivery or within 60 days thereafter
    DELIVERY 0 +60d | on or within 60 days after Delivery
    DELIVERY 0 +60d | after Delivery and no later than 60 days thereafter
    DELIVERY 0 +60d | between Delivery and the 60th day after Delivery
    DELIVERY +6m +9m | no earlier than six and no later than nine months after Delivery
    DELIVERY +6m +9m | once six months have passed since Delivery, but before nine months have passed
    DELIVERY +6m +9m | at least six months after Delivery but within nine months after Delivery
    DELIVERY +6m +9m | 6–9 mos post-delivery
    DELIVERY none +9m | on a day that follows Delivery by no more than nine months
    EXPIRATION none -30d | with 30 days of prior notice before expiry
    EXPIRATION none -18m | at least 1.5 years before expiry
    DELIVERY +1y +2y | between the first and second anniversaries of Delivery
    DELIVERY +1y-30d +1y+30d | within 30 days either side of the first anniversary of Delivery
    COMMENCEMENT 0 +6m | during the first six months of the Term
    COMMENCEMENT none +2y | by the second anniversary of the Start Date
    FIXED_DATE 2028-03-01 2028-05-31 | between 1 March and 31 May 2028 (both dates inclusive)
    FIXED_DATE 2028-03-01 2028-03-31 | from the 1st to the 31st of March, 2028
    FIXED_DATE 2028-03-01 2028-03-31 | March 1-31, 2028
    FIXED_DATE 2028-02-01 2028-02-29 | during the month of February 2028
    FIXED_DATE 2028-03-01 2028-04-30 | during March or April 2028
    FIXED_DATE 2028-03-01 2028-05-31 | not before 2028-03-01 and not after 2028-05-31
    FIXED_DATE none 2028-05-31 | no later than 5 p.m. (London time) on Wednesday 31st May 2028
    FIXED_DATE none 2028-05-31 | by 31/05/2028
    FIXED_DATE none 2028-05-31 | by the end of May 2028
    FIXED_DATE none 2028-05-31 | by 31-May-2028
"""
SENTENCES = """
    EXPIRATION -6m -3m | The window opens six months before expiry. It closes three months before expiry.
    EXPIRATION -6m -3m | Notice may not be given more than six months, or less than three months, before expiry.
    EXPIRATION -6m -3m | No notice may be served earlier than 6 months or later than 3 months before expiry.
    EXPIRATION -6m -3m | Notice given more than six or fewer than three months before expiry is void.
    EXPIRATION -6m -3m | Notice is due three months before expiry, and cannot be given before six months before expiry.
    EXPIRATION -6m -3m | Earliest notice: 6 months before expiry. Latest notice: 3 months before expiry.
    EXPIRATION -6m -3m | First day for notice: 6 months before expiry. Last day for notice: 3 months before expiry.
    EXPIRATION -6m -3m | The option is exercisable from six months before expiry and lapses three months before expiry.
    EXPIRATION -6m -3m | The option arises six months before expiry. It expires three months before expiry.
    EXPIRATION -6m -3m | Give notice at least 3 months before expiry. Don't send it more than 6 months before.
    EXPIRATION -6m -3m | The notice period is six to three months before expiry.
    EXPIRATION -6m -3m | Notice shall be in the Window. The "Window" runs from six until three months before expiry.
    EXPIRATION -6m -6m+30d | The window opens six months before expiry and stays open for 30 days.
    EXPIRATION -6m -6m+30d | Notice may first be given six months before expiry. The window stays open for 30 days.
    EXPIRATION none -3m | The deadline for notice is three months before expiry.
    EXPIRATION none -3m | If notice is not given at least three months before expiry, the option lapses.
    EXPIRATION none -3m | The option lapses unless exercised three months before expiry.
    EXPIRATION none -3m | Notice received less than three months before expiry will be disregarded.
    EXPIRATION none -3m | Licensee must give three months' written notice before the end of the Term.
    EXPIRATION none -3m | Notice period: 3 months to end of term.
    DELIVERY 0 +30d | Licensee has 30 days from Delivery to give notice.
    DELIVERY 0 +30d | Delivery starts a 30-day period in which notice must be given.
    DELIVERY none +30d | Licensee has until 30 days after Delivery to give notice.
"""
UNSAFE = """
    within 30 days of expiry
    at least 30 days before expiry, or 60 days for pay television
    at least 30 days, or such longer period as Schedule 2 requires, before expiry
    about three months before expiry
    a reasonable time before expiry
    no earlier than 3 months and no later than 6 months before expiry
    no earlier than 6 months after Delivery and no later than 3 months before expiry
    at least 3 months before expiry but not during August
    at least 3 months before expiry and not until the Picture has been released
    at least 3 months before expiry or within 10 days after Licensor's reminder, if later
    at least thirty clear days before expiry
    at least one and a half months before expiry
    by 03/04/2028
    by 31 June 2028
"""


@pytest.mark.parametrize(("phrase", "answer"), cases(PHRASES))
def test_a_window_in_one_phrase(phrase, answer):
    assert reading(f"Licensee may renew for two years by notice given {phrase}.") == f"OPTION {answer}"


@pytest.mark.parametrize(("sentences", "answer"), cases(SENTENCES))
def test_a_window_in_its_own_sentences(sentences, answer):
    assert reading(f"Licensee has an option to renew for two years. {sentences}") == f"OPTION {answer}"


@pytest.mark.parametrize("phrase", lines(UNSAFE))
def test_a_window_that_would_be_a_guess_is_referred(phrase):
    assert reading(f"Licensee may renew for two years by notice given {phrase}.") == "referred"
