"""Accepted vectors for R-3 and R-4. S is 2026-06-30 and N is 2026-09-30. Every answer is written out."""

from collections.abc import Iterator

from evals.conformance.build import Json, Vector, accepted, answer, edge, filed, licence
from evals.conformance.clauses import (
    AFTER_DELIVERY,
    JUN_2027,
    NO_RENEWAL,
    NOV_2026,
    NOV_2027,
    OPTION,
    UNREAD,
    closing,
    incomplete,
    option,
    pending,
)

RENEWED_ONCE = {"term": 1}


def vectors() -> Iterator[Vector]:
    moved = filed("AMENDMENT", "2026-02-01", "2027-11-15")
    unknown: Json = {"instrument_days": []}
    yield accepted(
        "r03-amendments",
        "R-3: which instruments a run knows, and which override the register.",
        licence("amended", OPTION, "2027-06-15", moved, abstracted_on="2026-01-31", gives=pending(NOV_2027)),
        licence("abstracted", OPTION, "2027-06-15", moved, abstracted_on="2026-02-01", gives=pending(JUN_2027)),
        licence(
            "latest",
            OPTION,
            "2025-01-01",
            filed("CERTIFICATE", "2026-01-05", "2028-01-01"),
            filed("AMENDMENT", "2026-01-10", "2029-01-01", recorded_on="2026-06-01"),
            moved,
            gives=pending(NOV_2027),
        ),
        licence(
            "filed-later",
            OPTION,
            "2027-06-15",
            moved | {"recorded_on": "2026-07-01"},
            gives=pending(JUN_2027),
            remembers=unknown,
        ),
        licence(
            "dated-later",
            OPTION,
            "2027-06-15",
            moved | {"dated": "2026-07-01"},
            gives=pending(JUN_2027),
            remembers=unknown,
        ),
        licence(
            "memo",
            OPTION,
            "2027-06-15",
            moved | {"id": "A"},
            filed("MEMO", "2026-03-01", supersedes=["A"]),
            gives=pending(NOV_2027),
            remembers={"instrument_days": ["2027-11-15"]},
        ),
        # The notice was served before the amendment that would have let it in.
        licence(
            "not-backdated",
            OPTION,
            "2027-06-15",
            filed("RENEWAL_NOTICE", "2026-05-20"),
            filed("AMENDMENT", "2026-05-21", "2026-11-15"),
            gives=closing(NOV_2026, alerts=["INVALID_NOTICE"]),
        ),
        licence(
            "same-day",
            OPTION,
            "2027-06-15",
            filed("AMENDMENT", "2026-05-20", "2026-11-15", recorded_on="2026-06-01"),
            filed("RENEWAL_NOTICE", "2026-05-20"),
            gives=answer("RENEWED", "NO_RENEWAL", "2027-11-15", NOV_2026),
            remembers=RENEWED_ONCE,
        ),
    )

    first = filed("CERTIFICATE", "2026-06-11", "2026-06-10", field="delivery_date", id="C1")
    second = filed("CERTIFICATE", "2026-06-21", "2026-06-20", field="delivery_date", id="C2")
    tenth, twentieth = ("2026-06-10", "2026-06-10", "2026-07-10"), ("2026-06-20", "2026-06-20", "2026-07-20")
    delivered = {"anchor": "DELIVERY", "term_ends_on": "2029-01-01"}
    yield accepted(
        "r03-certificates",
        "R-3: a certificate counts for all time, and overrides only by name.",
        licence(
            "certified",
            AFTER_DELIVERY,
            "2029-01-01",
            first | {"dated": "2026-07-05"},
            gives=closing(tenth, **delivered),
        ),
        licence(
            "agreeing",
            AFTER_DELIVERY,
            "2029-01-01",
            first,
            second | {"new_date": "2026-06-10"},
            gives=closing(tenth, **delivered),
        ),
        licence("conflicting", AFTER_DELIVERY, "2029-01-01", first, second, gives=incomplete("2029-01-01")),
        licence(
            "superseding",
            AFTER_DELIVERY,
            "2029-01-01",
            first,
            second | {"supersedes": ["C1"]},
            gives=closing(twentieth, **delivered),
        ),
        licence(
            "backdated",
            AFTER_DELIVERY,
            "2029-01-01",
            filed("RENEWAL_NOTICE", "2026-06-20"),
            second,
            remembers=RENEWED_ONCE,
            gives=answer(
                "RENEWED", "UNKNOWN", "2030-01-01", twentieth, anchor="DELIVERY", alerts=["NEXT_TERM_UNKNOWN"]
            ),
        ),
    )

    doubt = filed("UNREAD", "2026-01-05", id="U")
    yield accepted(
        "r04-incomplete",
        "R-4: each way that a fact can be missing or in doubt.",
        licence("unread", UNREAD, "2027-06-15", moved, gives=incomplete("2027-11-15")),
        licence("faulty", OPTION, "2026-07-15", faulty=True, gives=incomplete("2026-07-15")),
        licence("no-anchor", AFTER_DELIVERY, "2029-01-01", gives=incomplete("2029-01-01")),
        licence("no-expiry", NO_RENEWAL, None, gives=incomplete(None)),
        licence("prose", OPTION, "2027-06-15", doubt, gives=incomplete("2027-06-15")),
        licence("prose-settled", OPTION, "2027-06-15", doubt, moved | {"supersedes": ["U"]}, gives=pending(NOV_2027)),
        licence("unjudged", OPTION, None, filed("RENEWAL_NOTICE", "2026-01-20"), moved, gives=incomplete("2027-11-15")),
        licence(
            "backwards", option(edge((-1, "day")), edge((-2, "day"))), "2027-06-15", gives=incomplete("2027-06-15")
        ),
        licence("off-calendar", option(None, edge((9000, "year"))), "2027-06-15", gives=incomplete("2027-06-15")),
        licence(
            "terminated",
            UNREAD,
            "2027-06-15",
            filed("TERMINATION", "2026-01-05", "2026-03-01"),
            gives=incomplete("2026-03-01", licence_state="UNKNOWN"),
        ),
        licence(
            "other-anchor",
            AFTER_DELIVERY,
            None,
            delivery_date="2026-06-10",
            gives=closing(tenth, anchor="DELIVERY", term_ends_on=None, licence_state="UNKNOWN"),
        ),
    )
