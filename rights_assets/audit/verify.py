"""Checking a pack with nothing but a public key. docs/sealing.md lists the same checks in the same order."""

from itertools import pairwise

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from rights_assets.audit.envelope import Opened, open_envelope
from rights_assets.audit.format_1 import Licence, Pack
from rights_assets.audit.formats import FORMATS, RULES_OF, format_of
from rights_assets.audit.recompute import require_answers
from rights_assets.audit.refusal import Reason, Refused
from rights_assets.rules.quarter import Quarter


def verify_pack(content: bytes, key: Ed25519PublicKey, previous: bytes | None = None) -> Opened[Pack]:
    """The pack, if it is accepted. Otherwise raise the first refusal."""
    opened = open_envelope(content, FORMATS, key)
    pack = opened.sections
    _require_known_rules(pack)
    _require_order(pack)
    _require_clauses(pack)
    _require_no_opening_without_a_link(pack)
    if previous is not None:
        before = _open_previous(previous)
        _require_link(pack, before)
        _require_same_state(pack, before.sections)
    require_answers(pack)
    return opened


def _require_known_rules(pack: Pack) -> None:
    if pack.run.rules != (version := RULES_OF[format_of(pack)]):
        detail = f"it was answered under version {pack.run.rules} of the rules, and its format goes with {version}"
        raise Refused(Reason.UNKNOWN_RULES, "run.rules", detail)


def _require_order(pack: Pack) -> None:
    for earlier, later in pairwise(pack.licences):
        if later.id <= earlier.id:
            detail = f"it follows {earlier.id}, but each licence must stand once, in order of id"
            raise Refused(Reason.OUT_OF_ORDER, f"licences[{later.id}]", detail)


def _require_clauses(pack: Pack) -> None:
    for licence in pack.licences:
        if licence.clause >= len(pack.clauses):
            detail = f"the pack has no clause at position {licence.clause}"
            raise Refused(Reason.NO_SUCH_CLAUSE, f"licences[{licence.id}].clause", detail)


def _require_no_opening_without_a_link(pack: Pack) -> None:
    if pack.run.previous is None and (licence := next((each for each in pack.licences if each.opening), None)):
        detail = "the licence has an opening state, yet the pack names no earlier seal for it to come from"
        raise Refused(Reason.UNCHAINED_OPENING, f"licences[{licence.id}].opening", detail)


def _open_previous(content: bytes) -> Opened[Pack]:
    """No key is needed, as the later seal names this one by its digest. So a chain survives a change of key."""
    try:
        return open_envelope(content, FORMATS, trusted=None)
    except Refused as refusal:
        raise Refused(refusal.reason, f"previous:{refusal.place}", refusal.detail) from None


def _require_link(pack: Pack, before: Opened[Pack]) -> None:
    run, given = pack.run, before.sections.run.quarter
    if run.previous != before.seal.digest:
        follows = f"follows the seal {run.previous}" if run.previous else "is the first of its chain"
        detail = f"{run.quarter} {follows}, and the pack given for {given} has the seal {before.seal.digest}"
        raise Refused(Reason.WRONG_PREVIOUS, "run.previous", detail)
    if Quarter.parse(given).next.label != run.quarter:
        raise Refused(Reason.QUARTER_ORDER, "run.quarter", f"{run.quarter} is not the quarter after {given}")


def _require_same_state(pack: Pack, before: Pack) -> None:
    present = set(map(_id_before, pack.licences))
    for licence in before.licences:
        if licence.id not in present and not licence.retired:
            detail = f"it is in {before.run.quarter}, was not retired, and is missing from {pack.run.quarter}"
            raise Refused(Reason.LICENCE_VANISHED, f"licences[{licence.id}]", detail)
    closing = {licence.id: licence.closing for licence in before.licences}
    for licence in pack.licences:
        if licence.opening != closing.pop(_id_before(licence), None):
            detail = f"it is not the state with which {before.run.quarter} closed"
            raise Refused(Reason.OPENING_DIFFERS, f"licences[{licence.id}].opening", detail)


def _id_before(licence: Licence) -> str:
    return getattr(licence, "formerly", "") or licence.id
