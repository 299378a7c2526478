"""Which of an instrument's dates is the day that it was made or served, and which are the dates that it sets."""

from collections.abc import Iterator, Sequence
from datetime import date

from rights_assets.reading.grammar.instruments import date_words as words
from rights_assets.reading.grammar.instruments.act_words import AT_ONCE
from rights_assets.reading.grammar.instruments.date_words import Role
from rights_assets.reading.grammar.instruments.heading import Heading
from rights_assets.reading.grammar.instruments.kinds import MOVE_A_DATE, NOTICES
from rights_assets.reading.grammar.instruments.statements import Dated, Statement, first, with_role
from rights_assets.reading.grammar.instruments.wording import Doubt
from rights_assets.reading.grammar.tokens import Refusal
from rights_assets.rules.records import PERPETUITY, DateField, Kind
from rights_assets.rules.wording import DATE_NAMES

_UNEXPLAINED = "the grammar cannot tell what one of its dates is the date of"

# Where to look for the instrument's own day, best first. Within one rank the dates must agree.
_Ranks = tuple[tuple[Role | None, ...], ...]
_SERVED: _Ranks = ((Role.SERVED,), (Role.MADE, Role.SENT, Role.RECEIVED, Role.EVENT, Role.BARE, None))
_DECIDED: _Ranks = ((Role.EVENT, Role.BARE, None), (Role.MADE,), (Role.EFFECTIVE,))
_OWN_DAY: dict[Kind, _Ranks] = {
    **dict.fromkeys(NOTICES, _SERVED),
    Kind.TERMINATION: ((Role.SERVED,), (Role.MADE, Role.SENT, Role.RECEIVED), (Role.EVENT,)),
    Kind.AMENDMENT: ((Role.MADE,), (Role.SERVED, Role.EVENT)),
    Kind.CERTIFICATE: ((Role.MADE,),),  # its bare "on" is the day certified
    Kind.CASE_CLOSED: _DECIDED,
    Kind.RETIRED: _DECIDED,
}


def day_of(dated: Dated) -> date:
    if isinstance(dated.day, Refusal):
        raise Doubt("one of its dates could be more than one day, or is no day at all", dated)
    return dated.day


def own_day(told: Sequence[Statement], kind: Kind, heading: Heading) -> Dated | None:
    """The day that it was made. A notice counts from its service, which outranks the date that it bears."""
    if kind in MOVE_A_DATE and not with_role(told, Role.MADE) and heading.dated in with_role(told, Role.RECORDED):
        return heading.dated  # "Amendment recorded ...:" gives it no other day
    if _OWN_DAY[kind] is _DECIDED:  # the day of a payment or a takedown is not the day of the decision
        told = [each for each in told if kind in each.acts or (each is told[0] and with_role([each], Role.MADE))]
    for roles in _OWN_DAY[kind]:
        if found := with_role(told, *roles):
            if len({day_of(each) for each in found}) > 1:
                raise Doubt("it gives more than one day on which it may have been made or served", found[-1])
            if all(each.role is None for each in found):
                raise Doubt(_UNEXPLAINED, found[0])
            return found[0]
    return None


def last_day(told: Sequence[Statement], made: Dated | None) -> Dated:
    """The day on which a termination takes effect."""
    ends = with_role(told, Role.EFFECTIVE, Role.NEW)
    at_once = first(told, AT_ONCE)
    if not ends and made and not at_once:
        ends = list(_days_after_the_act(told, made))
    for dated in with_role(told, None, Role.BARE, Role.EVENT, Role.STATED):
        if dated.day not in {each.day for each in (made, *ends) if each}:
            raise Doubt(_UNEXPLAINED, dated)
    if not ends and made and at_once:
        ends = [made]
    if len({each.day for each in ends}) != 1:
        raise Doubt("it does not give one day on which the termination takes effect", ends[-1] if ends else told[-1])
    return ends[0]


def _days_after_the_act(told: Sequence[Statement], made: Dated) -> Iterator[Dated]:
    """A bare "on" gives the end where it follows the act, and the instrument has another day of its own."""
    for statement in told:
        if act := statement.acts.get(Kind.TERMINATION):
            for dated in with_role([statement], Role.EVENT):
                adjoins = dated.start == act.end + len(" on ")
                if dated is not made and (adjoins or (dated.start > act.end and day_of(dated) > day_of(made))):
                    yield dated


def new_dates(told: Sequence[Statement], kind: Kind, made: Dated | None) -> dict[DateField, Dated]:
    """Every date must be accounted for: as the instrument's own, an old value, or the new value of one field."""
    set_by: dict[DateField, Dated] = {}
    named_anywhere = _fields_in(" # ".join(each.asserted for each in told))
    for statement in told:
        start = statement.start
        for dated in _values(statement, kind, made):
            field = _field_of(dated, statement, start, named_anywhere)
            if day_of(set_by.setdefault(field, dated)) != day_of(dated):
                raise Doubt(f"it gives the {DATE_NAMES[field]} two values", dated)
            start = dated.end
    if not set_by:
        raise Doubt("it does not print the new date", told[-1])
    last_printed = max(each.end for each in set_by.values())
    for statement in told:
        if any(span.start > last_printed for span in statement.asserts(words.BY_A_LENGTH)):
            raise Doubt("it moves a date by a length of time, and does not print the new date", statement)
        if kind in statement.acts and statement.dates != (made,):
            for field in _fields_in(_less_its_reason(statement.asserted), hints_too=True) - set_by.keys():
                raise Doubt(f"it may also move the {DATE_NAMES[field]}, and prints no date for that", statement)
    return set_by


def _values(statement: Statement, kind: Kind, made: Dated | None) -> Iterator[Dated]:
    setting = {Role.NEW} if with_role([statement], Role.NEW) else {Role.STATED}
    passed_over = {Role.OLD, Role.RECORDED, Role.OTHER, Role.STATED}
    if kind is Kind.CERTIFICATE:
        setting |= {Role.EVENT, Role.EFFECTIVE, Role.RECEIVED}
    else:
        passed_over |= {Role.RECEIVED}
    for dated in statement.dates:
        if dated.role in setting:
            yield dated
        elif dated.role not in passed_over and not (made and dated.day == made.day):
            raise Doubt(_UNEXPLAINED, dated)
    for span in statement.asserts(words.PERPETUAL)[:1]:
        if kind is not Kind.AMENDMENT or not statement.asserts(words.WHOLE_GRANT):
            raise Doubt("it makes something perpetual, which may be the term", span)
        yield Dated(span.start, span.end, PERPETUITY, Role.NEW)


def _field_of(dated: Dated, statement: Statement, start: int, named_anywhere: set[DateField]) -> DateField:
    """The register date named just after this one, or since `start`; else the only one that the instrument names."""
    before = _less_its_reason(statement.asserted[start - statement.start : dated.start - statement.start])
    after = statement.asserted[dated.end - statement.start :]
    apposed = "".join(after[: span.end] for span in words.NAMED_AFTER.spans(after))
    if dated.day == PERPETUITY:
        return DateField.EXPIRATION
    if not words.NOT_IN_THE_REGISTER.is_in(before):
        fields = _fields_in(apposed) or _fields_in(before) or _fields_in(statement.asserted) or named_anywhere
        if len(fields) == 1:
            return next(iter(fields))
    raise Doubt("it does not say which of the register's dates it sets", dated)


def _less_its_reason(text: str) -> str:
    """ "To allow for late delivery, ..." names a date that does not move."""
    return text.partition(",")[2] or text if words.GIVES_A_REASON.is_in(text) else text


def _fields_in(text: str, hints_too: bool = False) -> set[DateField]:
    named = {field for field, wording in words.NAMES.items() if wording.is_in(text)}
    hinted = {field for field, wording in words.HINTS.items() if wording.is_in(text)}
    if hints_too or DateField.EXPIRATION in hinted:  # "as the Delivery Date slipped, the Term is extended to ..."
        return named | hinted
    return named or hinted or ({DateField.EXPIRATION} if words.THE_TERM.is_in(text) else set())
