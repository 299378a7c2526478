"""Open a contract as PDF, DOCX or text. Its first bytes decide which, since names are often wrong."""

from pathlib import Path

from msgspec.structs import replace

from rights_assets.book.text import decode
from rights_assets.errors import Unusable
from rights_assets.reading.contracts.extraction.legibility import of_text
from rights_assets.reading.contracts.pages import Extraction, PageText, Refused, check_length, check_page_count
from rights_assets.reading.records import Page

FULLEST_PAGE = 7_000  # characters
SAVE_AS = "save it as PDF, DOCX or text"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # holds either a Word 97 document or an encrypted DOCX
PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*", b"GIF8")
MARKUP = ("{\\rtf", "<!doctype", "<html", "<?xml")


def extract(path: Path) -> Extraction:
    content = path.read_bytes()
    if not content:
        raise Refused("is empty")
    if content.startswith(b"PK\x03\x04"):
        from rights_assets.reading.contracts.extraction.docx_text import text_of_docx

        text, unread = text_of_docx(content)
        return replace(paginate(text), unread=unread)
    if b"%PDF-" in content[:1024]:
        from rights_assets.reading.contracts.extraction.pdf import pages_of_pdf

        return Extraction(tuple(pages_of_pdf(content)))
    if content.startswith(COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise Refused("is encrypted; save a copy without the password")
        raise Refused(f"is in an unsupported format, Office 97-2003; {SAVE_AS}")
    if content.startswith(PICTURES):
        raise Refused("is in an unsupported format, a picture; save the scan as PDF")
    return paginate(_plain_text(content))


def paginate(text: str) -> Extraction:
    """Form feeds turn the pages. Without any, or with too few for so much text, the pages are not those printed."""
    check_length(len(text))
    pages = text.rstrip().split("\f")
    check_page_count(len(pages))
    paged = len(pages) > 1 and len(text) / len(pages) <= FULLEST_PAGE
    return Extraction(tuple(PageText(Page(n, of_text(page)), page) for n, page in enumerate(pages, 1)), paged)


def _plain_text(content: bytes) -> str:
    try:
        text = decode(content)
    except Unusable:
        raise Refused(f"is corrupt or in an unsupported format; {SAVE_AS}") from None
    if text.lstrip()[:20].lower().startswith(MARKUP):
        raise Refused(f"is in an unsupported format, RTF, HTML or XML; {SAVE_AS}")
    if text.count("\0") > len(text) / 1000:  # a stray one is harmless; more mean a binary file
        raise Refused(f"is corrupt or in an unsupported format; {SAVE_AS}")
    return text
