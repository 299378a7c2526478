"""Accepted vectors for counting, R-1, R-2 and R-5 to R-8. S is 2026-06-30. Every answer is written out."""

from collections.abc import Iterator

from evals.conformance.build import Vector, accepted, answer, edge, filed, licence
from evals.conformance.clauses import (
    DEC_2026,
    JUL_2026,
    MUTUAL,
    NO_RENEWAL,
    NOV_2026,
    OPTION,
    closing,
    option,
    pending,
)

RENEWED_ONCE = {"term": 1}


def vectors() -> Iterator[Vector]:
    yield accepted("empty", "A pack may have no licences.")

    odd = licence("Ｚ", NO_RENEWAL, "2030-01-01", gives=answer("PENDING", "NO_RENEWAL", "2030-01-01"))
    yield accepted(
        "text",
        "Text is not escaped beyond need, ids go by code point, and any rationale will do.",
        odd | {"rationale": 'Café 映画 "a\\b/c"\n\t\x01\x1f\x7f\u2028 e\u0301'},
        odd | {"id": "\U0001f3ac"},
        odd | {"id": "a"},
        odd | {"id": "B"},
    )

    yield accepted(
        "counting",
        "Days, weeks, month ends, leap days, steps in turn, and business days.",
        licence(
            "days",
            option(edge((-30, "day")), edge((-2, "week"))),
            "2027-03-31",
            gives=pending(("2027-03-31", "2027-03-01", "2027-03-17")),
        ),
        licence("month-end", OPTION, "2027-08-31", gives=pending(("2027-08-31", "2027-02-28", "2027-05-31"))),
        licence("short-month", OPTION, "2029-02-28", gives=pending(("2029-02-28", "2028-08-28", "2028-11-28"))),
        licence(
            "in-turn",
            option(edge((-1, "year"), (-6, "month")), edge((-18, "month"))),
            "2028-02-29",
            gives=pending(("2028-02-29", "2026-08-28", "2026-08-29"), alerts=["LAST_CHANCE"]),
        ),
        # 2027-01-04 is a Monday, and the Friday before it is a holiday.
        licence(
            "business",
            option(edge((-3, "business_day")), edge((5, "business_day"))),
            "2027-01-04",
            gives=pending(("2027-01-04", "2026-12-29", "2027-01-11")),
        ),
        holidays=["2027-01-01"],
    )

    lapsed = answer("REVERTED", "LAPSED", "2026-07-15", JUL_2026, alerts=["INVALID_NOTICE", "TERM_ENDING"])
    renewed = answer("RENEWED", "NO_RENEWAL", "2027-07-15", JUL_2026)
    yield accepted(
        "r01-notices",
        "R-1, R-6, INVALID_NOTICE: both edges are included, and no day beyond.",
        licence(
            "early", OPTION, "2026-07-15", filed("RENEWAL_NOTICE", "2026-01-14", recorded_on="2026-04-01"), gives=lapsed
        ),
        licence(
            "first-day",
            OPTION,
            "2026-07-15",
            filed("RENEWAL_NOTICE", "2026-01-15"),
            gives=renewed,
            remembers=RENEWED_ONCE,
        ),
        licence(
            "last-day",
            OPTION,
            "2026-07-15",
            filed("RENEWAL_NOTICE", "2026-04-15", recorded_on="2026-06-30"),
            gives=renewed,
            remembers=RENEWED_ONCE,
        ),
        licence("late", OPTION, "2026-07-15", filed("RENEWAL_NOTICE", "2026-04-16"), gives=lapsed),
        licence("wrong-kind", OPTION, "2026-07-15", filed("NON_RENEWAL_NOTICE", "2026-04-01"), gives=lapsed),
        licence(
            "old-news",
            OPTION,
            "2026-07-15",
            filed("RENEWAL_NOTICE", "2026-01-14"),
            gives=lapsed | {"alerts": ["TERM_ENDING"]},
        ),
        licence(
            "history",
            OPTION,
            "2026-07-15",
            filed("RENEWAL_NOTICE", "2026-04-16"),
            abstracted_on="2026-04-16",
            gives=lapsed | {"alerts": ["TERM_ENDING"]},
        ),
    )

    dates = {"commencement_date": "2026-01-10", "delivery_date": "2026-02-10", "mg_deadline": "2026-03-10"}
    year_on = (edge((1, "year")), edge((13, "month")))
    printed = option(edge(fixed="2027-05-01"), edge((-1, "day"), fixed="2027-06-01"), anchor="FIXED_DATE")
    yield accepted(
        "r02-anchors",
        "R-2: each anchor, and a clause that prints its dates.",
        *(
            licence(
                anchor,
                option(*year_on, anchor=anchor),
                "2029-01-01",
                **dates,
                gives=answer("PENDING", "RENEWABLE", "2029-01-01", window, anchor=anchor),
            )
            for anchor, window in (
                ("COMMENCEMENT", ("2026-01-10", "2027-01-10", "2027-02-10")),
                ("DELIVERY", ("2026-02-10", "2027-02-10", "2027-03-10")),
                ("MG_DEADLINE", ("2026-03-10", "2027-03-10", "2027-04-10")),
                ("EXPIRATION", ("2029-01-01", "2030-01-01", "2030-02-01")),
            )
        ),
        licence(
            "printed",
            printed,
            "2029-01-01",
            gives=answer("PENDING", "RENEWABLE", "2029-01-01", (None, "2027-05-01", "2027-05-31"), anchor="FIXED_DATE"),
        ),
        licence("mutual", MUTUAL, "2029-01-01", gives=answer("PENDING", "NO_RENEWAL", "2029-01-01")),
    )

    yield accepted(
        "r08-stages",
        "R-5, R-7, R-8, LAST_CHANCE: the stage on each side of S and of N.",
        licence("opens-after-s", OPTION, "2027-01-01", gives=pending(("2027-01-01", "2026-07-01", "2026-10-01"))),
        licence(
            "opens-on-s",
            OPTION,
            "2026-12-31",
            gives=answer("WINDOW_OPEN", "RENEWABLE", "2026-12-31", DEC_2026, raise_flag="YES"),
        ),
        licence("closes-before-n", OPTION, "2026-12-29", gives=closing(("2026-12-29", "2026-06-29", "2026-09-29"))),
        licence("closes-on-s", OPTION, "2026-09-30", gives=closing(("2026-09-30", "2026-03-30", "2026-06-30"))),
        licence(
            "closed",
            OPTION,
            "2026-09-29",
            gives=answer(
                "REVERTED", "LAPSED", "2026-09-29", ("2026-09-29", "2026-03-29", "2026-06-29"), alerts=["TERM_ENDING"]
            ),
        ),
        licence(
            "never-seen",
            option(edge((-90, "day")), edge((-60, "day"))),
            "2026-10-31",
            gives=pending(("2026-10-31", "2026-08-02", "2026-09-01"), alerts=["LAST_CHANCE"]),
        ),
        licence(
            "revived", OPTION, "2026-07-15", filed("AMENDMENT", "2026-06-01", "2026-11-15"), gives=closing(NOV_2026)
        ),
    )
