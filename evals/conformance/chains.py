"""Accepted vectors that need two quarters: 2026-Q1 (S is 03-31), then 2026-Q2. Every answer is written out."""

from collections.abc import Iterator, Sequence

from evals.conformance.build import (
    KEY,
    OTHER_KEY,
    Json,
    Vector,
    answer,
    filed,
    following,
    licence,
    sections,
    signed,
    used,
)
from evals.conformance.clauses import (
    EVERGREEN,
    JUL_2026,
    JUN_2027,
    NO_RENEWAL,
    NOV_2026,
    NOV_2027,
    OPTION,
    TWO_OPTIONS,
    case,
    closing,
    ended,
    incomplete,
    pending,
)

QUIET = licence("quiet", OPTION, "2027-06-15", gives=pending(JUN_2027))
RETIRED = licence(
    "retired",
    OPTION,
    "2027-06-15",
    filed("RETIRED", "2026-03-01"),
    in_book=False,
    retired=True,
    gives=pending(JUN_2027, alerts=["MISSING_FROM_BOOK"]),
)


def _chain(name: str, about: str, first: Sequence[Json], second: Sequence[Json]) -> Iterator[Vector]:
    previous = signed(sections(first, "2026-Q1"))
    yield Vector(f"{name}-q1", f"The quarter before {name}.", previous)
    yield Vector(name, about, signed(following(previous, second)), previous)


def vectors() -> Iterator[Vector]:
    september = ("2026-09-30", "2026-03-30", "2026-06-30")
    open_in_q1 = answer("WINDOW_OPEN", "RENEWABLE", "2026-09-30", september, raise_flag="YES")
    flagged, notice = {"flagged_terms": [0]}, filed("RENEWAL_NOTICE", "2026-02-01")
    next_july = ("2027-07-15", "2027-01-15", "2027-04-15")
    yield from _chain(
        "r05-flags",
        "R-5: one flag a term, through moves, doubts and renewals written into the register.",
        [
            licence("still-open", OPTION, "2026-09-30", gives=open_in_q1),
            licence("moved", OPTION, "2026-09-30", gives=open_in_q1),
            licence("opens-now", OPTION, "2026-11-15", gives=pending(NOV_2026)),
            licence(
                "doubted",
                TWO_OPTIONS,
                "2026-07-15",
                notice,
                gives=answer("RENEWED", "RENEWABLE", "2027-07-15", next_july),
                remembers={"term": 1},
            ),
            licence(
                "written-in",
                TWO_OPTIONS,
                "2026-07-15",
                notice,
                gives=answer("RENEWED", "RENEWABLE", "2027-07-15", next_july),
                remembers={"term": 1},
            ),
            licence("rolled-on", EVERGREEN, "2026-07-15", gives=closing(("2026-07-15", None, "2026-04-15"))),
        ],
        [
            licence("still-open", OPTION, "2026-09-30", gives=closing(september, raise_flag="NO"), remembers=flagged),
            licence(
                "moved",
                OPTION,
                "2026-09-30",
                filed("AMENDMENT", "2026-05-01", "2026-11-15"),
                gives=closing(NOV_2026, raise_flag="NO", alerts=["WINDOW_MOVED"]),
                remembers=flagged,
            ),
            licence("opens-now", OPTION, "2026-11-15", gives=closing(NOV_2026)),
            licence(
                "doubted",
                TWO_OPTIONS,
                "2027-07-15",
                notice,
                faulty=True,
                gives=incomplete("2027-07-15"),
                remembers={"term": 1, "registered_expiry": "2026-07-15"},
            ),
            licence(
                "written-in",
                TWO_OPTIONS,
                "2027-07-15",
                notice,
                abstracted_on="2026-05-01",
                gives=pending(next_july),
                remembers={"term": 1, "absorbed": 1},
            ),
            licence(
                "rolled-on",
                EVERGREEN,
                "2028-07-15",
                gives=pending(("2028-07-15", None, "2028-04-15")),
                remembers=flagged | {"term": 2, "absorbed": 2},
            ),
        ],
    )

    found = case("OPEN", "2026-02-10", "2026-02-10", days=59)
    breached = licence("still-open", NO_RENEWAL, "2026-01-31", used("2026-02-10"), gives=ended("2026-01-31", **found))
    late = filed("AMENDMENT", "2026-01-20", "2029-01-01", recorded_on="2026-05-01")
    yield from _chain(
        "changes",
        "CORRECTED, WINDOW_MOVED, BREACH_FOUND: what differs from the last run.",
        [
            breached,
            breached | {"id": "corrected"},
            QUIET | {"id": "moved"},
            QUIET | {"id": "retyped"},
            licence("renewed", TWO_OPTIONS, "2026-07-15", gives=closing(JUL_2026)),
        ],
        [
            licence(
                "still-open",
                NO_RENEWAL,
                "2026-01-31",
                used("2026-02-10"),
                gives=ended("2026-01-31", **case("OPEN", "2026-02-10", "2026-02-10") | {"alerts": []}),
            ),
            licence(
                "corrected",
                NO_RENEWAL,
                "2026-01-31",
                late,
                used("2026-02-10"),
                gives=answer("PENDING", "NO_RENEWAL", "2029-01-01", alerts=["CORRECTED"]),
            ),
            licence(
                "moved",
                OPTION,
                "2027-06-15",
                filed("AMENDMENT", "2026-05-01", "2027-11-15"),
                gives=pending(NOV_2027, alerts=["WINDOW_MOVED"]),
            ),
            licence("retyped", OPTION, "2027-11-15", gives=pending(NOV_2027)),
            licence(
                "renewed",
                TWO_OPTIONS,
                "2026-07-15",
                filed("RENEWAL_NOTICE", "2026-04-10"),
                gives=answer("RENEWED", "RENEWABLE", "2027-07-15", next_july),
                remembers=flagged | {"term": 1},
            ),
        ],
    )

    yield from _chain(
        "r18-no-row-vanishes",
        "R-18, MISSING_FROM_BOOK: only a retired licence may leave the chain.",
        [
            QUIET | {"id": "missing"},
            QUIET | {"id": "retiring"},
            QUIET | {"id": "still-listed"},
            RETIRED,
        ],
        [
            licence(
                "missing",
                OPTION,
                "2027-06-15",
                filed("RETIRED", "2026-07-01"),
                in_book=False,
                gives=pending(JUN_2027, alerts=["MISSING_FROM_BOOK"]),
                remembers={"instrument_days": []},
            ),
            RETIRED | {"id": "retiring"},
            licence("still-listed", OPTION, "2027-06-15", filed("RETIRED", "2026-05-01"), gives=pending(JUN_2027)),
            QUIET | {"id": "new"},
        ],
    )

    previous = signed(sections([QUIET], "2026-Q1"))
    yield Vector(
        "link-unchecked", "A later pack is accepted without the one before it.", signed(following(previous, [QUIET]))
    )
    previous = signed(sections([QUIET], "2025-Q4"), OTHER_KEY)
    yield Vector(
        "new-key",
        "A chain crosses a new year and a change of key.",
        signed(following(previous, [QUIET], "2026-Q1"), KEY),
        previous,
    )
