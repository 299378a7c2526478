"""Canonical JSON: one value, one sequence of bytes. Compact, keys sorted, UTF-8, and no fractions."""

import hashlib
from typing import NoReturn

import msgspec

from rights_assets.audit.refusal import Reason, Refused


def _no_fraction(text: str) -> NoReturn:
    raise ValueError(f"{text[:20]} is not written as a whole number")


_ENCODER = msgspec.json.Encoder(order="sorted")
_DECODER = msgspec.json.Decoder(float_hook=_no_fraction)


def canonical(value: object) -> bytes:
    return _ENCODER.encode(value)


def digest_of(content: bytes | msgspec.Raw) -> str:
    return hashlib.sha256(content).hexdigest()


def require_canonical(content: bytes) -> None:
    """Writing the value out again also exposes a repeated key, which two parsers might settle differently."""
    try:
        rewritten = canonical(_DECODER.decode(content))
    except (ValueError, RecursionError) as error:
        raise Refused(Reason.NOT_CANONICAL, "pack", f"the file cannot be read as JSON ({error})") from None
    if rewritten != content:
        raise Refused(
            Reason.NOT_CANONICAL,
            "pack",
            "the file has been reformatted or edited since it was signed; even an added line break does that",
        )
