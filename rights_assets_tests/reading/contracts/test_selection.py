import random

import pytest

from rights_assets import limits
from rights_assets.reading.contracts.citations import page_of
from rights_assets.reading.records import Verdict
from rights_assets_tests.reading.contracts.papers import (
    LAW,
    OPENING,
    RENEWAL,
    SIGNATURES,
    TERM,
    agreement,
    contract_of,
)


def verdicts(contract, words):
    return [passage.verdict for passage in contract.passages if words in passage.text]


def test_the_clause_is_the_term_and_its_renewal_and_nothing_else():
    contract = contract_of(agreement(SIGNATURES))
    assert (contract.clause, contract.reason, contract.term_found) == (f"{TERM} {RENEWAL}", "", True)


@pytest.mark.parametrize(
    "term",
    [
        "The term of this Agreement shall be three (3) years.",
        "This Distribution Agreement, unless ended sooner, will remain in full force until 31 May 2031.",
        "This Agreement shall become effective on signature and shall expire on the fifth anniversary of that day.",
        "The Licence Period runs for 36 months from Delivery.",
        '"Term" means the seven years that follow Delivery.',
        "The Licence Period for each Picture is stated in Schedule 1.",
        "The Licence Period of each Season is four years from its Delivery.",
        "Term: 24 months from first broadcast",
        "This licence is perpetual.",
        "7. Duration\n\nThe rights granted above last for ten years.",
    ],
)
def test_a_term_is_found_however_it_is_worded(term):
    contract = contract_of(agreement(term=term))
    assert contract.term_found
    assert contract.clause == term


@pytest.mark.parametrize(
    "words",
    [
        "During the Term, the Licensee shall continue to report for a period of thirty (30) days after each quarter.",
        "This Agreement shall not be binding unless and until both parties have signed it.",
        "If the Licensee is wound up, this Agreement shall terminate on the day of the order.",
        "The duty of secrecy under this Agreement shall continue for five years.",
    ],
)
def test_using_the_term_does_not_state_it(words):
    contract = contract_of(agreement(term=words))
    assert contract.reason == "no term or renewal clause was found in the contract"


@pytest.mark.parametrize(
    "decoy",
    [
        "The Licensee shall renew its errors and omissions insurance for one year at least 30 days before it expires.",
        "Each policy shall require thirty (30) days' notice to the Licensor of cancellation or non-renewal.",
        "The Licensor shall renew the trademark for ten years by filing six months before expiry.",
        "The domain name shall be renewed automatically for successive one-year periods.",
        "The lease of the cutting rooms may be renewed for two years on three months' notice.",
        "Subscriptions renew automatically each month unless the viewer cancels 2 days before the end of the term.",
        "The Licensor may extend the time for delivery by up to two months by notice.",
        "The Licensor may extend credit to the Licensee for three months.",
        "The Term shall be extended for a period equal to any event of force majeure, up to six months.",
        "The Licensee shall keep its books during the Term and any renewal of it, and for two years afterwards.",
        "The Licensee may sell its stock for a further period of six months.",
        "The fee may rise if targets are missed in two consecutive periods of twelve months.",
        "Neither party is liable for a failure to renew this Agreement.",
        "4. Term and Renewal .......... 7",
    ],
)
def test_a_decoy_is_not_relevant(decoy):
    contract = contract_of(agreement("4. Other Matters", decoy, term=TERM))
    assert contract.clause == TERM
    assert verdicts(contract, decoy[:30]) == [Verdict.NOT_RELEVANT]


def test_other_business_in_the_term_clause_is_left_out():
    other = "The Licensee shall pay the fee within 30 days of each invoice."
    assert contract_of(agreement(term=f"{TERM} {RENEWAL} {other}")).clause == f"{TERM} {RENEWAL}"


@pytest.mark.parametrize(
    "option",
    [
        "The Licensee may lengthen the Term by two years by notice given 90 days before it ends.",
        "If the Licensee has complied with its duties, this Agreement shall be renewable for one year.",
    ],
)
def test_what_is_an_option_as_a_clause_is_one_anywhere_in_a_contract(option):
    assert option in contract_of(agreement("9. General", option, term=TERM)).clause


def test_a_right_that_the_grammar_does_not_know_stays_with_the_term():
    right = "The Licensee may reacquire the Rights for two years on payment of $10,000."
    assert contract_of(agreement(term=f"{TERM} {right}")).clause == f"{TERM} {right}"


AT_WILL = "Either party may terminate this Agreement for any reason on sixty (60) days' notice."
FOR_CAUSE = "The Licensor may terminate this Agreement on ten days' notice if the Licensee is in breach."


@pytest.mark.parametrize(
    ("term", "selected"),
    [
        ("2. Term. This Agreement shall continue until terminated.", True),
        (f"{TERM} It shall then renew automatically for successive periods of one year.", True),
        ("", True),
        (TERM, False),
        (f"{TERM} {RENEWAL}", False),
    ],
    ids=["no end", "no notice of its own", "no term", "fixed", "its own notice"],
)
def test_a_right_to_end_at_will_is_selected_only_where_it_sets_the_notice(term, selected):
    clause = contract_of(agreement("9. Termination", AT_WILL, FOR_CAUSE, term=term)).clause
    assert (AT_WILL in clause, FOR_CAUSE in clause) == (selected, False)


def test_the_notice_that_follows_a_renewal_is_kept_although_it_names_a_breach():
    renewal = "It shall renew automatically for successive periods of one year."
    notice = "Six months' notice must be given of termination for any reason other than breach."
    assert contract_of(agreement(term=f"{TERM} {renewal} {notice}")).clause.endswith(notice)


def test_a_perpetual_grant_stands_for_the_term_only_where_there_is_no_other():
    grant = "The Licensor hereby grants to the Licensee a perpetual licence to keep one print."
    assert contract_of(agreement("9. Archive", grant, term="")).clause == grant
    assert contract_of(agreement("9. Archive", grant, term=TERM)).clause == TERM


def test_an_early_ending_elsewhere_is_not_a_second_term():
    ending = "This Agreement shall terminate on the sale of the channel."
    assert contract_of(agreement("9. General", ending, term=TERM)).clause == TERM


def test_a_heading_that_runs_into_its_clause_is_still_a_heading():
    term = "The rights last for ten years."
    assert contract_of(agreement(term=f"2. Term {term} 3. Fees The fee is due in 30 days.")).clause == f"2. Term {term}"


def test_deal_terms_are_not_taken_for_headings():
    deal = "DEAL TERMS\nTitle: Midnight Harbour\nTerm: Five Years\nTerritory: Norway\nRenewal: Automatic\n\n"
    contract = contract_of(deal + agreement(term=""))
    assert (contract.clause, contract.term_found) == ("Term: Five Years\n\nRenewal: Automatic", True)


def test_a_table_of_contents_is_not_the_clause():
    contents = "CONTENTS\n1. Grant 2\n2. Term 2\n3. Renewal 3\n4. Governing Law 3\f"
    assert contract_of(contents + agreement()).clause == f"{TERM} {RENEWAL}"


@pytest.mark.parametrize("title", ["FORM OF VIEWER AGREEMENT", "Laboratory Access Agreement"])
def test_an_agreement_in_an_exhibit_is_not_this_agreement(title):
    contract = contract_of(agreement(SIGNATURES, f"\fEXHIBIT B\n\n{title}\n\n{RENEWAL}", term=TERM))
    assert contract.clause == TERM
    assert verdicts(contract, "automatically") == [Verdict.NOT_RELEVANT]


@pytest.mark.parametrize("title", ["SCHEDULE 2\n\nDeal Terms", "Schedule 2 to Licence Agreement", "SIDE LETTER"])
def test_what_follows_such_an_exhibit_may_be_this_agreement_again(title):
    exhibits = ["\fEXHIBIT A\n\nForm of Escrow Agreement\n\nTo follow.", f"\f{title}\n\n{RENEWAL}"]
    assert contract_of(agreement(SIGNATURES, *exhibits, term=TERM)).clause == f"{TERM}\n\n{RENEWAL}"


def test_a_trademark_licence_renews_although_it_is_about_a_trademark():
    renewal = "This Trademark Licence Agreement shall renew for one year unless a party objects 60 days before it ends."
    assert renewal in contract_of(agreement("9. General", renewal, term=TERM)).clause


def test_in_a_support_agreement_the_support_agreement_may_be_this_one():
    renewal = "The support agreement shall be renewed for one year unless a party objects 60 days before it ends."
    contract = contract_of("SUPPORT AGREEMENT\n\n" + agreement("9. General", renewal, term=TERM))
    assert verdicts(contract, "objects") == [Verdict.UNCERTAIN]


@pytest.mark.parametrize(
    "words",
    [
        "The Channel may have a further two years by writing to the Owner before Easter.",
        "If the Channel wishes to keep the Films for three years, it must give notice before they revert.",
        "The Slate rolls over for 12 months.",
    ],
)
def test_an_oddly_worded_renewal_is_uncertain_far_from_the_term_and_selected_under_its_heading(words):
    assert verdicts(contract_of(agreement("9. General", words, term=TERM)), words) == [Verdict.UNCERTAIN]
    assert words in contract_of(agreement("9. Renewal", words, term=TERM)).clause


def test_under_a_renewal_heading_the_notice_is_kept_whatever_it_says_is_renewed():
    option = "The Channel may renew the term of the Service by notice given on or before 30 September 2028."
    assert option in contract_of(agreement("9. Renewal", option, term=TERM)).clause


def test_the_renewal_of_a_named_period_is_uncertain():
    words = "The Holdback Term may be extended for one year on thirty days' notice."
    assert verdicts(contract_of(agreement("9. General", words, term=TERM)), words) == [Verdict.UNCERTAIN]


def test_the_notice_is_found_in_another_section_with_its_lead_in():
    lead = "Either party may terminate this Agreement:"
    notice = "(b) by notice given at least sixty (60) days before the end of the then-current Term;"
    contract = contract_of(agreement("9. Termination", lead, "(a) at once, for an uncured breach;", notice))
    assert contract.clause == f"{TERM} {RENEWAL}\n\n{lead}\n\n{notice}"


def test_the_conditions_of_an_option_stay_with_it():
    option = [
        "The Licensee may renew this Agreement for two years if:",
        "(a) it has paid every fee.",
        "(b) it has given notice six months before expiry.",
    ]
    contract = contract_of(agreement("9. General", *option, "The headings are for convenience.", term=TERM))
    assert contract.clause == f"{TERM}\n\n" + "\n".join(option)


def test_definitions_are_followed_through_each_other():
    used = ['"Cut-Off Date" means the day 30 days before the Final Day.', '"Final Day" means the last day of the Term.']
    unused = ['"Launch Date" means the day of first broadcast.', '"Licensee" means Northlight and its group.']
    option = "The Licensee may renew this Agreement for one year by notice given before the Cut-Off Date."
    contract = contract_of(agreement("9. Definitions", *used, *unused, term=f"{TERM} {option}"))
    assert contract.clause == f"{TERM} {option}\n\n" + "\n".join(used)


def test_a_sentence_that_crosses_a_page_is_whole_and_cites_both_pages():
    first, second = RENEWAL.split(" (90)")
    pages = [OPENING, f"{TERM} {first}", f"(90){second}\n\n{LAW}"]
    framed = [f"Heron / Northlight - Private\n\n{page}\n\nRef HP-77 sheet {n}\n{n}" for n, page in enumerate(pages, 1)]
    contract = contract_of("\f".join(framed))
    assert contract.clause == f"{TERM} {RENEWAL}"
    assert [page_of(contract, contract.clause.index(words)) for words in ("2. Term", "ninety", "(90)")] == [2, 2, 3]


@pytest.mark.parametrize("turn", ["\f", "\n\n7\n\n", "\n\n- 7 -\n\n", "\n"])
def test_a_sentence_survives_a_break_at_any_word(turn):
    words = RENEWAL.split(" ")
    for at in range(8, len(words)):
        broken = " ".join(words[:at]) + turn + " ".join(words[at:])
        clause = contract_of(agreement(term=f"{TERM} {broken}")).clause
        assert clause == f"{TERM} {RENEWAL}"


def test_a_figure_alone_on_its_line_is_not_a_page_number():
    option = "The Licensee may renew this Agreement by giving to the Licensor not less than"
    assert contract_of(agreement(term=f"{option}\n2\nmonths' notice.")).clause == f"{option} 2 months' notice."


def test_each_selected_passage_stands_at_its_offset():
    contract = contract_of(agreement("\f\f9. Renewal", RENEWAL, term=TERM))
    found = [(p.page, contract.clause[p.start : p.start + len(p.text)]) for p in contract.passages]
    assert found == [(1, TERM), (3, f"9. Renewal\n\n{RENEWAL}")]


def test_contact_details_stay_out_of_the_clause():
    option = (
        "The Licensee may renew this Agreement by notice to legal@heron.example or 14 Quay Street, Bristol, "
        "or on 555-010-0199, at least 30 days before expiry."
    )
    clause = contract_of(agreement(term=f"{TERM} {option}\n\n{SIGNATURES}")).clause
    assert clause.endswith("at least 30 days before expiry.")
    assert not any(detail in clause for detail in ("heron.example", "Quay", "Bristol", "0199"))


def test_a_clause_past_the_limit_is_refused_and_goes_nowhere(monkeypatch):
    monkeypatch.setattr(limits, "CLAUSE_CHARACTERS", 100)
    contract = contract_of(agreement())
    assert (contract.clause, contract.reason) == ("", "the contract's term passages pass the limit of 100 characters")


def test_shuffled_words_never_break_the_offsets():
    chance = random.Random(6)
    pieces = [*agreement(SIGNATURES).split(" "), "\f", "\n", "\n\n", "(a)", ":", '"', "EXHIBIT A", "is deleted.", "²"]
    selected = 0
    for _ in range(150):
        starts = chance.choices(range(len(pieces)), k=chance.randrange(40))
        contract = contract_of(" ".join(word for at in starts for word in pieces[at : at + chance.randrange(1, 14)]))
        for passage in contract.passages:
            if passage.start is not None:
                selected += 1
                assert contract.clause.startswith(passage.text, passage.start)
                assert page_of(contract, passage.start) == passage.page <= len(contract.pages)
    assert selected > 50
