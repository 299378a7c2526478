"""Read agreements, and have the final say on what a reader made of their clauses."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from msgspec.structs import replace

from rights_assets.reading.contracts.document import Outcome, Refused
from rights_assets.reading.contracts.doubts import doubt_no_renewal, doubt_window, page_of
from rights_assets.reading.contracts.files import content_hash, locate, read_apart, read_once, reader_version
from rights_assets.reading.records import Contract
from rights_assets.rules.terms import Reading

__all__ = ["page_of", "read_contract", "read_contracts", "reading_of"]

AT_ONCE = min(8, os.cpu_count() or 1)


def read_contract(path: Path) -> Contract:
    """One agreement. A bad file gives a `reason`, never an exception."""
    try:
        sha256 = content_hash(path)
    except Refused as refusal:
        return _refused(str(path), refusal)
    return replace(read_apart(path).contract, contract_file=str(path), sha256=sha256)


def read_contracts(
    book: Path, names: Iterable[str], cache: Path, progress: Callable[[int, int], None] | None = None
) -> list[Contract]:
    """One Contract for each name, in order. `progress` hears how many distinct contents are done, and of how many."""
    names = list(names)
    contracts: dict[str, Contract] = {}
    paths: dict[str, Path] = {}
    hashes: dict[str, str] = {}
    for name in dict.fromkeys(names):
        try:
            path = locate(book, name)
            hashes[name] = content_hash(path)
            paths[hashes[name]] = path
        except Refused as refusal:
            contracts[name] = _refused(name, refusal)
    by_hash = _read_each(paths, cache, progress)
    contracts |= {
        name: replace(by_hash[sha256], contract_file=name, sha256=sha256, reader=reader_version())
        for name, sha256 in hashes.items()
    }
    return [contracts[name] for name in names]


def reading_of(contract: Contract, clause_reading: Reading) -> Reading:
    """The reading of `contract.clause`, unless the rest of the contract gives cause to refer it."""
    if contract.reason:
        return Reading(reason=contract.reason, final=True, read_by=clause_reading.read_by)
    if clause_reading.terms is None:
        return clause_reading
    has_window = clause_reading.terms.closes is not None
    doubt = doubt_window(contract, clause_reading.quotes) if has_window else doubt_no_renewal(contract)
    return replace(clause_reading, terms=None, reason=doubt, final=True) if doubt else clause_reading


def _refused(name: str, refusal: Refused) -> Contract:
    return replace(Outcome.refused(str(refusal)).contract, contract_file=name)


def _read_each(paths: dict[str, Path], cache: Path, progress: Callable[[int, int], None] | None) -> dict[str, Contract]:
    pool = ThreadPoolExecutor(AT_ONCE)  # each thread only waits for a process
    try:
        reading = {pool.submit(read_once, path, sha256, cache): sha256 for sha256, path in paths.items()}
        for done, _ in enumerate(as_completed(reading), 1):
            if progress:
                progress(done, len(reading))
        return {sha256: future.result() for future, sha256 in reading.items()}
    finally:
        pool.shutdown(cancel_futures=True)
