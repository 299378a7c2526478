"""The first and last days of an agreement's term, where it prints them or plainly implies them.

A wrong date here sends a person to check a sound tracker, so any rival date, choice or unknown event gives none.
"""

from datetime import date

from rights_assets.reading.contracts.findings import Finding
from rights_assets.reading.contracts.selection import Selection
from rights_assets.reading.grammar.figures import in_months
from rights_assets.reading.grammar.patterns import Match, Pattern
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.reading.records import Contract, Legibility
from rights_assets.rules.dates import last_day_of_term, take_step
from rights_assets.rules.records import ContractDates
from rights_assets.rules.terms import Step, Unit

OPENING = 12_000  # characters; a cover and a table of contents may come before the preamble
ENDS = ("expiration date", "expiry date", "termination date", "end date")
STARTS = ("effective date", "commencement date", "start date")

_DAY = "DATE|NAMED_DATE|SIGNING_DATE"
_ON = "[on|at|as|of|from|EARLIEST|this|IN_FORCE|COMMA+]"
_NOT_FURTHER = "not_before(.. WHICHEVER | [COMMA] or not_before(UNTIL|as|EARLIER|EARLY_END|BEFOREHAND))"

_AGREEMENT_DATE = Pattern(
    f"(^ [WORD|DIGITS|DECIMAL+] | THIS ... | ^ [WORD|MATTER|OTHER_TERM|MATERIALS|EVENT|and+] TERM ...) MADE|IN_FORCE [in WORD+] {_ON} [THIS|THE_TERM] day:DATE",
    without="WHOSE|MUTUAL|AS_STATED|AMEND|a",
)
_DATE_ALONE = Pattern("^ [DAY|MADE COLON] day:DATE $")
_DEFINITIONS = (
    Pattern("day:DATE|SIGNING_DATE [COMMA] OPEN [WORD|HEREIN|AS_STATED|as|to|COMMA|THAT_DAY+] name:NAMED_DATE CLOSE"),
    Pattern(
        "(^ [OPEN] | not_after(DATE|to|from|of|on|AFTER|BEFORE|UNTIL)) name:NAMED_DATE [of THIS|THE_TERM]"
        f" [WILL|BE|MEANS|COLON|minus|COMMA+] day:DATE|SIGNING_DATE {_NOT_FURTHER}"
    ),
)
_DEFINED_AS_AN_EVENT = Pattern(
    "^ name:NAMED_DATE [of THIS] [WILL] MEANS|BE not_before(DATE|SIGNING_DATE | .. AS_STATED|HEREIN)"
)
_LABEL = Pattern("name:NAMED_DATE CLOSE")
_BEGINS = "START|STARTING|IN_FORCE"
_START = Pattern(f"({_BEGINS} {_ON} | from|EARLIEST | (DURATION [TERM] AFTER)) day:{_DAY} {_NOT_FURTHER}")
_STARTS_ON_AN_EVENT = Pattern(
    f"{_BEGINS} on|at|which|from|AFTER|with not_before({_ON} {_DAY})",
    "START of THE_TERM",
    f"DURATION [TERM|CLOSE|OPEN|THIS|THE_TERM+] from|AFTER not_before({_DAY})",
    f"{_DAY} [COMMA] or",
)
_START_IN_FIGURES = Pattern(f"{_BEGINS}|from {_ON} DATE")
_NAMES_THE_TERM = Pattern("THIS|THE_TERM|RIGHTS | ^ NAMED_DATE")
_NOT_THE_WHOLE_TERM = Pattern("THE_TERM|OTHER_TERM|TERM of|for (each | [a] OTHER_WORK)", "CANCEL IF")
_UNTIL = "(END|ENDING|CANCEL|UNTIL|UP_TO [AUTO] [on|at|CLOCK+] | after(DATE|NAMED_DATE|SIGNING_DATE|COMMA) to|minus) [WHICHEVER [of|COLON]]"
_END = Pattern(f"{_UNTIL} day:DATE|NAMED_DATE", "^ NAMED_DATE COLON end:DATE")
_ANNIVERSARY = Pattern(f"{_UNTIL} (place:ORDINAL [UNIT] | length:DURATION) anniversary [DAY] of day:{_DAY}")
_LENGTH = Pattern(
    "THIS|THE_TERM|IN_FORCE|CONTINUE|REMAIN|RUN|RENEW|END|TERM [WILL|BE|HAVE|MEANS|COLON|for|a|INITIAL|WORD|TERM|THIS|THE_TERM|of|OPEN|CLOSE+]"
    " length:DURATION not_before(.. NOTICE | BEFORE|BEFOREHAND)",
    "for [a] [INITIAL|AT_LEAST] TERM|THIS|THE_TERM of other:DURATION",
)
_AFTER_THE_FIRST_TERM = Pattern(
    "RENEWAL|NEW_TERM|FURTHER|SUCCESSIVE|NOTICE | AUTO|BE|MAY|WILL|to RENEW not_before(UNTIL | for [a] [INITIAL] [TERM|THE_TERM of] DURATION THEREAFTER | for a THE_TERM)"
)


def dates_of(selection: Selection, contract: Contract) -> ContractDates:
    layout = selection.layout
    pages = {layout.page_at(layout.sentences[index].start) for index in selection.term_sentences}
    legible = all(page.legibility is Legibility.READABLE for page in contract.pages if page.number in pages)
    if contract.reason or not legible or Finding.AMENDMENT in selection.findings.values():
        return ContractDates("")
    calendar = _Calendar(selection)
    terms = {
        index: calendar.term_in(selection.words[index].phrase)
        for index in selection.term_sentences
        if selection.words[index].says(_NAMES_THE_TERM)
    }
    starts, ends = ({day: index for index, pair in terms.items() if (day := pair[side])} for side in (0, 1))
    if ends and (max(ends) - min(ends)).days > 1:
        return ContractDates("")
    start, end = min(starts) if len(starts) == 1 else None, min(ends, default=None)
    if not (start or end) or (start and end and end <= start):
        return ContractDates("")
    used = sorted({days[day] for days, day in ((starts, start), (ends, end)) if day})
    sentence = layout.sentences[ends[end] if end else used[0]]
    quote = " … ".join(dict.fromkeys([*(selection.words[index].text for index in used), *calendar.relied_on]))
    return ContractDates(
        "", start, end, layout.page_at(sentence.start) if contract.paged else None, quote, sentence.section
    )


class _Calendar:
    """The dates that the agreement gives names to. `relied_on` gathers the words of those that were looked up."""

    def __init__(self, selection: Selection) -> None:
        self._named: dict[str, dict[date | None, str]] = {}
        self._signed = self._date_of_agreement(selection)
        self.relied_on: list[str] = []
        chosen = [words for index in selection.term_sentences for words in selection.words[index : index + 2]]
        self._start_is_stated = any(each.says(_STARTS_ON_AN_EVENT) or each.says(_START_IN_FIGURES) for each in chosen)
        for words in selection.words:
            if words.phrase.has("NAMED_DATE"):
                self._learn(words.phrase, words.text)

    def term_in(self, phrase: Phrase) -> tuple[date | None, date | None]:
        """The first day, where the sentence states one, and the last."""
        later = _AFTER_THE_FIRST_TERM.search(phrase)
        phrase = phrase.part(0, later.index) if later else phrase
        if _NOT_THE_WHOLE_TERM.within(phrase):
            return None, None
        began = _START.search(phrase)
        start = self._day(began["day"]) if began else None
        if any(token.value.startswith(("later", "latest", "last")) for token in phrase.of_kind("WHICHEVER")):
            return start, None
        if (ended := _END.search(phrase)) and (end := self._day(ended["day"] or ended["end"], ENDS)):
            return start, end
        if anniversary := _ANNIVERSARY.search(phrase):
            years, origin = _value(anniversary, "place"), self._day(anniversary["day"])
            step = Step(years, Unit.YEAR) if isinstance(years, int) else _value(anniversary, "length")
            return start, take_step(origin, step, frozenset()) if origin and isinstance(step, Step) else None
        lasts = _LENGTH.search(phrase)
        length = lasts and (_value(lasts, "length") or _value(lasts, "other"))
        if not isinstance(length, Step) or not in_months(length) or _STARTS_ON_AN_EVENT.within(phrase):
            return start, None
        first_day = start if began or self._start_is_stated else self._usual_start()
        return start, last_day_of_term(first_day, [length]) if first_day else None

    def _day(self, token: Token | None, names: tuple[str, ...] | None = None) -> date | None:
        if token is None or token.kind == "DATE":
            return token.value if token and isinstance(token.value, date) else None
        if token.kind == "SIGNING_DATE":
            meanings = self._signed
        elif names and token.value not in names:
            return None
        else:
            meanings = self._named.get(token.value, self._signed if token.value == "effective date" else {})
        if len(meanings) != 1 or None in meanings:
            return None
        self.relied_on += meanings.values()
        return next(iter(meanings))

    def _usual_start(self) -> date | None:
        """A term with no stated start runs from the day on which the agreement takes effect."""
        names = [name for name in STARTS if name in self._named] or [STARTS[0]]
        days = {self._day(Token("NAMED_DATE", 0, 0, name)) for name in names}
        return days.pop() if len(days) == 1 else None

    def _learn(self, phrase: Phrase, text: str) -> None:
        for found in (found for pattern in _DEFINITIONS for found in pattern.all_in(phrase)):
            day = _value(found, "day")
            day = next(iter(self._signed), None) if isinstance(day, str) else day if isinstance(day, date) else None
            self._named.setdefault(str(_value(found, "name")), {}).setdefault(day, _words(found, text))
        for found in _LABEL.all_in(phrase):
            self._named.setdefault(str(_value(found, "name")), {})
        for found in _DEFINED_AS_AN_EVENT.all_in(phrase):
            self._named.setdefault(str(_value(found, "name")), {})[None] = ""

    @staticmethod
    def _date_of_agreement(selection: Selection) -> dict[date | None, str]:
        sentences = selection.layout.sentences
        opening = [words for words, each in zip(selection.words, sentences, strict=True) if each.start < OPENING]
        for pattern, candidates in ((_AGREEMENT_DATE, opening), (_DATE_ALONE, opening[:12])):
            for words in candidates:
                if found := pattern.search(words.phrase):
                    day = _value(found, "day")
                    return {day: _words(found, words.text)} if isinstance(day, date) else {}
        return {}


def _value(found: Match, name: str) -> object:
    token = found[name]
    return token.value if token else None


def _words(found: Match, text: str) -> str:
    return text[found.words.start : found.words.end]
