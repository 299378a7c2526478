"""Which of an instrument's dates is the day that it was made or served, and which are the dates that it sets."""

from collections.abc import Iterator, Sequence
from datetime import date

from rights_assets.reading.grammar.instruments.kinds import ACTS, NOTICES, first
from rights_assets.reading.grammar.instruments.phrases import DAYS, HELPING
from rights_assets.reading.grammar.instruments.referrals import Cause, Referral
from rights_assets.reading.grammar.instruments.statements import Place, Statement
from rights_assets.reading.grammar.patterns import DROP, Pattern, Rule, apply, kinds
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.records import PERPETUITY, DateField, Kind

# Where to look for the instrument's own day, best first. Within one rank the dates must agree.
_DECIDED = ("EVENT_ON|BARE_DAY", "MADE_ON", "EFFECTIVE_ON|NEW_DAY")
_OWN_DAY = {
    **dict.fromkeys(NOTICES, ("SERVED_ON", "MADE_ON|SENT_ON|EVENT_ON|BARE_DAY")),
    Kind.TERMINATION: ("SERVED_ON", "MADE_ON|SENT_ON", "EVENT_ON"),
    Kind.AMENDMENT: ("MADE_ON", "SERVED_ON|EVENT_ON", "RECORDED_ON"),
    Kind.CERTIFICATE: ("MADE_ON", "RECORDED_ON"),  # its bare "on" is the day certified
    Kind.CASE_CLOSED: _DECIDED,
    Kind.RETIRED: _DECIDED,
}

# A date's own name outranks a word that only hints at it, as "delivery" does in "expiry moves after delivery".
_NAMES = {
    DateField.MG_DEADLINE: Pattern("GUARANTEE .. DUE|DAY"),
    DateField.COMMENCEMENT: Pattern("START DAY | DAY of START | START of"),
    DateField.DELIVERY: Pattern("DELIVER DAY|DUE | DAY|UNIT of|for DELIVER"),
    DateField.EXPIRATION: Pattern(
        "END|ENDING | LAST [WORD|TERM] UNIT | IN_FORCE UNTIL|to",
        f"TERM|RIGHTS [of TERM] [ID] {HELPING} [FURTHER] EXTEND|EXTENSION|RUN|CONTINUE | EXTEND [INITIAL] TERM|RIGHTS",
    ),
}
_HINTS = {
    DateField.MG_DEADLINE: Pattern("GUARANTEE"),
    DateField.COMMENCEMENT: Pattern("START|STARTING | TERM OPENS"),
    DateField.DELIVERY: Pattern("DELIVER"),
}
_REASON = Rule("because delivery was late,", DROP, "REASON ... (COMMA | $)", without=DAYS)
_NAMED_AFTER = Pattern("^ [for|REPLACE OLD_DAY] [COMMA] [ADD|which] as|BE .. DAY|DUE|UNIT [of DELIVER]")
_NOT_IN_THE_REGISTER = Pattern(
    "SCOPE|STANDING|OPTION|NOTICE|OTHER_TERM .. DAY|DUE|END|TERM | ORDINAL INSTALMENT | BUSINESS DELIVER|DUE",
    "not_after(GUARANTEE) EVENT DAY",
)
_A_PAYMENT = Pattern("PAY|DUE|MATTER|INSTALMENT|SERVED|DELIVER .. $", without="END|ENDING|TERM|REPLACE")
_FOR_EVER = Pattern(f"(TERM|RIGHTS|END) {HELPING} [EXTEND|CONTINUE|GRANT] [in] {{FOR_EVER}}")
_AT_ONCE = Pattern("AT_ONCE")
_CHANGES = Pattern("EXTEND|MOVE")


def dates_in(statements: Sequence[Statement], choice: str) -> list[Token]:
    wanted = kinds(choice)
    return [token for each in statements for token in each.asserted.tokens if token.kind in wanted]


def day_of(token: Token) -> date:
    if not isinstance(token.value, date):
        raise Referral(Cause.BAD_DATE, token)
    return token.value


def own_day(told: Sequence[Statement], kind: Kind, date_lines: Sequence[Statement]) -> Token | None:
    """A notice counts from its service, which outranks the date that it bears. A letter's date line comes last."""
    if _OWN_DAY[kind] is _DECIDED:  # the day of a payment or a takedown is not the day of the decision
        told = [each for each in told if each.place is Place.HEADING or ACTS[kind].within(each.asserted)]
    ranks = [dates_in(told, choice) for choice in _OWN_DAY[kind]]
    ranks.insert(len(ranks) if kind in NOTICES else 1, dates_in(date_lines, DAYS)[:1])
    for found in filter(None, ranks):
        if len(set(map(day_of, found))) > 1:
            raise Referral(Cause.TWO_DAYS, found[-1])
        return found[0]
    return None


def last_day(told: Sequence[Statement], made: Token | None) -> Token:
    """The day on which a termination takes effect."""
    ends = dates_in(told, "EFFECTIVE_ON|NEW_DAY")
    if not ends and made:
        acting = [each for each in told if ACTS[Kind.TERMINATION].within(each.asserted)]
        ends = [made] if first(_AT_ONCE, told) else [each for each in dates_in(acting, "EVENT_ON") if each is not made]
    for token in dates_in(told, "DATE|BARE_DAY|EVENT_ON|STATED_DAY"):
        if token.value not in [each.value for each in (made, *ends) if each]:
            raise Referral(Cause.STRAY_DATE, token)
    if len(set(map(day_of, ends))) != 1:
        raise Referral(Cause.NO_LAST_DAY, ends[-1] if ends else told[-1].span)
    return ends[0]


def new_dates(told: Sequence[Statement], kind: Kind, made: Token | None) -> dict[DateField, Token]:
    """Every date must be accounted for: as the instrument's own, an old value, or the new value of one field."""
    set_by: dict[DateField, Token] = {}
    phrases = [apply([_REASON], each.asserted.part(0)) for each in told]
    anywhere = {field for phrase in phrases for field in _fields_in(phrase)}
    for phrase in phrases:
        start = 0
        for at in _new_values(phrase, kind, made):
            token = phrase.tokens[at]
            field = _field_of(phrase, start, at, anywhere)
            if day_of(set_by.setdefault(field, token)) != day_of(token):
                raise Referral(Cause.NO_NEW_DATE, token)
            start = at + 1
        if kind is Kind.AMENDMENT and (match := _FOR_EVER.search(phrase)):
            set_by[DateField.EXPIRATION] = Token("NEW_DAY", match.words.start, match.words.end, PERPETUITY)
    if not set_by:
        raise Referral(Cause.NO_NEW_DATE, told[-1].span)
    last_printed = max(each.end for each in set_by.values())
    for statement, phrase in zip(told, phrases, strict=True):
        moves_another = _CHANGES.within(phrase) and statement.place is Place.BODY and _fields_in(phrase) - set_by.keys()
        if moves_another or (
            _CHANGES.within(phrase) and any(each.start > last_printed for each in phrase.of_kind("BY_LENGTH"))
        ):
            raise Referral(Cause.NO_NEW_DATE, statement.span)
    return set_by


def _new_values(phrase: Phrase, kind: Kind, made: Token | None) -> Iterator[int]:
    setting = {"NEW_DAY" if phrase.has("NEW_DAY") else "STATED_DAY"}
    if kind is Kind.CERTIFICATE:
        setting |= kinds("EVENT_ON|EFFECTIVE_ON|SENT_ON")
    unexplained = kinds(DAYS) - kinds("OLD_DAY|RECORDED_ON|OTHER_DAY|STATED_DAY|SENT_ON")
    for at, token in enumerate(phrase.tokens):
        if token.kind in setting:
            yield at
        elif token.kind in unexplained and not (made and token.value == made.value):
            raise Referral(Cause.STRAY_DATE, token)


def _field_of(phrase: Phrase, start: int, at: int, anywhere: set[DateField]) -> DateField:
    """The register date named just after this one, or since `start`; else the only one that the instrument names."""
    before, after = phrase.part(start, at), _NAMED_AFTER.search(phrase.part(at + 1))
    fields = (after and _fields_in(Phrase(after.tokens))) or _fields_in(before) or _fields_in(phrase) or anywhere
    if not fields and phrase.has("TERM"):
        fields = {DateField.EXPIRATION}
    misnamed = fields == {DateField.EXPIRATION} and _A_PAYMENT.within(before)
    if len(fields) != 1 or misnamed or _NOT_IN_THE_REGISTER.within(before):
        raise Referral(Cause.UNKNOWN_FIELD, phrase.tokens[at])
    return next(iter(fields))


def _fields_in(phrase: Phrase) -> set[DateField]:
    named, hinted = ({field for field, name in each.items() if name.within(phrase)} for each in (_NAMES, _HINTS))
    return named | hinted if DateField.EXPIRATION in named else named or hinted
