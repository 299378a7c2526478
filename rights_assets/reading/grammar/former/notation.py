"""The notation of `patterns`: its translation to a regular expression, and the kinds that a match cannot lack."""

import re

from rights_assets.reading.grammar.former.tokens import SYMBOLS
from rights_assets.reading.grammar.former.vocabulary.parts import PARTS

Needs = tuple[int, int]
"""Two groups of kinds, as bits. A phrase that lacks the whole of either cannot match, and need not be searched."""

_PIECE = re.compile(r"\(\?<?[=!]|\{[\d,]+\}|~?[A-Za-z]\w*(?:\|[A-Za-z]\w*)*|\S")
_PART = re.compile(r"\b[A-Z][a-z]\w*")
_SYNTAX = {"(": "(?:", "<": "(", ">": ")", "[": "(?P<part>", "]": ")"}
_OPTIONAL = ("?", "*", "{0")
_COMMON = (
    "WORD|TERM|PARTY|WILL|BE|STOP|COMMA|OPEN|CLOSE|RENEW|NOTICE|POINT|DURATION|MARK|BEFORE|DIGITS|NUMBER|SMALL|UNIT"
    "|UNITS|DATE_WORD|END|SERVE|AT_LEAST|FURTHER"
)


def pieces_of(source: str) -> list[str]:
    """The pattern's pieces, with every named part spelt out."""
    return _PIECE.findall(_spelt_out(source))


def _spelt_out(source: str) -> str:
    return _PART.sub(lambda name: _grouped(_spelt_out(PARTS[name[0]])), source)


def _grouped(part: str) -> str:
    """A part that is a choice of kinds stays bare, so that it can join a longer choice."""
    return part if _PIECE.fullmatch(part) else f"({part})"


def translate(source: str) -> str:
    return "".join(map(_translate, pieces_of(source)))


def _translate(piece: str) -> str:
    if piece == "_":
        return f"[^{_symbols('STOP')}]"
    if piece[0] == "~":
        return f"[^{_symbols(f'{piece[1:]}|STOP')}]"
    return f"[{_symbols(piece)}]" if piece[0].isalpha() else _SYNTAX.get(piece, piece)


def _symbols(kinds: str) -> str:
    return "".join(re.escape(SYMBOLS[kind]) for kind in dict.fromkeys(kinds.split("|")))


def bits_of(symbols: str) -> int:
    return sum([1 << ord(symbol) for symbol in set(symbols)])


def needs_of(source: str) -> Needs:
    needed = sorted(_needed(pieces_of(source)[::-1]), key=_commonness)
    first, second = (bits_of("".join(SYMBOLS[kind] for kind in kinds)) for kinds in (needed * 2)[:2])
    return first, second


def _needed(pieces: list[str]) -> list[set[str]]:
    """Read one group off the end of `pieces`. Any match of it holds a kind from each of the sets returned."""
    branches: list[list[set[str]]] = [[]]
    while pieces and (piece := pieces.pop()) not in (")", ">", "]"):
        if piece == "|":
            branches.append([])
            continue
        inner = _needed(pieces) if piece[0] in "(<[" else [set(piece.split("|"))] if piece[0].isalpha() else []
        if not piece.endswith("!") and not (pieces and pieces[-1].startswith(_OPTIONAL)):
            branches[-1] += inner
    if len(branches) == 1:
        return branches[0]
    return [set().union(*(min(branch, key=_commonness) for branch in branches))] if all(branches) else []


def _commonness(kinds: set[str]) -> int:
    common = _COMMON.split("|")
    return sum(10 if kind in common or kind.islower() else 1 for kind in kinds)
