from datetime import date
from pathlib import Path

import pytest

from rights_assets.rules.terms import Anchor
from rights_assets.scoring.keywords import ClauseKeywords, clause_keywords
from rights_assets.scoring.tables import FIELDS, FLOORS, SCORES, Arm
from rights_assets_tests.scoring.books import Q1, Q2, run, write_book

BEFORE = "Notice must be given between six (6) months and one (1) month before the Expiration Date."
DEFINED = 'Notice is due within 90 days after the Key Date. ""Key Date"" means the Delivery Date.'
TRACKER = f"""licence_id,delivery_date,expiration_date,feed_coverage,clause
open,,2026-09-01,COMPLETE,{BEFORE}
defined,2026-03-01,2030-01-01,COMPLETE,"{DEFINED}"
breach,,2026-02-01,COMPLETE,{BEFORE}
gaps,,2026-02-01,,{BEFORE}
amended,,2026-02-01,COMPLETE,{BEFORE}
disputed,,2027-02-01,COMPLETE,{BEFORE}
renewed,,2026-08-31,COMPLETE,{BEFORE}
early,,2026-08-31,COMPLETE,{BEFORE}
perpetual,,Perpetuity,COMPLETE,{BEFORE}
bare,,,COMPLETE,
"""
INSTRUMENTS = """licence_id,kind,dated,field,new_date
amended,AMENDMENT,2025-11-01,expiration_date,2027-02-01
amended,AMENDMENT,2025-12-01,expiration_date,2028-03-31
disputed,CERTIFICATE,2025-11-01,expiration_date,2027-03-01
disputed,CERTIFICATE,2025-12-01,expiration_date,2027-04-01
renewed,RENEWAL_NOTICE,2026-02-28,,
early,RENEWAL_NOTICE,2026-02-27,,
"""


@pytest.mark.parametrize(
    ("clause", "keywords"),
    [
        (BEFORE, ClauseKeywords(Anchor.EXPIRATION, None, -6, 0, -1, 0)),
        (DEFINED.replace('""', '"'), ClauseKeywords(None, Anchor.DELIVERY, 0, 0, 0, 90)),
        (
            "It renews for a further 2 years on notice served at least sixty days prior to the end of the Term.",
            ClauseKeywords(Anchor.EXPIRATION, None, None, None, 0, -60),
        ),
        (
            "Notice may be served 2 years, but no sooner than 18 months, following commencement.",
            ClauseKeywords(Anchor.COMMENCEMENT, None, 18, 0, 24, 0),
        ),
        ("The parties may agree to renew.", ClauseKeywords()),
    ],
)
def test_keywords(clause, keywords):
    assert clause_keywords(clause) == keywords


def test_the_four_floors_on_a_desks_own_book():
    activity = "licence_id,date\nbreach,2026-02-01\namended,2026-02-10\n"
    store = run(write_book(tracker_csv=TRACKER, instruments_csv=INSTRUMENTS, activity_csv=activity), Q1, Q2)

    def row(arm, licence_id, quarter=Q1):
        (found,) = (each for each in store.read(FLOORS[arm], quarter) if each.licence_id == licence_id)
        return found

    def seven(*where):
        return " ".join(str(getattr(row(*where), name)) for name in FIELDS)

    assert seven(Arm.B000, "open") == "WINDOW_OPEN EXPIRATION None 2026-09-01 YES NO None"
    assert seven(Arm.B000, "breach") == "REVERTED EXPIRATION None 2026-02-01 NO NO None"
    assert seven(Arm.B000, "perpetual") == "PENDING EXPIRATION None None NO NO None"
    assert [row(arm, "open", Q2).raise_flag for arm in (Arm.B000, Arm.B001, Arm.B002)] == ["YES", "NO", "NO"]

    assert seven(Arm.B002, "defined") == "WINDOW_CLOSING DELIVERY 2026-03-01 2026-05-30 YES NO None"
    assert seven(Arm.B004, "defined") == "CONTEXT_INCOMPLETE UNDETERMINED None None NO NO None"
    assert seven(Arm.B002, "breach") == "REVERTED EXPIRATION 2025-08-01 2026-01-01 NO YES 58"
    assert row(Arm.B002, "breach", Q2).exploitation_breach == "NO"
    assert row(Arm.B002, "gaps").exploitation_breach == "CANNOT_CONFIRM"
    assert row(Arm.B002, "amended").window_close == date(2028, 2, 29)
    stages = [row(Arm.B002, name).stage for name in ("disputed", "renewed", "early", "bare")]
    assert stages == ["CONTEXT_INCOMPLETE", "RENEWED", "WINDOW_OPEN", "CONTEXT_INCOMPLETE"]

    assert store.read(SCORES, Q1) == []
    again = run(Path("book"), Q1, store="again")
    assert again.stored(Q1).tables == store.stored(Q1).tables


def test_b002_gives_the_published_answer_for_the_worked_extract(shared):
    (row,) = run(shared / "cases/worked-extract", Q2).read(FLOORS[Arm.B002], Q2)
    assert (
        " ".join(str(getattr(row, name)) for name in FIELDS) == "REVERTED EXPIRATION 2025-03-04 2025-06-04 NO YES 118"
    )
