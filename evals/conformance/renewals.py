"""Accepted vectors for R-11 to R-14. S is 2026-06-30 and N is 2026-09-30. Every answer is written out."""

from collections.abc import Iterator

from evals.conformance.build import PERPETUITY, Vector, accepted, answer, clause, edge, filed, licence
from evals.conformance.clauses import (
    EVERGREEN,
    JUL_2026,
    NO_RENEWAL,
    NOV_2026,
    NOV_2027,
    ONE_EDGE,
    OPTION,
    TWO_OPTIONS,
    closing,
    incomplete,
    option,
    pending,
)

ONCE, TWICE = {"term": 1}, {"term": 2}


def vectors() -> Iterator[Vector]:
    november = ("2026-11-15", None, "2026-08-15")
    renewed = answer("RENEWED", "NO_RENEWAL", "2027-11-15", november)
    old = filed("RENEWAL_NOTICE", "2025-08-15")
    yield accepted(
        "r11-one-edge",
        "R-11: watched from 180 days before the close; a notice may be too old to place.",
        licence(
            "watched",
            ONE_EDGE,
            "2027-03-27",
            gives=answer(
                "WINDOW_OPEN", "RENEWABLE", "2027-03-27", ("2027-03-27", None, "2026-12-27"), raise_flag="YES"
            ),
        ),
        licence("not-yet", ONE_EDGE, "2027-03-28", gives=pending(("2027-03-28", None, "2026-12-28"))),
        licence("early", ONE_EDGE, "2026-11-15", filed("RENEWAL_NOTICE", "2025-08-16"), gives=renewed, remembers=ONCE),
        licence("too-early", ONE_EDGE, "2026-11-15", old, gives=incomplete("2026-11-15")),
        licence(
            "since-abstraction", ONE_EDGE, "2026-11-15", old, abstracted_on="2025-08-14", gives=renewed, remembers=ONCE
        ),
    )
    yield accepted(
        "r11-lead-days",
        "R-11, TERM_ENDING: the book's own lead_days, here 30.",
        licence("unseen", ONE_EDGE, "2026-11-15", gives=pending(november, alerts=["LAST_CHANCE"])),
        licence(
            "ending",
            NO_RENEWAL,
            "2026-07-30",
            gives=answer("PENDING", "NO_RENEWAL", "2026-07-30", alerts=["TERM_ENDING"]),
        ),
        licence("not-ending", NO_RENEWAL, "2026-07-31", gives=answer("PENDING", "NO_RENEWAL", "2026-07-31")),
        lead_days=30,
    )

    last_year, this_year = filed("RENEWAL_NOTICE", "2025-06-01"), filed("RENEWAL_NOTICE", "2026-06-01")
    used_in_2025 = ("2025-11-15", "2025-05-15", "2025-08-15")
    no_length = option(edge((-6, "month")), edge((-3, "month")))
    yield accepted(
        "r12-terms",
        "R-12, NEXT_TERM_UNKNOWN: new terms, duplicates, and amendments after a renewal.",
        licence(
            "next-window",
            TWO_OPTIONS,
            "2026-11-15",
            this_year,
            gives=answer("RENEWED", "RENEWABLE", "2027-11-15", NOV_2027),
            remembers=ONCE,
        ),
        licence(
            "duplicate",
            TWO_OPTIONS,
            "2026-11-15",
            this_year,
            filed("RENEWAL_NOTICE", "2026-06-02"),
            gives=answer("RENEWED", "RENEWABLE", "2027-11-15", NOV_2027),
            remembers=ONCE,
        ),
        licence(
            "second-open",
            TWO_OPTIONS,
            "2025-11-15",
            last_year,
            gives=closing(NOV_2026),
            remembers=ONCE | {"flagged_terms": [1]},
        ),
        licence(
            "both-used",
            TWO_OPTIONS,
            "2025-11-15",
            last_year,
            this_year,
            gives=answer("RENEWED", "NO_RENEWAL", "2027-11-15", NOV_2026),
            remembers=TWICE,
        ),
        licence(
            "none-left",
            OPTION,
            "2025-11-15",
            last_year,
            this_year,
            remembers=ONCE,
            gives=answer("RENEWED", "NO_RENEWAL", "2026-11-15", used_in_2025, alerts=["INVALID_NOTICE", "TERM_ENDING"]),
        ),
        licence(
            "amended",
            OPTION,
            "2025-11-15",
            last_year,
            filed("AMENDMENT", "2026-02-01", "2028-01-31"),
            gives=answer("RENEWED", "NO_RENEWAL", "2028-01-31", used_in_2025),
            remembers=ONCE,
        ),
        licence(
            "restated",
            OPTION,
            "2026-11-15",
            this_year,
            filed("AMENDMENT", "2026-06-10", "2026-11-15"),
            gives=answer("RENEWED", "NO_RENEWAL", "2026-11-15", NOV_2026, alerts=["TERM_ENDING"]),
            remembers=ONCE,
        ),
        licence(
            "run-out",
            OPTION,
            "2024-11-15",
            filed("RENEWAL_NOTICE", "2024-06-01"),
            remembers=ONCE,
            gives=answer(
                "REVERTED",
                "NO_RENEWAL",
                "2025-11-15",
                ("2024-11-15", "2024-05-15", "2024-08-15"),
                licence_state="ENDED",
            ),
        ),
        licence(
            "no-length",
            no_length,
            "2026-11-15",
            this_year,
            remembers=ONCE,
            gives=answer(
                "RENEWED", "NO_RENEWAL", None, NOV_2026, licence_state="UNKNOWN", alerts=["NEXT_TERM_UNKNOWN"]
            ),
        ),
    )

    monthly = clause(
        "Renews monthly, unless refused 10 days before.",
        "AUTO_RENEWAL",
        None,
        edge((-10, "day")),
        renewal_months=1,
        renewals=None,
    )
    twice = EVERGREEN | {"terms": EVERGREEN["terms"] | {"renewals": 2}}
    july, next_july = ("2026-07-15", None, "2026-04-15"), ("2027-07-15", None, "2027-04-15")
    yield accepted(
        "r13-automatic",
        "R-13: as many renewals as are due, without drift, until one is refused.",
        licence(
            "thrice",
            EVERGREEN,
            "2024-07-15",
            gives=answer("RENEWED", "RENEWABLE", "2027-07-15", next_july),
            remembers={"term": 3},
        ),
        licence("closes-on-s", EVERGREEN, "2026-09-30", gives=closing(("2026-09-30", None, "2026-06-30"))),
        licence(
            "no-drift",
            monthly,
            "2026-01-31",
            gives=closing(("2026-07-31", None, "2026-07-21")),
            remembers={"term": 6, "flagged_terms": [6]},
        ),
        licence(
            "limited",
            twice,
            "2024-07-15",
            remembers=TWICE,
            gives=answer(
                "RENEWED", "NO_RENEWAL", "2026-07-15", ("2025-07-15", None, "2025-04-15"), alerts=["TERM_ENDING"]
            ),
        ),
        licence(
            "refused",
            EVERGREEN,
            "2025-07-15",
            filed("NON_RENEWAL_NOTICE", "2026-04-15"),
            remembers=ONCE,
            gives=answer("REVERTED", "REFUSED", "2026-07-15", july, alerts=["TERM_ENDING"]),
        ),
        licence(
            "refused-late",
            EVERGREEN,
            "2026-07-15",
            filed("NON_RENEWAL_NOTICE", "2026-04-16"),
            remembers=ONCE,
            gives=answer("REVERTED", "REFUSED", "2027-07-15", next_july, alerts=["INVALID_NOTICE"]),
        ),
    )

    terminated = filed("TERMINATION", "2026-04-01", "2027-01-31")
    stopped = answer("REVERTED", "TERMINATED", "2027-01-31", JUL_2026)
    yield accepted(
        "r14-endings",
        "R-14: termination stops renewals and keeps the window; perpetuity has neither.",
        licence(
            "terminated",
            OPTION,
            "2026-07-15",
            terminated,
            filed("RENEWAL_NOTICE", "2026-04-01", recorded_on="2026-03-31"),
            gives=stopped,
        ),
        licence(
            "then-amended",
            OPTION,
            "2026-07-15",
            terminated,
            filed("AMENDMENT", "2026-05-01", "2029-01-01"),
            gives=stopped,
        ),
        licence(
            "twice", OPTION, "2026-07-15", filed("TERMINATION", "2026-03-01", "2028-01-01"), terminated, gives=stopped
        ),
        licence("evergreen", EVERGREEN, "2026-07-15", terminated, gives=stopped | {"window_open": None}),
        licence("perpetual", OPTION, PERPETUITY, gives=answer("PENDING", "PERPETUAL", None)),
        licence(
            "perpetual-notice",
            OPTION,
            PERPETUITY,
            this_year,
            gives=answer("PENDING", "PERPETUAL", None, alerts=["INVALID_NOTICE"]),
        ),
        licence(
            "made-perpetual",
            EVERGREEN,
            "2025-07-15",
            filed("AMENDMENT", "2026-01-01", PERPETUITY),
            gives=answer("PENDING", "PERPETUAL", None),
            remembers=ONCE,
        ),
        licence(
            "perpetual-terminated", OPTION, PERPETUITY, terminated, gives=answer("REVERTED", "TERMINATED", "2027-01-31")
        ),
    )
