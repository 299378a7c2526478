"""An instrument cut into statements, each with its place in the paper and what it asserts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.figures import FIGURE_RULES
from rights_assets.reading.grammar.instruments.phrases import DAYS, GO_ON, PAPERS, RULES
from rights_assets.reading.grammar.instruments.vocabulary import LEXICON
from rights_assets.reading.grammar.lexer import tokenise
from rights_assets.reading.grammar.patterns import Pattern, Rule, apply
from rights_assets.reading.grammar.tokens import Phrase, Token

_ID = r"(?<![\w-])(?=[A-Z/-]{0,20}\d)[A-Z]{1,8}(?:(?:[-/][A-Z0-9]{1,10}){1,4}|\d{3,10})\b"
# The lexer passes over any bracket that holds a quotation. Here only a bare label, such as (the "Term"), may go.
_LABEL = re.compile(r'\((?:the |this )?"[^"\n]{1,40}"\)|"')
_LINE = re.compile(r"[^\n]*\S[^\n]*")
_LONGEST_NAME = 5  # tokens
_WRAPPED = 55  # a longer line may have been broken only to fit the page
_OWN_LINE = re.compile(r"(?i)\s*(?:dear|re:|subject:|yours)")
_RUNS_ON = re.compile(r"(?:,|\b(?:the|of|to|on|and|or|by|for|until|dated|its|an?|in|is|not))\s*$")

_WHO = "PARTY not_before($ | COMMA) | it|OTHER|NOT|HEREBY|SERVED|EXERCISE|REFERENCE"
_NEW_SUBJECT = f"[that] ({_WHO}) | TERM|END [DAY] BE|HAVE|WILL|UNCHANGED | BE|HAVE|WILL NOT"
_TURN = Rule("but", "STOP", f"BUT | COMMA before(OTHER) | not_after(PARTY) and|so before({_NEW_SUBJECT})")

_DONE = "SERVED|SENT|SIGNED|RECORDED|EXERCISE|TAKE|AGREE|CONFIRM|MOVE|EXTEND|RENEWED|TERMINATE|SETTLE|REQUIRE|WORD"
_NOT_DONE = f"(BE|HAVE|did|WILL NOT [BE] | MAY|MIGHT BE) {_DONE} | WILL BE SERVED|SENT|SIGNED | UNCHANGED"
_UNDER_WAY = f"BE [AS_STATED|BE] PROPOSE|UNDECIDED|WAIVE|REFUSE | {GO_ON}|{PAPERS}|TERMINATE UNDECIDED|PROPOSE"
_DENIES = "NOT not_before(LATER|EARLIER|LESS|MORE|DECLINE | DELIVER DAY UNTIL)"
_PROPOSES = "PROPOSE|UNDECIDED|DRAFT|MIGHT"
_SUPPOSES = f"not_after(WHOSE) ({_PROPOSES}|CANNOT|IF|unless|any|REFUSE | MAY not_before(CONTINUE|now))"
_ASIDE_RULES = (
    Rule("was not served", "ASIDE", f"^ ... ({_NOT_DONE} | {_UNDER_WAY} | AS_STATED MEMO) ... $"),
    Rule("as discussed,", "ASIDE", f"^ REASON|AFTER|as|HAVING|AS_STATED .. NOT|{_PROPOSES} ... COMMA"),
    Rule("no notice", "ASIDE", f"{_DENIES} ... before($ | CLOSE|COLON | COMMA not_before(.. or|NOT))"),
    Rule("asks to", "ASIDE", f"{_SUPPOSES} ... before($ | CLOSE | COMMA PARTY|TERM|it|BE|HAVE|SERVED|HEREBY)"),
)

_SUBSTANCE = (
    f"{GO_ON}|{DAYS}|NON_RENEWAL|OPTION|EXERCISE|NOTICE|STANDING|TERMINATE|CANCEL|DURATION|FOR_EVER|OTHER_WORK"
    "|ADD|DELETED|REPLACE|DRAFT|DOUBT|only"
)
_SENTENCE = Pattern("BE|HAVE|WILL|MAY|HEREBY|RECITAL|GRANT|OPERATIVE")
_NO_FORMALITY = Pattern(f"{_SUBSTANCE}|AMENDMENT|CERTIFY|MEMO|REGARDING|AGREE|TITLE|IF|BE|WILL|MAY|HEREBY | ^ SCOPE")
_DATE_LINE = Pattern(f"^ [DAY COLON | DATED [COLON] | WORD COMMA] {DAYS} $")
_BOILERPLATE = Pattern(
    "BOILERPLATE|OPERATIVE|CLOSING", unless=[f"{_SUBSTANCE}|REFERENCE|ID|END|START|INSTRUCTION|SCOPE"]
)
_MORE_THAN_HISTORY = Pattern(
    "HEREBY|DELETED|CANCEL|WAIVE|NON_RENEWAL|DOUBT|only | PARTY|and [WISH to] RENEW|RENEWED|EXERCISE|TERMINATE|SERVED"
)
_OF_A_LETTER = Pattern("CLOSING | ^ to|from COLON")
_HEADING = Pattern(f"^ ... {DAYS} [CLOSE] $")


class Place(Enum):
    HEADING = auto()  # "Amendment dated 4 May 2026:", or a letter's title or subject
    DATE_LINE = auto()
    RECITAL = auto()
    BODY = auto()
    FORMALITY = auto()  # letterhead, boilerplate and signatures


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    """In `asserted`, whatever a denial or a proposal governs has become one ASIDE."""

    words: Phrase
    asserted: Phrase
    place: Place

    @property
    def span(self) -> Token:
        return span_of(self.words)

    @property
    def aside(self) -> Phrase:
        asserted = set(map(id, self.asserted.tokens))
        return Phrase([token for token in self.words.tokens if id(token) not in asserted])


def span_of(phrase: Phrase) -> Token:
    return Token("WORD", phrase.tokens[0].start, phrase.tokens[-1].end)


def statements_of(text: str, names: Mapping[str, str]) -> list[Statement]:
    """`names` gives the kind of each title and party of the deal, so that their words are not taken for an act's."""
    cleaned = "\n".join(map(clean, text.split("\n")))  # whole, it could lose a short line as a running head
    cleaned = _LABEL.sub(lambda label: " " * len(label[0]), cleaned)
    phrases = apply((*FIGURE_RULES, *RULES, _TURN), Phrase(list(_tokens(cleaned, names)))).split("STOP")
    return [
        Statement(phrase, apply(_ASIDE_RULES, phrase.part(0)), place)
        for phrase, place in zip(phrases, _places(phrases, cleaned), strict=True)
    ]


def _tokens(cleaned: str, names: Mapping[str, str]) -> Iterator[Token]:
    spelt = {form: kind for name, kind in names.items() for form in (name, name.upper())}
    named = re.compile("|".join([*(rf"\b{re.escape(name)}(?!\w)" for name in sorted(spelt, key=len)[::-1]), _ID]))
    for start, end in _paragraphs(cleaned):
        for found in named.finditer(cleaned, start, end):
            yield from tokenise(cleaned, start, found.start(), LEXICON).tokens
            yield Token(spelt.get(found[0], "ID"), *found.span(), found[0])
            start = found.end()
        yield from tokenise(cleaned, start, end, LEXICON).tokens
        yield Token("STOP", end, end)


def _paragraphs(cleaned: str) -> Iterator[tuple[int, int]]:
    """A line ends its paragraph unless it reads as wrapped."""
    start = 0
    for line, following in pairwise(_LINE.finditer(cleaned)):
        runs_on = following[0].lstrip()[0].islower() or _RUNS_ON.search(line[0][-20:]) or len(line[0]) > _WRAPPED
        if not runs_on or following.start() > line.end() + 1 or _OWN_LINE.match(line[0]):
            yield start, line.end()
            start = following.start()
    yield start, len(cleaned)


def _places(phrases: list[Phrase], cleaned: str) -> Iterator[Place]:
    def follows(phrase: Phrase) -> str:
        return cleaned[phrase.tokens[-1].end :][:8].lstrip(' \t\r")')[:1]

    operative = next((at for at, each in enumerate(phrases) if each.has("OPERATIVE")), 0)
    in_front, in_recitals, signing = "\n" in cleaned.strip(), False, False
    has_letterhead = any(_OF_A_LETTER.within(each) for each in phrases)  # in a jotting, every line counts
    for at, phrase in enumerate(phrases):
        is_a_name = has_letterhead and len(phrase.tokens) <= _LONGEST_NAME  # "Sample Pictures, Inc."
        in_front = in_front and not _SENTENCE.within(phrase) and (follows(phrase) != "." or is_a_name)
        in_recitals = (in_recitals and at < operative) or phrase.tokens[0].kind == "RECITAL"
        signing = signing or phrase.tokens[0].kind == "CLOSING"
        framing = signing or (in_front and has_letterhead)
        if at == 0 and len(phrases) > 1 and follows(phrase) == ":" and _HEADING.within(phrase):
            yield Place.HEADING
        elif (in_front or signing) and _DATE_LINE.within(phrase):
            yield Place.DATE_LINE
        elif _BOILERPLATE.within(phrase) or (framing and not _NO_FORMALITY.within(phrase)):
            yield Place.FORMALITY
        elif in_recitals and not _MORE_THAN_HISTORY.within(phrase):
            yield Place.RECITAL
        else:
            yield Place.HEADING if in_front and at < len(phrases) - 1 else Place.BODY
