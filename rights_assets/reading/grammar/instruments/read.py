"""What an instrument does. Every date in it must be accounted for, and any doubt refers it."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from rights_assets import limits
from rights_assets.reading.grammar.instruments import vocabulary as words
from rights_assets.reading.grammar.instruments.days import Doubt, day_made, day_of, day_served, new_dates, with_role
from rights_assets.reading.grammar.instruments.statements import Dated, Span, Statement, statements_of
from rights_assets.reading.grammar.instruments.vocabulary import Role
from rights_assets.reading.records import Effect, InstrumentReading
from rights_assets.rules.records import DateField, Kind
from rights_assets.rules.terms import Quote
from rights_assets.rules.wording import KIND_NAMES

_NOTICES = {Kind.RENEWAL_NOTICE, Kind.NON_RENEWAL_NOTICE}
_MOVE_A_DATE = {Kind.AMENDMENT, Kind.CERTIFICATE}
_BLANK = re.compile(r"_{3,}|\[[^][]{0,60}\]|\*{3,}|[●█]")


def read_instrument(text: str) -> InstrumentReading:
    if len(text) > limits.CLAUSE_CHARACTERS:
        return InstrumentReading(reason=f"it is longer than the limit of {limits.CLAUSE_CHARACTERS:,} characters")
    statements = statements_of(text)
    heading_date = _heading_date(statements)
    own_id, supersedes = _ids(text, statements)
    try:
        effects, dated, quotes = _read(statements, heading_date)
    except Doubt as doubt:
        quote = (Quote("refusal", doubt.span.start, doubt.span.end),)
        day = heading_date.day if heading_date and isinstance(heading_date.day, date) else None
        shown = " ".join(text[doubt.span.start : doubt.span.end].split())[:80]
        return InstrumentReading(dated=day, instrument_id=own_id, quotes=quote, reason=f"{doubt} (“{shown}”)")
    recorded = next((each.day for each in with_role(statements, Role.RECORDED) if isinstance(each.day, date)), None)
    moves = effects[0].kind in _MOVE_A_DATE
    return InstrumentReading(effects, dated, recorded, own_id, supersedes if moves else (), quotes)


def _read(
    statements: Sequence[Statement], heading_date: Dated | None
) -> tuple[tuple[Effect, ...], date | None, tuple[Quote, ...]]:
    heading = statements[0].words.partition("@")[0] if heading_date else ""
    set_aside = words.NOT_YET_MADE.search(heading) or words.OTHER_BUSINESS.search(heading)
    if set_aside and not _first(statements, words.NOW_MADE):
        statements = []
    asserted = [each for each in statements if not each.only_mentions]
    in_a_memo = bool(statements and words.MEMO_HEADING.search(heading)) and not statements[0].acts
    kind = _kind(asserted, statements, in_a_memo)
    if kind is Kind.MEMO:
        day = heading_date.day if heading_date else None
        return (Effect(kind),), day if isinstance(day, date) else None, ()

    _refuse_doubt(kind, statements)
    # A memo's own date is not the date of the notice or amendment that it tells of.
    told = asserted[1:] if in_a_memo and kind not in (Kind.CASE_CLOSED, Kind.RETIRED) else asserted
    made = day_served(told) if kind in _NOTICES else day_made(told, kind)
    if made is None and told is not asserted:
        raise Doubt(f"a memo tells of this {KIND_NAMES[kind]} without saying when it was made or served", told[0])
    moved = _dates_set(kind, told, made)
    act = next(each.acts[kind] for each in asserted if kind in each.acts)
    spans = [("kind", act), ("dated", made), *(("new_date", new) for _, new in moved)]
    quotes = tuple(Quote(fact, span.start, span.end) for fact, span in spans if span)
    effects = tuple(Effect(kind, field, day_of(new)) for field, new in moved) or (Effect(kind),)
    return effects, day_of(made) if made else None, quotes


def _kind(asserted: Sequence[Statement], statements: Sequence[Statement], in_a_memo: bool) -> Kind:
    acts = {kind: span for each in reversed(asserted) for kind, span in each.acts.items()}
    if acts.keys() <= _MOVE_A_DATE and not _touches_a_date(asserted):
        acts = {}  # a change of address is an amendment too
    if not acts:
        _refuse_unrecognised(asserted, statements, in_a_memo)
        return Kind.MEMO
    # Words of change come into every instrument, so any more particular act outranks them.
    particular = [kind for kind in acts if kind is not Kind.AMENDMENT]
    if not particular or (particular == [Kind.CERTIFICATE] and words.AMENDING_DOCUMENT.search(asserted[0].words)):
        return Kind.AMENDMENT
    if len(particular) > 1 or (particular[0] in _NOTICES and _first(asserted, words.AMENDING_DOCUMENT)):
        one, other = (KIND_NAMES[kind] for kind in [*particular, Kind.AMENDMENT][:2])
        raise Doubt(f"it reads as two instruments: {one} and {other}", acts[particular[-1]])
    return particular[0]


def _touches_a_date(asserted: Iterable[Statement]) -> bool:
    named = (*words.FIELDS.values(), words.THE_TERM, words.OF_CONSEQUENCE, words.OTHER_DATES)
    return any(
        any(pattern.search(each.words) for pattern in named) or with_role([each], Role.NEW, Role.OLD, None)
        for each in asserted
    )


def _refuse_unrecognised(asserted: Sequence[Statement], statements: Sequence[Statement], in_a_memo: bool) -> None:
    """ "Nothing happened" must be what the words say, and never what is left when nothing matched."""
    for each in asserted:
        if (span := _first([each], words.OF_CONSEQUENCE)) and not (in_a_memo and not words.DECIDES.search(each.words)):
            raise Doubt("it may move a date or serve a notice, in words that the grammar does not know", span)
    for each in statements:
        # "The option, which was not in dispute, was exercised on ..." denies something, but not the act.
        if each.only_mentions and each.acts and words.DONE.search(each.words) and not words.DENIES.search(each.words):
            raise Doubt("it may record an act, and its words qualify that act", each)
        # Under the heading of an instrument, a new date is not safely a mere mention.
        if each.only_mentions and asserted and asserted[0].acts and with_role([each], Role.NEW):
            raise Doubt("it gives a new date, and its words qualify that date", each)


def _refuse_doubt(kind: Kind, statements: Sequence[Statement]) -> None:
    if span := _first(statements, words.IN_DOUBT):
        raise Doubt(f"its words leave the {KIND_NAMES[kind]} in doubt", span)
    if span := _first(statements, _BLANK):
        raise Doubt("part of it is blank or redacted", span)
    for each in statements:
        contradicts = kind in each.acts and (kind not in _MOVE_A_DATE or with_role([each], Role.NEW))
        if each.only_mentions and (contradicts or words.NO_EFFECT.search(each.words)):
            raise Doubt(f"it both states and qualifies the {KIND_NAMES[kind]}", each)


def _dates_set(kind: Kind, told: Sequence[Statement], made: Dated | None) -> list[tuple[DateField | None, Dated]]:
    if kind in _MOVE_A_DATE:
        return list(new_dates(told, kind, made).items())
    if kind is not Kind.TERMINATION:
        return []
    ends = with_role(told, Role.EFFECTIVE) or with_role(told, Role.NEW)
    if not ends and made and _first(told, words.AT_ONCE):
        ends = [made]
    if len({each.day for each in ends}) != 1:
        raise Doubt("it does not give one day on which the termination takes effect", ends[-1] if ends else told[-1])
    return [(None, ends[0])]


def _heading_date(statements: Sequence[Statement]) -> Dated | None:
    """The date of a heading such as "Amendment No. 2 dated 2026-02-11:"."""
    if len(statements) > 1 and (dates := statements[0].dates) and len(dates) == 1:
        closes_the_heading = not statements[0].words.rpartition("@")[2].strip(" )")
        return dates[0] if closes_the_heading and dates[0].start - statements[0].start <= 80 else None
    return None


def _ids(text: str, statements: Sequence[Statement]) -> tuple[str, tuple[str, ...]]:
    """The instrument's own id, and those that it supersedes."""
    own, superseded = "", []
    for each in statements:
        replaces = each.find(words.SUPERSEDES) if not each.only_mentions else []
        passive = words.IS_SUPERSEDED.search(each.words) is not None
        for found in words.INSTRUMENT_ID.finditer(text, each.start, each.end):
            if "@" in each.words[found.start() - each.start : found.end() - each.start]:
                continue
            if replaces and (found.start() < replaces[0].start) == passive:
                superseded.append(found[0])
            elif each is statements[0] and not own:
                own = found[0]
    return own, tuple(superseded)


def _first(statements: Iterable[Statement], pattern: re.Pattern[str]) -> Span | None:
    return next((span for each in statements for span in each.find(pattern)), None)
