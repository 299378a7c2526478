"""Writing packs of format 2. A licence is built as for format 1, and the keys that it lacks are then filled in."""

import json
from collections.abc import Sequence
from typing import Any

from evals.conformance import build
from evals.conformance.build import FORMAT_2, Json, Vector

_TERMS: Json = dict.fromkeys(["party", "last_run", "negotiation"]) | {"party_name": ""}
_TERMS |= dict.fromkeys(["implied", "conditional", "notice_to_month_end"], False)
_REGISTER: Json = dict.fromkeys(["deal_id", "season", "language"], "") | {"direction": "OUT", "status": "EXECUTED"}
_REGISTER |= dict.fromkeys(["exclusive", "runs", "sell_off_length"]) | {"ends_with_last_run": False, "lengths": []}

# What format 2 adds to an object, by a key that only that kind of object has.
_ADDED: dict[str, Json] = {
    "read_by": {"possible_deadlines": []},
    "renewal_type": _TERMS,
    "fixed": {"day_of_year": None},
    "in_book": {"end_before_renewal": None, "formerly": ""},
    "feed_complete": _REGISTER,
    "listed_in": {"delivery": False, "outside_sell_off": False, "season": "", "episode": ""},
    "outlook": {"act_by": None, "whose": None},
}


def _filled(value: Any) -> Any:
    if isinstance(value, list):
        return [_filled(item) for item in value]
    if isinstance(value, dict):
        added = next((keys for telltale, keys in _ADDED.items() if telltale in value), {})
        return {key: _filled(item) for key, item in (added | value).items()}
    return value


def grant(key: str, terms: Json, expires: str | None, *records: Json, gives: Json, **rest: Any) -> Json:
    """As `build.licence`, with the register's further keys allowed in `rest`."""
    further = {name: rest.pop(name) for name in _REGISTER.keys() & rest.keys()}
    licence = build.licence(key, terms, expires, *records, gives=gives, **rest)
    return licence | {"register": licence["register"] | further}


def sections(grants: Sequence[Json], quarter: str = "2026-Q2", previous: bytes | None = None, **policy: Any) -> Json:
    """With `previous`, each grant opens where its id before closed, if no earlier grant has taken that state."""
    if previous:
        closing = {each["id"]: each["closing"] for each in json.loads(previous)["sections"]["licences"]}
        grants = [
            each | {"opening": closing.pop(each.get("formerly") or each["id"], None)}
            for each in sorted(grants, key=lambda one: one["id"])
        ]
    written: Json = _filled(
        build.sections(grants, quarter, build.seal_digest(previous) if previous else None, **policy)
    )
    return written | {"run": written["run"] | {"rules": 2}}


def signed(written: Json) -> bytes:
    return build.signed(written, format=FORMAT_2)


def accepted(name: str, about: str, *grants: Json, **policy: Any) -> Vector:
    return Vector(name, about, signed(sections(grants, **policy)))


def with_terms(clause: Json, **terms: Any) -> Json:
    return clause | {"terms": clause["terms"] | terms}


def length(gives: str, counted_from: str, *steps: tuple[int, str]) -> Json:
    return {"gives": gives, "counted_from": counted_from, "steps": build.edge(*steps)["steps"]}
