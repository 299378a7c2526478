"""From an instrument's words, its row and its deal's grants, to instruments for the rules."""

import re
from collections.abc import Sequence
from datetime import date

from msgspec.structs import asdict, replace

from rights_assets.book.records import ProseInstrument
from rights_assets.book.remarks import narrowing_by
from rights_assets.reading.grammar.instruments.coverage import COVERS, NAMES, SUBJECT
from rights_assets.reading.grammar.instruments.kinds import NOTICES
from rights_assets.reading.grammar.instruments.referrals import Cause, because
from rights_assets.reading.records import InstrumentReading
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Instrument, Kind, Licence
from rights_assets.rules.scope.vocabulary import Fit, Narrowed, Narrowing, Vocabulary, title_key

_CONFIRMED_WITHIN_DAYS = 180


def names_in(text: str, grants: Sequence[Licence]) -> dict[str, str]:
    """The deal's titles, counterparty and id, where the text has them, each with its kind of token."""
    names = {grant.licensee: "PARTY" for grant in grants} | {grant.title: "TITLE" for grant in grants}
    names |= {grant.deal_id: "TERM" for grant in grants if not (grant.deal_id.isalpha() or grant.deal_id.isdigit())}
    return {name: kind for name, kind in names.items() if name and name.casefold() in text.casefold()}


def narrowed(
    prose: ProseInstrument, reading: InstrumentReading, grants: Sequence[Licence], vocabulary: Vocabulary
) -> tuple[ProseInstrument, InstrumentReading]:
    """The row as its words narrow it. Words that may pick out any other part of the deal refer it."""

    def fits(narrowing: Narrowing) -> list[Fit]:
        return [vocabulary.reach(narrowing, grant).fit for grant in grants]

    for fact in (COVERS, SUBJECT, NAMES):
        for words in (prose.text[each.start : each.end] for each in reading.quotes if each.fact == fact):
            is_a_title = any(title_key(words) == title_key(grant.title) for grant in grants)
            named = Narrowed(title=words) if is_a_title else vocabulary.narrowing_in(words)
            if named is None:
                settled = fact != COVERS and (not grants or narrowing_by(words, grants, vocabulary) == {})
            elif fact == NAMES and set(fits(named)) <= {Fit.OUTSIDE}:
                settled = True  # such as the country of an office
            else:
                fields = {field: words for field, value in asdict(named).items() if value}
                if fact != NAMES:
                    prose = replace(prose, **{field: words for field in fields if not getattr(prose, field)})
                settled = fits(replace(prose, **fields)) == fits(prose)
            if not settled:
                cause = Cause.PART_OF_DEAL
                return prose, replace(reading, effects=(), reason=because(cause, words), reason_code=cause.code)
    return prose, reading


def instruments_from(prose: ProseInstrument, reading: InstrumentReading, quarter: Quarter) -> list[Instrument]:
    dated = prose.dated or reading.dated
    reason = reading.reason or _doubt_about_the_date(prose, reading)
    recorded_on = _recorded_on(prose, reading, quarter)
    if reason or dated is None:
        dated = min(dated or recorded_on, recorded_on)  # doubt counts from the day that it was filed
    row = {name: value for name, value in asdict(prose).items() if name not in ("dated", "recorded_on")}
    filed = replace(
        Instrument(kind=Kind.UNREAD, dated=dated, recorded_on=recorded_on, **row),
        instrument_id=prose.instrument_id or reading.instrument_id or _id_of_file(prose.document),
        supersedes=tuple(dict.fromkeys((*prose.supersedes, *reading.supersedes))),
        reason=reason,
        confirms_renewal=reading.confirms_renewal,
    )
    return [filed] if reason else [replace(filed, **asdict(effect)) for effect in reading.effects]


def with_memos_explained(instruments: Sequence[Instrument]) -> tuple[Instrument, ...]:
    """A memo that confirms a renewal is only a memo, once a renewal notice of the months before it is on file."""
    served = [each.dated for each in instruments if each.kind is Kind.RENEWAL_NOTICE]
    return tuple(
        replace(each, kind=Kind.MEMO, reason="")
        if each.confirms_renewal and any(0 <= (each.dated - day).days <= _CONFIRMED_WITHIN_DAYS for day in served)
        else each
        for each in instruments
    )


def _id_of_file(document: str) -> str:
    """Its path, less the marks that separate the ids in a `supersedes` cell."""
    return re.sub(r"[\s,;]+", " ", document)


def _doubt_about_the_date(prose: ProseInstrument, reading: InstrumentReading) -> str:
    kinds = {effect.kind for effect in reading.effects}
    if kinds <= {Kind.MEMO}:
        return ""
    if not (prose.dated or reading.dated):
        return Cause.NO_DAY.value
    if prose.dated and reading.dated and prose.dated != reading.dated and kinds & NOTICES:
        return f"its words say that it was served on {reading.dated}, and its row says {prose.dated}"
    return ""


def _recorded_on(prose: ProseInstrument, reading: InstrumentReading, quarter: Quarter) -> date:
    day = prose.recorded_on or reading.recorded_on or prose.dated or reading.dated or quarter.first_day
    # An extract lists what was recorded in its own quarter, whatever date the instrument bears.
    return min(max(day, quarter.first_day), quarter.snapshot) if prose.listed_in else day
