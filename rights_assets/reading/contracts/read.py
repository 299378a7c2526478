"""Read agreements, each content once, and have the final say on what a reader made of their clauses."""

from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec.structs import replace

from rights_assets.reading.contracts import cache
from rights_assets.reading.contracts.citations import page_of
from rights_assets.reading.contracts.doubts import doubt_no_renewal, doubt_window
from rights_assets.reading.contracts.files import content_hash, locate
from rights_assets.reading.contracts.pages import ABOUT_THE_FILE, Refused
from rights_assets.reading.contracts.processes import Request, Result, read_apart
from rights_assets.reading.records import Agreement, Contract, Doubt, Legibility
from rights_assets.rules.terms import Reading, Record

__all__ = ["page_of", "read_agreements", "read_contract", "read_contracts", "reading_of", "visible_texts"]

Progress = Callable[[int, int], None]


class VisibleText(Record, frozen=True):
    """A file's words as a person sees them, a paragraph to a line, or the `fault` that keeps some of them unread."""

    text: str
    sha256: str
    fault: str = ""  # the words that follow the file's name, as "is missing"


def read_agreements(
    book: Path, names: Iterable[str], cache_folder: Path | None, progress: Progress | None = None
) -> list[Agreement]:
    """One for each name, in order. A bad file gives a `reason`, never an exception.

    `progress` hears how many of the contents not read before are done, and of how many.
    """
    return _read(list(names), lambda name: locate(book, name), cache_folder, progress)


def read_contracts(book: Path, names: Iterable[str], folder: Path, progress: Progress | None = None) -> list[Contract]:
    return [agreement.contract for agreement in read_agreements(book, names, folder, progress)]


def read_contract(path: Path) -> Contract:
    """One agreement, wherever it is."""
    return _read([str(path)], lambda name: Path(name).resolve(), None, None)[0].contract


def visible_texts(book: Path, names: Iterable[str], cache_folder: Path | None) -> list[VisibleText]:
    """The text of any files of the book, such as letters and amendments."""
    return [_visible_text(agreement) for agreement in read_agreements(book, names, cache_folder)]


def reading_of(contract: Contract, clause_reading: Reading) -> Reading:
    """The reading of `contract.clause`, unless the rest of the contract gives cause to refer it."""
    if contract.reason:
        return Reading(reason=contract.reason, final=True, read_by=clause_reading.read_by)
    if clause_reading.terms is None:
        return clause_reading
    has_window = clause_reading.terms.closes is not None
    doubt = doubt_window(contract, clause_reading.quotes) if has_window else doubt_no_renewal(contract)
    return replace(clause_reading, terms=None, reason=doubt, final=True) if doubt else clause_reading


def _read(
    names: list[str], find: Callable[[str], Path], folder: Path | None, progress: Progress | None
) -> list[Agreement]:
    refused: dict[str, Agreement] = {}
    requests: dict[str, Request] = {}
    for name in dict.fromkeys(names):
        try:
            path = find(name)
            requests[name] = Request(str(path), content_hash(path), str(folder.resolve()) if folder else "")
        except Refused as refusal:
            refused[name] = _named(Result.refused(str(refusal)).agreement, name, "")

    kept = cache.agreements(folder)
    distinct = {request.sha256: request for request in requests.values()}
    by_hash = {sha256: agreement for sha256 in distinct if (agreement := kept.get(sha256))}
    unread = [request for sha256, request in distinct.items() if sha256 not in by_hash]
    for done, (result, request) in enumerate(zip(read_apart(unread), unread, strict=True), 1):
        by_hash[request.sha256] = result.agreement
        if result.lasting:
            kept.put(request.sha256, result.agreement)
        if progress:
            progress(done, len(unread))
    read = refused | {name: _named(by_hash[each.sha256], name, each.sha256) for name, each in requests.items()}
    return [read[name] for name in names]


def _named(agreement: Agreement, name: str, sha256: str) -> Agreement:
    return Agreement(
        replace(agreement.contract, contract_file=name, sha256=sha256, reader=cache.reader_version()),
        tuple(replace(passage, contract_file=name) for passage in agreement.passages),
        replace(agreement.dates, contract_file=name),
    )


def _visible_text(agreement: Agreement) -> VisibleText:
    contract = agreement.contract
    poor = next((page for page in contract.pages if page.legibility is not Legibility.READABLE), None)
    if poor:
        fault = f"has a page that is {poor.legibility}; check page {poor.number} against the original"
    else:
        fault = contract.reason.removeprefix(ABOUT_THE_FILE) if contract.reason_code == Doubt.FILE else ""
    return VisibleText("\n".join(passage.text for passage in agreement.passages), contract.sha256, fault)
