"""An instrument is applied whole or referred, never by half."""

import pytest

from rights_assets.reading.grammar.instruments.read import read_instrument

EXTENDED = "Amendment dated 4 May 2026: The Term is extended to 30 June 2028"
RENEWED = "Renewal Notice dated 4 May 2026: Licensee exercises its option to renew"
JOINTS = [". ", "; ", ", and ", " and ", ", but ", ", "]

CLAUSE_CHANGES = [
    'in clause 4, "sixty (60) days" is deleted and replaced with "ninety (90) days"',
    "the notice period is now 120 days",
    "notice of renewal must be given six months before expiry",
    "Licensee may renew for two further years",
    "Licensee shall have no further option",
    "the option in clause 9 is cancelled",
    "the Agreement shall not renew automatically",
    "the licence thereafter continues from year to year",
    "each Renewal Term shall be two years",
    "the number of renewals is reduced to one",
    "clause 4.2 is deleted",
    "clause 4.2 shall no longer apply",
    "Licensor grants Licensee a right of first refusal",
    "either party may terminate at will",
    "the last day to exercise is 1 March",
    "all other terms remain unchanged, save that Licensee loses its option",
    '(with "Renewal Period" meaning two years)',
    "no further extension shall be available",
]
SCOPE_CHANGES = [
    "the Territory now includes Belgium",
    "SVOD rights are added",
    "the licence becomes non-exclusive",
    "Season 3 is removed from the licence",
    "Licensee gives up Belgium",
    "Belgium is added",
    "Licensee may also exhibit the Picture in hotels",
    "Licensee shall have two additional runs",
    "the holdback is lifted",
]


@pytest.mark.parametrize("change", [*CLAUSE_CHANGES, *SCOPE_CHANGES])
def test_an_extension_that_changes_anything_else_is_referred(change):
    for text in [*(EXTENDED + joint + change for joint in JOINTS), EXTENDED.replace("The", f"{change}, and the")]:
        assert read_instrument(text + ".").effects == (), text


@pytest.mark.parametrize("change", [*CLAUSE_CHANGES, *SCOPE_CHANGES])
def test_an_amendment_that_moves_no_date_is_no_memo_if_it_changes_the_deal(change):
    assert read_instrument(f"Amendment dated 4 May 2026: {change}.").effects == ()


@pytest.mark.parametrize(
    "change",
    [
        "the notice period is changed to 120 days",
        "clause 4.2 is deleted",
        "SVOD rights are added",
        "future notices must be given 120 days before expiry",
        "Licensee shall have one further option",
        "the minimum guarantee deadline moves to 1 July 2027",
        "we are dropping the rest",
    ],
)
def test_a_notice_that_changes_anything_else_is_referred(change):
    assert read_instrument(f"{RENEWED}; {change}.").effects == ()


@pytest.mark.parametrize(
    "words",
    [
        "The option and the notice period are unchanged",
        "Licensee shall pay a further fee of EUR 5,000",
        "Licensee shall pay a further fee of EUR 5,000 within 30 days of invoice",
        "Except as amended by this Amendment, the Agreement continues in full force and effect",
        "This Amendment may be executed in counterparts",
        "If this Amendment conflicts with the Agreement, this Amendment prevails",
    ],
)
def test_business_that_changes_no_answer_does_not_refer_an_extension(words):
    assert read_instrument(f"{EXTENDED}. {words}.").reason == ""


def test_a_referred_amendment_says_what_it_found():
    reading = read_instrument(f"{EXTENDED}. The notice period is now 120 days.")
    assert reading.reason_code == "changes_clause"
    assert "set the expiration date to 2028-06-30" in reading.reason
    assert "“notice period is now 120 days”" in reading.reason


@pytest.mark.parametrize(
    "option",
    [
        "its option to license Season 4",
        "its option for Season 4",
        "its option on the next series",
        "its option under clause 7 to acquire the sequel",
        "the sequel option",
        "its SVOD option",
        "its option under clause 7 (Further Seasons)",
        "its right of first refusal",
        "its option to purchase the dubbed masters",
        "its option over the remake rights",
        "its option for additional runs",
    ],
)
def test_an_option_on_something_else_renews_nothing(option):
    reading = read_instrument(f"Notice dated 4 May 2026: Licensee hereby exercises {option}.")
    assert (reading.effects, reading.reason_code) == ((), "other_option")
