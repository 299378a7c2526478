"""What a passage must say, and must not say, about how it renews, for how long and how many times."""

from rights_assets.reading.model import vocabulary as say
from rights_assets.reading.model.time_limits import TimeLimit
from rights_assets.reading.model.wording import Wording
from rights_assets.rules.terms import Quote, RenewalType, Step, Unit

_MONTHS = {Unit.MONTH: 1, Unit.YEAR: 12}


def bears_out(kind: RenewalType, quoted: str, sentences: list[str], timed: list[str]) -> bool:
    """`quoted` must say so, and no sentence may say otherwise, so that one planted in a clause cannot outvote it.

    `timed` are the sentences that put a time limit on a notice.
    """
    about = [sentence for sentence in sentences if say.RENEWAL.search(sentence) or sentence in timed]
    granted = [say.DENIAL.sub(" ", sentence) for sentence in about]
    chosen = any(map(say.TO_RENEW.search, granted))
    by_itself = any(map(say.BY_ITSELF.search, granted))
    if kind is RenewalType.NONE:
        excepted = any(say.DENIAL.search(each) and say.UNLESS.search(each) for each in about)
        stated = say.DENIAL.search(quoted) or say.AN_END.search(quoted)
        hinted = any(say.MORE_TIME.search(say.DENIAL.sub(" ", sentence)) for sentence in sentences)
        return bool(stated) and not (excepted or by_itself or hinted)
    stopped = any(map(say.TO_STOP.search, timed))
    if kind is RenewalType.MUTUAL:
        one_sided = any(say.TO_RENEW.search(each) and not say.NEEDS_CONSENT.search(each) for each in granted)
        return bool(about and say.AGREEMENT.search(quoted)) and not (by_itself or one_sided or stopped)
    if not say.RENEWAL.search(quoted) or say.FORBIDDEN.search(quoted) or any(map(say.NEEDS_CONSENT.search, granted)):
        return False
    runs_on = any(map(_runs_on_unless, granted)) and not say.ONLY_IF.search(" ".join(about))
    if kind is RenewalType.OPTION:
        return not stopped and (chosen or not (by_itself or runs_on))
    return not chosen and (stopped or runs_on or (by_itself and any(map(say.TO_STOP.search, about))))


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


def _is_a_renewal(wording: Wording, at: int) -> bool:
    """The initial term is stated before any word about renewing, and with none close behind it."""
    lead = wording.lead(at)
    near = lead + wording.original[at : min(at + 45, wording.sentence(at)[1])]
    return bool(say.RENEWAL.search(near)) and not say.INITIAL.search(lead)


def _runs_on_unless(sentence: str) -> bool:
    return bool(say.RENEWAL.search(sentence) and say.UNLESS.search(sentence)) and not say.RUNS_OUT.search(sentence)
