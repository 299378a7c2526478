"""Whole papers, with letterhead, recitals, boilerplate and signatures around the operative words. All are invented."""

import textwrap
from datetime import date

import pytest

from rights_assets.reading.grammar.instruments.read import read_instrument
from rights_assets.reading.records import Effect
from rights_assets.rules.records import DateField, Kind

MADE, NEW = date(2026, 5, 4), date(2028, 6, 30)

LETTER = """Example Broadcasting Ltd
12 Station Road
London W1 4AB
Tel: +44 20 7946 0000

4 May 2026

BY COURIER AND EMAIL
Sample Pictures, Inc.
Attention: Business Affairs

Dear Sir or Madam,

Re: Licence Agreement dated 1 June 2022 (the "Agreement")

We refer to the Agreement, under which the Term expires on 30 June 2026.
{}
Please acknowledge receipt of this letter. If you have any questions, please contact the undersigned.

Yours faithfully,

A. Signatory
Head of Acquisitions
For and on behalf of Example Broadcasting Ltd
"""

AMENDMENT = """AMENDMENT NO. 2 TO LICENCE AGREEMENT

This Amendment is made on 4 May 2026 between Sample Pictures Ltd, a company registered in England \
with its office at 1 Quay Street, Bristol ("Licensor") and Example Broadcasting Ltd ("Licensee").

BACKGROUND
(A) The parties entered into a Licence Agreement dated 1 June 2022 (the "Agreement") for a term ending on 30 June 2026.
(B) The parties wish to extend the Term.

IT IS AGREED as follows:
1. Definitions
Capitalised terms have the meanings given to them in the Agreement.
2. Extension of Term
2.1 The Term is extended until 30 June 2028.
2.2 {}
3. General
3.1 Save as varied by this Amendment, the Agreement remains in full force and effect.
3.2 This Amendment is governed by the laws of England and Wales, and may be signed in counterparts.

Signed for and on behalf of Sample Pictures Ltd
By: ____________________
Name: A. Director
Title: Managing Director
Date: 4 May 2026
"""

AMERICAN = """FIRST AMENDMENT

This First Amendment ("Amendment"), dated as of May 4, 2026, is entered into by and between \
Sample Pictures, Inc. ("Licensor") and Example Streaming LLC ("Licensee").
WHEREAS, Licensor and Licensee are parties to that certain License Agreement dated as of June 1, 2022; and
WHEREAS, the parties desire to amend the Agreement as set forth herein;
NOW, THEREFORE, for good and valuable consideration, the receipt and sufficiency of which are hereby \
acknowledged, the parties agree as follows:
1. License Period. Section 3(a) of the Agreement is hereby amended so that the License Period shall end \
on June 30, 2028.
2. {}
3. No Other Changes. Except as expressly set forth herein, all terms and conditions \
of the Agreement shall remain unchanged.
IN WITNESS WHEREOF, the parties have executed this Amendment as of the date first written above.
SAMPLE PICTURES, INC.
By: /s/ A. Director
Its: President
"""

FEE = "Licensee shall pay an additional licence fee of EUR 12,000."


def as_printed(paper):
    """As a PDF holds it, with a line break wherever the page ran out."""
    return "\n".join(textwrap.fill(line, 80) for line in paper.splitlines())


@pytest.mark.parametrize("layout", [str, as_printed])
@pytest.mark.parametrize(
    ("paper", "effect"),
    [
        (
            LETTER.format("Under clause 4.2, we hereby give notice that we exercise our option to renew for one year."),
            Effect(Kind.RENEWAL_NOTICE),
        ),
        (
            LETTER.format("We hereby give notice that the Agreement will not renew at the end of the current Term."),
            Effect(Kind.NON_RENEWAL_NOTICE),
        ),
        (
            LETTER.format("We hereby terminate the Agreement under clause 12 with effect from 30 June 2028."),
            Effect(Kind.TERMINATION, None, NEW),
        ),
        (AMENDMENT.format(FEE), Effect(Kind.AMENDMENT, DateField.EXPIRATION, NEW)),
        (AMERICAN.format(FEE), Effect(Kind.AMENDMENT, DateField.EXPIRATION, NEW)),
    ],
    ids=["renewal", "non-renewal", "termination", "amendment", "american"],
)
def test_a_paper_is_read_by_its_operative_words(paper, effect, layout):
    reading = read_instrument(layout(paper))
    assert (reading.reason, reading.effects, reading.dated) == ("", (effect,), MADE)


RENEWAL = LETTER.format("We hereby exercise our option to renew.")


@pytest.mark.parametrize("layout", [str, as_printed])
@pytest.mark.parametrize(
    "paper",
    [
        AMENDMENT.format("In clause 4, the words “sixty (60) days” are replaced by “ninety (90) days”."),
        AMERICAN.format("Renewal. Section 3(b) is deleted in its entirety."),
        AMERICAN.format("Belgium is added to Exhibit A."),
        AMENDMENT.format(FEE) + "\nSCHEDULE\nNotice period: 120 days\n",
        AMENDMENT.format(FEE).replace("wish to extend the Term", "have agreed that the option is cancelled"),
        "DRAFT\n" + AMENDMENT.format(FEE),
        "SUBJECT TO CONTRACT\n" + RENEWAL,
        RENEWAL + "\nP.S. This is conditional on board approval.\n",
        LETTER.format("We are staying on for round two."),
        LETTER.format("").replace("under which the Term expires on 30 June 2026", "which we renew for a further year"),
        LETTER.format("").replace(", under which the Term expires on 30 June 2026", " and wish to renew it"),
        "Renewal notice served 4 May 2026\nInvoice requested\nScan on file",
        LETTER.format("We propose to extend the Term to 30 June 2028.") + "Agreed and accepted:\nSample Pictures",
    ],
    ids=range(13),
)
def test_nothing_hides_in_the_formal_parts(paper, layout):
    assert read_instrument(layout(paper)).effects == ()
