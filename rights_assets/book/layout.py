"""What describes a kind of table, and how two spellings of a header are found to be the same."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property, lru_cache

SPELLINGS = {"license": "licence", "lic": "licence", "number": "no", "num": "no", "nr": "no", "reference": "ref"}
SPELLINGS |= {"expiry": "expiration", "exp": "expiration", "dt": "date", "the": "", "of": ""}
FILLER = re.compile("deal|licence|licensed|contract|agreement|rights|granted|date|name|our|current")

CellTest = Callable[[str], bool]


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """A header less its case, spacing, punctuation and spelling, so that `License #` is `licence_no`."""
    return "".join(header_words(header))


def core_key(header: str) -> str:
    """Less, too, the words that most headers could have, so that `Contract Start Date` is `start`."""
    return "".join(word for word in header_words(header) if not FILLER.fullmatch(word))


def header_words(header: str) -> list[str]:
    plain = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", header)).casefold().replace("#", " no ")
    return [SPELLINGS.get(word, word) for word in re.findall(r"[^\W_]+", plain)]


def _keys(headers: str) -> set[str]:
    return set(map(header_key, headers.split(","))) - {""}


@dataclass(frozen=True)
class TableLayout:
    """One kind of table. `columns` gives each column's other headers; one listed under two columns is ambiguous."""

    name: str
    columns: Mapping[str, str]
    required: tuple[str, ...]
    dates: tuple[str, ...] = ()
    _: KW_ONLY
    loose: Mapping[str, str] = field(default_factory=dict)  # headers that count where a column has no better one
    vague: Sequence[tuple[str, str, CellTest]] = ()  # headers that are a column only if half of their cells pass a test
    # Failing all those, a header that holds one of these words, where half of its cells pass the test.
    hints: Sequence[tuple[str, str, CellTest]] = ()
    weak_hints: Sequence[tuple[str, str, CellTest]] = ()  # likewise, but any other header for the column outranks them
    telling: Mapping[str, CellTest] = field(default_factory=dict)  # columns known by their cells, under any header
    unused: str = ""  # headers that are known to hold nothing that is needed
    private: tuple[str, ...] = ()
    incidental: tuple[str, ...] = ()  # columns without which every deadline can still be given
    saved_by_page: bool = False  # so its headers are ours, whatever [columns] says

    @cached_property
    def meanings(self) -> dict[str, list[str]]:
        meanings: dict[str, list[str]] = {}
        for column, headers in self.columns.items():
            for key in _keys(f"{column},{headers}"):
                meanings.setdefault(key, []).append(column)
        return meanings

    @cached_property
    def loose_meanings(self) -> dict[str, str]:
        sure = {key: columns[0] for key, columns in self.meanings.items() if len(columns) == 1}
        return (
            sure | {key: column for column, headers in self.loose.items() for key in _keys(headers)}
            if self.loose
            else {}
        )

    @cached_property
    def vague_meanings(self) -> dict[str, list[tuple[str, CellTest]]]:
        meanings: dict[str, list[tuple[str, CellTest]]] = {}
        for column, headers, test in self.vague:
            for key in _keys(headers):
                meanings.setdefault(key, []).append((column, test))
        return meanings

    @cached_property
    def unused_keys(self) -> set[str]:
        return _keys(self.unused)
