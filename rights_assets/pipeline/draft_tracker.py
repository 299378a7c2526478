"""Draft a tracker from a folder of agreements, for a desk that has none."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import tomlkit
from msgspec.structs import astuple

from rights_assets.book.columns import IGNORE
from rights_assets.book.contract_folder import DOCUMENTS, DRAFT, LATER_PAPER
from rights_assets.book.folder import files_under
from rights_assets.book.template import SETTINGS, path_from, write_book
from rights_assets.errors import Unusable
from rights_assets.reading.contracts.citations import place
from rights_assets.reading.contracts.read import Progress, read_files
from rights_assets.reading.records import Agreement, Doubt, Named
from rights_assets.rules.records import Direction
from rights_assets.rules.scope.vocabulary import party_key
from rights_assets.rules.terms import Record

DEAL_NUMBER = re.compile(r"[A-Za-z]{1,6}[-_]?\d{2,}(?:-\d+)?(?=[ _.]|$)")
TAKES_THE_RIGHTS = re.compile(r"licen[sc]ee|distributor|broadcaster|buyer", re.IGNORECASE)
GIVES_THE_RIGHTS = re.compile(r"licen[sc]or|producer|owner|seller", re.IGNORECASE)


class DraftRow(Record, frozen=True):
    """A row of the drafted tracker. Each `_found_at` says where the value before it stands in the agreement."""

    licence_id: str
    contract_file: str
    direction: str = ""
    title: str = ""
    title_found_at: str = ""
    licensee: str = ""
    parties: str = ""
    parties_found_at: str = ""
    commencement_date: str = ""
    expiration_date: str = ""
    dates_found_at: str = ""
    term_wording: str = ""
    notes: str = ""


FOR_PEOPLE_ONLY = ("title_found_at", "parties", "parties_found_at", "dates_found_at", "term_wording")


class DraftTracker(Record, frozen=True):
    rows: tuple[DraftRow, ...]
    remarks: tuple[str, ...]  # what the person who asked for it should know


def draft_book(book: Path, folder: Path, progress: Progress | None = None) -> DraftTracker:
    """Write the book's tracker.csv and book.toml. The agreements are read where they are, now and in every run."""
    if not folder.is_dir():
        raise Unusable(f"{folder} is not a folder.")
    files = sorted(files_under(folder))
    left_out = [path for path in files if path.suffix.lower() not in DOCUMENTS or DRAFT.search(path.stem)]
    later = [path for path in files if path not in left_out and LATER_PAPER.search(path.stem)]
    if not (paths := [path for path in files if path not in left_out and path not in later]):
        raise Unusable(f"{folder} holds no agreement as PDF, DOCX or text.")

    agreements, setting = read_files(paths, progress), path_from(book, folder.resolve())
    names, us = [Path(setting) / path.relative_to(folder) for path in paths], _our_name(agreements)
    rows = tuple(_row(*each, us) for each in zip(agreements, _ids(names), names, strict=True))
    columns = tomlkit.dumps(dict.fromkeys(FOR_PEOPLE_ONLY, IGNORE))
    write_book(book, f"{tomlkit.dumps({'contracts': setting})}\n{SETTINGS}{columns}", {"tracker.csv": _as_csv(rows)})
    remarks = [
        f"{us} is a party to most of them, so it is taken to be you." if us else "",
        *_blanks(rows),
        _listing("These look like amendments or notices, and have no row of their own", later),
        _listing("These are drafts, or not PDF, DOCX or text, and were left out", left_out),
    ]
    return DraftTracker(rows, tuple(filter(None, remarks)))


def _ids(paths: Sequence[Path]) -> list[str]:
    """The deal number that a file's name begins with, else its name, else its whole path: whichever is its own."""
    choices = [[number[0] if (number := DEAL_NUMBER.match(path.stem)) else path.stem, path.stem] for path in paths]
    uses = Counter(choice for own in choices for choice in {each.casefold() for each in own})
    return [
        next((choice for choice in own if uses[choice.casefold()] == 1), path.as_posix())
        for own, path in zip(choices, paths, strict=True)
    ]


def _our_name(agreements: Sequence[Agreement]) -> str:
    """The one company that is a party to most of the agreements."""
    names = {party_key(party.name): party.name for each in agreements for party in each.parties}
    counts = Counter(key for each in agreements for key in {party_key(party.name) for party in each.parties})
    known = sum(bool(each.parties) for each in agreements)
    match counts.most_common(2):
        case [(key, most), (_, fewer)] if most > max(fewer, known / 2):
            return names[key]
    return ""


def _row(agreement: Agreement, licence_id: str, file: Path, us: str) -> DraftRow:
    contract, dates, title, parties = agreement.contract, agreement.dates, agreement.title, agreement.parties
    direction, other = _sides(parties, us)
    return DraftRow(
        licence_id,
        file.as_posix(),
        direction,
        title.name if title else "",
        place(title.page, "") or "the text" if title else "",
        other,
        "; ".join(f"{each.name} ({each.role})" if each.role else each.name for each in parties),
        place(parties[0].page, "") or "the opening" if parties else "",
        str(dates.commencement_date or ""),
        str(dates.expiration_date or ""),
        place(dates.page, dates.section),
        " ".join(dates.quote.split()),
        contract.reason if contract.reason_code in (Doubt.FILE, Doubt.ILLEGIBLE) else "",
    )


def _sides(parties: Sequence[Named], us: str) -> tuple[str, str]:
    """The direction and the other party. Where we are not known, the other party is whoever takes the rights."""
    others = [each for each in parties if party_key(each.name) != party_key(us)]
    if len(others) == len(parties):
        takers = [each.name for each in parties if TAKES_THE_RIGHTS.fullmatch(each.role)]
        return "", takers[0] if len(takers) == 1 else ""
    if len(others) != 1:
        return "", ""
    ours = next(each.role for each in parties if each not in others)
    we_give = bool(GIVES_THE_RIGHTS.fullmatch(ours) or TAKES_THE_RIGHTS.fullmatch(others[0].role))
    we_take = bool(GIVES_THE_RIGHTS.fullmatch(others[0].role) or (TAKES_THE_RIGHTS.fullmatch(ours) and not we_give))
    return ("" if we_give == we_take else Direction.OUT if we_give else Direction.IN), others[0].name


def _blanks(rows: Sequence[DraftRow]) -> Iterator[str]:
    columns = ("direction", "title", "licensee", "commencement_date", "expiration_date")
    counts = {column: sum(not getattr(row, column) for row in rows) for column in columns}
    if blanks := ", ".join(f"{column} in {count}" for column, count in counts.items() if count):
        yield f"Left blank for you, as the agreement does not say it plainly: {blanks}."
    if counts["direction"]:
        yield "A blank direction is read as OUT. Type IN for rights that you acquired."
    yield from (f"{row.contract_file}: {row.notes}." for row in rows if row.notes)


def _listing(lead: str, paths: Sequence[Path]) -> str:
    return f"{lead}: {', '.join(path.name for path in paths)}." if paths else ""


def _as_csv(rows: Sequence[DraftRow]) -> bytes:
    """With the mark by which Excel knows UTF-8. No value of an agreement's may begin a formula there."""
    out = io.StringIO()
    cells = ([f" {cell}" if cell.startswith(("=", "+", "-", "@")) else cell for cell in astuple(row)] for row in rows)
    csv.writer(out).writerows([DraftRow.__struct_fields__, *cells])
    return out.getvalue().encode("utf-8-sig")
