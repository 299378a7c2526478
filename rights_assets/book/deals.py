"""Tracker rows that share an id are one deal. Each is a grant, with an id of its own where the deal has several."""

import hashlib
import re
from collections import Counter, defaultdict
from datetime import date

from msgspec.structs import replace

from rights_assets.book.cell_words import letters
from rights_assets.book.records import Problem
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.records import DateField, Licence

SEPARATOR = "~"  # needs no quoting in a URL, a file name or a shell, and no spreadsheet takes it for a number's
TAG_DIGITS = 6
GRANT_TAG = re.compile(rf"{SEPARATOR}[0-9a-f]{{{TAG_DIGITS}}}(?:-\d+)?$")


def deal_of(grant_id: str) -> str:
    """The id that the desk itself typed."""
    return GRANT_TAG.sub("", grant_id)


def with_grant_ids(rows: list[Licence]) -> tuple[list[Licence], list[Problem]]:
    """The rows in the same order, and the faults of whole deals. Rows that duplicate each other get one id."""
    if len({row.deal_id for row in rows}) == len(rows):
        return rows, []
    deals: dict[str, list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        deals[row.deal_id].append(index)
    grants, problems = list(rows), []
    for indexes in (indexes for indexes in deals.values() if indexes[1:]):
        deal = [rows[index] for index in indexes]
        parties = {letters(row.licensee): row.licensee for row in reversed(deal) if row.licensee}
        party = next(iter(parties.values())) if len(parties) == 1 else ""
        for index, row, grant_id in zip(indexes, deal, _grant_ids(deal), strict=True):
            grants[index] = replace(row, licence_id=grant_id, licensee=row.licensee or party)
            if len(parties) > 1:
                named = " and ".join(map(shown, sorted(parties.values())[:3]))
                cause = f"the rows of deal {row.deal_id} name different counterparties, {named}; give each its own id"
                problems.append(Problem(row.file, cause, row.sheet, row.row, "licensee", grant_id, blocks=True))
    return grants, problems


def _grant_ids(deal: list[Licence]) -> list[str]:
    """Ids that hang on no row's place, and on no date unless two rows have the same scope."""
    keys = [(_tag(row), _start(row)) for row in deal]
    if len(set(keys)) == 1:
        return [row.deal_id for row in deal]
    counts: Counter[str] = Counter()
    suffixes = {}
    for tag, start in sorted(set(keys)):
        counts[tag] += 1
        suffixes[tag, start] = tag if counts[tag] == 1 else f"{tag}-{counts[tag]}"
    return [f"{deal[0].deal_id}{SEPARATOR}{suffixes[key]}" for key in keys]


def _tag(row: Licence) -> str:
    scope = "\n".join(
        squeeze(words).casefold() for words in (row.title, row.season, row.territory, row.media, row.language)
    )
    return hashlib.sha256(scope.encode(errors="replace")).hexdigest()[:TAG_DIGITS]


def _start(row: Licence) -> tuple[date, str]:
    """What tells apart rows of one scope: the typed start, else the length that gives it and the day it counts from."""
    if row.commencement_date:
        return row.commencement_date, ""
    steps = [length.steps for length in row.lengths if length.gives is DateField.COMMENCEMENT]
    return (row.delivery_date or date.max, repr(steps)) if steps else (date.max, "")
