"""Read agreements, each content once."""

from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec.structs import replace

from rights_assets.reading.contracts import cache
from rights_assets.reading.contracts.doubts import reading_of
from rights_assets.reading.contracts.files import content_hash, locate
from rights_assets.reading.contracts.pages import ABOUT_THE_FILE, Refused
from rights_assets.reading.contracts.processes import Request, Result, read_apart
from rights_assets.reading.records import Agreement, Contract, Doubt, Legibility
from rights_assets.rules.terms import Record

__all__ = ["read_agreements", "read_contract", "read_files", "reading_of", "visible_texts"]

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


def read_files(paths: Iterable[Path], progress: Progress | None = None) -> list[Agreement]:
    """Agreements that belong to no book, wherever they are."""
    return _read([str(path) for path in paths], lambda name: Path(name).resolve(), None, progress)


def read_contract(path: Path) -> Contract:
    return read_files([path])[0].contract


def visible_texts(book: Path, names: Iterable[str], cache_folder: Path | None) -> list[VisibleText]:
    """The text of any files of the book, such as letters and amendments."""
    return [_visible_text(agreement) for agreement in read_agreements(book, names, cache_folder)]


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
    return replace(
        agreement,
        contract=replace(agreement.contract, contract_file=name, sha256=sha256, reader=cache.reader_version()),
        passages=tuple(replace(passage, contract_file=name) for passage in agreement.passages),
        dates=replace(agreement.dates, contract_file=name),
    )


def _visible_text(agreement: Agreement) -> VisibleText:
    contract = agreement.contract
    poor = next((page for page in contract.pages if page.legibility is not Legibility.READABLE), None)
    if poor:
        fault = f"has a page that is {poor.legibility}; check page {poor.number} against the original"
    else:
        fault = contract.reason.removeprefix(ABOUT_THE_FILE) if contract.reason_code == Doubt.FILE else ""
    return VisibleText("\n".join(passage.text for passage in agreement.passages), contract.sha256, fault)
