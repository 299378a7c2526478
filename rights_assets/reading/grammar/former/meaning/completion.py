"""Fill in what a mark leaves unsaid: a date or a direction shared with a neighbour, or named earlier and now "it"."""

from msgspec.structs import replace

from rights_assets.reading.grammar.former.bounds.marks import BACK, FORWARD, Mark, Sense, marks_in
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.references.points import EXPIRY, Point
from rights_assets.reading.grammar.former.tokens import Phrase, Token
from rights_assets.rules.terms import Anchor, Record, Unit

_TAKES_EFFECT = Pattern(
    "CANCEL|NOTICE|DECLINE|MARK ~RENEW|LENGTH|RUN|unless|MATTER|PAY{0,12}? at|on|of|for|to|with|ACCEPTED [POINT]"
)
_CONTRARY = Pattern("unless ~CANCEL|EARLY_END{0,8} MARK ~CANCEL{0,30} $")
_FORBIDDEN = Pattern("NOTICE _{0,3} NOT|CANNOT to|BE{0,2} SERVE $")
_WITHIN_MEMORY = 60
_JUST_MEASURED = Pattern("MARK ~POINT{0,24} $")
_NEIGHBOURS = 6
_LENDS_A_DATE = (Sense.BEFORE, Sense.CLOSES, Sense.UNTIL)


class Placed(Record, frozen=True):
    """A mark, the token that it came from, and that token's place in the statement."""

    mark: Mark
    token: Token
    index: int


class Setting(Record, frozen=True):
    """What a statement can take for granted."""

    opened: Point | None = None  # the opening edge that an earlier statement gave
    measured_from: Point | None = None  # the date from which an earlier statement measured the notice
    last_date: Point | None = None  # the date that earlier statements last named
    runs_to_expiry: bool = False  # a bare length of notice is one of renewal, and so runs to the end of the term


def complete(statement: Phrase, placed: list[Placed], setting: Setting) -> list[Placed]:
    done: list[Placed] = []
    for each in reversed(placed):
        borrows = done and each.mark.point is None and not _FORBIDDEN.ends_at(statement, done[-1].index)
        done.append(_borrowing(each, done) if borrows else each)
    done.reverse()
    brackets_expiry = {each.mark.sense for each in done if not each.mark.direction} >= {Sense.AT_LEAST, Sense.AT_MOST}
    for place, each in enumerate(done):
        mark, earlier = each.mark, done[place - 1].mark if place else None
        if mark.point is None:
            mark = _sharing(each, done[place - 1] if place else None, statement, setting)
        elif (mark.point.anchor is Anchor.UNDETERMINED and not mark.point.unknown) or mark.point.yearly:
            named = (earlier and earlier.point) or _only_date(statement, each.index, setting)
            mark = replace(mark, point=_referred_to(mark, mark.point, named, setting))
        if brackets_expiry and mark.point == EXPIRY and not mark.direction:
            mark = replace(mark, direction=BACK)
        done[place] = replace(each, mark=mark)
    return done


def last_date(statement: Phrase) -> Point | None:
    """The date that the statement last named, alone or as what a mark is measured from."""
    return next(reversed(_dates_in(statement.tokens)), None)


def _only_date(statement: Phrase, before: int, setting: Setting) -> Point | None:
    """What "that date" can safely mean: one just measured from, or the only one named, here or a statement earlier."""
    named = _dates_in(statement.tokens[max(0, before - _WITHIN_MEMORY) : before])
    if not named:
        return setting.last_date
    rivals = [each for each in named if not (each.same_day(named[-1]) or each.fixed or each.effective)]
    return named[-1] if not rivals or _JUST_MEASURED.ends_at(statement, before) else None


def _dates_in(tokens: list[Token]) -> list[Point]:
    values = [marks[-1].point if (marks := marks_in(token)) else token.value for token in tokens]
    return [
        each for each in values if isinstance(each, Point) and (each.unknown or each.anchor is not Anchor.UNDETERMINED)
    ]


def _borrowing(each: Placed, following: list[Placed]) -> Placed:
    """In "60 days' notice before expiry" the second mark only lends its date, and so is used up."""
    mark, lender = each.mark, following[-1]
    later = lender.mark
    if later.distance is None and not mark.direction and later.sense in _LENDS_A_DATE:
        following.pop()
        token = Token("MARK", each.token.start, lender.token.end)
        return Placed(replace(mark, direction=BACK, point=later.point), token, each.index)
    direction, of_notice = mark.direction or later.direction, mark.of_notice or later.of_notice
    return replace(each, mark=replace(mark, direction=direction, point=later.point, of_notice=of_notice))


def _sharing(each: Placed, earlier: Placed | None, statement: Phrase, setting: Setting) -> Mark:
    """A mark with no date takes that of the one before it, unless it is a separate length of notice."""
    mark = each.mark
    adjoins = earlier is not None and earlier.mark.distance is not None and each.index - earlier.index <= _NEIGHBOURS
    if earlier and (mark.direction or adjoins):
        return replace(mark, direction=mark.direction or earlier.mark.direction, point=earlier.mark.point)
    mark = replace(mark, direction=mark.direction or (BACK if mark.of_notice else 0))
    return replace(mark, point=_understood(statement, mark, setting))


def _understood(statement: Phrase, mark: Mark, setting: Setting) -> Point | None:
    if mark.direction and not mark.of_notice and setting.measured_from:
        return setting.measured_from
    if mark.direction != BACK:
        return None
    if (effect := _TAKES_EFFECT.find(statement)) and isinstance(point := effect[0].value, Point):
        return point if point.anchor is Anchor.EXPIRATION else None
    return EXPIRY if setting.runs_to_expiry or _CONTRARY.within(statement) else None


def _referred_to(mark: Mark, pronoun: Point, named: Point | None, setting: Setting) -> Point | None:
    if pronoun.yearly:  # "such anniversary"
        return (
            named
            if named and named.steps[-1:] and named.steps[-1].unit is Unit.YEAR and not named.effective
            else pronoun
        )
    if mark.vague and mark.direction != FORWARD and setting.runs_to_expiry:
        return EXPIRY
    if named is None or (mark.vague and (named.anchor is not Anchor.EXPIRATION or named.steps)):
        return None
    return replace(named, steps=named.steps + pronoun.steps)
