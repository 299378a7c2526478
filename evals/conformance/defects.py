"""The sound packs from which each refused vector is made, by one defect."""

from copy import deepcopy
from typing import Any

from evals.conformance.build import (
    Json,
    Vector,
    following,
    licence,
    sections,
    signed,
)
from evals.conformance.clauses import JUN_2027, OPTION, pending

A = licence("A", OPTION, "2027-06-15", title="Café", gives=pending(JUN_2027))
B = A | {"id": "B"}
SOUND = sections([A])
BEFORE = sections([A, B], "2026-Q1")
PREVIOUS = signed(BEFORE)
AFTER = following(PREVIOUS, [A, B])
ABSENT = object()


def changed(value: Json, path: str, new: object) -> Json:
    value = deepcopy(value)
    *above, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    holder: Any = value
    for step in above:
        holder = holder[step]
    if new is ABSENT:
        del holder[last]
    else:
        holder[last] = new
    return value


def refused(reason: str, name: str, place: str, about: str, pack: bytes, previous: bytes | None = None) -> Vector:
    return Vector(f"{reason.lower().replace('_', '-')}--{name}", about, pack, previous, reason, place)
