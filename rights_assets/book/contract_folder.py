"""A folder of agreements and letters that are named by deal number, as in "HR-2207 Amendment No 1.docx"."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from rights_assets.book.folder import contracts_folder, files_under
from rights_assets.book.records import Book, Problem, ProseInstrument
from rights_assets.book.settings import BookSettings

DOCUMENTS = (".pdf", ".docx", ".txt")
LATER_PAPER = re.compile(
    r"(?<![a-z])(?:amend\w*|amdt|addend\w+|variation|side[ _-]?letter|notice|terminat\w+|extension"
    r"|certificate)(?![a-z])",
    re.IGNORECASE,
)
DRAFT = re.compile(r"(?<![a-z])(?:draft|redline|unsigned|superseded)(?![a-z])", re.IGNORECASE)


def add_contract_folder(folder: Path, settings: BookSettings, book: Book) -> None:
    """An agreement becomes the `contract_file` of its deal's rows that name none, and a later paper an instrument."""
    if (root := contracts_folder(folder, settings)) is None:
        return
    deals = {licence.deal_id.casefold(): licence.deal_id for licence in book.licences}
    named = {licence.contract_file for licence in book.licences}
    named |= {paper.document for paper in book.instruments} | {paper.document for paper in book.prose_instruments}
    named = {name.replace("\\", "/").casefold() for name in named}
    agreements: dict[str, list[str]] = defaultdict(list)
    for path in sorted(files_under(root)):
        within = path.relative_to(root)
        if (file := (Path(settings.contracts) / within).as_posix()).casefold() in named:
            continue
        deal_id, rest = _deal_named_by(within, deals)
        if not deal_id:
            book.problems.append(Problem(file, "this file is not read, as its name begins with no deal's id"))
        elif path.suffix.lower() not in DOCUMENTS or DRAFT.search(rest):
            cause = "its name calls it a draft" if DRAFT.search(rest) else "it is not a PDF, DOCX or text file"
            book.problems.append(Problem(file, f"this file is not read, as {cause}", licence_id=deal_id))
        elif LATER_PAPER.search(rest):
            book.prose_instruments.append(ProseInstrument(deal_id, "", file=file, document=file))
            book.rows_read += 1
        else:
            agreements[deal_id].append(file)
    for index, grant in enumerate(book.licences) if agreements else ():
        files = [] if grant.contract_file else agreements.get(grant.deal_id, [])
        if len(files) == 1:
            book.licences[index] = replace(grant, contract_file=files[0])
        elif files:
            cause = f"this and {files[1]} could each be the agreement; name the right one in a contract_file column"
            book.problems.append(Problem(files[0], cause, licence_id=grant.licence_id, blocks=not grant.clause))


def _deal_named_by(path: Path, deals: Mapping[str, str]) -> tuple[str, str]:
    """The longest id that begins the file's name, or else a folder's above it, and the rest of the file's name."""
    for name in (path.stem, *reversed(path.parent.parts)):
        for end in reversed([found.end() for found in re.finditer(r"[^\W_]+", name)]):
            # HR-22 does not begin HR-22-1, which would be another deal.
            if (deal_id := deals.get(name[:end].casefold())) and not re.match(r"[-.]\d", name[end:]):
                return deal_id, path.stem.removeprefix(name[:end])
    return "", ""
