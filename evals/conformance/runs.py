"""The accepted vector of format 2 for R-23. S is 2026-06-30. Every answer is written out."""

from collections.abc import Iterator
from typing import Any

from evals.conformance.build import Json, Vector, answer, filed, used
from evals.conformance.build_2 import accepted, grant, with_terms
from evals.conformance.clauses import JUN_2027, NO_RENEWAL, OPTION, case, ended, pending

END = "2029-01-01"
FIRST, SECOND, THIRD = used("2026-04-01"), used("2026-05-31"), used("2026-06-10")
REPORTED = used("2026-04-01", reported_through="2026-04-01")
RUNS_LEFT = answer("PENDING", "NO_RENEWAL", END)
RUNS_USED = RUNS_LEFT | {"alerts": ["RUNS_USED"]}
ENDED_BY_RUNS = ended("2026-05-31", alerts=["RUNS_USED"])


def _two_runs(key: str, gives: Json, *records: Json, **rest: Any) -> Json:
    return grant(key, NO_RENEWAL, END, *records, runs=2, gives=gives, **rest)


def vectors() -> Iterator[Vector]:
    yield accepted(
        "r23-counting-runs",
        "R-23, RUNS_USED: what is a play, and when the runs are used.",
        _two_runs("one-left", RUNS_LEFT, FIRST, used("2026-07-01")),
        _two_runs("used", RUNS_USED, FIRST, SECOND),
        _two_runs("twice-in-a-day", RUNS_USED, FIRST, FIRST),
        _two_runs("logged-and-reported", RUNS_LEFT, FIRST, REPORTED),
        _two_runs("larger-set", RUNS_USED, FIRST, REPORTED, REPORTED),
        _two_runs("delivery", RUNS_LEFT, FIRST | {"delivery": True}, SECOND),
        _two_runs("a-month", RUNS_LEFT, REPORTED | {"reported_through": "2026-04-30"}, SECOND),
        _two_runs("before-the-start", RUNS_LEFT, FIRST, SECOND, commencement_date="2026-04-02"),
        _two_runs("episodes", RUNS_LEFT, FIRST | {"episode": "1"}, SECOND | {"episode": "2"}),
        _two_runs("cleared", RUNS_LEFT, FIRST, SECOND, filed("CASE_CLOSED", "2026-05-31")),
        _two_runs("played-again", RUNS_USED, FIRST, SECOND, filed("CASE_CLOSED", "2026-05-31"), THIRD),
        grant("no-limit", NO_RENEWAL, END, FIRST, SECOND, runs=0, gives=RUNS_LEFT),
        grant("term-over", NO_RENEWAL, "2026-06-15", FIRST, SECOND, runs=2, gives=ended("2026-06-15")),
        grant(
            "term-over-and-beyond",
            NO_RENEWAL,
            "2026-06-15",
            FIRST,
            SECOND,
            THIRD,
            runs=2,
            gives=ended("2026-06-15", alerts=["RUNS_USED"]),
        ),
    )

    breached = (
        ENDED_BY_RUNS | case("OPEN", "2026-06-10", "2026-06-10", days=30) | {"alerts": ["BREACH_FOUND", "RUNS_USED"]}
    )
    renewable = pending(JUN_2027, alerts=["RUNS_USED"], act_by="2027-03-15", whose="THEIRS")
    yield accepted(
        "r23-last-run",
        "R-23: when the last run ends the term.",
        _two_runs("register-says-so", ENDED_BY_RUNS, FIRST, SECOND, ends_with_last_run=True),
        _two_runs("played-after", breached, FIRST, SECOND, THIRD, ends_with_last_run=True),
        _two_runs(
            "on-s", RUNS_USED | {"term_ends_on": "2026-06-30"}, FIRST, used("2026-06-30"), ends_with_last_run=True
        ),
        _two_runs("a-season", RUNS_USED, FIRST, SECOND, ends_with_last_run=True, season="1"),
        grant("clause-names-it", with_terms(NO_RENEWAL, last_run=2), END, FIRST, SECOND, runs=5, gives=ENDED_BY_RUNS),
        grant("clause-says-last", with_terms(NO_RENEWAL, last_run=0), END, FIRST, SECOND, runs=2, gives=ENDED_BY_RUNS),
        grant("renewable", OPTION, "2027-06-15", FIRST, SECOND, runs=2, ends_with_last_run=True, gives=renewable),
    )
