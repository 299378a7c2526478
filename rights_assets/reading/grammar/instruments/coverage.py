"""The words that may confine an instrument to part of a deal. Only the deal's grants can say whether they do."""

from collections.abc import Iterator, Sequence

from rights_assets.reading.grammar.instruments.kinds import ACTS
from rights_assets.reading.grammar.instruments.phrases import OTHER_BUSINESS
from rights_assets.reading.grammar.instruments.statements import Place, Statement
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.rules.records import Kind
from rights_assets.rules.terms import Quote

COVERS = "covers"  # "for Japan only": these words must be understood
SUBJECT = "subject"  # "Re: The Salt Road": they narrow it if they are understood
NAMES = "names"  # any other name, which must not pick out a different part of the deal

_NAME = "WORD|TITLE|SCOPE|OTHER_WORK|DIGITS"
LISTED_NAMES = f"{_NAME}+ [(COMMA|and|minus|to {_NAME}+)+]"
_SOME_OF = "ORDINAL|NUMBER|FURTHER|OTHER|LAST|ABOUT|of+ MATERIALS|OTHER_WORK|SCOPE"
FOR_SOME = Pattern(
    f"not_after({OTHER_BUSINESS}|SIGNED|TERMINATE) for|REGARDING [COLON] [only] {{{_SOME_OF} | {LISTED_NAMES}}}"
)
SOME_ONLY = Pattern(f"{{{LISTED_NAMES}}} [RIGHTS] only")
_A_NAME = Pattern(LISTED_NAMES)


def coverage_of(statements: Sequence[Statement], kind: Kind, text: str) -> Iterator[Quote]:
    for each in statements:
        acts = ACTS[kind].within(each.asserted) or each.asserted.has("NEW_DAY")
        found = [(COVERS, match) for match in SOME_ONLY.all_in(each.asserted)]
        if each.place is Place.HEADING or (each.place is Place.BODY and acts):
            for match in FOR_SOME.all_in(each.asserted):
                # Unknown words in lower case, as in "for breach", are seldom a name.
                is_a_name = not text[match.words.start : match.words.end].islower() or match.tokens[-1].kind != "WORD"
                found.append((COVERS if is_a_name and each.place is Place.BODY else SUBJECT, match))
        found += [(NAMES, match) for match in _A_NAME.all_in(each.words)]
        if each.place is not Place.FORMALITY:
            yield from (Quote(fact, match.words.start, match.words.end) for fact, match in found)
