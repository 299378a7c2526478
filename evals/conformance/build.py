"""Writing packs from docs/sealing.md alone. They are plain JSON values, since a vector must be free to be wrong."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

Json = dict[str, Any]

FORMAT, FORMAT_2, LATER_FORMAT = (f"rights-watch-quarter/{number}" for number in (1, 2, 999))
PERPETUITY = "9999-12-31"

# These seeds are public, so the keys prove nothing outside this corpus.
KEY = Ed25519PrivateKey.from_private_bytes(hashlib.sha256(b"Rights Watch test key 1").digest())
OTHER_KEY = Ed25519PrivateKey.from_private_bytes(hashlib.sha256(b"Rights Watch test key 2").digest())


@dataclass(frozen=True)
class Vector:
    name: str
    about: str
    pack: bytes
    previous: bytes | None = None
    reason: str | None = None
    place: str | None = None


def canonical(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()


def envelope(sections: Json, key: Ed25519PrivateKey = KEY, **seal: Any) -> Json:
    digests = {name: digest(section) for name, section in sections.items()}
    seal = {"format": FORMAT, "signer": key.public_key().public_bytes_raw().hex(), "digests": digests} | seal
    return {"seal": seal, "sections": sections, "signature": key.sign(canonical(seal)).hex()}


def signed(sections: Json, key: Ed25519PrivateKey = KEY, **seal: Any) -> bytes:
    return canonical(envelope(sections, key, **seal))


def seal_digest(pack: bytes) -> str:
    return digest(json.loads(pack)["seal"])


def sections(licences: Sequence[Json], quarter: str = "2026-Q2", previous: str | None = None, **policy: Any) -> Json:
    clauses: list[Json] = []
    for each in licences:
        if each["clause"] not in clauses:
            clauses.append(each["clause"])
    run = {
        "quarter": quarter,
        "rules": 1,
        "readers": [{"name": "grammar", "version": "test"}],
        "policy": {"lead_days": 180, "last_day_licensed": False, "holidays": []} | policy,
        "previous": previous,
    }
    listed = [each | {"clause": clauses.index(each["clause"])} for each in sorted(licences, key=lambda one: one["id"])]
    inputs = [{"file": "tracker.csv", "sha256": digest("a tracker")}]
    return dict(json.loads(canonical({"run": run, "inputs": inputs, "clauses": clauses, "licences": listed})))


def accepted(name: str, about: str, *licences: Json, **policy: Any) -> Vector:
    return Vector(name, about, signed(sections(licences, **policy)))


def edge(*steps: tuple[int, str], fixed: str | None = None) -> Json:
    return {"fixed": fixed, "steps": [{"amount": amount, "unit": unit} for amount, unit in steps]}


def clause(text: str, renewal_type: str, opens: Json | None = None, closes: Json | None = None, **rest: Any) -> Json:
    terms: Json = {"renewal_type": renewal_type, "anchor": "EXPIRATION", "opens": opens, "closes": closes}
    terms |= {"renewal_months": None, "renewals": 0} | rest
    quotes = [{"fact": "renewal_type", "start": 0, "end": len(text)}]
    return {"text": text, "terms": terms, "quotes": quotes, "read_by": "grammar"}


def filed(kind: str, dated: str, new_date: str | None = None, **rest: Any) -> Json:
    """An instrument, recorded on its own day. One that moves a date moves the expiration date, unless told."""
    field = "expiration_date" if kind in ("AMENDMENT", "CERTIFICATE") else None
    instrument = {"id": "", "kind": kind, "dated": dated, "recorded_on": dated, "field": field, "new_date": new_date}
    return instrument | {"supersedes": [], "source": "instruments.csv:2"} | rest


def used(day: str, **rest: str) -> Json:
    return {"date": day, "listed_in": None, "reported_through": None, "source": "activity.csv:2"} | rest


def answer(
    stage: str, outlook: str, ends: str | None, window: tuple[str | None, ...] = (None, None, None), **rest: Any
) -> Json:
    """What is expected. `window` is the anchor date and the two edges. The rest, unless given, is a quiet licence's."""
    return (
        {"stage": stage, "outlook": outlook, "term_ends_on": ends, "anchor": "EXPIRATION"}
        | dict(zip(("anchor_date", "window_open", "window_close"), window, strict=True))
        | {"raise_flag": "NO", "licence_state": "IN_TERM", "exploitation_breach": "NO", "alerts": []}
        | dict.fromkeys(["exploitation_gap_days", "breach_case", "first_evidence_on", "last_evidence_on"])
        | {"evidence_source": None}
        | rest
    )


def licence(key: str, terms: Json, expires: str | None, *records: Json, gives: Json, **rest: Any) -> Json:
    """`records` are instruments in order of effect, and entries. `rest` sets keys of the register or the licence.

    `remembers` gives what the closing state holds beyond the answer, where that is not simply a first term's.
    """
    instruments = [each for each in records if "kind" in each]
    register = {"title": "", "licensee": "", "territory": "", "media": "", "source": "tracker.csv:2"}
    dates = ["abstracted_on", "delivery_date", "commencement_date", "mg_deadline", "sell_off_until"]
    facts: Json = register | dict.fromkeys(dates) | {"expiration_date": expires, "feed_complete": True}
    facts |= {name: rest.pop(name) for name in facts.keys() & rest.keys()}
    closing = {name: gives[name] for name in ("stage", "window_open", "window_close", "breach_case")} | {
        "term": 0,
        "absorbed": 0,
        "registered_expiry": expires,
        "flagged_terms": [0] if gives["raise_flag"] == "YES" else [],
        "instrument_days": [each["new_date"] or each["dated"] for each in instruments],
    }
    return {
        "id": key,
        "register": facts,
        "clause": terms,
        "instruments": instruments[::-1],  # so that a verifier must put them in order itself
        "entries": [each for each in records if "kind" not in each],
        "faulty": False,
        "in_book": True,
        "opening": None,
        "answer": gives,
        "retired": False,
        "closing": closing | rest.pop("remembers", {}),
        "rationale": "",
    } | rest


def following(previous: bytes, licences: Sequence[Json], quarter: str = "2026-Q2") -> Json:
    """The sections of a pack that opens where `previous` closed."""
    closing = {each["id"]: each["closing"] for each in json.loads(previous)["sections"]["licences"]}
    return sections([each | {"opening": closing.get(each["id"])} for each in licences], quarter, seal_digest(previous))
