"""Read one contract, as a process of its own, so that a file which crashes or hangs a parser harms no other."""

import os
import sys
from pathlib import Path

import msgspec

from rights_assets.reading.contracts.document import NeedsOcr, Outcome, Refused
from rights_assets.reading.contracts.formats import pages_of
from rights_assets.reading.contracts.selection import select


def read_here(path: Path) -> Outcome:
    try:
        pages = pages_of(path)
    except Refused as refusal:
        return Outcome.refused(str(refusal), lasting=not isinstance(refusal, NeedsOcr))
    return Outcome(select(pages), lasting=not any(page.lacked_ocr for page in pages))


if __name__ == "__main__":
    os.putenv("OMP_THREAD_LIMIT", "1")  # several Tesseracts with threads of their own all but stall each other
    sys.stdout.buffer.write(msgspec.json.encode(read_here(Path(sys.argv[1]))))
