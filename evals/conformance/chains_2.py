"""Chains that reach format 2, and packs that are refused for what that format adds."""

from collections.abc import Iterator

from evals.conformance import build, defects
from evals.conformance.build import Vector, answer, edge
from evals.conformance.build_2 import grant, sections, signed
from evals.conformance.clauses import JUN_2027, OPTION, closing, pending
from evals.conformance.defects import ABSENT, changed, refused

A = grant("A", OPTION, "2027-06-15", gives=pending(JUN_2027, act_by="2027-03-15", whose="THEIRS"))
SOUND = sections([A])
PREVIOUS = signed(sections([A], "2026-Q1"))
RENAMED = A | {"id": "B", "formerly": "A"}

_WRONG_SHAPES = (
    ("missing-key", "licences/0/formerly", ABSENT, "A key that format 2 adds is left out."),
    ("status", "licences/0/register/status", "SIGNED", "A status is not one of those listed."),
    ("alert", "licences/0/answer/alerts", ["TRACKER_CHANGED"], "An alert is one that no pack can prove."),
    ("day", "clauses/0/terms/closes/day_of_year", {"month": 2, "day": 30}, "No year has that day."),
    (
        "length",
        "licences/0/register/lengths",
        [{"gives": "title", "counted_from": "mg_deadline", "steps": []}],
        "A length gives no date.",
    ),
    ("deadline", "clauses/0/possible_deadlines", [edge()], "A deadline has no anchor."),
    (
        "rolling",
        "clauses/0/terms",
        SOUND["clauses"][0]["terms"] | {"renewal_type": "ROLLING", "closes": None},
        "A rolling licence has no closing edge.",
    ),
)


def vectors() -> Iterator[Vector]:
    yield from _chains()
    yield from _formats()
    yield from _contents()


def _chains() -> Iterator[Vector]:
    september = ("2026-09-30", "2026-03-30", "2026-06-30")
    flagged = grant(
        "007", OPTION, "2026-09-30", gives=answer("WINDOW_OPEN", "RENEWABLE", "2026-09-30", september, raise_flag="YES")
    )
    gives = closing(september, raise_flag="NO", act_by="2026-06-30", whose="THEIRS")
    still_open = grant("007", OPTION, "2026-09-30", gives=gives, remembers={"flagged_terms": [0]})
    first = build.signed(build.sections([flagged], "2026-Q1"))
    for name, about, pack, previous in (
        ("format-1-to-2", "A flag raised in format 1 is not raised again in format 2.", [still_open], first),
        (
            "formerly",
            "R-18: a licence keeps its history under a new id.",
            [still_open | {"id": "7", "formerly": "007"}],
            first,
        ),
        (
            "formerly-twice",
            "Of two licences with one id before, the first takes its state.",
            [RENAMED, RENAMED | {"id": "C"}],
            PREVIOUS,
        ),
    ):
        yield Vector(name, about, signed(sections(pack, previous=previous)), previous)
    yield Vector(
        "format-2-to-1",
        "A chain passes from format 2 to format 1.",
        build.signed(build.following(PREVIOUS, [defects.A])),
        PREVIOUS,
    )

    unlinked = signed(sections([A | {"formerly": "Z"}], previous=PREVIOUS))
    yield refused(
        "LICENCE_VANISHED",
        "formerly",
        "licences[A]",
        "The id now belongs to a licence that had another.",
        unlinked,
        PREVIOUS,
    )
    twice = sections([RENAMED, RENAMED | {"id": "C"}], previous=PREVIOUS)
    for name, about, position, opening in (
        ("renamed", "A renamed licence forgets its state.", 0, None),
        ("taken-twice", "Two licences open with one state.", 1, A["closing"]),
    ):
        place, wrong = f"licences[{'BC'[position]}].opening", changed(twice, f"licences/{position}/opening", opening)
        yield refused("OPENING_DIFFERS", name, place, about, signed(wrong), PREVIOUS)


def _formats() -> Iterator[Vector]:
    rolling = changed(defects.SOUND, "clauses/0/terms/renewal_type", "ROLLING")
    for reason, name, place, about, pack in (
        ("MALFORMED", "1-as-2", "clauses", "Sections of format 1 are sealed as format 2.", signed(defects.SOUND)),
        ("MALFORMED", "2-as-1", "clauses", "Sections of format 2 are sealed as format 1.", build.signed(SOUND)),
        ("MALFORMED", "word-of-2", "clauses", "Format 1 holds a word that format 2 adds.", build.signed(rolling)),
        ("UNKNOWN_RULES", "1-in-2", "run.rules", "Format 2 names version 1.", signed(changed(SOUND, "run/rules", 1))),
        (
            "UNKNOWN_RULES",
            "2-in-1",
            "run.rules",
            "Format 1 names version 2.",
            build.signed(changed(defects.SOUND, "run/rules", 2)),
        ),
    ):
        yield refused(reason, name, place, about, pack)


def _contents() -> Iterator[Vector]:
    for name, path, new, about in _WRONG_SHAPES:
        yield refused("MALFORMED", f"2-{name}", path.split("/")[0], about, signed(changed(SOUND, path, new)))
    for name, key, path, new, about in (
        ("act-by", "act_by", "licences/0/answer/act_by", "2027-03-16", "The answer has the wrong act_by."),
        ("whose", "whose", "licences/0/answer/whose", "OURS", "The answer has the wrong whose."),
        (
            "direction",
            "whose",
            "licences/0/register/direction",
            "IN",
            "The direction was changed and the answer was not.",
        ),
        ("read-by", "act_by", "clauses/0/read_by", "model", "A model's reading is answered as if confirmed."),
    ):
        yield refused("ANSWER_DIFFERS", name, f"licences[A].answer.{key}", about, signed(changed(SOUND, path, new)))
