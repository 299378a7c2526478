"""What an instrument does. Every date and id in it must be accounted for, and any doubt refers it."""

import re
from collections.abc import Sequence
from datetime import date

from rights_assets import limits
from rights_assets.reading.grammar.instruments.date_words import Role
from rights_assets.reading.grammar.instruments.days import day_of, last_day, new_dates, own_day
from rights_assets.reading.grammar.instruments.heading import Heading, heading_of
from rights_assets.reading.grammar.instruments.ids import ids_of, refuse_unexplained, without_superseded_dates
from rights_assets.reading.grammar.instruments.kinds import MOVE_A_DATE, kind_of, only_confirms_renewal
from rights_assets.reading.grammar.instruments.statements import Dated, Statement, statements_of, with_role
from rights_assets.reading.grammar.instruments.wording import Doubt, Span
from rights_assets.reading.records import Effect, InstrumentReading
from rights_assets.rules.records import DateField, Kind
from rights_assets.rules.terms import Quote
from rights_assets.rules.wording import KIND_NAMES

_BLANK = r"_{3,}|\[[^][]{0,60}\]|\*{3,}|[●█]"
_MOST_DATES = 40  # each is weighed against its whole statement, so a bound on them keeps the time linear
_SHOWN = 80


def read_instrument(text: str) -> InstrumentReading:
    if len(text) > limits.CLAUSE_CHARACTERS:
        return InstrumentReading(reason=f"it is longer than the limit of {limits.CLAUSE_CHARACTERS:,} characters")
    statements = statements_of(text)
    if not statements:
        return InstrumentReading(reason="it has no words")
    heading = heading_of(text, statements)
    try:
        return _read(text, statements, heading)
    except Doubt as doubt:
        span = doubt.span
        shown = " ".join(text[span.start : span.end].split())[:_SHOWN]
        return InstrumentReading(
            dated=_if_plain(heading.dated),
            instrument_id=ids_of(text, statements).own,
            quotes=(Quote("refusal", span.start, span.end),),
            reason=f"{doubt} (“{shown}”)",
            confirms_renewal=only_confirms_renewal(statements, heading),
        )


def _read(text: str, statements: Sequence[Statement], heading: Heading) -> InstrumentReading:
    kind, ids = kind_of(statements, heading), ids_of(text, statements)
    recorded_on = _if_plain(next(iter(with_role(statements, Role.RECORDED)), None))
    if kind is Kind.MEMO:
        if ids.superseded:
            raise Doubt("it may supersede another instrument, and puts nothing in its place", statements[-1])
        return InstrumentReading((Effect(kind),), _if_plain(heading.dated), recorded_on, ids.own)

    if blank := re.search(_BLANK, text):
        raise Doubt("part of it is blank or redacted", Span(*blank.span()))
    if len(with_role(statements, *Role, None)) > _MOST_DATES:
        raise Doubt(f"it holds more than {_MOST_DATES} dates", statements[0])
    if kind in MOVE_A_DATE:
        refuse_unexplained(ids)
    # A memo's own date is not the date of the notice or amendment that it tells of.
    second_hand = heading.of_a_memo and kind not in (Kind.CASE_CLOSED, Kind.RETIRED)
    told = [without_superseded_dates(each) for each in statements[second_hand:]]
    made = own_day(told, kind, heading)
    if made is None and second_hand:
        raise Doubt(f"a memo tells of this {KIND_NAMES[kind]} without saying when it was made or served", told[0])

    moved = _dates_set(kind, told, made)
    act = next((each.acts[kind] for each in statements if kind in each.acts), None)
    spans = [("kind", act), ("dated", made), *(("new_date", new) for _, new in moved)]
    return InstrumentReading(
        effects=tuple(Effect(kind, field, day_of(new)) for field, new in moved) or (Effect(kind),),
        dated=day_of(made) if made else None,
        recorded_on=recorded_on,
        instrument_id=ids.own,
        supersedes=ids.superseded,
        quotes=tuple(Quote(fact, span.start, span.end) for fact, span in spans if span),
    )


def _dates_set(kind: Kind, told: Sequence[Statement], made: Dated | None) -> list[tuple[DateField | None, Dated]]:
    if kind in MOVE_A_DATE:
        return list(new_dates(told, kind, made).items())
    return [(None, last_day(told, made))] if kind is Kind.TERMINATION else []


def _if_plain(dated: Dated | None) -> date | None:
    return dated.day if dated and isinstance(dated.day, date) else None
