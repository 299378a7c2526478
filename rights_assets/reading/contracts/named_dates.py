"""The days that an agreement refers to: "the date hereof", "the third anniversary of the Effective Date" and so on."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import takewhile

from rights_assets.reading.contracts.exhibits import SIGNING
from rights_assets.reading.contracts.layout import Sentence
from rights_assets.reading.contracts.sentence_tokens import lexicon_with, phrase_of
from rights_assets.reading.grammar.patterns import Match, Pattern, Rule, apply, only
from rights_assets.reading.grammar.tokens import Phrase
from rights_assets.rules.dates import take_steps
from rights_assets.rules.terms import Step, Unit

OPENING = 12_000  # characters; a cover and a table of contents may come before the preamble
COVER = 12  # sentences
SIGNATURE_BLOCK = 1_200  # characters
EFFECTIVE_DATE, SIGNATURE = "effective date", "signature"
STARTS = (EFFECTIVE_DATE, "commencement date", "start date")
DEFINED_NAME = re.compile(r"""(?:["“](?:[Tt]he )?|^)((?:[A-Z][A-Za-z]+ ){1,3}Date)(?=[,.]?["”]|:)""")
RECITAL = re.compile(r"whereas\b", re.IGNORECASE)

ON = "[on|at|as|of|from|with|EARLIEST|this|IN_FORCE|COMMA|COLON|CLOCK+]"
ORIGIN = "DATE|NAMED_DATE|SIGNING_DATE|THAT_DAY"
_SO_LONG_AFTER = (
    "count:ORDINAL|DURATION [UNIT|YEARLY before(anniversary|THAT_DAY)]"
    " (anniversary [DAY] of|from|AFTER | after(DURATION) from|AFTER | before(THAT_DAY))"
)
A_DAY = f"[DAY [that|which] [BE] | DAY of] [back:UNIT BEFORE] [{_SO_LONG_AFTER} [DAY of]] origin:{ORIGIN}"
WITH_NO_ALTERNATIVE = "not_before(.. WHICHEVER | [COMMA] or not_before(UNTIL|as|EARLIER|EARLY_END|BEFOREHAND))"

_WHO_SIGNS = "THIS|PARTY|WORD|LAST|LATEST|LATER|MADE|MUTUAL|HEREIN|each|of|by|on"
_OF_ANOTHER = "of [a] (OTHER_TERM | WORD|MATTER+ TERM)"
_ON_WHICH_IT_IS = f"[{_WHO_SIGNS}|AS_STATED|BE|HAVE|to|which|that|it|and+]"

# fmt: off
_RULES = (
    Rule("signature", "MADE", "word:EVENT|WORD", only("signature", "execution", "signing", "signs", "executes")),
    Rule("the day on which the last party signs", "SIGNING_DATE",
        f"([LAST|LATEST|WHICHEVER] DAY {_ON_WHICH_IT_IS} MADE | DAY LAST [AS_STATED] HEREIN"
        f" | after(START|STARTING|IN_FORCE) on|at|from|which {_ON_WHICH_IT_IS} MADE)"
        f" not_before({_OF_ANOTHER} | {ON} DATE) [{_WHO_SIGNS}+]", SIGNATURE),
    Rule("the day on which another agreement is signed", "EVENT", f"SIGNING_DATE before({_OF_ANOTHER})"),
    Rule("the anniversary of this Agreement", "NAMED_DATE", "anniversary [DAY] of {THIS}", EFFECTIVE_DATE),
    Rule("its third anniversary", "THAT_DAY", "anniversary [DAY] [it] not_before(DAY|it|of|from|AFTER)"),
    Rule("two years from its start", "THAT_DAY", "after(of|from|AFTER) START [DAY] [of THIS|THE_TERM] not_before(of)"),
    Rule("the end of 2027", "DATE", "END of [CALENDAR_PERIOD|UNIT] year:DIGITS",
        lambda year: date(year, 12, 31) if 1900 < year < 2200 else None),
)
# fmt: on

_PRINTED = f"before(DATE) {A_DAY}"
_MADE_ON = f"MADE|IN_FORCE [and|COMMA|BE|WILL|MADE|IN_FORCE|on+] [in|for WORD+] {ON} [THIS] {_PRINTED}"
_IS_MADE_ON = (
    Pattern(f"(^ [WORD|DIGITS|DECIMAL+] | (THIS | ^ ... TERM) ...) {_MADE_ON}", without="AS_STATED|AMEND|MEANS|MADE|a"),
    Pattern(f"THIS ... between ... ... (BE | before(IN_FORCE)) {_MADE_ON}"),
    Pattern(f"(^ | THIS [OPEN .. CLOSE] | THIS ... between ... ... after(CLOSE|COMMA)) at|this+ {_PRINTED}"),
)
_DATE_ALONE = Pattern(f"^ [... TERM | DAY|MADE [COLON]] {_PRINTED} not_before(COMMA|and|to|OPEN)", without="MADE|AMEND")
_SIGNED_ON = Pattern(f"(DAY|MADE {ON} | ^ [WORD COMMA]) {_PRINTED}")
_TAKES_EFFECT = Pattern(f"THIS ... START|IN_FORCE {ON} {_PRINTED}", without="AS_STATED|AMEND|MEANS|RENEW|IF|a")
_LABEL = "[COMMA] OPEN [WORD|HEREIN|AS_STATED|as|to|COMMA|THAT_DAY|DAY|BE+] name:NAMED_DATE [of THIS] CLOSE"
_DEFINITIONS = (
    Pattern(f"not_after(AFTER|from|BEFORE|or|and) {A_DAY} [OPEN ... CLOSE] {_LABEL}", unless=["WHICHEVER"]),
    Pattern(
        "not_after(DATE|to|from|on|AFTER|BEFORE|UNTIL) name:NAMED_DATE [of THIS|THE_TERM] [OPEN ... CLOSE]"
        f" [WILL|BE|MEANS|COLON|minus|COMMA+] {A_DAY} {WITH_NO_ALTERNATIVE}"
    ),
)
_DEFINED_SOMEHOW = Pattern(
    "{NAMED_DATE} ([of THIS] ([WILL] MEANS | WILL BE | COLON) not_before(.. AS_STATED|HEREIN) | CLOSE)",
    "^ NAMED_DATE [of THIS] BE not_before(.. AS_STATED|HEREIN)",
)

Said = tuple[Match, Sentence]


class NamedDates:
    """Looks up what an agreement's own sentences say of a day. `relied_on` gathers the words behind each answer."""

    def __init__(self, sentences: list[Sentence]) -> None:
        self._sentences = sentences
        self._lexicon = lexicon_with(name for each in sentences for name in DEFINED_NAME.findall(each.words))
        self.relied_on: list[str] = []

    def phrase_of(self, words: str) -> Phrase:
        return apply(_RULES, phrase_of(words, self._lexicon))

    def day_of(self, found: Match, that_day: date | None = None, asked: tuple[str, ...] = ()) -> date | None:
        """The day that a match of A_DAY stands for. `asked` holds the names whose definitions led here.

        `that_day` is what "the third anniversary thereof" counts from.
        """
        origin, count = found["origin"], found["count"]
        assert origin
        if origin.kind == "NAMED_DATE":
            day = None if origin.value in asked else self._day_named(origin.value, asked)
        elif origin.kind == "SIGNING_DATE":
            signed_first = origin.value == SIGNATURE
            day = self._signed_on() or self._made_on() if signed_first else self._made_on() or self._signed_on()
        else:
            day = that_day if origin.kind == "THAT_DAY" and count else origin.value
        steps = [Step(count.value, Unit.YEAR) if isinstance(count.value, int) else count.value] if count else []
        steps += [Step(-1, back.value)] if (back := found["back"]) else []
        readable = isinstance(day, date) and all(isinstance(step, Step) for step in steps)
        return take_steps(day, steps) if day and readable else None

    def takes_effect_on(self) -> date | None:
        """Where a term starts if it does not say. An agreement with two different starting days gives none."""
        days = {self._day_named(name) for name in list(filter(self._is_defined, STARTS)) or [EFFECTIVE_DATE]}
        return days.pop() if len(days) == 1 else None

    def _day_named(self, name: str, asked: tuple[str, ...] = ()) -> date | None:
        """An Effective Date that is never defined is the day on which the agreement takes effect, or is made."""
        if name == EFFECTIVE_DATE and not self._is_defined(name):
            stated = next(self._search([_TAKES_EFFECT], self._opening()), None)
            return self._relying_on(stated) if stated else self._made_on() or self._signed_on()
        days = {self._relying_on(said, (*asked, name)) for said in self._definitions(name)}
        return days.pop() if len(days) == 1 else None

    def _definitions(self, name: str) -> list[Said]:
        found = self._search(_DEFINITIONS, self._naming(name))
        return [(match, sentence) for match, sentence in found if (token := match["name"]) and token.value == name]

    def _is_defined(self, name: str) -> bool:
        somehow = self._search([_DEFINED_SOMEHOW], self._naming(name))
        return any(match.tokens[0].value == name for match, _ in somehow) or bool(self._definitions(name))

    def _made_on(self) -> date | None:
        opening = self._opening()
        said = next(self._search(_IS_MADE_ON, opening), None) or next(
            self._search([_DATE_ALONE], opening[:COVER]), None
        )
        return self._relying_on(said) if said else None

    def _signed_on(self) -> date | None:
        """The latest date beside the first signatures, provided that all of them can be read."""
        start = next((each.start for each in self._sentences if SIGNING.search(each.words)), None)
        block = [each for each in self._sentences if start is not None and -100 < each.start - start < SIGNATURE_BLOCK]
        days = [self._relying_on(said) for said in self._search([_SIGNED_ON], block)]
        return max(filter(None, days)) if days and all(days) else None

    def _opening(self) -> list[Sentence]:
        """Up to the recitals, which tell when other agreements were made, or else the signatures."""
        early = takewhile(lambda each: each.start < OPENING, self._sentences)
        return list(takewhile(lambda each: not (RECITAL.match(each.words) or SIGNING.search(each.words)), early))

    def _naming(self, name: str) -> list[Sentence]:
        return [each for each in self._sentences if name in each.words.lower()]

    def _search(self, patterns: Iterable[Pattern], sentences: list[Sentence]) -> Iterator[Said]:
        for sentence in sentences:
            phrase = self.phrase_of(sentence.words)
            yield from ((match, sentence) for pattern in patterns for match in pattern.all_in(phrase))

    def _relying_on(self, said: Said, asked: tuple[str, ...] = ()) -> date | None:
        match, sentence = said
        if day := self.day_of(match, asked=asked):
            self.relied_on.append(sentence.words[match.words.start : match.words.end])
        return day
