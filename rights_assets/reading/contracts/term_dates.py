"""The first and last days of an agreement's term, where it prints them or plainly implies them.

A wrong date here sends a person to check a sound tracker, so any rival date, choice or unknown event gives none.
"""

from datetime import date

from rights_assets.reading.contracts.findings import Finding
from rights_assets.reading.contracts.named_dates import ENDS, ON, WITH_NO_ALTERNATIVE, NamedDates
from rights_assets.reading.contracts.selection import Selection
from rights_assets.reading.contracts.sentence_tokens import OWN
from rights_assets.reading.grammar.figures import in_months
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.reading.records import Contract, Legibility
from rights_assets.rules.dates import last_day_of_term, take_steps
from rights_assets.rules.records import ContractDates
from rights_assets.rules.terms import Step, Unit

NO_DATES = ContractDates("")

_DAY = "DATE|NAMED_DATE|SIGNING_DATE"
_BEGINS = "START|STARTING|IN_FORCE"
_UNTIL = f"(END|ENDING|CANCEL|UNTIL|UP_TO [AUTO] [on|at|CLOCK+] | after({_DAY}|COMMA) to|minus) [WHICHEVER [of|COLON]]"
_LASTS = f"{OWN}|IN_FORCE|CONTINUE|REMAIN|RUN|END|ENDING|TERM"
_FOR = f"[WILL|BE|HAVE|MEANS|COLON|for|a|INITIAL|WORD|TERM|{OWN}|of|OPEN|CLOSE+]"

_NAMES_THE_TERM = Pattern(f"{OWN}|RIGHTS | ^ NAMED_DATE")
_A_TERM_FOR_EACH_WORK = Pattern("THE_TERM|OTHER_TERM of|for (each MATERIALS|OTHER_WORK | [a] OTHER_WORK)")
_RENEWAL_BEGINS = Pattern("AUTO|BE|MAY|WILL|to RENEW", "RENEWAL|NEW_TERM|FURTHER|SUCCESSIVE|NOTICE", "CANCEL IF")
_STARTS_ON = Pattern(
    f"({_BEGINS} {ON} | from|EARLIEST | DURATION [TERM] AFTER) {{{_DAY}}} {WITH_NO_ALTERNATIVE}",
)
_OPENS_A_RANGE = Pattern("THE_TERM COLON|BE|MEANS {DATE} to|minus|UNTIL DATE")
_STARTS_ON_AN_EVENT = Pattern(
    f"{_BEGINS} on|at|which|from|AFTER|with not_before({ON} {_DAY})",
    f"DURATION [TERM|CLOSE|OPEN|{OWN}+] from|AFTER not_before({_DAY}|THAT_DAY)",
    f"{_DAY} [COMMA] or | START of THE_TERM",
)
_STARTS_ON_A_PRINTED_DAY = Pattern(f"{_BEGINS}|from {ON} DATE")
_ENDS_ON = Pattern(f"({_UNTIL} | ^ before(NAMED_DATE COLON)) {{DATE|NAMED_DATE}}")
_SO_LONG_AFTER = "((ORDINAL [UNIT] | DURATION) anniversary [DAY] of | DURATION from|AFTER)"
_ENDS_ON_AN_ANNIVERSARY = Pattern(
    f"{_UNTIL} [DAY [that|which] [BE]] [UNIT BEFORE] {{{_SO_LONG_AFTER} {_DAY}|THAT_DAY}}"
)
_FOR_A_TERM_OF = f"for [a] [INITIAL|AT_LEAST] TERM|{OWN} of | for a"
_LASTS_FOR = Pattern(f"({_LASTS} {_FOR} | {_FOR_A_TERM_OF}) {{DURATION}} not_before(.. NOTICE | BEFORE|BEFOREHAND)")


def dates_of(selection: Selection, contract: Contract) -> ContractDates:
    if not _can_be_trusted(selection, contract):
        return NO_DATES
    words, named = selection.words, NamedDates(selection.words)
    stating = [index for index in selection.term_sentences if words[index].says(_NAMES_THE_TERM)]
    beside = (each for index in stating for each in words[index : index + 2])
    start_is_stated = any(each.says(_STARTS_ON_AN_EVENT) or each.says(_STARTS_ON_A_PRINTED_DAY) for each in beside)
    terms = {index: _term_in(words[index].phrase, named, start_is_stated) for index in stating}
    starts, ends = ({day: index for index, days in terms.items() if (day := days[side])} for side in (0, 1))

    start, end = min(starts) if len(starts) == 1 else None, min(ends, default=None)
    if not (start or end) or (end and ((max(ends) - end).days > 1 or (start and end <= start))):
        return NO_DATES
    used = [days[day] for days, day in ((starts, start), (ends, end)) if day]
    quote = " … ".join(dict.fromkeys([*(words[index].text for index in sorted(used)), *named.relied_on]))
    sentence = selection.layout.sentences[used[-1]]
    page = selection.layout.page_at(sentence.start) if contract.paged else None
    return ContractDates("", start, end, page, quote, sentence.section)


def _can_be_trusted(selection: Selection, contract: Contract) -> bool:
    """Where each picture or season has a period of its own, the agreement's dates are not those of any one grant."""
    layout = selection.layout
    pages = {layout.page_at(layout.sentences[index].start) for index in selection.term_sentences}
    legible = all(page.legibility is Legibility.READABLE for page in contract.pages if page.number in pages)
    amended = Finding.AMENDMENT in selection.findings.values()
    return legible and not (
        contract.reason or amended or any(each.says(_A_TERM_FOR_EACH_WORK) for each in selection.words)
    )


def _term_in(phrase: Phrase, named: NamedDates, start_is_stated: bool) -> tuple[date | None, date | None]:
    """The first day, where the sentence states one, and the last."""
    if renewal := _RENEWAL_BEGINS.search(phrase):
        phrase = phrase.part(0, renewal.index)
    begins = _found(_STARTS_ON, phrase) or _found(_OPENS_A_RANGE, phrase)
    start = named.day_of(begins)
    if any(token.value.startswith("la") for token in phrase.of_kind("WHICHEVER")):  # later of, last to occur
        return start, None
    if end := _stated_end(phrase, named, start):
        return start, end
    length = _found(_LASTS_FOR, phrase)
    if not (length and isinstance(length.value, Step) and in_months(length.value)) or _STARTS_ON_AN_EVENT.within(
        phrase
    ):
        return start, None
    first_day = start if begins or start_is_stated else named.takes_effect_on()
    return start, last_day_of_term(first_day, [length.value]) if first_day else None


def _stated_end(phrase: Phrase, named: NamedDates, start: date | None) -> date | None:
    if (day := _found(_ENDS_ON, phrase)) and (day.kind == "DATE" or day.value in ENDS):
        return named.day_of(day)
    if anniversary := _ENDS_ON_AN_ANNIVERSARY.search(phrase):
        count, counted_from = anniversary.tokens[0].value, anniversary.tokens[-1]
        origin = start if counted_from.kind == "THAT_DAY" else named.day_of(counted_from)
        length = Step(count, Unit.YEAR) if isinstance(count, int) else count
        return take_steps(origin, [length]) if origin and isinstance(length, Step) else None
    return None


def _found(pattern: Pattern, phrase: Phrase) -> Token | None:
    match = pattern.search(phrase)
    return match.tokens[0] if match else None
