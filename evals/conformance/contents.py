"""Refused vectors that are soundly signed, but whose shape, chain or answers are wrong."""

from collections.abc import Iterator

from evals.conformance.build import (
    LATER_FORMAT,
    Vector,
    canonical,
    envelope,
    following,
    sections,
    signed,
)
from evals.conformance.defects import ABSENT, AFTER, BEFORE, PREVIOUS, SOUND, A, B, changed, refused

_WRONG_ANSWERS = {
    "alerts": ["LAST_CHANCE"],
    "anchor": "DELIVERY",
    "anchor_date": "2027-06-16",
    "breach_case": "OPEN",
    "evidence_source": "LOGGED",
    "exploitation_breach": "YES",
    "exploitation_gap_days": 0,
    "first_evidence_on": "2026-06-01",
    "last_evidence_on": "2026-06-01",
    "licence_state": "ENDED",
    "outlook": "LAPSED",
    "raise_flag": "YES",
    "stage": "RENEWED",
    "term_ends_on": None,
    "window_close": "2027-03-16",
    "window_open": None,
}
_WRONG_CLOSINGS = {
    "absorbed": 1,
    "breach_case": "OPEN",
    "flagged_terms": [0],
    "instrument_days": ["2026-01-01"],
    "registered_expiry": None,
    "stage": "REVERTED",
    "term": 1,
    "window_close": None,
    "window_open": None,
}
_WRONG_SHAPES = (
    ("extra-key", "licences/0/register/contact", "", "An object has a key that is not listed."),
    ("missing-key", "licences/0/opening", ABSENT, "A key that may be null is left out."),
    ("null", "licences/0/rationale", None, "A key that may not be null is."),
    ("date", "licences/0/register/mg_deadline", "2026-02-30", "A date is no real day."),
    ("date-form", "licences/0/register/mg_deadline", "20260228", "A date is not written YYYY-MM-DD."),
    ("negative", "licences/0/clause", -1, "A count is negative."),
    ("bool-as-count", "run/rules", True, "A bool stands for a count."),
    ("count-as-bool", "licences/0/faulty", 0, "A count stands for a bool."),
    ("huge", "clauses/0/quotes/0/end", 10**9, "A count is too large."),
    ("quarter", "run/quarter", "2026-q2", "A quarter is misspelt."),
    ("hash", "inputs/0/sha256", "ab", "A hash is too short."),
    ("word", "clauses/0/read_by", "oracle", "A word is not one of those listed."),
    ("no-close", "clauses/0/terms/closes", None, "An option has no closing edge."),
    ("edges", "clauses/0/terms/renewal_type", "MUTUAL", "A mutual renewal has edges."),
    (
        "idle-anchor",
        "clauses/0/terms",
        dict.fromkeys(("opens", "closes", "renewal_months"))
        | {"renewal_type": "NONE", "anchor": "DELIVERY", "renewals": 0},
        "Terms with no window have an anchor other than EXPIRATION.",
    ),
    ("no-anchor", "clauses/0/terms/anchor", "UNDETERMINED", "Terms have no anchor."),
    ("not-fixed", "clauses/0/terms/anchor", "FIXED_DATE", "An edge under FIXED_DATE has no date."),
)


def vectors() -> Iterator[Vector]:
    yield from _sections()
    yield from _chains()
    yield from _answers()


def _sections() -> Iterator[Vector]:
    for name, path, new, about in _WRONG_SHAPES:
        yield refused("MALFORMED", name, path.split("/")[0], about, signed(changed(SOUND, path, new)))
    yield refused(
        "UNKNOWN_RULES", "later", "run.rules", "A later version of the rules.", signed(changed(SOUND, "run/rules", 999))
    )
    yield refused("OUT_OF_ORDER", "repeated", "licences[A]", "A licence stands twice.", signed(sections([A, A])))
    yield refused(
        "OUT_OF_ORDER", "unsorted", "licences[B]", "C stands before B.", signed(changed(BEFORE, "licences/0/id", "C"))
    )
    yield refused(
        "NO_SUCH_CLAUSE",
        "past-the-end",
        "licences[A].clause",
        "A clause is not there.",
        signed(changed(SOUND, "licences/0/clause", 1)),
    )
    yield refused(
        "UNCHAINED_OPENING",
        "first-pack",
        "licences[A].opening",
        "A first pack has an opening state.",
        signed(changed(SOUND, "licences/0/opening", A["closing"])),
    )


def _chains() -> Iterator[Vector]:
    after, whole = signed(AFTER), envelope(BEFORE)
    shapeless, later = signed(changed(BEFORE, "inputs/0/file", None)), signed(BEFORE, format=LATER_FORMAT)
    for reason, place, about, pack, previous in (
        ("NOT_CANONICAL", "pack", "has a line break at its end", after, PREVIOUS + b"\n"),
        ("UNKNOWN_FORMAT", "seal.format", "has a later format", signed(following(later, [A, B])), later),
        (
            "BAD_SIGNATURE",
            "signature",
            "has another seal's signature",
            after,
            canonical(whole | {"signature": envelope(SOUND)["signature"]}),
        ),
        (
            "BAD_DIGEST",
            "licences",
            "was changed after signing",
            after,
            canonical(changed(whole, "sections/licences/0/rationale", "x")),
        ),
        ("MALFORMED", "inputs", "has a null where text must be", signed(following(shapeless, [A, B])), shapeless),
    ):
        yield refused(reason, "previous", f"previous:{place}", f"The previous pack {about}.", pack, previous)
    about = "The previous pack's envelope has a key that is not listed."
    yield refused("MALFORMED", "previous-envelope", "previous:pack", about, after, canonical(whole | {"note": ""}))

    rival, nobody = signed(changed(BEFORE, "licences/0/rationale", "Reworded.")), signed(sections([], "2026-Q1"))
    yield refused(
        "WRONG_PREVIOUS",
        "rival",
        "run.previous",
        "The previous quarter was sealed twice, and this is the other.",
        after,
        rival,
    )
    yield refused(
        "WRONG_PREVIOUS", "first-pack", "run.previous", "The pack names no previous seal.", signed(SOUND), nobody
    )
    for name, quarter in (("skipped", "2025-Q4"), ("repeated", "2026-Q2")):
        previous = signed(sections([A], quarter))
        yield refused(
            "QUARTER_ORDER",
            name,
            "run.quarter",
            f"2026-Q2 follows {quarter}.",
            signed(following(previous, [A])),
            previous,
        )
    yield refused(
        "LICENCE_VANISHED",
        "dropped",
        "licences[B]",
        "A licence is dropped.",
        signed(following(PREVIOUS, [A])),
        PREVIOUS,
    )
    for name, about, path, new in (
        ("altered", "An opening state is altered.", "licences/1/opening/instrument_days", ["2026-01-01"]),
        ("forgotten", "An opening state is left out.", "licences/1/opening", None),
    ):
        yield refused(
            "OPENING_DIFFERS", name, "licences[B].opening", about, signed(changed(AFTER, path, new)), PREVIOUS
        )
    yield refused(
        "OPENING_DIFFERS",
        "invented",
        "licences[A].opening",
        "A new licence has an opening state.",
        signed(changed(following(nobody, [A]), "licences/0/opening", A["closing"])),
        nobody,
    )


def _answers() -> Iterator[Vector]:
    for reason, part, wrong in (
        ("ANSWER_DIFFERS", "answer", _WRONG_ANSWERS),
        ("CLOSING_DIFFERS", "closing", _WRONG_CLOSINGS),
    ):
        for key, new in wrong.items():
            yield refused(
                reason,
                key.replace("_", "-"),
                f"licences[A].{part}.{key}",
                f"The {part} has the wrong {key}.",
                signed(changed(SOUND, f"licences/0/{part}/{key}", new)),
            )
    yield refused(
        "ANSWER_DIFFERS",
        "retired",
        "licences[A].retired",
        "A licence is retired without an instrument.",
        signed(changed(SOUND, "licences/0/retired", True)),
    )
    yield refused(
        "ANSWER_DIFFERS",
        "fact",
        "licences[B].answer.anchor_date",
        "A fact was changed and its answers were not.",
        signed(changed(AFTER, "licences/1/register/expiration_date", "2027-06-14")),
        PREVIOUS,
    )
