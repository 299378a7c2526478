"""An instrument's own id, and the ids that it supersedes. Every id in it must be accounted for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rights_assets.reading.grammar.instruments.act_words import IS_SUPERSEDED, SUPERSEDES
from rights_assets.reading.grammar.instruments.date_words import Role
from rights_assets.reading.grammar.instruments.statements import Statement
from rights_assets.reading.grammar.instruments.wording import Doubt, Ending, Opening, Span

_ID = r"\b(?=[A-Z/-]{0,20}\d)[A-Z]{1,8}(?:(?:[-/][A-Z0-9]{1,10}){1,4}|\d{3,10})\b"
_NEAR = 40
_ITS_OWN = Ending(r"^\s*|no\.?|ref\.?|reference|certificate|amendment|addendum|notice|letter|variation|instrument")
_NO_INSTRUMENT = Ending(r"licen[cs]e|title|agreement|contract|invoice|order|clause|schedule|case")
_TITLE_WORD = Opening(r"superseding|correcting|replacing")  # as in "Superseding Certificate dated ..."
_GOES_ON_AS_ITS_OWN = Opening(
    r"$|\(?@|(?:of )?@|dated|issued|signed|executed|made|served|supersedes|replaces|certif\w+|extends|amends|moves",
    r"fixes",
)


@dataclass(frozen=True)
class Ids:
    own: str
    superseded: tuple[str, ...]
    unexplained: tuple[Span, ...]


def ids_of(text: str, statements: Sequence[Statement]) -> Ids:
    own, superseded, unexplained = "", [], []
    for each in statements:
        passive, active = each.asserts(IS_SUPERSEDED), each.asserts(SUPERSEDES)
        for found in re.compile(_ID).finditer(text, each.start, each.end):
            at = found.start() - each.start
            before = each.words[max(at - _NEAR, 0) : at]
            if "@" in each.printed[at : at + len(found[0])] or each.asserted[at] == "#" or _NO_INSTRUMENT.is_in(before):
                continue
            if passive:
                is_superseded = found.start() < passive[-1].start
            else:
                is_superseded = bool(active) and (found.start() > active[0].start or _both(each, active[0]))
            if is_superseded:
                superseded.append(found[0])
            elif (
                each is statements[0]
                and not own
                and _is_its_own(before, each.words[found.end() - each.start :][:_NEAR])
            ):
                own = found[0]
            elif found[0] != own:
                unexplained.append(Span(*found.span()))
    return Ids(own, tuple(dict.fromkeys(superseded)), tuple(unexplained))


def _is_its_own(before: str, after: str) -> bool:
    return _ITS_OWN.is_in(before) and (after.startswith(":") or _GOES_ON_AS_ITS_OWN.is_in(after))


def _both(statement: Statement, verb: Span) -> bool:
    return statement.words[verb.end - statement.start :].split() in (["both"], ["them"])


def without_superseded_dates(statement: Statement) -> Statement:
    """In "Certificate DC-7 dated 6 July 2026 is superseded", the date is another instrument's."""
    passive, active = statement.asserts(IS_SUPERSEDED), statement.asserts(SUPERSEDES)
    if not active or (not passive and _TITLE_WORD.is_in(statement.words)):
        return statement
    theirs = range(passive[-1].start) if passive else range(active[0].end, active[0].end + _NEAR)
    dates = (
        replace(each, role=Role.OTHER) if each.role in (Role.MADE, None) and each.start in theirs else each
        for each in statement.dates
    )
    return replace(statement, dates=tuple(dates))


def refuse_unexplained(ids: Ids) -> None:
    for span in ids.unexplained:
        raise Doubt("it names another instrument, and the grammar cannot tell whether it supersedes that one", span)
