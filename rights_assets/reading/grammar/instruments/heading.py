"""The heading of an instrument, such as "Amendment No. 2 dated 2026-02-11:"."""

from collections.abc import Sequence
from dataclasses import dataclass

from rights_assets.reading.grammar.instruments.memo_words import MEMO_HEADING, NOT_YET_MADE, OTHER_THINGS
from rights_assets.reading.grammar.instruments.statements import Dated, Statement

_LONGEST = 100


@dataclass(frozen=True)
class Heading:
    dated: Dated | None = None
    of_a_memo: bool = False
    of_a_proposal: bool = False
    of_other_business: bool = False


def heading_of(text: str, statements: Sequence[Statement]) -> Heading:
    if len(statements) < 2:
        return Heading()
    line = statements[0]
    title, date_mask, rest = line.printed.rpartition("@")
    if not date_mask or rest.strip(" )") or len(title) > _LONGEST or text[line.end] not in ":\n ":
        return Heading()
    return Heading(
        dated=line.dates[0] if len(line.dates) == 1 else None,
        of_a_memo=MEMO_HEADING.is_in(title) and not line.acts,
        of_a_proposal=NOT_YET_MADE.is_in(title),
        of_other_business=OTHER_THINGS.is_in(title) and not line.acts,
    )
