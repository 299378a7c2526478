"""What every file format is turned into: the text of each page, and how far it can be trusted."""

from rights_assets import limits
from rights_assets.reading.records import Page
from rights_assets.rules.terms import Record

ABOUT_THE_FILE = "the contract "  # how a reason begins, where the file itself is at fault


class Refused(Exception):
    """The file cannot be read. The message gives the cause, as the words that follow "the contract" in a reason."""


class NeedsOcr(Refused):
    """The file is sound, and this machine could not do its OCR. Another run may."""


class PageText(Record, frozen=True):
    page: Page
    text: str
    lacked_ocr: bool = False


class Extraction(Record, frozen=True):
    """A file's visible text. It is `paged` where its page numbers are those that a person would see."""

    pages: tuple[PageText, ...]
    paged: bool = True
    unread: str = ""  # a part that could not be read, as the words that follow "the contract"

    @property
    def lacked_ocr(self) -> bool:
        return any(page.lacked_ocr for page in self.pages)


def check_page_count(pages: int) -> None:
    if pages > limits.CONTRACT_PAGES:
        raise Refused(f"has {pages:,} pages, and the limit is {limits.CONTRACT_PAGES:,}")


def check_length(characters: int) -> None:
    if characters > limits.CONTRACT_CHARACTERS:
        raise Refused(f"holds {characters:,} characters, and the limit is {limits.CONTRACT_CHARACTERS:,}")
