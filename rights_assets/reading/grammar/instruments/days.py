"""Which of an instrument's dates is the day that it was made or served, and which are the dates that it sets."""

from collections.abc import Iterable, Sequence
from datetime import date

from rights_assets.reading.grammar.instruments.statements import Dated, Span, Statement
from rights_assets.reading.grammar.instruments.vocabulary import FIELDS, THE_TERM, Role
from rights_assets.reading.grammar.tokens import Refusal
from rights_assets.rules.records import DateField, Kind
from rights_assets.rules.wording import DATE_NAMES


class Doubt(Exception):
    """Why a person must read the instrument, and the words that cause it."""

    def __init__(self, reason: str, span: Span) -> None:
        super().__init__(reason)
        self.span = span


def day_of(dated: Dated) -> date:
    if isinstance(dated.day, Refusal):
        raise Doubt("one of its dates could be more than one day, or is no day at all", dated)
    return dated.day


def with_role(statements: Iterable[Statement], *roles: Role | None) -> list[Dated]:
    return [dated for each in statements for dated in each.dates if dated.role in roles]


def day_served(told: Sequence[Statement]) -> Dated | None:
    """A notice counts from the day that it was served, which outranks the date that it bears."""
    served = with_role(told, Role.SERVED) or with_role(told, Role.MADE, Role.RECEIVED, Role.EVENT, None)
    return _only(served, "it gives more than one day on which it may have been served")


def day_made(told: Sequence[Statement], kind: Kind) -> Dated | None:
    preferred: list[Role] = [Role.SERVED, Role.MADE] if kind is Kind.TERMINATION else [Role.MADE, Role.SERVED]
    # In a certificate a bare "on" is the day certified, and a register date may follow any "on".
    for role in preferred if kind is Kind.CERTIFICATE else [*preferred, Role.EVENT]:
        if found := with_role(told, role):
            return _only(found, "it gives more than one day on which it may have been made")
    return None


def new_dates(told: Sequence[Statement], kind: Kind, made: Dated | None) -> dict[DateField, Dated]:
    setting = (Role.NEW, Role.EVENT, Role.EFFECTIVE, Role.RECEIVED) if kind is Kind.CERTIFICATE else (Role.NEW,)
    set_by: dict[DateField, Dated] = {}
    for statement in told:
        for dated in statement.dates:
            if dated.role in setting:
                field = _field_of(dated, statement, told)
                if day_of(set_by.setdefault(field, dated)) != day_of(dated):
                    raise Doubt(f"it gives the {DATE_NAMES[field]} two values", dated)
            elif dated.role not in (Role.OLD, Role.RECORDED, Role.OTHER) and not (made and dated.day == made.day):
                raise Doubt("the grammar cannot tell what one of its dates is the date of", dated)
    if not set_by:
        raise Doubt("it does not print the new date", told[-1])
    for statement in told:
        for field, span in _fields_named(statement):
            if field not in set_by and kind in statement.acts and statement.dates != (made,):
                raise Doubt(f"it may also move the {DATE_NAMES[field]}, and prints no date for that", span)
    return set_by


def _field_of(dated: Dated, statement: Statement, told: Sequence[Statement]) -> DateField:
    """The register date named last before this one in its statement; else the only one that the instrument names."""
    named = _fields_named(statement)
    if before := [(span.start, field) for field, span in named if span.start < dated.start]:
        return max(before)[1]
    for scope in ([statement], told):
        fields = {field for each in scope for field, _ in _fields_named(each)}
        if not fields and any(each.find(THE_TERM) for each in scope):
            return DateField.EXPIRATION
        if len(fields) == 1:
            return fields.pop()
    raise Doubt("it does not say which of the register's dates it sets", dated)


def _fields_named(statement: Statement) -> list[tuple[DateField, Span]]:
    return [(field, span) for field, wording in FIELDS.items() for span in statement.find(wording)]


def _only(found: Sequence[Dated], otherwise: str) -> Dated | None:
    if len({day_of(each) for each in found}) > 1:
        raise Doubt(otherwise, found[-1])
    return found[0] if found else None
