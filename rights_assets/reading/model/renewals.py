"""What a passage must say, and must not say, about how it renews, for how long and how many times."""

import re

from rights_assets.reading.model import vocabulary as say
from rights_assets.reading.model.time_limits import TimeLimit
from rights_assets.reading.model.wording import Wording
from rights_assets.rules.terms import Quote, RenewalType, Step, Unit

_MONTHS = {Unit.MONTH: 1, Unit.YEAR: 12}


def bears_out(kind: RenewalType, quoted: list[str], sentences: list[str], timed: list[str]) -> bool:
    """A `quoted` sentence must say so, and none may say otherwise, so that one planted in a clause cannot outvote it.

    `timed` are the sentences that put a time limit on a notice.
    """
    sentences = [each if each in timed else say.ANOTHER_RENEWAL.sub(" ", each) for each in sentences]
    about = [sentence for sentence in sentences if say.RENEWAL.search(sentence) or sentence in timed]
    granted = [say.DENIAL.sub(" ", sentence) for sentence in about]
    by_itself = _any(say.BY_ITSELF, granted)
    if kind is RenewalType.NONE:
        excepted = any(say.DENIAL.search(each) and say.UNLESS.search(each) for each in about)
        hinted = _any(say.MORE_TIME, [say.DENIAL.sub(" ", sentence) for sentence in sentences])
        stated = _any(say.DENIAL, quoted) or (_any(say.AN_END, quoted) and not _any(say.A_CHOICE, sentences))
        return stated and not (excepted or by_itself or hinted)
    stopped = _any(say.TO_STOP, timed)
    renewing = [sentence for sentence in quoted if say.RENEWAL.search(sentence)]
    if kind is RenewalType.MUTUAL:
        rights = [each for each in granted if say.TO_RENEW.search(each) or say.AN_OPTION.search(each)]
        one_sided = not all(map(say.NEEDS_CONSENT.search, rights))
        agreed = _any(say.AGREEMENT, [say.NOT_AGREEMENT.sub(" ", each) for each in renewing])
        return agreed and not (by_itself or one_sided or stopped)
    # Once a notice is what stops the renewal, other sentences' agreements are about something else.
    two_sided = any(_takes_two(each, each in timed) for each in (timed if stopped and by_itself else about))
    if not renewing or two_sided or _any(say.FORBIDDEN, quoted):
        return False
    chosen = _any(say.TO_RENEW, granted)
    runs_on = any(map(_runs_on_unless, granted)) and not say.ONLY_IF.search(" ".join(about))
    unprompted = by_itself or _any(say.RUNS_ON, granted)
    if kind is RenewalType.OPTION:
        return not stopped and (chosen or not (unprompted or runs_on))
    return not chosen and (stopped or runs_on or (unprompted and _any(say.TO_STOP, about)))


def states_length(wording: Wording, limits: list[TimeLimit], quote: Quote, months: int) -> bool:
    """The quote gives the figure, says "annually", or says "a like period" of a term that is so long."""
    deadlines = {limit.start for limit in limits if limit.point}
    lengths = [
        at
        for at, step in wording.values.items()
        if isinstance(step, Step) and at not in deadlines and step.amount * _MONTHS.get(step.unit, 0) == months > 0
    ]
    return bool(
        any(quote.start <= at < quote.end and _is_a_renewal(wording, at) for at in lengths)
        or (months == 12 and say.YEARLY.search(wording.text, quote.start, quote.end))
        or (lengths and say.SAME_LENGTH.search(wording.text, quote.start, quote.end))
    )


def stated_counts(wording: Wording) -> dict[int, Quote]:
    """Each number that counts renewals, as in "two further terms", with its words."""
    text = wording.text
    counts = {2: Quote("renewals", *twice.span())} if (twice := say.TWICE.search(text)) else {}
    for number in wording.numbers:
        if number.kind != "ORDINAL" and text[number.start].isalnum() and say.COUNTED.match(text, number.end):
            counts[number.value] = Quote("renewals", number.start, number.end)
    return counts


def _any(words: re.Pattern[str], sentences: list[str]) -> bool:
    return any(map(words.search, sentences))


def _is_a_renewal(wording: Wording, at: int) -> bool:
    """The initial term is stated before any word about renewing, and with none close behind it."""
    lead = wording.lead(at)
    near = lead + wording.original[at : min(at + 45, wording.sentence(at)[1])]
    return bool(say.RENEWAL.search(near)) and not say.INITIAL.search(lead)


def _takes_two(sentence: str, timed: bool) -> bool:
    """Agreeing a fee, or a renewal after this one, does not take away the right to this one."""
    if say.NEEDS_CONSENT.search(say.DENIAL.sub(" ", sentence)) or say.TWO_SIDED.search(sentence):
        return timed or bool(say.DENIAL.search(sentence)) or not say.SIDE_TERMS.search(sentence)
    return False


def _runs_on_unless(sentence: str) -> bool:
    return bool(say.RENEWAL.search(sentence) and say.UNLESS.search(sentence)) and not say.RUNS_OUT.search(sentence)
