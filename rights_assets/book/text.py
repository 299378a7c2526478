"""Files as Windows editors and spreadsheets save them: their bytes, within a limit, and their text."""

import hashlib
import math
import re
from pathlib import Path

from rights_assets import limits
from rights_assets.book.records import BookFile
from rights_assets.errors import Unusable

ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252"]  # those that desks save in, the surest first
# UTF-8's mark, its accented letters within a word, and its dashes, quotes and signs. Windows-1252 text has none.
UTF_8 = re.compile(
    rb"^\xef\xbb\xbf|[a-z][\xc3-\xc5][\x80-\xbf]|[\xc3-\xc5][\x80-\xbf][a-z]|\xe2[\x80\x82][\x80-\xbf]|\xc2\xa3"
)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not path.is_file():
            raise Unusable(f"{path.name} {'is not a file' if path.exists() else 'does not exist'}")
        if path.stat().st_size > limit:
            raise Unusable(f"{path.name} is larger than the limit of {limit / limits.MB:,.0f} MB")
        return path.read_bytes()
    except OSError as error:
        raise Unusable(f"{path.name} cannot be opened: {error.strerror}") from error


def fingerprint(file: str, data: bytes) -> BookFile:
    return BookFile(file, hashlib.sha256(data).hexdigest(), len(data))


def encoding_of(data: bytes, file: str) -> str:
    from charset_normalizer import from_bytes

    # With no threshold, the library lists each encoding that fits, and does not judge how likely the words look.
    fits = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    encoding = min((fit.encoding for fit in fits), key=ENCODINGS.index, default="")
    if not encoding or (b"\0" in data[:2] and encoding not in ("utf_16", "utf_32")):
        raise Unusable(f"{file} is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    if encoding == "cp1252" and (found := UTF_8.search(data)):
        line = data.count(b"\n", 0, found.start()) + 1
        raise Unusable(
            f"{file} mixes Windows-1252 with UTF-8, as on line {line}; retype its garbled letters and save it as UTF-8"
        )
    return "utf_8_sig" if encoding in ("ascii", "utf_8") else encoding


def decode(data: bytes, file: str = "the file") -> str:
    """The whole text, with every line ending as a newline. Raises Unusable where the bytes are not text."""
    return data.decode(encoding_of(data, file), "replace").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_text(path: Path, limit: int = limits.TABLE_BYTES) -> str:
    return decode(read_bytes(path, limit), path.name)


def tidy(cell: str) -> str:
    """A cell less the padding and hard spaces that exports leave in it."""
    return cell.replace("\xa0", " ").replace("\x00", "").strip()


def squeeze(text: str) -> str:
    """The words alone, one space between each."""
    return " ".join(text.split())


def shown(text: str) -> str:
    """A cell as a message quotes it."""
    words = squeeze(text)
    return repr(words if len(words) <= 60 else words[:57] + "...")
