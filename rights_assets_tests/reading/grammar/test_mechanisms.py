"""Option, automatic renewal, agreement or none, and the other time limits that stand beside them."""

import pytest

from rights_assets_tests.reading.grammar.tables import lines, reading

WHEN = "at least 60 days before the end of the Term"
OPTIONS = """
    Licensee shall have the right, but not the obligation, to extend the Term by notice {when}.
    This Licence is renewable at Licensee's option on notice given {when}.
    This Licence shall not renew unless Licensee gives notice {when}.
    All rights revert on expiry unless Licensee elects to keep them for another year {when}.
    If Licensee gives notice {when}, the Term shall automatically be extended by one year.
    Upon Licensee's written request, made {when}, Licensor shall extend the Term by one year.
    There is no automatic renewal. Licensee may renew for one year by notice {when}.
    Licensee may renew by notice {when}. On exercise the Term is extended automatically.
    Licensee may renew by notice {when}. Any further renewal requires mutual agreement.
    Licensee may renew by notice {when}. Licensor's consent is not required.
    Licensee may renew by notice {when}, and Licensor shall not be entitled to refuse.
    Licensee may renew by notice {when}, failing which the Licence shall terminate.
    Licensee may renew by notice {when}. Either party may terminate on 30 days' notice for breach.
    Licensee may renew by notice {when}. The renewal fee is due within 30 days after the notice.
    Licensee may renew by notice {when}. The parties shall discuss marketing 90 days before expiry.
    Licensee may renew by notice {when}. Licensee has a sell-off period of 180 days after expiry.
    Licensee may renew by notice {when}. Notices are deemed received two business days after posting.
    Licensee may renew by notice {when}. Licensor shall confirm receipt within five days.
    Licensee may renew by notice {when}. This clause is part of agreement A17.
    Licensor shall send a price list 120 days before expiry. Licensee may then renew by notice {when}.
    Provided it is not in breach, Licensee may, at a fee of $5,000, add a year by telling Licensor {when}.
    Want another year? Email us {when} and it's yours.
    Option: +24 mos, licensee's call, notice {when}.
    The parties agree that Licensee may extend the Term for one year by notice {when}.
    Licensee may renew at the agreed fee, without the need for consent, by notice {when}.
    To renew, Licensee must write to Licensor {when}.
    The Term may be extended by Licensee for one year upon notice {when}, on the same terms.
    Licensor grants Licensee an irrevocable option over two further years, exercisable {when}.
"""
AUTOMATIC = """
    This Agreement renews automatically for one-year terms unless either party gives notice {when}.
    Unless either party gives notice of non-renewal {when}, this Agreement shall be extended by one year.
    This Agreement shall continue from year to year thereafter unless terminated by notice given {when}.
    This Agreement shall be deemed renewed for like terms absent contrary notice {when}.
    The Term shall be extended for one year provided that neither party has objected in writing {when}.
    If no notice of termination is given {when}, the Licence renews for a year.
    The Licence is evergreen. Either party may opt out {when}.
    The Licence renews each year. To cancel, email us {when}.
    The Licence shall renew for one year; provided, however, that either party may terminate it by notice {when}.
    The Licence is automatically renewable for successive years unless cancelled {when}.
    The Licence may be automatically renewed for one year unless either party notifies the other {when}.
    The Licence will renew for a year unless Licensee elects not to renew by notice {when}.
    The Licence shall auto-renew. A party that does not wish to renew shall say so {when}.
    The Licence shall auto-renew. Either party may elect not to renew by giving notice {when}.
    The Licence renews automatically unless either party gives notice {when} that it will not be renewed.
    The Licence renews automatically unless either party gives notice {when} of its desire to renegotiate.
    The Licence renews automatically unless notice is given {when} or the parties otherwise agree.
    The Licence renews automatically, on terms then agreed as to price, unless notice to terminate is given {when}.
    The Licence renews automatically unless notice is given {when}. Either party may terminate on 90 days' notice.
    The Licence renews automatically unless notice is given {when}. Licensor may raise fees on 90 days' notice.
    The Licence renews automatically unless notice is given {when}, or unless terminated for breach on 10 days' notice.
    The Licence renews automatically unless terminated under Section 9 or by written notice {when}.
    The Licence shall remain in force for further periods of one year unless and until terminated by notice {when}.
    Thereafter it is tacitly renewed for one year, save denunciation {when}.
    Each party may prevent the automatic renewal of this Licence by notice {when}.
    The Licence renews for a year unless either party chooses to let it expire by notice {when}.
    Rolls 12 mos unless killed {when}.
    Licensee's option for a second year is deemed exercised unless Licensee gives notice to the contrary {when}.
    The Term extends by a year without notice, but Licensor may stop the extension by notice {when}.
    We renew your licence every year. If you don't want that, tell us {when}.
"""
BY_AGREEMENT = """
    This Agreement may be renewed by mutual written agreement.
    The parties may extend the Term if they both agree in writing {when}.
    Any renewal is subject to Licensor's approval, which Licensee must request {when}.
    Licensee may request an extension {when}. Licensor may accept or refuse it in its discretion.
    The parties shall negotiate a renewal in good faith {when}.
    This Agreement shall not be renewed except by a writing signed by both parties.
    Licensee has a right of first negotiation for any further term.
    The Term is three years, unless extended by agreement of the parties.
    Licensee may renew by notice {when}, subject to Licensor's prior written consent.
    Renewal: by agreement only.
    The Term may be extended only in a writing signed by each party.
    This Agreement is renewable annually upon the consent of both parties.
    The parties may agree to extend this Agreement for additional one-year periods.
"""
NO_RENEWAL = """
    This Licence expires on the Expiration Date and Licensee has no right to renew it.
    The rights are granted in perpetuity.
    The Term is five years from the Commencement Date.
    The Term is five years. Either party may terminate on 60 days' notice.
    This Agreement shall terminate on 31 December 2030.
    Nothing in this Agreement gives Licensee any option to extend the Term.
    The Licence is non-renewable.
    This is a one-off licence for 12 months, with no renewal.
    The Term shall not be extended or renewed, by notice or otherwise.
    Renewal: none.
    Renewal: N/A. Sell-off: 90 days.
    No options.
    The option to renew in clause 9 is deleted.
    Licensee waives its right to renew on notice given {when}.
    Your licence can't be renewed.
    It is excluded any tacit renewal.
    The Term begins on the Effective Date and continues for three years thereafter.
"""
NO_DEADLINE = """
    Licensee may renew as set out in Schedule 3.
    Licensee may renew for a year. Licensor shall notify the new fee {when}.
    The Term is two years. Licensee may have another go by telling us {when} or so.
    The Term is two years. Any notice under clause 4 must be given {when}.
    Licensee shall keep accurate books of account.
    Time is of the essence.
    See the long-form agreement.
    The licence fee is payable within 30 days after Delivery.
    Licensor shall deliver the Materials by 1 March 2027.
    Licensee may renew by notice {when}. The Licence renews automatically unless cancelled 90 days before expiry.
    Licensee may renew by notice {when}. A renewal notice must be given at least 90 days before expiry.
"""


@pytest.mark.parametrize("clause", lines(OPTIONS))
def test_an_option(clause):
    assert reading(clause.format(when=WHEN)) == "OPTION EXPIRATION none -60d"


@pytest.mark.parametrize("clause", lines(AUTOMATIC))
def test_automatic_renewal(clause):
    assert reading(clause.format(when=WHEN)) == "AUTO_RENEWAL EXPIRATION none -60d"


@pytest.mark.parametrize("clause", lines(BY_AGREEMENT))
def test_renewal_by_agreement(clause):
    assert reading(clause.format(when=WHEN)) == "MUTUAL"


@pytest.mark.parametrize("clause", lines(NO_RENEWAL))
def test_no_renewal_needs_words_that_say_so(clause):
    assert reading(clause.format(when=WHEN)) == "NONE"


@pytest.mark.parametrize("clause", lines(NO_DEADLINE))
def test_without_one_clear_deadline_the_clause_is_referred(clause):
    assert reading(clause.format(when=WHEN)) == "referred"
