"""Who may give the notice."""

import re

from rights_assets.reading.grammar.patterns import Match, Pattern
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import Party, Record, RenewalType

_WHO = "{[PARTY|WORD+ or] who:PARTY|WORD}"
_ASIDE = "[COMMA|OPEN ... COMMA|CLOSE]"
_RIGHT = "OPTION|FIRST_RIGHT"
_SPEAKS_UP = "NOTICE|CANCEL|DECLINE|REFUSE|EXERCISE|WISH|REQUEST"

# Each list is in order of preference.
_WHO_MAY_CLAIM = (
    Pattern(f"GRANT|SERVE [to] {_WHO} [a|COUNT|WORD|FURTHER|LENGTH|RENEWAL+] {_RIGHT}"),
    Pattern(f"{_WHO} {_ASIDE} ([WILL] HAVE|BE|KEEP .. {_RIGHT} | MAY not_before(.. REFUSE|CANCEL|MATTER))"),
    Pattern(f"{{who:WHOSE}} .. {_RIGHT}|EXERCISE|NOTICE|REQUEST"),
    Pattern(
        f"(RENEW|EXERCISE|NOTICE|REQUEST|{_RIGHT} ... by|from | {_RIGHT}|EXERCISE|REQUEST of|for) {_WHO}",
        without="COMMA",
    ),
    Pattern(f"{_WHO} [RENEWAL|WILL|HAVE|SERVE|PARTY|a|to+] {_RIGHT}|NOTICE|EXERCISE|WISH|REQUEST"),
    Pattern(f"(^ | COMMA|COLON|OPEN|minus | {_RIGHT} to) {{who:PARTY}} before(COMMA|CLOSE|COLON | $)"),
)
_WHO_MAY_STOP = (
    Pattern(f"CANCEL|EARLY_END|DECLINE|NOTICE .. by|from {_WHO}", without="LIMIT"),
    Pattern(
        f"not_after(to) {_WHO} {_ASIDE} [WILL|HAVE|MAY|OPTION|to|LIMIT+] (SERVE ... NOTICE|DECLINE | {_SPEAKS_UP})"
    ),
    Pattern(f"{{who:WHOSE}} .. {_SPEAKS_UP}|OPTION"),
    Pattern("(CANCEL|DECLINE|NOTICE ... COMMA|OPEN|by | LIMIT NOTICE) {who:PARTY} before(COMMA|CLOSE | $)"),
)
_NAME = re.compile(r"(?:[A-Z][\w&.!-]*+ ){0,4}[A-Z][\w&-]*+$")
_LONGEST_NAME = 80


class NoticeGiver(Record, frozen=True):
    party: Party
    name: str
    words: Token


def find_party(statements: list[Statement], kind: RenewalType, text: str) -> NoticeGiver | None:
    """The party that these statements, taken in order, let give the notice. None if they name none."""
    stops = kind in (RenewalType.AUTO_RENEWAL, RenewalType.ROLLING)
    for statement in statements:
        for pattern in _WHO_MAY_STOP if stops else _WHO_MAY_CLAIM:
            for match in pattern.all_in(statement.phrase):
                if giver := _giver(match, text):
                    return giver
    return None


def _giver(match: Match, text: str) -> NoticeGiver | None:
    who = match.tokens[-1]
    name = _NAME.search(text, max(0, who.end - _LONGEST_NAME), who.end)
    if who.kind == "WORD" and name is None:
        return None
    if len(match.tokens) > 1:
        return NoticeGiver(Party.EITHER, "", match.words)
    if name and (who.kind == "WORD" or who.value is Party.NAMED):
        words = re.sub("^(?:The|THE|If|Unless|Should) ", "", name[0])
        return NoticeGiver(Party.NAMED, words, Token("WORD", who.end - len(words), who.end))
    if who.value is Party.NAMED:
        return NoticeGiver(Party.NAMED, re.sub("(?i)'s$", "", text[who.start : who.end]), who)
    # A contract that says "you" to the licensee says "we" of the licensor. A tracker says "we" of the desk.
    addresses_licensee = who.value is Party.US and re.search(r"(?i)\byour?\b", text)
    return NoticeGiver(Party.LICENSOR if addresses_licensee else who.value, "", who)
