"""Refused vectors whose spelling, envelope or signing is wrong."""

from collections.abc import Iterator

from evals.conformance.build import (
    KEY,
    LATER_FORMAT,
    OTHER_KEY,
    Vector,
    canonical,
    digest,
    envelope,
    signed,
)
from evals.conformance.defects import ABSENT, SOUND, changed, refused


def vectors() -> Iterator[Vector]:
    yield from _spelling()
    yield from _envelopes()


def _spelling() -> Iterator[Vector]:
    sound, whole = signed(SOUND), envelope(SOUND)
    unsorted = b'{"signature":%s,"seal":%s,"sections":%s}' % tuple(
        canonical(whole[key]) for key in ("signature", "seal", "sections")
    )
    for name, about, pack in (
        ("cut-short", "The file is cut short.", sound[:-1]),
        ("line-break", "A line break follows the pack.", sound + b"\n"),
        ("byte-order-mark", "A byte order mark comes first.", b"\xef\xbb\xbf" + sound),
        ("space", "A space follows a colon.", sound.replace(b'"seal":', b'"seal": ')),
        ("key-order", "Keys are out of order.", unsorted),
        (
            "repeated-key",
            "A key is repeated; a parser that keeps the last sees a sound pack.",
            sound.replace(b'"faulty":', b'"faulty":true,"faulty":'),
        ),
        ("escape", "A letter is escaped without need.", sound.replace("é".encode(), b"\\u00e9")),
        ("surrogate", "A string holds a lone surrogate.", sound.replace("é".encode(), b"\\ud800")),
        ("not-utf8", "A letter is in Latin-1.", sound.replace("é".encode(), b"\xe9")),
        ("minus-zero", "Zero has a sign.", sound.replace(b'"term":0', b'"term":-0')),
        ("fraction", "A number has a fraction.", signed(changed(SOUND, "run/policy/lead_days", 180.0))),
    ):
        yield refused("NOT_CANONICAL", name, "pack", about, pack)


def _envelopes() -> Iterator[Vector]:
    whole, signer = envelope(SOUND), KEY.public_key().public_bytes_raw().hex()
    yield refused("UNKNOWN_FORMAT", "later", "seal.format", "A later format.", signed(SOUND, format=LATER_FORMAT))
    yield refused("UNKNOWN_FORMAT", "list", "seal.format", "JSON that is no envelope.", b"[]")
    for name, about, pack in (
        ("unsigned-key", "The envelope has a key that nothing signs.", canonical(whole | {"note": ""})),
        ("seal-key", "The seal has a key that is not listed.", signed(SOUND, note="")),
        ("upper-case", "The signature is in upper case.", canonical(whole | {"signature": whole["signature"].upper()})),
        ("no-section", "A section and its digest are missing.", signed(changed(SOUND, "inputs", ABSENT))),
        (
            "no-digest",
            "A section has no digest.",
            signed(SOUND, digests=changed(whole["seal"]["digests"], "inputs", ABSENT)),
        ),
    ):
        yield refused("MALFORMED", name, "pack", about, pack)
    yield refused(
        "WRONG_SIGNER",
        "other-key",
        "seal.signer",
        "Soundly signed, by a key that is not trusted.",
        signed(SOUND, OTHER_KEY),
    )
    yield refused(
        "BAD_SIGNATURE",
        "other-key",
        "signature",
        "Another key signs in the trusted key's name.",
        signed(SOUND, OTHER_KEY, signer=signer),
    )
    reworded = envelope(changed(SOUND, "licences/0/rationale", "Reworded."))
    yield refused(
        "BAD_SIGNATURE",
        "new-digest",
        "signature",
        "A section and its digest were changed after signing.",
        canonical(reworded | {"signature": whole["signature"]}),
    )
    for path, new in (
        ("clauses/0/text", "x" * 50),
        ("inputs/0/sha256", digest("")),
        ("licences/0/rationale", "x"),
        ("run/readers", []),
    ):
        name = path.split("/")[0]
        yield refused(
            "BAD_DIGEST",
            name,
            name,
            "A section was changed after signing.",
            canonical(changed(whole, f"sections/{path}", new)),
        )
