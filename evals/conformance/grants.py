"""Accepted vectors of format 2 for R-19 to R-21, R-27, and what R-4 and R-15 gain. S is 2026-06-30."""

from collections.abc import Iterator
from typing import Any

from evals.conformance.build import PERPETUITY, Json, Vector, answer, clause, edge, filed, used
from evals.conformance.build_2 import accepted, grant, length, with_terms
from evals.conformance.clauses import EVERGREEN, JUN_2027, NO_RENEWAL, OPTION, case, ended, incomplete, pending

ROLLING = clause("Runs on until ended on 3 months' notice.", "ROLLING", None, edge((-3, "month")), renewals=None)
MAY = "2026-05-31"  # 30 days before S


def vectors() -> Iterator[Vector]:
    yield from (_lengths(), _statuses(), _rolling(), _doubts(), _sell_offs(), _typed_renewals())


def _lengths() -> Vector:
    def term(
        key: str,
        starts: str | None,
        steps: list[tuple[int, str]],
        ends: str | None,
        *records: Json,
        typed: str | None = None,
    ) -> Json:
        gives = answer("PENDING", "NO_RENEWAL", ends) if ends else incomplete(None)
        lengths = [length("expiration_date", "commencement_date", *steps)]
        return grant(key, NO_RENEWAL, typed, *records, commencement_date=starts, lengths=lengths, gives=gives)

    five_years, from_start = [(5, "year")], length("expiration_date", "commencement_date", (2, "year"))
    return accepted(
        "r19-lengths",
        "R-19: a date written as a length.",
        term("five-years", "2023-03-15", five_years, "2028-03-14"),
        term("days", "2026-01-01", [(730, "day")], "2027-12-31"),
        term("short-month", "2025-08-31", [(18, "month")], "2027-02-28"),
        term("same-number", "2025-02-28", [(2, "year")], "2027-02-27"),
        term("typed-date-holds", "2023-03-15", five_years, "2029-01-01", typed="2029-01-01"),
        term("amended", "2023-03-15", five_years, "2030-01-01", filed("AMENDMENT", "2026-01-10", "2030-01-01")),
        term(
            "certified-start",
            None,
            five_years,
            "2029-04-30",
            filed("CERTIFICATE", "2024-05-02", "2024-05-01", field="commencement_date"),
        ),
        term("no-start", None, five_years, None),
        term("off-the-calendar", "2023-03-15", [(9000, "year")], None),
        grant(
            "in-two-steps",
            NO_RENEWAL,
            None,
            delivery_date="2026-01-01",
            lengths=[from_start, length("commencement_date", "delivery_date", (30, "day"))],
            gives=answer("PENDING", "NO_RENEWAL", "2028-01-30"),
        ),
        grant(
            "circle",
            NO_RENEWAL,
            None,
            lengths=[from_start, length("commencement_date", "expiration_date", (-2, "year"))],
            gives=incomplete(None),
        ),
    )


def _statuses() -> Vector:
    offer = answer("PENDING", "OFFER", MAY, anchor="UNDETERMINED", licence_state="NOT_STARTED")
    dead = answer("REVERTED", "DEAD", None, anchor="UNDETERMINED", licence_state="ENDED")
    gone, june = {"alerts": ["MISSING_FROM_BOOK"]}, used("2026-06-10")
    return accepted(
        "r20-direction-and-status",
        "R-20, R-18: acquisitions, offers, dead deals, and a status of TERMINATED.",
        grant("in", NO_RENEWAL, MAY, june, direction="IN", feed_complete=False, gives=ended(MAY)),
        grant("offer", OPTION, MAY, june, status="OFFER", faulty=True, runs=1, gives=offer),
        grant("dead", OPTION, MAY, june, status="DEAD", feed_complete=False, gives=dead),
        grant("offer-gone", OPTION, MAY, status="OFFER", in_book=False, retired=True, gives=offer | gone),
        grant("dead-gone", OPTION, MAY, status="DEAD", in_book=False, retired=True, gives=dead | gone),
        grant(
            "terminated",
            NO_RENEWAL,
            "2029-01-01",
            filed("TERMINATION", "2026-05-01", MAY),
            status="TERMINATED",
            gives=ended(MAY, outlook="TERMINATED"),
        ),
        grant("no-termination", OPTION, "2027-06-15", status="TERMINATED", gives=incomplete(None, whose="THEIRS")),
        grant(
            "termination-to-come",
            NO_RENEWAL,
            "2029-01-01",
            filed("TERMINATION", "2026-08-01", "2026-09-01"),
            status="TERMINATED",
            gives=answer("PENDING", "NO_RENEWAL", "2029-01-01"),
            remembers={"instrument_days": []},
        ),
    )


def _rolling() -> Vector:
    def gives(
        stage: str, outlook: str, ends: str | None, window: tuple[str | None, ...] = (None, None, None), **rest: Any
    ) -> Json:
        return answer(stage, outlook, ends, window, act_by=window[2], whose="UNKNOWN", **rest)

    passed, july = ("2025-12-31", None, "2025-09-30"), ("2026-07-31", None, "2026-04-30")
    later, ending = ("2028-12-31", None, "2028-09-30"), ["TERM_ENDING"]
    notice = filed("NON_RENEWAL_NOTICE", "2026-05-10")
    monthly = with_terms(ROLLING, notice_to_month_end=True)
    return accepted(
        "r21-rolling",
        "R-21: a licence that runs on until it is ended.",
        grant("first-term", ROLLING, "2028-12-31", gives=gives("PENDING", "RENEWABLE", "2028-12-31", later)),
        grant(
            "refused-in-time", ROLLING, "2028-12-31", notice, gives=gives("REVERTED", "REFUSED", "2028-12-31", later)
        ),
        grant("rolls", ROLLING, "2025-12-31", used("2026-06-01"), gives=gives("RENEWED", "ROLLING", None, passed)),
        grant("no-end", ROLLING, None, gives=gives("PENDING", "ROLLING", None)),
        grant("perpetual", ROLLING, PERPETUITY, gives=gives("PENDING", "ROLLING", None)),
        grant(
            "notice",
            ROLLING,
            "2025-12-31",
            notice,
            gives=gives("REVERTED", "REFUSED", "2026-08-10", passed, alerts=ending),
        ),
        grant(
            "second-notice",
            ROLLING,
            None,
            notice,
            filed("NON_RENEWAL_NOTICE", "2026-06-10"),
            gives=gives("REVERTED", "REFUSED", "2026-08-10", alerts=ending),
        ),
        grant(
            "to-month-end",
            monthly,
            "2026-07-31",
            notice,
            gives=gives("REVERTED", "REFUSED", "2026-08-31", july, alerts=ending),
        ),
        grant(
            "new-fixed-term",
            ROLLING,
            "2025-12-31",
            filed("AMENDMENT", "2026-02-01", "2028-12-31"),
            gives=gives("PENDING", "RENEWABLE", "2028-12-31", later),
        ),
        grant(
            "terminated",
            ROLLING,
            None,
            notice,
            filed("TERMINATION", "2026-05-20", MAY),
            gives=gives("REVERTED", "TERMINATED", MAY, licence_state="ENDED"),
        ),
        grant(
            "no-notice-period",
            with_terms(ROLLING, closes=edge()),
            None,
            notice,
            gives=incomplete(None, whose="UNKNOWN"),
        ),
    )


def _doubts() -> Vector:
    conditional, monthly = with_terms(EVERGREEN, conditional=True), with_terms(EVERGREEN, notice_to_month_end=True)
    endless = with_terms(
        NO_RENEWAL, negotiation={"opens": None, "closes": edge((9000, "year")), "months_after_term": 0}
    )
    no_renewals = with_terms(OPTION, anchor="FIXED_DATE", opens=None, closes=edge(fixed="2027-02-01"), renewals=0)
    next_july = ("2027-07-15", None, "2027-04-15")
    return accepted(
        "r04-further-causes",
        "R-4: notice to a month's end, a renewal on a condition, a notice with no window, a negotiation too late.",
        grant("mid-month", monthly, "2027-06-15", gives=incomplete("2027-06-15", act_by="2027-03-15", whose="UNKNOWN")),
        grant(
            "month-end",
            monthly,
            "2027-06-30",
            gives=pending(("2027-06-30", None, "2027-03-30"), act_by="2027-03-30", whose="UNKNOWN"),
        ),
        grant(
            "past-the-sure-end",
            conditional,
            MAY,
            gives=incomplete(MAY, licence_state="UNKNOWN", act_by="2026-02-28", whose="UNKNOWN"),
        ),
        grant(
            "before-the-sure-end",
            conditional,
            "2026-07-15",
            gives=answer("RENEWED", "RENEWABLE", "2027-07-15", next_july, act_by="2027-04-15", whose="UNKNOWN"),
            remembers={"term": 1},
        ),
        grant(
            "notice-without-a-window",
            no_renewals,
            "2027-06-30",
            filed("RENEWAL_NOTICE", MAY),
            gives=incomplete("2027-06-30", act_by="2027-02-01", whose="THEIRS"),
        ),
        grant(
            "negotiation", endless, "2027-06-30", gives=incomplete("2027-06-30", act_by="2027-01-01", whose="THEIRS")
        ),
    )


def _sell_offs() -> Vector:
    def over(key: str, amount: int, unit: str, *records: Json, finds: Json, **register: Any) -> Json:
        step = {"amount": amount, "unit": unit}
        return grant(key, NO_RENEWAL, MAY, *records, sell_off_length=step, gives=ended(MAY, **finds), **register)

    selling, found = {"licence_state": "SELL_OFF"}, case("OPEN", "2026-06-11", "2026-06-11", days=30)
    return accepted(
        "r15-sell-off-lengths",
        "R-15: a sell-off written as a length, and use that is outside it.",
        over("through-s", 1, "month", used("2026-06-30"), finds=selling),
        over("day-after", 10, "day", used("2026-06-10"), used("2026-06-11"), finds=found),
        over("date-holds", 6, "month", used("2026-06-11"), sell_off_until="2026-06-10", finds=found),
        over(
            "outside",
            6,
            "month",
            used("2026-06-05"),
            used("2026-06-11") | {"outside_sell_off": True},
            finds=selling | found,
        ),
        over("never-ends", 9000, "year", used("2026-06-11"), finds=selling),
    )


def _typed_renewals() -> Vector:
    notice, used_window = filed("RENEWAL_NOTICE", "2026-02-01"), ("2026-06-15", "2025-12-15", "2026-03-15")
    theirs = {"act_by": "2027-03-15", "whose": "THEIRS"}
    return accepted(
        "r27-end-before-renewal",
        "R-27: a renewal typed into the end date counts once.",
        grant(
            "counted-once",
            OPTION,
            "2027-06-15",
            notice,
            end_before_renewal="2026-06-15",
            gives=answer("RENEWED", "NO_RENEWAL", "2027-06-15", used_window, act_by="2026-03-15", whose="THEIRS"),
            remembers={"term": 1, "registered_expiry": "2026-06-15"},
        ),
        grant(
            "not-known",
            OPTION,
            "2027-06-15",
            filed("RENEWAL_NOTICE", "2026-04-01"),
            gives=pending(JUN_2027, alerts=["INVALID_NOTICE"], **theirs),
        ),
        grant(
            "left-out-in-doubt",
            OPTION,
            "2027-06-15",
            notice,
            end_before_renewal="2026-06-15",
            faulty=True,
            gives=incomplete("2027-06-15", **theirs),
            remembers={"registered_expiry": "2026-06-15"},
        ),
    )
