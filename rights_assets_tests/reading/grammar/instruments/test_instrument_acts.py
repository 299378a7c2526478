from datetime import date

import pytest

from rights_assets.reading.grammar.instruments.read import read_instrument
from rights_assets.reading.records import Effect
from rights_assets.rules.records import PERPETUITY, DateField, Kind

MADE, NEW = date(2026, 5, 4), date(2028, 6, 30)


def read(text):
    reading = read_instrument(text)
    assert reading.reason == ""
    return reading


@pytest.mark.parametrize(
    "text",
    [
        "Renewal Notice dated 2026-05-04: Licensee has served written notice exercising its renewal option.",
        "Notice of Renewal dated 2026-05-04: Licensee gave written notice of its intention to renew.",
        "Renewal Notice dated 2026-05-04: Licensee intends to renew for a further term.",
        "Renewal Notice dated 2026-05-04: Received from Licensee and acknowledged. The option is exercised.",
        "Renewal Notice dated 2026-05-04: Licensee exercises its option. No other terms are changed.",
        "Renewal Notice dated 2026-05-04: Licensee elects to renew. Rights do not revert.",
        "Renewal Notice dated 2026-05-04: Notice served within the renewal window; the Term is renewed.",
        "Renewal Notice received 2026-05-04: Licensee elects to renew, subject to the same terms.",
        "Licensee Renewal Election dated 2026-05-04: Written notice of renewal received from Licensee.",
        "Renewal Notice dated 2026-05-01: Served by hand on Monday 4 May 2026.",
        "Written notice of renewal received from Licensee on 2026-05-04.",
        "Business Affairs Memo dated 2026-06-01: Licensee served its renewal notice on 2026-05-04.",
        "As discussed, Licensee served its renewal notice on 4 May 2026.",
        "No default subsisting, Licensee exercised its option on 4 May 2026.",
        "Letter dated 2026-05-04: Please treat this as our notice of renewal.",
    ],
)
def test_a_renewal_notice_counts_from_its_service(text):
    reading = read(text)
    assert (reading.effects, reading.dated) == ((Effect(Kind.RENEWAL_NOTICE),), MADE)


@pytest.mark.parametrize(
    "body",
    [
        "The Term is extended. The Expiration Date is amended to 2028-06-30.",
        "The Expiration Date is extended from 2027-06-30 to 2028-06-30. All other terms remain unchanged.",
        "The Term is extended by 180 days; the Expiration Date is now 2028-06-30.",
        "Term extended by mutual agreement. New Expiration Date: 2028-06-30.",
        "The Expiration Date is redefined as 2028-06-30, superseding the date shown in the rights register.",
        "The Expiration Date is restated as 2028-06-30 for all purposes, including the renewal window.",
        "The Expiration Date is amended to 2028-06-30. Any renewal window is measured from the amended date.",
        "Extends the Term to 2028-06-30. Both edges of the renewal window move with it.",
        "The Expiration Date of this Agreement shall be 2028-06-30.",
        "The Term is extended and the Expiration Date is 2028-06-30. This does not supersede any other instrument.",
        "Because delivery was late, the Term is extended to 2028-06-30.",
        "Licensee may continue to exploit the Picture until 2028-06-30, which becomes the Expiration Date.",
    ],
)
def test_an_extension_moves_the_expiration_date(body):
    reading = read(f"Term Extension Amendment No. 1 dated 2026-05-04: {body}")
    assert (reading.effects, reading.dated) == ((Effect(Kind.AMENDMENT, DateField.EXPIRATION, NEW),), MADE)


@pytest.mark.parametrize(
    "body",
    [
        "The Delivery Date is fixed at 2026-04-20, superseding the estimate in the register.",
        "Delivery Date confirmed as 2026-04-20. The register's date was an estimate only.",
        "Technical delivery was accepted on 2026-04-20; this fixes the Delivery Date for all purposes.",
        "Certifies that the Delivery Date is 2026-04-20 and not 2026-04-01.",
        "Actual Delivery Date: 2026-04-20.",
        "Licensee certifies acceptance of delivery as of 2026-04-20.",
        "The Delivery Date, previously estimated, is certified as 2026-04-20.",
        "Fixes the Delivery Date the register only estimated at 2026-04-01 as 2026-04-20.",
    ],
)
def test_a_certificate_fixes_the_delivery_date(body):
    reading = read(f"Delivery Certificate dated 2026-05-04: {body}")
    assert reading.effects == (Effect(Kind.CERTIFICATE, DateField.DELIVERY, date(2026, 4, 20)),)
    assert reading.dated == MADE


@pytest.mark.parametrize(
    "name", ["Minimum Guarantee Deadline", "Minimum-Guarantee Payment Date", "MG Recoupment Deadline"]
)
def test_the_guarantee_deadline_has_several_names(name):
    reading = read(f"Amendment dated 2026-05-04: The {name} is amended to 2028-06-30.")
    assert reading.effects == (Effect(Kind.AMENDMENT, DateField.MG_DEADLINE, NEW),)


def test_an_amendment_moves_two_dates():
    reading = read("Amendment dated 2026-05-04: Commencement moves to 1 July 2026 and expiry to 30 June 2028.")
    assert reading.effects == (
        Effect(Kind.AMENDMENT, DateField.COMMENCEMENT, date(2026, 7, 1)),
        Effect(Kind.AMENDMENT, DateField.EXPIRATION, NEW),
    )


@pytest.mark.parametrize("body", ["The Term is extended in perpetuity.", "The Licence is now perpetual."])
def test_an_amendment_makes_the_term_perpetual(body):
    reading = read(f"Amendment dated 2026-05-04: {body}")
    assert reading.effects == (Effect(Kind.AMENDMENT, DateField.EXPIRATION, PERPETUITY),)


@pytest.mark.parametrize(
    ("words", "superseded"),
    [
        ("It supersedes DC-1 and DC-2.", ("DC-1", "DC-2")),
        ("DC-1 dated 2026-03-02 is superseded by this certificate.", ("DC-1",)),
        ("It does not supersede DC-1.", ()),
    ],
)
def test_ids(words, superseded):
    reading = read(f"Delivery Certificate DC-9 dated 2026-05-04: Delivery occurred on 2026-04-20. {words}")
    assert (reading.instrument_id, reading.supersedes, reading.dated) == ("DC-9", superseded, MADE)


def test_quotes_point_at_the_words_behind_each_fact():
    text = "Termination Notice dated 4 May 2026: The Licence ends on 30 June 2028."
    reading = read(text)
    assert reading.effects == (Effect(Kind.TERMINATION, None, NEW),)
    assert [text[each.start : each.end] for each in reading.quotes] == ["Termination", "4 May 2026", "30 June 2028"]
