import json
from datetime import date

import pytest
from msgspec import UNSET

from rights_assets.rules.answers import Breach, Flag, Stage
from rights_assets.scoring.key import KeyRow, load_key
from rights_assets.scoring.metrics import score
from rights_assets.scoring.tables import FIELDS, Arm, Miss, SevenFields

GOOD = {"licence_id": "Amélie", "quarter": "2026-Q1", "stage": "PENDING"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_key_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "gold.jsonl").write_bytes((json.dumps(GOOD, ensure_ascii=False) + "\r\n\r\n").encode(encoding))
    key = load_key(tmp_path)
    assert (key.rows, key.problems) == ([KeyRow("Amélie", "2026-Q1", Stage.PENDING)], [])


def test_an_answer_left_out_is_unknown_and_null_is_none(tmp_path):
    line = {"licence_id": 7, "quarter": "2026 q2", "window_open": "", "exploitation_gap_days": "12", "anchor": None}
    (tmp_path / "gold.jsonl").write_text(json.dumps({**line, "raise_flag": "yes", "checked_by": "the desk"}))
    key = load_key(tmp_path)
    assert key.rows == [KeyRow("7", "2026-Q2", UNSET, UNSET, None, UNSET, Flag.YES, UNSET, 12)]
    assert key.problems == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{stage: PENDING}", "is not a JSON object"),
        ("[" * 100_000, "is not a JSON object"),
        ('{"licence_id": "\\ud800", "quarter": "2026-Q1", "stage": "PENDING"}', "is not a JSON object"),
        ('{"quarter": "2026-Q1", "stage": "PENDING"}', "licence_id is missing"),
        ('{"licence_id": "B", "quarter": "Spring", "stage": "PENDING"}', "'Spring' is not a quarter"),
        ('{"licence_id": "B", "quarter": "2026-Q1", "stage": "OPEN"}', "must be one of PENDING, WINDOW_OPEN"),
        ('{"licence_id": "B", "quarter": "2026-Q1", "window_open": "2026-02-30"}', "must be a date"),
        ('{"licence_id": "B", "quarter": "2026-Q1", "window_closes": null}', "did you mean window_close?"),
        ('{"licence_id": "B", "quarter": "2026-Q1"}', "there is no answer"),
        (json.dumps(GOOD), "Amélie in 2026-Q1 is already on line 1"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named_and_the_rest_still_count(tmp_path, line, cause):
    (tmp_path / "gold.jsonl").write_text(f"{json.dumps(GOOD)}\n{line}\n")
    key = load_key(tmp_path)
    assert [row.licence_id for row in key.rows] == ["Amélie"]
    assert str(key.problems[0]).startswith("gold.jsonl:2: ")
    assert cause in key.problems[0].cause


def test_a_key_that_cannot_be_opened_is_a_problem(tmp_path):
    (tmp_path / "gold.jsonl").mkdir()
    assert "nothing is scored" in load_key(tmp_path).problems[0].cause


def scored(key, *answers, flagged=()):
    scores, misses = score(Arm.B000, key, {each.licence_id: each for each in answers}, set(flagged))
    return {each.metric: (each.hits, each.total) for each in scores}, misses


def row(licence_id, **answers):
    return KeyRow(licence_id, "2026-Q2", **answers)


def test_only_what_the_key_knows_is_counted():
    answer = SevenFields("A", Stage.PENDING, window_close=date(2027, 1, 2))
    scores, misses = scored([row("A", window_open=None, window_close=date(2027, 1, 1))], answer)
    assert scores == {"window_open": (1, 1), "window_close": (0, 1), "answered": (1, 1)}
    assert misses == [Miss(Arm.B000, "A", "window_close", "2027-01-01", "2027-01-02")]


@pytest.mark.parametrize("answers", [(), (SevenFields("A"),)], ids=["no row", "a reply that did not parse"])
def test_no_answer_is_a_miss_even_where_the_key_says_none(answers):
    key = KeyRow("A", "2026-Q2", Stage.CONTEXT_INCOMPLETE, "UNDETERMINED", None, None, Flag.NO, Breach.NO, None)
    scores, misses = scored([key], *answers)
    assert set(scores.values()) == {(0, 1)}
    assert [(miss.field, miss.answered) for miss in misses] == [(name, None) for name in FIELDS]


def test_the_three_ways_to_get_a_flag_wrong_are_counted_apart():
    key = [row("due", raise_flag=Flag.YES), *(row(name, raise_flag=Flag.NO) for name in ("early", "quiet", "again"))]
    flags = {"due": Flag.NO, "early": Flag.YES, "quiet": Flag.NO, "again": Flag.YES}
    answers = (SevenFields(name, Stage.PENDING, raise_flag=flag) for name, flag in flags.items())
    scores, _ = scored(key, *answers, flagged=["again"])
    assert [scores[f"flag_not_{name}"] for name in ("missed", "early", "duplicate")] == [(0, 1), (1, 2), (0, 1)]


def test_the_subsets():
    key = [
        row("breach", stage=Stage.REVERTED, exploitation_breach=Breach.YES, exploitation_gap_days=9),
        row("gaps", stage=Stage.REVERTED, exploitation_breach=Breach.CANNOT_CONFIRM, exploitation_gap_days=None),
        row("blank", stage=Stage.CONTEXT_INCOMPLETE, exploitation_gap_days=None, memory_dependent=True),
    ]
    accused = {"exploitation_breach": Breach.YES, "exploitation_gap_days": 9}
    scores, _ = scored(
        key,
        SevenFields("breach", Stage.REVERTED, **accused),
        SevenFields("gaps", Stage.REVERTED, **accused),
        SevenFields("blank", Stage.PENDING),
    )
    assert (scores["stage"], scores["reverted_or_not"], scores["gap_days_on_breach"]) == ((2, 3), (3, 3), (1, 2))
    assert (
        scores["memory_dependent"] == scores["context_incomplete_recall"] == scores["cannot_confirm_recall"] == (0, 1)
    )
