"""Say where words stand in an agreement: by page, or by clause number where the file stores no pages."""

from bisect import bisect_right

from rights_assets.reading.records import Contract, Passage


def place(page: int | None, section: str) -> str:
    """As "page 3, clause 4.2", with whichever of the two is known."""
    return ", ".join(filter(None, (f"page {page}" if page else "", _clause(section))))


def cite(contract: Contract, start: int, end: int) -> str:
    """Where `contract.clause[start:end]` stands. Blank where the file has neither pages nor clause numbers."""
    last = max(start, end - 1)
    if contract.paged:
        first_page, last_page = page_of(contract, start), page_of(contract, last)
        return f"page {first_page}" if first_page == last_page else f"pages {first_page} to {last_page}"
    opening, closing = _number_at(contract, start), _number_at(contract, last)
    return _clause(opening) if closing.startswith(opening) else f"{_clause(opening)} to {closing}".removesuffix(" to ")


def cite_passage(contract: Contract, passage: Passage) -> str:
    """Where one of `contract.passages` starts."""
    return place(passage.page, "") if contract.paged else place(None, passage.numbers[0].number)


def page_of(contract: Contract, offset: int) -> int:
    """The page on which an offset of `contract.clause` stands."""
    passage, inside = _passage_at(contract, offset)
    return passage.page + bisect_right(passage.turns, inside) if passage else 1


def _number_at(contract: Contract, offset: int) -> str:
    passage, inside = _passage_at(contract, offset)
    numbers = passage.numbers if passage else ()
    return next((each.number for each in reversed(numbers) if each.offset <= inside), "")


def _passage_at(contract: Contract, offset: int) -> tuple[Passage | None, int]:
    for passage in reversed(contract.passages):
        if passage.start is not None and passage.start <= offset:
            return passage, offset - passage.start
    return None, 0


def _clause(section: str) -> str:
    """A schedule's number already says what it is."""
    return section if not section or " " in section else f"clause {section}"
