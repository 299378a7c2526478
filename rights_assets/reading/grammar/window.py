"""The notice window of a whole clause: which statements set it, and whether they agree."""

from msgspec.structs import replace

from rights_assets.reading.grammar.edges import Bound, Firmness, bounds_in
from rights_assets.reading.grammar.limits import Sense
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.points import EXPIRY, FORWARD, Point
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.renewal_roles import STOPS
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.setting import Setting
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.subjects import notice_limits
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import Anchor, Record, RenewalType


class NoticeWindow(Record, frozen=True):
    opens: Bound | None
    closes: Bound | None  # None where no time is stated, and the window closes with the term
    staged: bool = False  # later renewals have a different deadline from this first one
    other_closes: tuple[Point, ...] = ()  # earlier days on which a second reading would close it

    @property
    def first_only(self) -> bool:
        """Whether the deadline is set for the initial term, and for no later one."""
        return self.closes is not None and _is_for_the_first_term(self.closes.token)


_AT_WILL = Pattern("MAY|OPTION ... ANY_TIME|AT_WILL ... CANCEL", "CANCEL ... ANY_TIME|AT_WILL", without="LIMIT")
_AFTERWARDS = Pattern(
    "^ [and|IF|COMMA+] THEREAFTER|FURTHER|SUCCESSIVE",
    "^ DURING|in|AFTER .. MENTION|NEW_TERM|RENEWAL",
    "^ [and] IF|unless|FAILING|on",
    unless=["VOID", "EARLIEST"],
)
"""A statement about later terms, or about what follows from the notice. It sets no edge once the window is known."""
_EXERCISED = Pattern(
    "^ IF|on ... EXERCISE ... COMMA ... TERM|NEW_TERM ... WILL ... LIMIT", without="LIMIT|NOTICE|NOT|FAILING"
)
_SPEAKS_OF_NOTICE = Pattern(
    "NOTICE|EXERCISE|WINDOW|DECLINE|OPTION|MAY|DUE|OPENS|CLOSES|SERVE|RECEIPT|VOID|ACCEPT|LATEST|EARLIEST | ^ .. LIMIT",
    unless=["MATTER ... NOTICE"],
)
_OPTION_UNTIL = Pattern("OPTION|MAY .. RENEW [TERM] [for] [LENGTH] {RENEWAL_DATE}")
_TOO_LITTLE = Pattern("MAY BE RENEW", unless=["OPTION|EXERCISE|NOTICE|REQUEST|AUTO", "by PARTY|WORD"])
_STRAY_FIGURE = Pattern(
    "NOTICE|EXERCISE|WINDOW|DECLINE|CANCEL|LIMIT|unless|DUE|OPENS|CLOSES ... not_after(AFTER|INITIAL|DURING|ORDINAL|of)"
    " {DURATION|BLANK|VAGUE|UNSETTLED|WHOLE_MONTH|MONTH} not_before([DURATION] TERM|TERMS|NEW_TERM|PARTY|or)",
    without="MATTER|PAY|FAULT|TARGET|RENEW|FURTHER|OTHER_TERM|IF|CONTINUE|IN_FORCE|NEW_TERM|SUCCESSIVE",
)
_STRAY_NUMBER = Pattern(
    "DIGITS|NUMBER before(BEFORE|AFTER|AT_MOST|AT_LEAST|for WORD CLOSE) | after(AT_LEAST|AT_MOST|LATEST|EARLIEST|minus|plus) DIGITS|NUMBER not_before(WORD|MATTER|RUN|MATERIALS|of|TARGET|AMOUNT)"
)
_STATED_ELSEWHERE = Pattern(
    "NOTICE|EXERCISE|DECLINE|CANCEL|EARLY_END|WINDOW ... SECTION|THIS_SECTION|HEREIN|AS_STATED",
    "REFERENCE|SCHEDULE",
    "IF DECLINE|NOTICE|CANCEL",
    "CANCEL .. as SERVE",
    "DURING|in|WITHIN [RENEWAL|OPTION] WINDOW",
    without="RENEW|MATTER",
)
_MORE_ABOUT_TIME = Pattern(
    "BEFORE|WITHIN|DUE|LATEST|EARLIEST|WINDOW|CLOSES|OPENS|UNTIL|anniversary|DELIVER"
    " not_before([WORD] NOTICE|NEW_TERM|TERM|RENEWAL|CANCEL|CONSENT|PARTY|MUTUAL)",
    "NOTICE|EXERCISE ... by|UNTIL|on|AFTER|DURING|in .. POINT|EVENT|UNIT|UNITS|DAY",
    "UNSETTLED",
    "COMMA|SLASH|OPEN DURATION",
    "NUMBER|DIGITS LAST UNITS",
    "by|UNTIL POINT ... NOTICE",
    without="RENEW|MATTER|PAY|LIMIT|COMMA",
)


def find_window(statements: list[Statement], kind: RenewalType, setting: Setting) -> NoticeWindow | Refusal:
    """The renewal's own notice sets the window. Failing that, a right to end the licence does, unless it is an option."""
    own = [each for each in statements if _sets_the_window(each, kind)]
    endings = [each for each in statements if each.role is Role.ENDING and each not in own]
    bounds = _gather(own, setting)
    if isinstance(bounds, Refusal):
        return bounds
    at_will = _notices_to_end(endings, setting) if kind is not RenewalType.OPTION else []
    if any(bound.closes for bound in bounds) or any(bound.point.position < 0 for bound in bounds):
        window = _agreed(bounds, own)
        if isinstance(window, Refusal) or (window.closes and window.closes.firmness is not Firmness.NO_FIGURE):
            return window
        doubt = None if window.opens else _doubt_that_no_time_is_stated(statements, own, pointers=False)
        return doubt or replace(
            window, other_closes=(*window.other_closes, *(b.point for b in at_will if isinstance(b, Bound)))
        )
    if stated := [bound for bound in bounds if bound.firmness is Firmness.WHOLE and bound.sense is not Sense.AFTER]:
        return stated[0].token.refused(Reason.NO_CLOSE)
    if at_will:
        refused = next((each for each in at_will if isinstance(each, Refusal)), None)
        return refused or NoticeWindow(
            None, min((b for b in at_will if isinstance(b, Bound)), key=lambda b: b.point.position)
        )
    # "An option to extend until 30 June" may name the renewal's last day, or the option's.
    until = [match.tokens[0].value for each in own if (match := _OPTION_UNTIL.search(each.phrase))]
    printed = tuple(point for point in until if isinstance(point, Point) and point.fixed)
    return _doubt_that_no_time_is_stated(statements, own) or NoticeWindow(None, None, other_closes=printed)


def _sets_the_window(statement: Statement, kind: RenewalType) -> bool:
    if statement.role is Role.RENEWAL:
        is_an_aside = statement.renewal_type is RenewalType.MUTUAL or (
            statement.renewal_type is RenewalType.ROLLING and kind is not RenewalType.ROLLING
        )
        if (
            kind is RenewalType.OPTION
            and statement.renewal_type is RenewalType.AUTO_RENEWAL
            and STOPS.within(statement.phrase)
        ):
            return False  # it is about the terms that follow the option's
        return not is_an_aside or statement.phrase.has("DECLINE") or statement.phrase.has("EXERCISE")
    if statement.role is Role.ENDING:
        tied_to_the_term = any(
            not isinstance(token.value, Refusal) and token.value[0].point and token.value[0].sense is not Sense.AFTER
            for token in statement.phrase.of_kind("LIMIT")
        ) or statement.phrase.has("POINT")
        return kind is not RenewalType.OPTION and tied_to_the_term and not _AT_WILL.within(statement.phrase)
    return statement.role is Role.NOTICE


def _gather(statements: list[Statement], setting: Setting) -> list[Bound] | Refusal:
    """Every edge that the statements set. A limit that cannot be read is passed over only where it can be no rival."""
    bounds: list[Bound] = []
    refusals: list[tuple[Statement, Refusal]] = []
    for statement in statements:
        tokens = notice_limits(statement.phrase)
        readable = [token for token in tokens if not _follows_a_notice(token)]
        refusals += [(statement, token.value) for token in tokens if token not in readable]
        found = bounds_in(statement.phrase, readable, setting, bounds)
        if isinstance(found, Refusal):
            refusals.append((statement, found))
        elif not (_has_close(bounds) and _AFTERWARDS.within(statement.phrase)) and not _EXERCISED.within(
            statement.phrase
        ):
            bounds += found
        if stray := _STRAY_FIGURE.search(statement.phrase) or _STRAY_NUMBER.search(statement.phrase):
            figure = stray.tokens[0]
            code = {"VAGUE": Reason.VAGUE, "UNSETTLED": Reason.BLANK}.get(figure.kind, Reason.STRAY_FIGURE)
            refusals.append((statement, figure.value if isinstance(figure.value, Refusal) else figure.refused(code)))
    for statement, refusal in refusals:
        if not (_has_close(bounds) and _is_harmless(refusal, statement, bounds)):
            return refusal
    return bounds


def _follows_a_notice(token: Token) -> bool:
    return isinstance(token.value, Refusal) and token.value.code is Reason.FOLLOWS_NOTICE


def _has_close(bounds: list[Bound]) -> bool:
    return any(bound.closes and bound.firmness is not Firmness.NO_FIGURE for bound in bounds)


def _is_harmless(refusal: Refusal, statement: Statement, bounds: list[Bound]) -> bool:
    if refusal.code is Reason.FOLLOWS_NOTICE:
        return True
    sets_an_edge = any(statement.holds(bound.token) for bound in bounds)
    if sets_an_edge:
        return False
    if not _SPEAKS_OF_NOTICE.within(statement.phrase):
        return True
    if _AFTERWARDS.within(statement.phrase) or statement.role is Role.ENDING:
        return True
    both_edges = any(not bound.closes and bound.firmness is Firmness.WHOLE for bound in bounds)
    return both_edges and refusal.code in (Reason.STRAY_FIGURE, Reason.UNKNOWN_DATE, Reason.NOT_IN_REGISTER)


def _notices_to_end(statements: list[Statement], setting: Setting) -> list[Bound | Refusal]:
    """The lengths of notice on which the licence may be ended at will, each counted back from expiry."""
    found: list[Bound | Refusal] = []
    for statement in statements:
        for token in notice_limits(statement.phrase):
            bounds = bounds_in(statement.phrase, [token], setting, [])
            if isinstance(bounds, Refusal):
                found += [bounds] if bounds.code not in (Reason.FOLLOWS_NOTICE, Reason.UNKNOWN_DATE) else []
            else:
                found += [bound for bound in bounds if bound.closes and bound.point.position < 0]
    return found


def _agreed(bounds: list[Bound], statements: list[Statement]) -> NoticeWindow | Refusal:
    bounds = _paired(bounds)
    closing = _firmest([bound for bound in bounds if bound.closes])
    opening = _firmest([bound for bound in bounds if not bound.closes and _could_open(bound, closing)])
    rivals = [
        other
        for side in (closing, opening)
        for other in side[1:]
        if other.point.position != side[0].point.position or other.point.anchor is not side[0].point.anchor
    ]
    if rival := next((other for other in rivals if not _is_for_later_terms(other.token)), None):
        return rival.token.refused(Reason.TWO_DEADLINES)
    opens, closes = next(iter(opening), None), next(iter(closing), None)
    if opens and (fault := _fault_between(opens.point, closes.point if closes else EXPIRY)):
        last = closes or opens
        return Refusal(fault, min(opens.token.start, last.token.start), max(opens.token.end, last.token.end))
    # Some take "within 60 days before expiry" for "at least 60 days before".
    ambiguous = opens and opens.sense is Sense.WITHIN and opens.point.position < 0
    return NoticeWindow(opens, closes, bool(rivals), (opens.point,) if opens and ambiguous else ())


def _paired(bounds: list[Bound]) -> list[Bound]:
    """A figure with no word to say which edge it is, beside one other in the same breath, is the window's other end."""
    if len(bounds) != 2 or Sense.BARE not in (bounds[0].sense, bounds[1].sense):
        return bounds
    early, late = sorted(bounds, key=lambda bound: bound.point.position)
    joined = 0 <= bounds[1].token.start - bounds[0].token.end < 12 and early.point.anchor is late.point.anchor
    if (
        joined
        and early.sense is Sense.BARE
        and late.closes
        and early.point != late.point
        and late.firmness is Firmness.WHOLE
    ):
        return [replace(early, closes=False), late]
    return bounds


def _firmest(bounds: list[Bound]) -> list[Bound]:
    firmest = max((bound.firmness for bound in bounds), default=0)
    return [bound for bound in bounds if bound.firmness == firmest]


def _could_open(bound: Bound, closing: list[Bound]) -> bool:
    """ "After the Initial Term" and "from the Start Date" say when the licence runs, unless the window closes later."""
    if bound.sense in (Sense.WITHIN, Sense.PERIOD, Sense.RANGE):
        return True
    if bound.firmness is not Firmness.NO_FIGURE:
        return bool(
            bound.point.steps
            or not closing
            or closing[0].point.fixed
            or closing[0].point.day_of_year
            or bound.sense is not Sense.AFTER
        )
    last = closing[0].point if closing else EXPIRY
    if bound.point.anchor is last.anchor:
        return last.position > 0
    return bound.point.anchor not in (Anchor.EXPIRATION, Anchor.COMMENCEMENT)


def _is_for_later_terms(token: Token) -> bool:
    kinds = {part.kind for part in token.all_parts()}
    return "INITIAL" not in kinds and not kinds.isdisjoint(("NEW_TERM", "MENTION", "RENEWAL", "FURTHER", "SUCCESSIVE"))


def _is_for_the_first_term(token: Token) -> bool:
    kinds = {part.kind for part in token.all_parts()}
    return "INITIAL" in kinds and kinds.isdisjoint(("NEW_TERM", "MENTION", "RENEWAL", "or", "and"))


def _fault_between(opens: Point, closes: Point) -> Reason | None:
    if opens.anchor is not closes.anchor:
        return None if opens.fixed or closes.fixed else Reason.TWO_ANCHORS
    if opens.day_of_year or closes.day_of_year:
        return None if opens.day_of_year and closes.day_of_year else Reason.TWO_ANCHORS
    if opens.position > closes.position:
        return Reason.CONTRADICTORY_EDGES
    return Reason.STRAY_FIGURE if opens == closes else None


def _doubt_that_no_time_is_stated(
    statements: list[Statement], own: list[Statement], pointers: bool = True
) -> Refusal | None:
    for statement in own:
        if pointers and (match := _STATED_ELSEWHERE.search(statement.phrase)):
            return match.words.refused(Reason.STATED_ELSEWHERE)
        if match := _MORE_ABOUT_TIME.search(statement.phrase):
            return match.words.refused(Reason.STRAY_FIGURE)
    if (lone := next((each for each in own if each.renewal_type), None)) and _TOO_LITTLE.within(lone.phrase):
        return lone.cue.refused(Reason.MIXED_MECHANISM)
    for statement in statements:
        speaks = statement.phrase.has("NOTICE") or statement.phrase.has("EXERCISE")
        for token in statement.phrase.of_kind("LIMIT") if statement.role is not Role.ENDING else ():
            if isinstance(token.value, Refusal):
                if statement in own and speaks:
                    return token.value
            elif (
                statement in own
                and speaks
                and (token.value[0].point or EXPIRY).anchor in (Anchor.DELIVERY, Anchor.MG_DEADLINE)
            ):
                return token.refused(Reason.STRAY_FIGURE)
            elif token.value[0].distance and (
                statement in own
                or (
                    speaks
                    and token.value[0].direction != FORWARD
                    and not token.value[0].of_notice
                    and not statement.phrase.has("MATTER")
                )
            ):
                return token.refused(Reason.STRAY_FIGURE)
    return None
