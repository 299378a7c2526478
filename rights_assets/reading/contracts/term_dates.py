"""The first and last days of an agreement's term, where it prints them or plainly implies them.

A wrong date here sends a person to check a sound tracker, so any rival date, choice or unknown event gives none.
"""

from datetime import date

from rights_assets.reading.contracts.findings import Finding, Words
from rights_assets.reading.contracts.named_dates import A_DAY, ON, ORIGIN, WITH_NO_ALTERNATIVE, NamedDates
from rights_assets.reading.contracts.selection import Selection
from rights_assets.reading.contracts.sentence_tokens import OWN
from rights_assets.reading.grammar.figures import in_months
from rights_assets.reading.grammar.patterns import DROP, Pattern, Rule, apply
from rights_assets.reading.grammar.tokens import Phrase
from rights_assets.reading.records import Contract, Doubt, Legibility
from rights_assets.rules.dates import last_day_of_term
from rights_assets.rules.records import ContractDates
from rights_assets.rules.terms import Step

NO_DATES = ContractDates("")
Days = tuple[date | None, date | None]

_ASIDES = (
    Rule("(the Initial Term)", DROP, "not_after(DURATION|DATE) OPEN ... CLOSE", without="DATE|DURATION|OPEN"),
    Rule("unless ended sooner,", DROP, "[COMMA] unless|IF ... COMMA", without="DATE|DURATION|START|IN_FORCE|UNTIL"),
)
_BEGINS = "START|STARTING|IN_FORCE"
_UNTIL = "END|ENDING|CANCEL|UNTIL|UP_TO|NOW_EXTENDED"
_COUNTED = f"DURATION [TERM|{OWN}|OPEN|CLOSE|COMMA|INITIAL+] from|AFTER"

_NAMES_THE_TERM = Pattern(
    f"^ not_before(THEREAFTER|AFTER) (... {OWN}|TERM|RIGHTS | NAMED_DATE|it)", unless=["as .. UNIT $"]
)
_SAYS_WHEN_IT_STARTS = Pattern(
    f"^ [unless|IF ... COMMA] {OWN}|it ... {_BEGINS}", "START of THE_TERM", without="RENEW|RENEWAL|CANCEL"
)
_A_TERM_FOR_EACH_WORK = Pattern("THE_TERM|OTHER_TERM of|for (each MATERIALS|OTHER_WORK | [a] OTHER_WORK)")
_FIRST_TERM_IS_OVER = Pattern(
    "AUTO|BE|MAY|WILL|to RENEW | RENEWAL|NEW_TERM|FURTHER | not_after(a) SUCCESSIVE | after(and|COMMA|STOP) THEREAFTER",
    "NOTICE|MAY | CANCEL IF",
)
_STARTS_ON = Pattern(
    f"({_BEGINS} {ON} | from|EARLIEST | {_COUNTED} | {OWN} COLON|BE|MEANS before(DATE to|minus|UNTIL))"
    f" not_before(THAT_DAY|DURATION) {A_DAY} {WITH_NO_ALTERNATIVE}"
)
_STARTS_ON_AN_EVENT = Pattern(
    f"{_BEGINS} on|at|which|from|AFTER|with|IF not_before({ON} [DAY of] {ORIGIN})",
    f"{_COUNTED} not_before([DAY of] {ORIGIN})",
    f"{ORIGIN} [COMMA] or not_before(UNTIL|as) | START of THE_TERM",
)
_ENDS_ON = Pattern(
    f"({_UNTIL} [AUTO|FAILING|FURTHER|COMMA+] [on|at|in|to|of|CLOCK|WORD|COMMA|LATEST+] | after({ORIGIN}|COMMA|CLOSE)"
    f" to|minus | CONTINUE to | ^ before(NAMED_DATE COLON)) {A_DAY}"
)
_THE_EARLIER_OF = Pattern(f"{_UNTIL} .. {{WHICHEVER}}")
_A_DAY_IN_A_LIST = Pattern(f"(^ | after(WHICHEVER|of|or|and|COLON|COMMA)) not_before(NAMED_DATE|SIGNING_DATE) {A_DAY}")
_LASTS_FOR = Pattern(
    "not_after(WITHIN|UP_TO|AT_MOST|AFTER|DURING|ORDINAL|each|on|with) DURATION"
    " not_before(.. NOTICE|BEFOREHAND | BEFORE)"
)


def dates_of(selection: Selection, contract: Contract) -> ContractDates:
    words, sentences = selection.words, selection.layout.sentences
    amending = [index for index, finding in selection.findings.items() if finding is Finding.AMENDMENT]
    # An amendment that stands alone states the term, and one that is bound in with the agreement casts doubt on it.
    stating = [index for index in selection.term_sentences or amending if words[index].says(_NAMES_THE_TERM)]
    if not stating or (amending and selection.term_sentences) or not _can_be_trusted(selection, contract, stating):
        return NO_DATES
    named = NamedDates([sentences[index] for index in selection.unattached])
    terms = {index: _term_at(index, selection, named) for index in stating}
    starts, ends = ({day: index for index, days in reversed(terms.items()) if (day := days[side])} for side in (0, 1))

    start, end = min(starts) if len(starts) == 1 else None, min(ends, default=None)
    if not (start or end) or (end and ((max(ends) - end).days > 1 or (start and end <= start))):
        return NO_DATES
    used = [days[day] for days, day in ((starts, start), (ends, end)) if day]
    stated = [words[index].text for index in sorted(used)]
    elsewhere = [each for each in named.relied_on if not any(each in text for text in stated)]
    page = selection.layout.page_at(sentences[used[-1]].start) if contract.paged else None
    quote = " … ".join(dict.fromkeys([*stated, *elsewhere]))
    return ContractDates("", start, end, page, quote, sentences[used[-1]].section)


def _can_be_trusted(selection: Selection, contract: Contract, stating: list[int]) -> bool:
    """Where each picture or season has a period of its own, the agreement's dates are not those of any one grant."""
    pages = {selection.layout.page_at(selection.layout.sentences[index].start) for index in stating}
    return (
        contract.reason_code in ("", Doubt.NO_TERM)
        and all(page.legibility is Legibility.READABLE for page in contract.pages if page.number in pages)
        and not any(each.says(_A_TERM_FOR_EACH_WORK) for each in selection.words)
    )


def _term_at(index: int, selection: Selection, named: NamedDates) -> Days:
    """The first day, where one is stated, and the last."""
    phrase = _first_term(named.phrase_of(selection.with_its_list(index)))
    start, counts_from = _start_of(phrase, selection.words[max(0, index - 1) : index + 2], named)
    if any(token.value.startswith(("la", "lo", "if la")) for token in phrase.of_kind("WHICHEVER")):  # later, longer
        return start, None
    choice, length = _THE_EARLIER_OF.search(phrase), _LASTS_FOR.search(phrase)
    ends = _ENDS_ON.all_in(phrase)[:1] + (_A_DAY_IN_A_LIST.all_in(phrase.part(choice.index)) if choice else [])
    end = min(filter(None, (named.day_of(each, counts_from) for each in ends)), default=None)
    if not end and counts_from and length and isinstance(step := length.tokens[0].value, Step) and in_months(step):
        end = last_day_of_term(counts_from, [step])
    return start, end


def _start_of(phrase: Phrase, beside: list[Words], named: NamedDates) -> Days:
    """The first day as stated, here or in a neighbouring sentence, and the day that a length counts from."""
    others = (_first_term(named.phrase_of(each.text)) for each in beside if each.says(_SAYS_WHEN_IT_STARTS))
    for each in (phrase, *others):
        days, on_an_event = [named.day_of(found) for found in _STARTS_ON.all_in(each)], _STARTS_ON_AN_EVENT.within(each)
        if days or on_an_event:
            return days[0] if days else None, None if on_an_event else days[-1]
    return None, named.takes_effect_on()


def _first_term(phrase: Phrase) -> Phrase:
    """The words up to any renewal or early ending, less their asides."""
    rest = _FIRST_TERM_IS_OVER.search(apply(_ASIDES, phrase))
    return phrase.part(0, rest.index) if rest else phrase
