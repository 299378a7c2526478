"""Open a contract as PDF, DOCX or text. Its first bytes decide which, since names are often wrong."""

import codecs
from pathlib import Path

from rights_assets.reading.contracts.extraction.legibility import of_text
from rights_assets.reading.contracts.pages import Extraction, PageText, Refused, check_length, check_page_count
from rights_assets.reading.records import Page

FULLEST_PAGE = 7_000  # characters
SAVE_AS = "save it as PDF, DOCX or text"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # holds either a Word 97 document or an encrypted DOCX
PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*", b"GIF8")
MARKUP = ("{\\rtf", "<!doctype", "<html", "<?xml")
# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


def extract(path: Path) -> Extraction:
    content = path.read_bytes()
    if not content:
        raise Refused("is empty")
    if content.startswith(b"PK\x03\x04"):
        from rights_assets.reading.contracts.extraction.word import text_of_docx

        return paginate(text_of_docx(content))
    if b"%PDF-" in content[:1024]:
        from rights_assets.reading.contracts.extraction.pdf import pages_of_pdf

        return Extraction(tuple(pages_of_pdf(content)))
    if content.startswith(COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise Refused("is encrypted; save a copy without the password")
        raise Refused(f"is in an unsupported format, Office 97-2003; {SAVE_AS}")
    if content.startswith(PICTURES):
        raise Refused("is in an unsupported format, a picture; save the scan as PDF")
    return paginate(_decode(content))


def paginate(text: str) -> Extraction:
    """Form feeds turn the pages. Without any, or with too few for so much text, the pages are not those printed."""
    check_length(len(text))
    pages = text.rstrip().split("\f")
    check_page_count(len(pages))
    paged = len(pages) > 1 and len(text) / len(pages) <= FULLEST_PAGE
    return Extraction(tuple(PageText(Page(n, of_text(page)), page) for n, page in enumerate(pages, 1)), paged)


def _decode(content: bytes) -> str:
    marked = [encoding for marks, encoding in MARKS if content.startswith(marks)]
    for encoding in marked or ("utf-8-sig", "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if text.lstrip()[:20].lower().startswith(MARKUP):
            raise Refused(f"is in an unsupported format, RTF, HTML or XML; {SAVE_AS}")
        if text.count("\0") <= len(text) / 1000:  # a stray one is harmless; more mean a binary file
            return text
    raise Refused(f"is corrupt or in an unsupported format; {SAVE_AS}")
