"""Sealing: a stored quarter is packed, recomputed, signed, and frozen in the store's manifest."""

from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import ValidationError

from rights_assets.audit.canonical import canonical
from rights_assets.audit.envelope import Envelope, Seal, open_envelope, sign
from rights_assets.audit.formats import FORMATS, format_of
from rights_assets.audit.packing import pack_of
from rights_assets.audit.recompute import require_answers
from rights_assets.audit.refusal import Refused
from rights_assets.errors import Unusable
from rights_assets.files import PARTIAL, sync_folder, write_whole
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.terms import Record
from rights_assets.store.store import Store
from rights_assets.store.writing import locked, mark_sealed

PACKS = "packs"


class Sealed(Record, frozen=True):
    quarter: Quarter
    seal: Seal
    path: Path
    new: bool


def pack_path(store: Store, quarter: Quarter) -> Path:
    return store.folder / PACKS / f"{quarter}.pack.json"


def quarters_to_seal(store: Store, quarter: Quarter) -> list[Quarter]:
    """`quarter` and each unsealed one before it. A seal freezes those too, and the chain must have no gaps."""
    store.choose(quarter)
    due = [each for each in store.quarters if each <= quarter and not store.stored(each).seal]
    stale = store.manifest.stale()
    for each in due:
        again = f"Run the book again with --from {each} --through {quarter}"
        if store.stored(each).forecast:
            raise Unusable(f"{each} cannot be sealed, as it is a forecast. {again} after {quarter.snapshot}.")
        if each in stale:
            raise Unusable(f"{each} cannot be sealed, as it is stale: an earlier quarter has changed. {again}.")
    return due


def seal_through(folder: Path, quarter: Quarter, key: Ed25519PrivateKey) -> list[Sealed]:
    """The quarters that were sealed, oldest first. The last is always `quarter`, even if it was sealed before."""
    with locked(folder):
        store = Store(folder)
        due = quarters_to_seal(store, quarter)
        for partial in (store.folder / PACKS).glob(f".*{PARTIAL}"):
            partial.unlink()
        return [_seal(Store(folder), each, key) for each in due] or [_sealed_before(store, quarter, key)]


def _seal(store: Store, quarter: Quarter, key: Ed25519PrivateKey) -> Sealed:
    """The manifest is changed last, so whenever the process dies a sealed quarter has its pack."""
    envelope = _signed(store, quarter, key)
    path = _keep(store, quarter, envelope)
    mark_sealed(store.folder, quarter, envelope.seal.digest)
    return Sealed(quarter, envelope.seal, path, new=True)


def _sealed_before(store: Store, quarter: Quarter, key: Ed25519PrivateKey) -> Sealed:
    path, digest = pack_path(store, quarter), store.stored(quarter).seal
    seal = _seal_in(path)
    if seal is None or seal.digest != digest:
        envelope = _signed(store, quarter, key)
        if (seal := envelope.seal).digest != digest:
            raise Unusable(
                f"{quarter} is sealed as {digest}, but {path} is missing or damaged and cannot be made again. "
                "Restore it from a backup, or seal again with the key and the release that first sealed it."
            )
        _keep(store, quarter, envelope)
    return Sealed(quarter, seal, path, new=False)


def _seal_in(path: Path) -> Seal | None:
    try:
        return open_envelope(path.read_bytes(), FORMATS, trusted=None).seal
    except (FileNotFoundError, Refused):
        return None


def _signed(store: Store, quarter: Quarter, key: Ed25519PrivateKey) -> Envelope:
    try:
        pack = pack_of(store, quarter)
        require_answers(pack)
    except (Refused, ValidationError) as cause:
        raise Unusable(
            f"{quarter} cannot be sealed, as its stored answers do not follow from its facts ({cause}). "
            f"If an earlier release made them, run the book again with --from {quarter}."
        ) from None
    return sign(format_of(pack), pack, key)


def _keep(store: Store, quarter: Quarter, envelope: Envelope) -> Path:
    path = pack_path(store, quarter)
    write_whole(path, canonical(envelope))
    sync_folder(path.parent)
    return path
