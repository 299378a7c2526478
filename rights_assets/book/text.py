"""Files as Windows editors and spreadsheets save them: their bytes, within a limit, and their text."""

import codecs
import hashlib
import io
from pathlib import Path
from typing import TextIO

from rights_assets import limits
from rights_assets.book.records import BookFile
from rights_assets.errors import Unusable

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
ASCII = bytes(range(128))
PIECE = 64 * 1024
STRAY_BYTES = "rights-watch-stray-bytes"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """A line pasted from a Windows-1252 file into a UTF-8 one keeps its accents."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(STRAY_BYTES, _as_windows)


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


def encoding_of(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:2000]
    if head.count(0) > len(head) / 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    if data.isascii() or _is_utf8(data):
        return "utf-8"
    # Windows-1252 forms a valid UTF-8 sequence only by accident, so the majority of the high bytes decides.
    stray = len(data) - len(data.decode(errors="ignore").encode())
    return "utf-8" if stray * 2 < len(data.translate(None, ASCII)) else "cp1252"


def _is_utf8(data: bytes) -> bool:
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for start in range(0, len(data), PIECE):
            decoder.decode(data[start : start + PIECE], final=start + PIECE >= len(data))
    except UnicodeDecodeError:
        return False
    return True


def open_text(data: bytes) -> TextIO:
    """The text as a stream of lines, with their endings as written."""
    return io.TextIOWrapper(io.BytesIO(data), encoding_of(data), STRAY_BYTES, newline="")


def decode(data: bytes) -> str:
    """The whole text, with every line ending as a newline."""
    return open_text(data).read().replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_text(path: Path, limit: int = limits.TABLE_BYTES) -> str:
    return decode(read_bytes(path, limit))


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
