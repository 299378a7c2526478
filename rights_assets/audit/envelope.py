"""The signed envelope: named sections, a seal that holds their digests, and an Ed25519 signature over the seal."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Meta, Raw
from msgspec.structs import asdict, fields

from rights_assets.audit.canonical import canonical, digest_of, require_canonical
from rights_assets.audit.refusal import Reason, Refused
from rights_assets.rules.terms import Record

Hex32 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Hex64 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{128}\Z")]


class Wire(Record, frozen=True, forbid_unknown_fields=True):
    """A record of a signed file. Every field is always written, and no other is allowed."""


W = TypeVar("W", bound=Wire)


class Seal(Wire, frozen=True):
    format: str
    signer: Hex32
    digests: dict[str, Hex32]

    @property
    def digest(self) -> str:
        """The name by which the next seal, or a person, refers to this one and to all that it covers."""
        return digest_of(canonical(self))


class Envelope(Wire, frozen=True):
    seal: Seal
    signature: Hex64
    sections: dict[str, Raw]


class Opened(Record, Generic[W], frozen=True):
    seal: Seal
    sections: W


class _Format(Record, frozen=True):
    format: str


class _AnyEnvelope(Record, frozen=True):
    """All that a later format must keep, so that this release can say that it does not know it."""

    seal: _Format


def signer_of(key: Ed25519PublicKey) -> str:
    return key.public_bytes_raw().hex()


def sign(format_name: str, sections: Wire, key: Ed25519PrivateKey) -> Envelope:
    """Each field of `sections` is one section. Ed25519 is deterministic: the same sections give the same bytes."""
    written = {name: Raw(canonical(section)) for name, section in asdict(sections).items()}
    seal = Seal(format_name, signer_of(key.public_key()), {name: digest_of(raw) for name, raw in written.items()})
    return Envelope(seal, key.sign(canonical(seal)).hex(), written)


def open_envelope(content: bytes, formats: Mapping[str, type[W]], trusted: Ed25519PublicKey | None) -> Opened[W]:
    """Without a `trusted` key this shows only that the file is whole; the caller must then know its seal's digest."""
    require_canonical(content)
    _require_format(content, formats)
    envelope = _decoded(content, Envelope, "pack")
    seal, shape = envelope.seal, formats[envelope.seal.format]
    types = {field.name: field.type for field in fields(shape)}
    if not envelope.sections.keys() == seal.digests.keys() == types.keys():
        raise Refused(Reason.MALFORMED, "pack", f"the sections and their digests must be {', '.join(sorted(types))}")
    if trusted and seal.signer != signer_of(trusted):
        raise Refused(Reason.WRONG_SIGNER, "seal.signer", f"it names the key {seal.signer}, not {signer_of(trusted)}")
    _require_signature(envelope)
    _require_digests(seal, envelope.sections)
    return Opened(seal, shape(**{name: _decoded(raw, types[name], name) for name, raw in envelope.sections.items()}))


def _require_format(content: bytes, known: Collection[str]) -> None:
    try:
        found = msgspec.json.decode(content, type=_AnyEnvelope).seal.format
    except msgspec.ValidationError:
        found = ""
    if found not in known:
        stated = repr(found[:80]) if found else "not stated"
        detail = f"its format is {stated}, and this release of Rights Watch expects {' or '.join(map(repr, known))}"
        raise Refused(Reason.UNKNOWN_FORMAT, "seal.format", detail)


def _require_signature(envelope: Envelope) -> None:
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(envelope.seal.signer))
        key.verify(bytes.fromhex(envelope.signature), canonical(envelope.seal))
    except InvalidSignature:
        raise Refused(Reason.BAD_SIGNATURE, "signature", "the signer did not sign this seal") from None


def _require_digests(seal: Seal, sections: Mapping[str, Raw]) -> None:
    for name, raw in sections.items():
        if digest_of(raw) != seal.digests[name]:
            raise Refused(Reason.BAD_DIGEST, name, "this section has changed since it was signed")


def _decoded(content: bytes | Raw, shape: Any, place: str) -> Any:
    try:
        return msgspec.json.decode(content, type=shape)
    except msgspec.ValidationError as error:
        raise Refused(Reason.MALFORMED, place, str(error)) from None
