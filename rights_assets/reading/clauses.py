"""Reading a whole book's clauses."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from rights_assets.parallel import in_batches
from rights_assets.reading.grammar.clause import GRAMMAR_VERSION, read_clause
from rights_assets.rules.terms import Reading

_BATCH = 250


@cache
def grammar_fingerprint() -> str:
    """The grammar's version and a digest of its source, so that no reading outlives the grammar that made it."""
    sources = sorted(Path(__file__).with_name("grammar").rglob("*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    return f"{GRAMMAR_VERSION}-{digest.hexdigest()[:12]}"


def read_clauses(passages: Sequence[str], progress: Callable[[int, int], None]) -> list[Reading]:
    readings: list[Reading] = []
    for read in in_batches(lambda batch: list(map(read_clause, batch)), passages, _BATCH):
        readings += read
        progress(len(readings), len(passages))
    return readings
