"""The full-page arm, its control and the judge, through the real client against a loopback server."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from rights_assets.cli.dry_run import show_estimate
from rights_assets.errors import Unusable
from rights_assets.reading.model.records import Reply
from rights_assets.scoring.pages import NO_HISTORY, Page, page_reading
from rights_assets.scoring.tables import FIELDS, PAGE_READINGS, RATIONALE_GRADES, Arm
from rights_assets.store.tables import CARRIED_STATE, WATCHLIST
from rights_assets_tests.model_server import MODEL, ModelServer
from rights_assets_tests.scoring.books import Q1, Q2, Q3, run, scores_of, two_titles

ANSWER = dict(zip(FIELDS, ("PENDING", "DELIVERY", "2027-01-31", None, "NO", "NO", None), strict=True))


def use(monkeypatch, server, **more):
    for name, value in (server.environment() | more).items():
        monkeypatch.setenv(name, value)


def from_the_key(request):
    """A model that is right, except that it flags every open window unless it is told that it has already."""
    licence_id = re.search(r"Title reference\s+: (\S+)", request.user)[1]
    month = int(re.search(r"Snapshot taken\s+: 2026-(\d\d)", request.user)[1])
    key = map(json.loads, Path("book/gold.jsonl").read_text().splitlines())
    (row,) = (each for each in key if (each["licence_id"], each["quarter"]) == (licence_id, f"2026-Q{month // 3}"))
    due = row["stage"].startswith("WINDOW") and "The flag has been raised." not in request.user
    rationale = "From {anchor_date}: {window_open} to {window_close}. See the log.".format(**row)
    return {name: row[name] for name in FIELDS} | {"raise_flag": "YES" if due else "NO", "rationale": rationale}


def test_the_arm_remembers_and_its_control_does_not(monkeypatch, capsys):
    book, _, _ = two_titles()
    with ModelServer(from_the_key) as server:
        use(monkeypatch, server, RIGHTS_FULL_PAGE="true")
        show_estimate(book, Path("store"), [Q1, Q2])
        assert f"{MODEL}: 8 calls" in capsys.readouterr().out
        store = run(book, Q1, Q2)
        show_estimate(book, Path("store"), [Q1, Q2])
        assert f"{MODEL}: 0 calls" in capsys.readouterr().out
        assert run(book, Q2).stored(Q2).tables == store.stored(Q2).tables

    assert len(server.requests) == 8
    assert not any(re.search("Administrator|555|example.com", each.user) for each in server.requests)
    assert sum(NO_HISTORY in each.user for each in server.requests) == 4
    arm, control = scores_of(store)[Arm.FULL_PAGE], scores_of(store)[Arm.FULL_PAGE_STATELESS]
    assert (arm["raise_flag"], arm["flag_not_duplicate"], arm["rationale_gate"]) == ("4/4", "1/1", "4/4")
    assert (control["raise_flag"], control["flag_not_duplicate"]) == ("3/4", "0/1")


def test_the_arms_are_opt_in_and_feed_no_state_and_keep_a_bad_reply(monkeypatch):
    book, _, _ = two_titles()
    with ModelServer(lambda request: "All is well.") as server:
        use(monkeypatch, server)
        without = run(book, Q1, store="without")
        assert (server.requests, Arm.FULL_PAGE in scores_of(without)) == ([], False)
        use(monkeypatch, server, RIGHTS_FULL_PAGE="true", RIGHTS_MAX_CALLS_PER_DAY="3")
        store = run(book, Q1)

    for table in (CARRIED_STATE, WATCHLIST):
        assert store.stored(Q1).tables[table.name] == without.stored(Q1).tables[table.name]
    assert {scores_of(store)[Arm.FULL_PAGE][name] for name in FIELDS} == {"0/2"}
    asked, capped = store.read(PAGE_READINGS[Arm.FULL_PAGE_STATELESS], Q1)
    assert (asked.reply, asked.tokens_out, len(server.requests)) == ("All is well.", 3, 3)
    assert "today's cap of 3 calls" in capped.fault


def test_a_failed_pre_flight_stops_the_calls_and_never_the_watch(monkeypatch):
    book, skipped, _ = two_titles()
    (book / f"corpus/{skipped}-R2.txt").unlink()
    run(book, Q1, Q2, Q3)
    with ModelServer(from_the_key) as server:
        use(monkeypatch, server, RIGHTS_FULL_PAGE="true")
        with pytest.raises(Unusable, match=f"runs_have_no_gap: {skipped} has no extract for 2026-Q2"):
            run(book, Q3)
    assert server.requests == []


@pytest.mark.parametrize(
    ("text", "parses"),
    [
        (json.dumps(ANSWER), True),
        (json.dumps(ANSWER | {"exploitation_gap_days": "12"}), True),
        (json.dumps(ANSWER)[:-1], False),
        (json.dumps(ANSWER | {"stage": "OPEN"}), False),
        (json.dumps(ANSWER | {"window_open": "2027-02-30"}), False),
        (json.dumps(ANSWER | {"exploitation_gap_days": 10**30}), False),
        (json.dumps({"stage": "PENDING"}), False),
    ],
)
def test_a_reply_is_taken_whole_or_not_at_all(text, parses):
    row = page_reading(Page("A", Q1, "", ()), MODEL, True, Reply(text))
    assert (row.stage, row.anchor, bool(row.fault)) == (
        ("PENDING", "DELIVERY", False) if parses else (None, None, True)
    )


@pytest.mark.parametrize(("judge", "arms_judged"), [("another-model", 3), (f"vendor/{MODEL}", 1)])
def test_the_rubric_is_a_blind_median_by_another_model(monkeypatch, judge, arms_judged):
    book, breach, _ = two_titles()
    readings = Counter()

    def answer(request):
        if "Explanation:" not in request.user:
            return from_the_key(request) | ({"rationale": "Trust me."} if breach in request.user else {})
        readings[request.user] += 1
        mark = (4, 0, 3)[readings[request.user] - 1]
        return {name: place < mark for place, name in enumerate(("faithful", "traceable", "conclusive", "plain"))}

    with ModelServer(answer) as server:
        use(monkeypatch, server, RIGHTS_FULL_PAGE="true", RIGHTS_JUDGE_MODEL=judge, RIGHTS_CONCURRENCY="1")
        store = run(book, Q1)

    assert set(readings.values()) == {3}
    assert not any(re.search("Trust me|full_page|watch|test-model", prompt) for prompt in readings)
    marked = [grade for grade in store.read(RATIONALE_GRADES, Q1) if grade.rubric is not None]
    assert len({grade.arm for grade in marked}) == arms_judged
    assert scores_of(store)[Arm.WATCH]["rationale_rubric"] == "6/8"
    assert scores_of(store)[Arm.FULL_PAGE]["rationale_gate"] == "1/2"
