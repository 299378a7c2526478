"""The clause as a whole: defined terms, renewal lengths and counts, quotes and Reason."""

import pytest

from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.grammar.refusals import Reason
from rights_assets_tests.reading.grammar.tables import cases, quoted, reading

DEFINITIONS = """
    EXPIRATION | "Key Date" means the Expiration Date.
    EXPIRATION | The “Key Date” is the Out Date. The “Fee Date” is Delivery. The “Out Date” is the day the Term ends.
    EXPIRATION | The Term ends on its fifth anniversary (the "Key Date").
    EXPIRATION | Key Date = licence end.
    EXPIRATION | By "Key Date" the parties mean the last day of the Term.
    COMMENCEMENT | KEY DATE MEANS THE FIRST DAY OF THE TERM.
    COMMENCEMENT | "Air Date" means first broadcast; "Key Date" has the same meaning as the Start Date.
    DELIVERY | References to the "Key Date" are to the Delivery Date.
    DELIVERY | The Delivery Date is the "Key Date".
    DELIVERY | "Key Date", as used here, shall mean the date on which Licensor completes Delivery of the Picture.
    MG_DEADLINE | For this purpose the Key Date shall be the date on which the Minimum Guarantee is due.
"""
RENEWALS = """
    24 1 | may renew for two (2) years
    24 1 | may renew for one further term of 24 months
    12 3 | may renew for up to 3 further terms of 12 months each
    60 2 | may renew for two (2) additional five (5) year terms
    12 2 | has two one-year options to renew
    12 2 | may extend the Term twice, by a year at a time,
    12 3 | may extend the Term on three occasions, by one year on each occasion,
    12 2 | has 2 x 12-month options
    36 1 | may renew once for three more years
    12 None | may renew for successive one-year periods
    12 None | may renew for one or more additional periods of twelve months
    12 None | may renew from year to year
    18 1 | may add eighteen months to the five-year Term
    6 1 | may renew for half a year, with a 90-day sell-off,
    None 1 | may renew for a further Term
    None 1 | may renew for up to three years
    None 1 | may renew for at least two years
    None 1 | may renew for 90 days
    None 1 | may renew for [***] years
    None 1 | may renew for two (3) years
    None 1 | may extend the Term to a total of seven years
    None 1 | may extend the Term until 31 December 2035
    None 2 | has two options to renew, the first for two years and the second for one year,
    None None | may renew for two years, and then for further periods of one year,
"""
AUTOMATIC = """
    12 None | for successive 12-month terms
    12 None | for an additional year
    36 1 | for one (1) additional three (3) year period
    12 4 | for up to four further terms of one year
    24 1 | once only, for two years,
    60 None | for successive terms of the same duration
    12 2 | for one-year terms, to a maximum of two renewals,
    None None | for one-year terms, up to a total term of ten years,
"""
REFUSALS = [
    ("at least sixty (90) days before expiry", Reason.FIGURES_DISAGREE, "sixty (90)"),
    ("at least [***] days before expiry", Reason.BLANK, "[***]"),
    ("at least ____ days before expiry", Reason.BLANK, "____"),
    ("by 03/04/2027", Reason.AMBIGUOUS_DATE, "03/04/2027"),
    ("within 30 days of expiry", Reason.NO_DIRECTION, "within 30 days of expiry"),
    ("within 30 days after first broadcast", Reason.NOT_IN_REGISTER, "30 days after first broadcast"),
    ("60 days before the date in Schedule 2", Reason.STATED_ELSEWHERE, "60 days before the date in Schedule 2"),
    ("60 days before the [date]", Reason.BLANK, "60 days before the [date]"),
    ("60 days before expiry or Delivery", Reason.TWO_ANCHORS, "60 days before expiry or Delivery"),
    ("by 1 May 2030. Notice to renew is due by 1 June 2030", Reason.TWO_DEADLINES, "due by 1 June 2030"),
    ("from 1 June 2030 to 1 May 2030", Reason.CONTRADICTORY_EDGES, "from 1 June 2030 to 1 May 2030"),
    ('by the Key Date. "Key Date" has the meaning in Annex A', Reason.STATED_ELSEWHERE, "Key Date"),
    ('by the Key Date. "Key Date" means the Base Date. "Base Date" means the Key Date', Reason.CIRCULAR, "Key Date"),
    ('by the Key Date. "Key Date" means expiry. "Key Date" means Delivery', Reason.DEFINED_TWICE, "Key Date"),
    ("60 days before the Relevant Date", Reason.UNKNOWN_DATE, "60 days before"),
    ("at least 6090 days before expiry", Reason.NOTICE_TOO_LONG, "at least 6090 days before expiry"),
    ("no earlier than 60 days after Delivery", Reason.NO_CLOSE, "no earlier than 60 days after Delivery"),
]


def renewals(text):
    terms = read_clause(text).terms
    return f"{terms.renewal_months} {terms.renewals}"


@pytest.mark.parametrize(("definitions", "anchor"), cases(DEFINITIONS))
def test_a_defined_term_is_followed(definitions, anchor):
    text = f"Licensee may renew by notice six to nine months after the Key Date. {definitions}"
    assert reading(text) == f"OPTION {anchor} +6m +9m"


def test_an_undefined_name_is_not_taken_for_the_date_last_mentioned():
    text = "The Term ends on the Expiration Date. Licensee may renew by notice 60 days before {}."
    assert reading(text.format("that date")) == "OPTION EXPIRATION none -60d"
    assert reading(text.format("the Relevant Date")) == "referred"


def test_a_defined_term_can_be_a_period():
    text = 'Licensee may renew by notice at least the Notice Period before expiry. "Notice Period" means 90 days.'
    assert reading(text) == "OPTION EXPIRATION none -90d"


def test_saying_when_the_expiration_date_falls_leaves_it_the_anchor():
    text = '"Expiration Date" means 31 May 2030. Licensee may renew by notice 90 days before the Expiration Date.'
    assert reading(text) == "OPTION EXPIRATION none -90d"


def test_an_anniversary_that_ends_the_term_is_expiry():
    text = "The Term is {} years from the Effective Date. It may be renewed by notice before the third anniversary."
    assert reading(text.format("three")) == "OPTION EXPIRATION none 0"
    assert reading(text.format("five")) == "OPTION COMMENCEMENT none +3y"


@pytest.mark.parametrize(("words", "answer"), cases(RENEWALS))
def test_an_options_length_and_count(words, answer):
    assert renewals(f"Licensee {words} by notice at least 90 days before expiry.") == answer


@pytest.mark.parametrize(("words", "answer"), cases(AUTOMATIC))
def test_an_automatic_renewals_length_and_count(words, answer):
    text = f"The Term is five years. It renews automatically {words} unless notice is given 90 days before expiry."
    assert renewals(text) == answer


def test_where_later_renewals_have_another_deadline_their_length_is_left_unknown():
    text = (
        "Licensee may renew for two years by notice at least 12 months before the end of the Initial Term, and may "
        "renew again for two years by notice at least 6 months before the end of any Renewal Term."
    )
    assert reading(text) == "OPTION EXPIRATION none -12m"
    assert read_clause(text).terms.renewal_months is None


def test_every_fact_is_quoted_from_the_original_text():
    text = (
        "Provided it is not in default, Licensee may renew for two (2) further terms of three\nyears by notice not "
        "less than six nor more than nine months before the Key Date. “Key Date” means the Out Date. "
        "“Air Date” means first broadcast. “Out Date” means the Expiration Date."
    )
    assert set(quoted(text)) == {
        ("renewal_type", "may renew"),
        ("anchor", "Key Date"),
        ("opens", "nor more than nine months before the Key Date"),
        ("closes", "not less than six"),
        ("renewal_months", "three\nyears"),
        ("renewals", "two (2)"),
        ("definition", "“Key Date” means the Out Date"),
        ("definition", "“Out Date” means the Expiration Date"),
        ("condition", "Provided it is not in default"),
        ("party", "Licensee"),
    }


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("If sales exceed 5,000 copies, Licensee may renew by notice before expiry.", "If sales exceed 5,000 copies"),
        (
            "Licensee may renew by notice before expiry, provided that all fees are paid.",
            "provided that all fees are paid",
        ),
        (
            "It may renew by notice before expiry. Renewal is conditional on payment of all fees.",
            "Renewal is conditional on payment of all fees",
        ),
    ],
)
def test_a_condition_is_quoted(text, condition):
    assert [words for fact, words in quoted(text) if fact == "condition"] == [condition]


@pytest.mark.parametrize(("words", "refusal", "cause"), REFUSALS)
def test_a_referral_gives_its_reason_and_its_words(words, refusal, cause):
    text = f"Licensee may renew by notice {words}."
    answer = read_clause(text)
    assert (answer.terms, answer.reason_code) == (None, refusal)
    assert answer.reason
    assert quoted(text)[0] == ("refusal", cause)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [(" \n", Reason.NO_TEXT), ("a" * (CLAUSE_CHARACTERS + 1), Reason.TOO_LONG)],
    ids=["blank", "long"],
)
def test_text_that_is_no_clause(text, refusal):
    answer = read_clause(text)
    assert (answer.reason_code, answer.final) == (refusal, True)
