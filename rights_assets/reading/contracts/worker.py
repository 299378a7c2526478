"""The program that opens contracts, run as a process of its own so that a parser's crash or hang harms one file.

It reads a `Request` from each line of its input, and answers with a `Result` on one line of its output.
"""

import os
import sys
from pathlib import Path

import msgspec

from rights_assets.files import sha256_of
from rights_assets.reading.contracts import cache
from rights_assets.reading.contracts.extraction.formats import extract
from rights_assets.reading.contracts.layout import lay_out
from rights_assets.reading.contracts.pages import Extraction, NeedsOcr, Refused
from rights_assets.reading.contracts.parties import parties_of, title_of
from rights_assets.reading.contracts.processes import Request, Result
from rights_assets.reading.contracts.selection import Selection
from rights_assets.reading.contracts.term_clause import contract_of
from rights_assets.reading.contracts.term_dates import dates_of
from rights_assets.reading.contracts.whole_text import passages_of
from rights_assets.reading.records import Agreement, Legibility


def agreement_of(extraction: Extraction) -> Agreement:
    pages, paged = extraction.pages, extraction.paged
    layout = lay_out([page.text if page.page.legibility is not Legibility.UNREADABLE else "" for page in pages])
    selection = Selection(layout)
    contract = contract_of(extraction, selection)
    dates = dates_of(selection, contract)
    return Agreement(
        contract, tuple(passages_of(layout, paged)), dates, parties_of(layout, paged), title_of(layout, paged)
    )


def answer(request: Request) -> Result:
    path, kept = Path(request.path), cache.extractions(Path(request.cache) if request.cache else None)
    if extraction := kept.get(request.sha256):
        return Result(agreement_of(extraction), lasting=True)
    try:
        extraction = extract(path)
    except Refused as refusal:
        unchanged = sha256_of(path) == request.sha256
        return Result.refused(str(refusal), lasting=unchanged and not isinstance(refusal, NeedsOcr))
    lasting = not extraction.lacked_ocr and sha256_of(path) == request.sha256  # it may have been saved meanwhile
    if lasting:
        kept.put(request.sha256, extraction)
    return Result(agreement_of(extraction), lasting)


if __name__ == "__main__":
    os.putenv("OMP_THREAD_LIMIT", "1")  # several Tesseracts with threads of their own all but stall each other
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(msgspec.json.encode(answer(msgspec.json.decode(line, type=Request))) + b"\n")
        sys.stdout.buffer.flush()
