"""The many ways of naming each of the register's dates, and dates that only look like them."""

import pytest

from rights_assets_tests.reading.grammar.tables import cases, lines, reading

EXPIRATION = """
    the Expiration Date of the Initial Term
    expiry
    its expiry date
    the Term's natural end
    the last day of the Licence Period
    the final day of the then-current term
    the close of the Term
    the licence runs out
    your licence is up
    the date this Agreement would otherwise terminate
    the date on which the Term is scheduled to expire
    the date upon which the Licence Period comes to an end
    the end of the initial term or any renewal term
    the end of the then-current Term or Renewal Term, as applicable
    the expiration or termination of this Agreement
    the expiration of the Initial Term or of the Renewal Term then in effect
    the end of the original term or any extension thereof
    the end of the then-current one-year period
    the end of any one (1) year term
    the expiration of the initial three (3) year term or any successive one (1) year term
    the end of the term of this Agreement
    the end of the term then in progress
    the end of the then current initial or renewal term
    the end of the initial or, as the case may be, any subsequent term
    the then-current expiration date
    the termination date
    the termination or expiry of the Term
    the scheduled termination of this Agreement
    the next renewal date
    the applicable Renewal Date
    the commencement of the next Renewal Term
    the first day of the renewal period
    the start of any Extension Period
    the date of such renewal
    the effective date of the renewal
    it would otherwise expire
    term end
    licence end date
    the License End Date
    the rights revert to Licensor
    the Reversion Date
    the finishing of the contract
    the finalization of the license term
    the ending of the Licence Period
    the validity of the present contract ends
    the expiring date of the contract
    the last day of validity of this Contract
    the term of this licence has run its course
    the Licence Period determines by effluxion of time
    the date of expiry of the rights granted
    the end of the rights period
    EOT
    the end of the then-applicable term
    the end of such Initial Term or Renewal Term
    the expiration of the Term or the then-current extension thereof
    the expiration of the Initial Term or any Renewal Term thereafter
    the end of the Initial Term and/or any Renewal Term
    the end of the initial term, or any successive term
    the end of the Initial Term or the end of any Renewal Term
    the expiration of the Initial Term or prior to the expiration of any Renewal Term
    the expiration of the initial term of this Agreement or of any renewal term
    the end of its then-current term
    the end of the then-current initial or renewal term, as the case may be
    the end of the current contract period
    the end of the then-existing Term of this Agreement
    the end of each annual term
    the end of the applicable twelve (12) month period
    the end of any such twelve-month renewal period
    the expiration of such one (1) year period
    the end of the original five (5) year term of this Agreement
    the expiration of the Primary Term or any Secondary Term
    the end of the Base Term or the relevant Option Term
    the expiration of the Initial License Term
    the end of the Initial Service Period or any Renewal Service Period
    the expiration date of the current term of this Agreement
    the then-scheduled expiration date of the Term
    the then-effective termination date
    the Termination Date or any extension thereof
    the yearly renewal date
    the automatic renewal date
    any such renewal
    the renewal of this Agreement
    the beginning of the next term
    the start of a new term
    the commencement of the applicable renewal period
    the commencement date of any Renewal Term
    the date on which such renewal would otherwise take effect
    the date the Agreement would otherwise renew
    the date of expiration
    the date this Agreement is due to expire
    such expiration
    its expiration
    the expiry hereof
    the Agreement's expiration
    the conclusion of the then-current Term
    the close of the current term
    the lapse of the Term
    the expiry of the term of validity of this Agreement
    the end of the term in effect
    the end of the then current term or extension term
    the end of the Term (or Renewal Term, if applicable)
    the end of the Initial Term or a Renewal Term, whichever the case may be
    the end of the Term, including any Renewal Term
    the end of the Initial Term or the immediately preceding Renewal Term
    the end of this Agreement
    the end of the first term or any renewals
    the end of the Initial Term or any extensions thereto
    the expiration of any term (initial or renewal)
    the end of the Initial Term or Successive Term
    the termination of the current term
    the completion of the Initial Term
    the end of the first or any subsequent term
    the date of termination of the current term
    the end of the preceding term
    the day your licence finishes
    the end of the Initial Term (or the then-current Renewal Term)
"""
COMMENCEMENT = """
    the Commencement Date
    commencement of the Term
    the start of the Licence Period
    the Licence Start Date
    the first day of the License Period
    the License Period begins
    the licence has come into force
    the day your licence starts
    the date on which the Term commenced
    the beginning of the validity of the Contract
    the entry into force of this Agreement
    the starting date of the licence
    term start
    the opening day of the Term
    the date the licence first took effect
    the inception of the Term
    the opening of the Licence Period
    the date of commencement
    the day on which the rights period starts to run
    the initial date of the licence
"""
DELIVERY = """
    Delivery
    the Delivery Date
    the date of Delivery
    delivery of the Picture
    complete Delivery of the Materials to Distributor
    Licensor has delivered the Programmes
    we deliver the files to you
    the masters are delivered
    the day on which the Materials were delivered to the Licensee
    the date Delivery is completed
    the date on which Delivery occurs
    the Author's delivery of the manuscript
    Licensor's completion of Delivery
    the hand-over of the materials
    the delivering of the film copy
    materials delivery
    Delivery has been made
    the date Licensor effects Delivery
    delivery of the final typescript
    Delivery of all Episodes
    the date of the delivery of the materials by the Licensor
    delivery to the Broadcaster of the Programme
    Licensor makes Delivery of the Picture
"""
MG_DEADLINE = """
    the Minimum Guarantee Deadline
    the MG due date
    MG deadline
    the date the Minimum Guarantee is due
    the Minimum Guarantee falls due
    the Guarantee becomes payable
    the due date for the Minimum Guarantee
    the deadline for paying the MG
    the last day for payment of the Minimum Guarantee
    the final date for paying the guaranteed minimum
    the date by which the Minimum Guarantee must be paid in full
    the date by which Licensee must pay the Minimum Guarantee
    the day your minimum guarantee has to be paid
    the date on which the final instalment of the Minimum Guarantee falls due
    the Minimum Guarantee payment deadline
    the last day on which the Guarantee may be paid
    the latest date on which the Minimum Guarantee is payable
    the time limit for the payment of the guaranteed minimum
    the expiry of the term for payment of the Minimum Guarantee
    the date fixed for payment of the Minimum Guarantee
    the maturity date of the Minimum Guarantee
    the Minimum Guarantee is required to be paid
    the outside date for payment of the Minimum Guarantee
    the cut-off date for payment of the MG
    the date the balance of the Guarantee is due and payable
"""
NOT_IN_THE_REGISTER = """
    the first theatrical release of the Picture
    the first broadcast of the final episode
    the end of the Holdback Period
    the end of the Sell-Off Period
    the end of the calendar year
    the end of the third Contract Year
    the end of the month
    the end of Season 2
    the expiry of the head licence
    the expiration of the copyright
    the start of principal photography
    the commencement of production
    production begins
    delivery of the royalty statement
    delivery of the Licensor's notice
    delivery of the first episode
    delivery of the sequel
    Licensor delivers its report
    the Minimum Guarantee is paid
    the Minimum Guarantee has been recouped
    payment of the Minimum Guarantee
    the first instalment of the Minimum Guarantee is due
    the Licence Fee is due
    the Launch Date
    signature of this Agreement
    the Effective Date
    the first anniversary of first publication
    the date stated in Schedule 2
    the Expiry Date or the Delivery Date, whichever is later
    the earlier of Delivery and the Commencement Date
    Delivery or first broadcast, whichever comes first
    expiry or the date of the final telecast
"""
ANNIVERSARIES = """
    COMMENCEMENT none +3y-30d | the third anniversary of the Commencement Date
    DELIVERY none +1y-30d | the first (1st) anniversary of Delivery
    DELIVERY none +18m-30d | the 18-month anniversary of Delivery
    MG_DEADLINE none +2y-30d | the 2nd anniv. of the MG due date
    EXPIRATION none -6m-30d | the date that is six months before expiry
    FIXED_DATE none 2030-06-30-30d | 30 June 2030
"""


def clause(reference, way="before"):
    return f"Licensee may renew for two years by notice given no later than 30 days {way} {reference}."


@pytest.mark.parametrize("reference", lines(EXPIRATION))
def test_expiry(reference):
    assert reading(clause(f"{reference} of its wish to do so")) == "OPTION EXPIRATION none -30d"
    assert reading(clause(reference)) == "OPTION EXPIRATION none -30d"


@pytest.mark.parametrize(
    ("anchor", "reference"),
    [
        (anchor, reference)
        for anchor, table in {"COMMENCEMENT": COMMENCEMENT, "DELIVERY": DELIVERY, "MG_DEADLINE": MG_DEADLINE}.items()
        for reference in lines(table)
    ],
)
def test_the_other_three_dates(anchor, reference):
    assert reading(clause(reference, "after")) == f"OPTION {anchor} none +30d"


@pytest.mark.parametrize("way", ["before", "after"])
@pytest.mark.parametrize("reference", lines(NOT_IN_THE_REGISTER))
def test_any_other_date_is_referred(reference, way):
    assert reading(clause(reference, way)) == "referred"


@pytest.mark.parametrize(("reference", "answer"), cases(ANNIVERSARIES))
def test_dates_made_of_dates(reference, answer):
    assert reading(clause(reference)) == f"OPTION {answer}"


@pytest.mark.parametrize("reference", ["any anniversary of the Effective Date", "the end of a contract year"])
def test_a_yearly_date_is_expiry_where_the_licence_renews_itself(reference):
    text = "It renews automatically for one-year terms unless notice is given 30 days before {}."
    assert reading(text.format(reference)) == "AUTO_RENEWAL EXPIRATION none -30d"
