import json
import re
from datetime import date

import pytest

from rights_assets.scoring.key import KeyRow
from rights_assets.scoring.rationales import OnRecord, faults_in, on_record
from rights_assets.scoring.tables import RATIONALE_GRADES
from rights_assets.store.tables import CARRIED_STATE, EXTRACT_SECTIONS
from rights_assets_tests.scoring.books import Q2, run, write_book

RECORD = OnRecord(True, date(2026, 3, 4), date(2025, 3, 4), date(2025, 6, 4), frozenset({"2026-04-23"}))
SOUND = "Expiry was 2026-03-04, so notice ran 2025-03-04 to 2025-06-04. The log has a telecast on 2026-04-23."


@pytest.mark.parametrize(
    ("rationale", "faults"),
    [
        (SOUND, []),
        ("From 4 March 2026, notice ran March 4th, 2025 to 04/06/2025; the feed shows use.", []),
        (SOUND.replace("2026-03-04", "in the spring"), ["omits the governing date, 2026-03-04"]),
        (SOUND.replace("2025-03-04 ", ""), ["omits the opening edge, 2025-03-04"]),
        (
            SOUND.replace("2025-06-04", "2025-06-05"),
            ["omits the closing edge, 2025-06-04", "states 2025-06-05, which is not in the record"],
        ),
        (SOUND.partition(" The log")[0] + " It is a catalogue title.", ["omits what the log shows"]),
        (f"{SOUND} Notice came on 1 May 2025.", ["states 2025-05-01, which is not in the record"]),
        (f"{SOUND} Use ended 2026-02-30.", ["states 2026-02-30, which is not in the record"]),
        (" ", ["there is no rationale"]),
    ],
)
def test_the_gate(rationale, faults):
    assert faults_in(rationale, RECORD) == faults


def test_a_reading_with_no_window_need_name_no_date():
    assert faults_in("The delivery date is not on file.", OnRecord(False, None, None, None, frozenset())) == []


def test_the_published_rationale_for_the_worked_extract_passes(shared):
    published = re.search(r'^\{"stage":"REVERTED".*', (shared / "reference/original-kit.txt").read_text(), re.MULTILINE)
    rationale = json.loads(published[0])["rationale"]
    store = run(shared / "cases/worked-extract", Q2)
    (state,) = store.read(CARRIED_STATE, Q2)
    page = [section.text for section in store.read(EXTRACT_SECTIONS, Q2)]
    record = on_record(KeyRow(state.licence_id, Q2.label), state, page)
    assert faults_in(rationale, record) == []
    assert faults_in(rationale.replace("04-23", "04-24"), record) == ["states 2026-04-24, which is not in the record"]


def test_an_edge_that_the_rules_computed_for_a_referral_is_in_the_record():
    clause = "The Licensee may renew for a further one (1) year by notice given at least 90 days before expiry."
    book = write_book(
        tracker_csv=f"licence_id,expiration_date,clause\nA,2026-08-31,{clause}\n",
        instruments_csv="licence_id,kind,dated\nA,RENEWAL_NOTICE,2024-12-01\n",
        gold_jsonl=[{"licence_id": "A", "quarter": "2026-Q2", "stage": "CONTEXT_INCOMPLETE"}],
    )
    store = run(book, Q2)
    assert "2026-06-02" in store.read(CARRIED_STATE, Q2)[0].answer.rationale
    assert [grade.faults for grade in store.read(RATIONALE_GRADES, Q2)] == [""]
