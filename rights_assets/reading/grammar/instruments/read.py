"""What an instrument does. Every statement, date and id in it must be accounted for, and any doubt refers it."""

from collections.abc import Mapping, Sequence
from datetime import date

from rights_assets import limits
from rights_assets.reading.grammar.instruments.coverage import coverage_of
from rights_assets.reading.grammar.instruments.dates import dates_in, day_of, last_day, new_dates, own_day
from rights_assets.reading.grammar.instruments.kinds import (
    MOVE_A_DATE,
    first,
    is_a_memo,
    kind_of,
    only_confirms_renewal,
)
from rights_assets.reading.grammar.instruments.leftovers import refuse_leftovers
from rights_assets.reading.grammar.instruments.phrases import DAYS, PAPERS
from rights_assets.reading.grammar.instruments.referrals import Cause, Referral, because
from rights_assets.reading.grammar.instruments.statements import Place, Statement, statements_of
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.tokens import Token
from rights_assets.reading.records import Effect, InstrumentReading
from rights_assets.rules.records import PERPETUITY, DateField, Kind
from rights_assets.rules.terms import Quote
from rights_assets.rules.wording import DATE_NAMES

_AMENDS = Pattern("AMENDMENT | PARTY [HAVE] AGREE to|that")
_IDS = "{ID [(COMMA|and ID)+]}"
_OWN_ID = Pattern(f"(^ | {PAPERS}) {{ID}} not_before(BE [HEREBY|now] REPLACE|CANCEL)")
_SUPERSEDES = Pattern(f"REPLACE|CANCEL|INSTEAD|MOVE [OLD] [CERTIFY|PAPER|AMENDMENT] {_IDS}")
_IS_SUPERSEDED = Pattern(f"{_IDS} ([DATED|of OTHER_DAY] BE [HEREBY|now] REPLACE|CANCEL | COMMA REPLACE $)")
_OTHER_ID = Pattern("not_after(TERM|MATERIALS|MATTER|CASE|REGARDING|COLON) ID")


def read_instrument(text: str, names: Mapping[str, str] | None = None) -> InstrumentReading:
    """`names` marks each title of the deal as a TITLE, and each party as a PARTY."""
    if len(text) > limits.CLAUSE_CHARACTERS:
        return referred(Cause.TOO_LONG)
    everything = statements_of(text, names or {})
    statements = [each for each in everything if each.place in (Place.HEADING, Place.BODY)]
    if not statements:
        return referred(Cause.UNKNOWN_STATEMENT if everything else Cause.NO_TEXT)
    date_lines = [each for each in everything if each.place is Place.DATE_LINE]
    dated = _first_day([*dates_in(date_lines, DAYS), *dates_in(statements, "MADE_ON")])
    own_id = next((str(found.tokens[0].value) for found in _OWN_ID.all_in(statements[0].asserted)), "")
    moved: list[tuple[DateField | None, Token]] = []
    try:
        kind, act = kind_of(statements)
        superseded = _superseded(statements, kind, own_id)
        made = None
        if kind is not Kind.MEMO:
            made, moved = _days(statements, kind, date_lines)
            refuse_leftovers(statements, kind)
        elif first(_AMENDS, statements):
            refuse_leftovers(statements, Kind.AMENDMENT)  # it moves no date, and may still change the clause
    except Referral as referral:
        words = referral.words
        return InstrumentReading(
            dated=dated,
            instrument_id=own_id,
            quotes=(Quote("refusal", words.start, words.end),),
            reason=_found(moved) + because(referral.cause, text[words.start : words.end]),
            confirms_renewal=only_confirms_renewal(statements),
            reason_code=referral.cause.code,
        )
    made_on = day_of(made) if made else None
    quoted = [("kind", act), ("dated", made), *(("new_date", new) for _, new in moved)]
    quotes = [Quote(fact, words.start, words.end) for fact, words in quoted if words]
    return InstrumentReading(
        effects=tuple(Effect(kind, field, day_of(new)) for field, new in moved) or (Effect(kind),),
        dated=dated if kind is Kind.MEMO else made_on,
        recorded_on=_first_day(dates_in(statements, "RECORDED_ON")),
        instrument_id=own_id,
        supersedes=superseded,
        quotes=(*quotes, *(coverage_of(everything, kind, text) if act else ())),
    )


def referred(cause: Cause, reason: str = "") -> InstrumentReading:
    return InstrumentReading(reason=reason or cause.value, reason_code=cause.code)


def _days(
    statements: Sequence[Statement], kind: Kind, date_lines: Sequence[Statement]
) -> tuple[Token | None, list[tuple[DateField | None, Token]]]:
    """The day that it was made or served, and the dates that it sets."""
    for each in statements:
        for blank in each.words.of_kind("BLANK"):
            raise Referral(Cause.BLANK, blank)
    # A memo's own date is not the date of the notice or amendment that it tells of.
    second_hand = is_a_memo(statements) and kind not in (Kind.CASE_CLOSED, Kind.RETIRED)
    told = [each for each in statements if each.place is Place.BODY] if second_hand else statements
    made = own_day(told, kind, () if second_hand else date_lines)
    if made is None and second_hand:
        raise Referral(Cause.NO_DAY, statements[-1].span)
    if kind in MOVE_A_DATE:
        return made, list(new_dates(told, kind, made).items())
    return made, [(None, last_day(told, made))] if kind is Kind.TERMINATION else []


def _superseded(statements: Sequence[Statement], kind: Kind, own_id: str) -> tuple[str, ...]:
    found = [match for each in statements for p in (_SUPERSEDES, _IS_SUPERSEDED) for match in p.all_in(each.asserted)]
    superseded = [token.value for match in found for token in match.tokens if token.kind == "ID"]
    if superseded and kind is Kind.MEMO:
        raise Referral(Cause.UNKNOWN_ID, found[0].words)
    for each in statements if kind in MOVE_A_DATE else ():
        for match in _OTHER_ID.all_in(each.asserted):
            if match.tokens[0].value not in (own_id, *superseded):
                raise Referral(Cause.UNKNOWN_ID, match.words)
    return tuple(dict.fromkeys(superseded))


def _found(moved: Sequence[tuple[DateField | None, Token]]) -> str:
    """What was read before the referral, so that a person has less to look for."""
    dates = [
        f"the {DATE_NAMES[field or DateField.EXPIRATION]} to {'no end' if new.value == PERPETUITY else new.value}"
        for field, new in moved
    ]
    return f"it would set {' and '.join(dates)}, but " if dates else ""


def _first_day(tokens: Sequence[Token]) -> date | None:
    return next((each.value for each in tokens[:1] if isinstance(each.value, date)), None)
