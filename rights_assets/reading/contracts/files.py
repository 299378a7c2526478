"""Find a contract in the book, read it in a process of its own, and keep the result by its content."""

import contextlib
import hashlib
import stat
import subprocess
import sys
from functools import cache
from pathlib import Path, PureWindowsPath

import msgspec

from rights_assets import limits
from rights_assets.files import write_whole
from rights_assets.reading.contracts.document import Outcome, Refused
from rights_assets.reading.records import Contract

WORKER = (sys.executable, "-m", "rights_assets.reading.contracts.worker")
HERE = Path(__file__).resolve().parent


def locate(book: Path, name: str) -> Path:
    """Links are followed before the check, so that none leads out of the book."""
    try:
        path = (book / name.strip().replace("\\", "/")).resolve()
    except (OSError, RuntimeError, ValueError):
        raise Refused("has a path that cannot be followed") from None
    if (PureWindowsPath(name).drive and not Path(name).drive) or not path.is_relative_to(book.resolve()):
        raise Refused("is outside the book; give its path from the book's folder")
    return path


def content_hash(path: Path) -> str:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refused("is not a file")
        if status.st_size > limits.CONTRACT_BYTES:
            raise Refused(f"is larger than the limit of {limits.CONTRACT_BYTES // limits.MB} MB")
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        raise Refused("is missing") from None
    except OSError as error:
        raise Refused(f"cannot be opened: {error.strerror}") from None


def read_apart(path: Path) -> Outcome:
    """A new interpreter, not a fork: that is safe beside threads, and allowed in a daemon such as a Celery worker."""
    try:
        seconds = limits.CONTRACT_SECONDS * (1 + path.stat().st_size // limits.MB)
        # Started beside this package, the worker imports this very copy of it and nothing from the user's folder.
        done = subprocess.run([*WORKER, str(path.resolve())], capture_output=True, timeout=seconds, cwd=HERE.parents[2])
        return msgspec.json.decode(done.stdout, type=Outcome)
    except subprocess.TimeoutExpired as late:
        return Outcome.refused(f"was not read within the limit of {late.timeout:.0f} seconds")
    except OSError as error:
        return Outcome.refused(f"could not be read: {error.strerror}")
    except msgspec.DecodeError:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or f"exit code {done.returncode}"
        return Outcome.refused(f"crashed its reader ({cause[:200]}); it may be corrupt")


def read_once(path: Path, sha256: str, folder: Path) -> Contract:
    kept = folder / f"{sha256}-{reader_version()}.json"
    with contextlib.suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(kept.read_bytes(), type=Contract)
    outcome = read_apart(path)
    if outcome.lasting and _unchanged(path, sha256):
        _keep(kept, outcome.contract)
    return outcome.contract


@cache
def reader_version() -> str:
    """A digest of the reader's source, so that no result outlives the code or the limits that made it."""
    sources = [*sorted(HERE.glob("*.py")), HERE.parent / "records.py", Path(limits.__file__)]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]


def _unchanged(path: Path, sha256: str) -> bool:
    try:
        return content_hash(path) == sha256
    except Refused:
        return False


def _keep(kept: Path, contract: Contract) -> None:
    with contextlib.suppress(OSError):  # a cache that cannot be written costs only time
        write_whole(kept, msgspec.json.encode(contract))
