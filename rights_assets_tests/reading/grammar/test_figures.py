"""Cleaning, numbers, durations and printed dates."""

from datetime import date

import pytest

from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.figures import find_durations, read_figures
from rights_assets.reading.grammar.refusals import Reason
from rights_assets.rules.terms import Step, Unit
from rights_assets_tests.reading.grammar.tables import find_dates, reading


def find_numbers(text):
    """The numbers that stand alone, and those that durations are made of."""
    tokens = [token.parts[0] if token.kind == "DURATION" else token for token in read_figures(text)]
    return [token for token in tokens if token.kind in ("NUMBER", "DIGITS", "ORDINAL")]


def values(tokens):
    return [getattr(token.value, "code", token.value) for token in tokens]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("nine (9)", 9),
        ("90 (ninety)", 90),
        ("twenty-four", 24),
        ("one hundred and eighty (180)", 180),
        ("THREE HUNDRED SIXTY-FIVE", 365),
        ("the twenty-fourth", 24),
        ("the fifth (5th)", 5),
        ("the one hundred and twentieth", 120),
        ("ninety 90 days", 90),
        ("ninety (60)", Reason.FIGURES_DISAGREE),
        ("sixty 90 days", Reason.FIGURES_DISAGREE),
        ("[***] days", Reason.BLANK),
    ],
)
def test_numbers(text, number):
    assert values(find_numbers(text)) == [number]


@pytest.mark.parametrize(
    "text", ["Section 5.2", "Schedule 4", "$1,000", "USD 500", "15%", "5:00 p.m.", "agreement A17"]
)
def test_figures_that_count_nothing(text):
    assert find_numbers(text) == []


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("a sixty (60)-day period", [Step(60, Unit.DAY)]),
        ("(30) calendar days", [Step(30, Unit.DAY)]),
        ("two years (2)", [Step(2, Unit.YEAR)]),
        ("ten Business Days", [Step(10, Unit.BUSINESS_DAY)]),
        ("10 wks", [Step(10, Unit.WEEK)]),
        ("half a year", [Step(6, Unit.MONTH)]),
        ("two and a half years", [Step(30, Unit.MONTH)]),
        ("three weeks (21 days)", [Step(3, Unit.WEEK)]),
        ("between six and nine months", [Step(6, Unit.MONTH), Step(9, Unit.MONTH)]),
        ("two (2) three (3) year terms", [Step(3, Unit.YEAR)]),
        ("thirty days (60)", [Reason.FIGURES_DISAGREE]),
        ("2.25 years", [Reason.ODD_FIGURE]),
        ("9999 years", [Reason.ODD_FIGURE]),
    ],
)
def test_durations(text, steps):
    assert values(find_durations(text)) == steps


@pytest.mark.parametrize(
    "text",
    [
        "31 March 2027",
        "March 31, 2027",
        "March 31,2027",
        "MAR. 31, 2027",
        "the 31st day of March, 2027",
        "2027-03-31",
        "31/03/2027",
        "3/31/2027",
    ],
)
def test_dates(text):
    assert values(find_dates(text)) == [date(2027, 3, 31)]


def test_two_dates_can_share_a_year():
    assert values(find_dates("March 1 to May 31, 2027")) == [date(2027, 3, 1), date(2027, 5, 31)]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("03/04/2027", Reason.AMBIGUOUS_DATE),
        ("13/04/27", Reason.AMBIGUOUS_DATE),
        ("30 February 2027", Reason.IMPOSSIBLE_DATE),
    ],
)
def test_dates_that_are_refused(text, refusal):
    assert values(find_dates(text)) == [refusal]


def test_the_verb_may_is_no_month():
    assert find_dates("Licensee may 30 days before 2027 renew") == []


def test_cleaning_moves_no_character():
    assert clean("İ “the Licensee’s”\u00a0notice -12- is due") == 'I "the Licensee\'s" notice      is due'


@pytest.mark.parametrize(
    "interruption",
    [
        "\n\n14\n\n",
        " -7- ",
        " Page 3 of 20 ",
        "\n\nSource: ACME INC, 10-K, 3/1/2019\n\n",
        " --------- ",
        "\n\nAcme Supply Deed\nExecution Copy\n\n",
    ],
)
def test_page_furniture_in_mid_sentence_changes_nothing(interruption):
    text = f"Licensee may renew by notice at least ninety (90) days{interruption}before expiry."
    assert reading(text) == "OPTION EXPIRATION none -90d"


def test_a_figure_alone_on_its_line_is_not_a_page_number():
    assert reading("Licensee may renew by notice at least\n90\ndays before expiry.") == "OPTION EXPIRATION none -90d"


def test_words_broken_by_a_line_or_a_ligature_are_mended():
    assert reading("Licensee may re-\nnew by notiﬁcation 90 days be\u00adfore expiry.") == "OPTION EXPIRATION none -90d"
