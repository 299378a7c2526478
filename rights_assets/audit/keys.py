"""The signing key and its public half, as PEM files that `openssl pkey` also reads and writes."""

import os
import shlex
import stat
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from filelock import FileLock

from rights_assets.errors import Unusable
from rights_assets.files import sync_folder, write_whole

_LONGEST_KEY_FILE = 16_384


def public_path(private: Path) -> Path:
    return private.with_name(f"{private.name}.pub")


def signing_key(path: Path, shared_folders: Mapping[str, Path]) -> Ed25519PrivateKey:
    """The key at `path`, made if there is none, with its public half beside it."""
    for name, folder in shared_folders.items():
        if any(each.is_relative_to(folder.resolve()) for each in (path.resolve(), path.parent.resolve())):
            raise Unusable(
                f"The signing key {path} is inside the {name}, where whoever can change the {name} could sign for it. "
                "Keep it elsewhere, and name it with --key or RIGHTS_SIGNING_KEY."
            )
    if not path.exists():
        _make_key(path)
    key = _load_private_key(path)
    _publish(key.public_key(), public_path(path))
    return key


def load_public_key(path: Path) -> Ed25519PublicKey:
    content = _key_file(path)
    if b"PRIVATE KEY" in content:
        raise Unusable(f"{path} is a private key, which must stay with its owner. Give {public_path(path).name}.")
    with suppress(ValueError, UnsupportedAlgorithm):
        if isinstance(key := serialization.load_pem_public_key(content), Ed25519PublicKey):
            return key
    raise Unusable(f"{path} is not an Ed25519 public key in PEM form.")


def _load_private_key(path: Path) -> Ed25519PrivateKey:
    try:
        key = serialization.load_pem_private_key(_key_file(path), password=None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise Unusable(f"{path} is not an Ed25519 private key in PEM form, without a password.")
    # Windows keeps its permissions elsewhere, and reports every file as open to all.
    if os.name == "posix" and path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        raise Unusable(f"The signing key {path} is open to others. Run `chmod 600 {shlex.quote(str(path))}`.")
    return key


def _make_key(path: Path) -> None:
    if public_path(path).exists():
        raise Unusable(
            f"The signing key {path} is missing, though its public half is there. Restore it, or name a new file "
            "with --key."
        )
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    pem = Ed25519PrivateKey.generate().private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    # A temporary file is its owner's alone from the start. The lock stops two first seals from making two keys.
    with FileLock(path.with_name(f".{path.name}.lock")), tempfile.TemporaryDirectory(dir=path.parent) as private:
        descriptor, scratch = tempfile.mkstemp(dir=private)
        with os.fdopen(descriptor, "wb") as out:
            out.write(pem)
            out.flush()
            os.fsync(descriptor)
        if not path.exists():
            Path(scratch).replace(path)
    sync_folder(path.parent)


def _publish(key: Ed25519PublicKey, path: Path) -> None:
    if not path.exists():
        write_whole(path, key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo))
    elif load_public_key(path) != key:
        raise Unusable(f"{path} belongs to another signing key. Move it aside, and keep it for the packs it checks.")


def _key_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_LONGEST_KEY_FILE)
    except OSError as error:
        raise Unusable(f"The key {path} cannot be read: {error.strerror}.") from None
