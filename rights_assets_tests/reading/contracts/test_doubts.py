import pytest
from msgspec.structs import replace

from rights_assets.reading.contracts.read import reading_of
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.records import Contract, Doubt, Legibility
from rights_assets.rules.terms import Edge, Quote, Reading, RenewalType, Step, Terms, Unit
from rights_assets_tests.reading.contracts.papers import RENEWAL, SIGNATURES, TERM, agreement, contract_of

NO_RENEWAL = Reading(Terms(RenewalType.NONE))


def window(contract):
    start = contract.clause.index("ninety")
    terms = Terms(RenewalType.AUTO_RENEWAL, closes=Edge((Step(-90, Unit.DAY),)))
    return Reading(terms, (Quote("closes", start, start + 16),))


def degraded(contract, number):
    pages = [replace(p, legibility=Legibility.DEGRADED) if p.number == number else p for p in contract.pages]
    return replace(contract, pages=tuple(pages))


def referral(contract, reading):
    final = reading_of(contract, reading)
    assert (final.terms, final.final) == (None, True)
    return final.reason


def test_a_sound_contract_leaves_the_reading_alone():
    renewing, fixed = contract_of(agreement()), contract_of(agreement(term=TERM))
    assert reading_of(renewing, window(renewing)) == window(renewing)
    assert reading_of(fixed, NO_RENEWAL) == NO_RENEWAL
    assert reading_of(fixed, Reading(reason="unclear")) == Reading(reason="unclear")


def test_a_referral_keeps_what_was_read_and_every_deadline_in_doubt():
    rival = "The Slate renews for 12 months unless a party gives notice at least 200 days before expiry."
    contract = contract_of(agreement("\f9. General", rival))
    reading = reading_of(contract, window(contract))
    assert (reading.terms, reading.reason_code, reading.suggested) == (
        None,
        Doubt.OTHER_PASSAGE,
        window(contract).terms,
    )
    assert {each.edge.steps[0].amount for each in reading.possible_deadlines} == {-90, -200}


def test_with_no_clause_found_the_deadline_of_any_renewal_is_kept():
    contract = contract_of(agreement(term="The Licensee may renew its subscription by notice 200 days before expiry."))
    reading = reading_of(contract, read_clause(contract.clause))
    assert (contract.clause, [each.edge.steps[0].amount for each in reading.possible_deadlines]) == ("", [-200])


def test_an_amendment_that_brings_in_the_only_term_clause_is_no_doubt():
    contract = contract_of(agreement(term=f"Clause 2 is amended to read as follows:\n\n{TERM} {RENEWAL}"))
    assert reading_of(contract, window(contract)) == window(contract)


@pytest.mark.parametrize(
    ("more", "rolling"),
    [("", True), ("The fee is due each month of the Term.", False), ("The Slate rolls over for 12 months.", False)],
    ids=["nothing else", "a term that was not found", "an uncertain passage"],
)
def test_with_only_a_right_to_end_at_will_the_agreement_is_rolling(more, rolling):
    ending = "2. Ending. Either party may terminate this Agreement at any time on sixty (60) days' notice."
    contract = contract_of(agreement("9. General", more, term=ending))
    terms = reading_of(contract, read_clause(contract.clause)).terms
    expected = (RenewalType.ROLLING, Edge((Step(-60, Unit.DAY),))) if rolling else None
    assert (terms and (terms.renewal_type, terms.closes)) == expected


def type_read(term, *later):
    contract = contract_of(agreement("9. General", *later, term=f"2. Term. {term}"))
    terms = reading_of(contract, read_clause(contract.clause)).terms
    return terms and terms.renewal_type


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ("Either party may terminate this Agreement if the other is in breach.", RenewalType.NONE),
        ("This Agreement may be terminated by mutual agreement.", RenewalType.NONE),
        ("Either party may terminate this Agreement at any time on 60 days' notice.", RenewalType.ROLLING),
        ("The Licensee may walk away once the Channel has launched.", None),
        ("The Slate rolls over for 12 months.", None),
    ],
)
def test_a_term_with_no_end_has_no_renewal_only_if_nobody_may_end_it_at_will(later, expected):
    assert type_read("This Agreement shall continue until terminated as provided below.", later) is expected


def test_an_early_ending_is_no_term_beside_a_right_to_end_at_will():
    term = "This Agreement shall terminate automatically if the Channel closes."
    assert type_read(term, "Either party may terminate this Agreement on 60 days' notice.") is RenewalType.ROLLING


def test_renewal_only_by_agreement_needs_no_stated_term():
    assert type_read("This Agreement may be renewed only by written agreement of the parties.") is RenewalType.MUTUAL


def test_where_the_term_is_that_of_a_service_its_renewal_is_not_passed_over():
    term = (
        "The maintenance is for a period of one year. The Licensee may renew maintenance for further periods of a year."
    )
    assert type_read(term) is not RenewalType.NONE


@pytest.mark.parametrize(
    "later",
    [
        "The Licensee shall give a rolling six-month forecast at least 30 days before each quarter.",
        "Either party may extend the negotiation period by a further 30 days on notice.",
        "Each Statement of Work may be renewed for further periods of one year.",
        "If the Channel is off the air, the Term shall be extended by such number of days as it was off the air.",
    ],
)
def test_more_time_for_other_business_leaves_a_fixed_term(later):
    assert type_read("The Term is five years.", later) is RenewalType.NONE


def test_the_contracts_own_reason_comes_first():
    assert referral(Contract("a.pdf", reason="the contract is missing"), NO_RENEWAL) == "the contract is missing"


def test_an_unreadable_page_refers_even_a_clear_window():
    contract = contract_of(agreement("\f" + "wkh olfhqvhh vkdoo sdb wkh ihh " * 20))
    assert referral(contract, window(contract)).startswith("rescan page 2:")


def test_no_renewal_needs_a_term_clause():
    contract = contract_of(agreement(term="The Licensee has no right to renew."))
    assert referral(contract, NO_RENEWAL).startswith("no clause that states the term was found")


def test_no_renewal_needs_every_page():
    contract = degraded(contract_of(agreement("\fSchedule of fees", term=TERM)), 2)
    assert referral(contract, NO_RENEWAL) == "page 2 is degraded, so a renewal cannot be ruled out"


def test_no_renewal_needs_nothing_uncertain():
    contract = contract_of(agreement("\f9. General", "The Slate rolls over for 12 months.", term=TERM))
    assert 'page 2 may provide for a renewal ("The Slate rolls over' in referral(contract, NO_RENEWAL)


def test_only_the_page_of_the_figures_must_be_clear_for_a_window():
    contract = contract_of(agreement("\fSchedule of fees"))
    assert referral(degraded(contract, 1), window(contract)).startswith("the figures come from page 1")
    assert reading_of(degraded(contract, 2), window(contract)) == window(contract)


@pytest.mark.parametrize(
    ("later", "why"),
    [
        ("Clause 2 is deleted in its entirety.", "may amend the term clause"),
        ('The renewal provision is amended by replacing "ninety" with "thirty".', "may amend the term clause"),
        ("The Term is hereby extended to 1 May 2035.", "may amend the term clause"),
        (RENEWAL.replace("ninety (90)", "thirty (30)"), "sets another time for notice"),
        ("The Slate rolls over for 12 months unless stopped on 45 days' notice.", "sets another time for notice"),
    ],
)
def test_a_later_passage_that_may_change_the_window_refers_it(later, why):
    contract = contract_of(agreement(SIGNATURES, "\fFIRST AMENDMENT", later))
    assert f"page 2 {why}" in referral(contract, window(contract))


@pytest.mark.parametrize(
    "later",
    [
        RENEWAL,
        "Clause 7 is deleted in its entirety.",
        "If any term is void, it shall be replaced by a valid term.",
        "Schedule 2 shall be amended to add each Film delivered during the Term, as Section 2.4 provides.",
        "If a party elects not to renew this Agreement, the Licensee shall return the masters within 10 days.",
        "The Licensor may terminate this Agreement on 30 days' notice, and keeps fees paid prior to such termination.",
        "No term of this Agreement shall be amended except in writing.",
        "The Slate rolls over for 12 months.",
    ],
)
def test_a_later_passage_that_cannot_change_the_window_leaves_it(later):
    contract = contract_of(agreement("\f9. General", later))
    assert reading_of(contract, window(contract)) == window(contract)
