"""The words that people read. A bare stage can mislead, so no view shows one without these."""

from calendar import monthrange
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal

from rights_assets.reports.lines import Line, Money, Need
from rights_assets.rules.answers import Alert, Breach, Case, EvidenceSource, Flag, LicenceState, Outlook, Stage
from rights_assets.rules.records import PERPETUITY
from rights_assets.rules.register import ANCHOR_FIELDS
from rights_assets.rules.terms import Anchor, Reader, RenewalType
from rights_assets.rules.wording import DATE_NAMES, counted, sentence
from rights_assets.store.rows import WatchRow

STAGE_NAMES = {
    Stage.WINDOW_CLOSING: "Window closing",
    Stage.WINDOW_OPEN: "Window open",
    Stage.PENDING: "Pending",
    Stage.RENEWED: "Renewed",
    Stage.REVERTED: "Reverted",
    Stage.CONTEXT_INCOMPLETE: "Context incomplete",
}
STATE_NAMES = {
    LicenceState.UNKNOWN: "Term unknown",
    LicenceState.NOT_STARTED: "Not started",
    LicenceState.IN_TERM: "In term",
    LicenceState.SELL_OFF: "In sell-off",
    LicenceState.ENDED: "Ended",
}
ALERT_NAMES = {
    Alert.LAST_CHANCE: "Last chance",
    Alert.INVALID_NOTICE: "Invalid notice",
    Alert.WINDOW_MOVED: "Window moved",
    Alert.CORRECTED: "Corrected",
    Alert.BREACH_FOUND: "New case",
    Alert.USE_AFTER_EXPIRY: "Use after expiry",
    Alert.TERM_ENDING: "Term ending",
    Alert.NEXT_TERM_UNKNOWN: "Next term unknown",
    Alert.MISSING_FROM_BOOK: "Missing from book",
}
RENEWAL_NAMES = {
    RenewalType.OPTION: "Option: renews only on notice",
    RenewalType.AUTO_RENEWAL: "Automatic: renews unless notice is served",
    RenewalType.MUTUAL: "Only by a new agreement",
    RenewalType.NONE: "No renewal",
}
ANCHOR_NAMES = {anchor: f"The {DATE_NAMES[field]}" for anchor, field in ANCHOR_FIELDS.items()} | {
    Anchor.FIXED_DATE: "Dates printed in the clause"
}
READER_NAMES = {Reader.GRAMMAR: "the grammar", Reader.MODEL: "a model", Reader.REVIEW: "a person"}
SOURCE_NAMES = {
    EvidenceSource.LOGGED: "Logged by the desk",
    EvidenceSource.REPORTED: "Reported by the platform",
    EvidenceSource.BOTH: "Logged and reported",
}

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
WHY_REVERTED = {Outlook.LAPSED: "Option lapsed", Outlook.REFUSED: "Renewal refused", Outlook.TERMINATED: "Terminated"}
_RUNNING = (LicenceState.IN_TERM, LicenceState.NOT_STARTED)


def day(when: date | None) -> str:
    """The month is named, since 03/04 is two different days to the two sides of a licence."""
    if when == PERPETUITY:
        return "perpetuity"
    return f"{when.day} {_MONTHS[when.month - 1]} {when.year}" if when else ""


def period(first: date | None, last: date | None) -> str:
    """Whole months are named without their days."""
    if first is None or last is None or first == last:
        return day(first)
    ends = day(first), day(last)
    if first.day == 1 and last.day == monthrange(last.year, last.month)[1]:
        return " to ".join(dict.fromkeys(end.partition(" ")[2] for end in ends))
    return " to ".join(ends)


def window(opens: date | None, closes: date | None) -> str:
    if closes is None:
        return ""
    return f"{day(opens)} to {day(closes)}" if opens else f"Up to {day(closes)}"


def in_words(name: str | None) -> str:
    """A stored name such as AFTER_TERM, as a person writes it."""
    return (name or "").replace("_", " ").capitalize().replace("Mg ", "MG ")


def shown(cell: object) -> str:
    if isinstance(cell, date):
        return day(cell)
    if isinstance(cell, Decimal):
        return money(cell, "")
    return f"{cell:,}" if isinstance(cell, int) else str(cell or "")


def days_away(days: int) -> str:
    if days == 0:
        return "last day"
    return f"{counted(days, 'day')} left" if days > 0 else f"{counted(-days, 'day')} ago"


def money(amount: Decimal | None, currency: str) -> str:
    return "" if amount is None else f"{currency} {amount:,.2f}".removesuffix(".00").strip()


def sums(values: Iterable[Money]) -> str:
    return " · ".join(
        money(each.amount, each.currency) + ("" if each.currency else " (no currency)") for each in values
    )


def name_of(line: Line) -> str:
    return f"{line.title} ({line.licence_id})" if line.title else line.licence_id


def still_runs(line: WatchRow) -> bool:
    """REVERTED, yet the licensee holds the rights: selling them now would be a double sale."""
    return line.outlook in WHY_REVERTED and line.licence_state in _RUNNING


def stage_name(line: WatchRow) -> str:
    return WHY_REVERTED[line.outlook] if still_runs(line) else STAGE_NAMES[line.stage]


def tags(line: WatchRow) -> list[str]:
    flag = ["New flag"] if line.raise_flag is Flag.YES else []
    return flag + [ALERT_NAMES[Alert(alert)] for alert in line.alerts.split(";") if alert]


def status(line: WatchRow) -> str:
    return ", ".join([stage_name(line), STATE_NAMES[line.licence_state], *tags(line)]).capitalize()


def standing(line: Line) -> str:
    """Where the licence stands, in one sentence."""
    if line.stage is Stage.CONTEXT_INCOMPLETE:
        return line.reason
    if line.outlook is Outlook.PERPETUAL:
        return "Perpetual; no end and no window."
    if line.outlook is Outlook.RENEWABLE:
        return _renewable(line)
    if line.outlook is Outlook.UNKNOWN:
        through = f" through {day(line.term_ends_on)}" if line.term_ends_on else ""
        return f"Renewed{through}; the next window cannot be computed."
    return f"{WHY_REVERTED.get(line.outlook) or _why_no_renewal(line)}; {_rights_return(line)}."


def use_after_term(line: Line) -> str:
    """Leads with the case, which outlasts this quarter's answer."""
    if line.breach_case:
        first, last = day(line.first_evidence_on), day(line.last_evidence_on)
        span = f"on {first}" if first == last else f"from {first} to {last}"
        return f"Case {'open' if line.breach_case is Case.OPEN else 'closed'}: use {span}; {since_expiry(line)}."
    if Alert.USE_AFTER_EXPIRY in line.alerts:
        return f"No case, yet there is use after {day(line.term_ends_on)}, when the term on file ended."
    if line.stage is not Stage.REVERTED:
        return "No case."
    if line.term_ends_on is None:
        return "Cannot be confirmed: the end of the term is unknown."
    if line.term_ends_on > line.snapshot:
        return f"Not due yet: the term runs to {day(line.term_ends_on)}."
    if line.exploitation_breach is Breach.CANNOT_CONFIRM:
        return "Cannot be confirmed: no use is logged, but the feed has gaps."
    return "No use after the term, in a complete log."


def about_use(line: Line) -> str:
    """Blank where there is nothing to say: the licence has not reverted, and shows no use after its term."""
    concerned = line.stage is Stage.REVERTED or Alert.USE_AFTER_EXPIRY in line.alerts
    return f"Use after the term. {use_after_term(line)}" if concerned else ""


def days_since_expiry(line: Line) -> int | None:
    ended = line.term_ends_on
    return (line.snapshot - ended).days if ended and ended <= line.snapshot else None


def since_expiry(line: Line) -> str:
    return f"{counted(days_since_expiry(line) or 0, 'day')} since expiry"


def change(line: Line) -> str:
    return " ".join([*map(sentence, _changes(line)), standing(line)])


def need(line: Line) -> str:
    """What a person must settle."""
    if line.reason:
        return line.reason
    if line.need is Need.MODEL:
        return f"A model read this clause, and nobody has confirmed it. {standing(line)}"
    if line.need is Need.ABSENT:
        return "The book no longer holds this licence. Restore its row, or file a RETIRED instrument."
    if Alert.NEXT_TERM_UNKNOWN in line.alerts:
        return f"It has renewed, and its {'next window' if line.term_ends_on else 'new end'} cannot be computed."
    return "The expiration date is missing or in dispute, so the end of the term is unknown."


def _renewable(line: Line) -> str:
    ahead = line.window_open is not None and line.window_open > line.snapshot
    when = f"from {day(line.window_open)} to {day(line.window_close)}" if ahead else f"by {day(line.window_close)}"
    if line.renewal_type is RenewalType.AUTO_RENEWAL:
        return f"Renews unless notice is served {when}."
    return f"Renews only if notice is served {when}."


def _why_no_renewal(line: Line) -> str:
    if line.renewal_type is RenewalType.MUTUAL:
        return "Renews only by a new agreement"
    return "No renewal" if line.renewal_type is RenewalType.NONE else "Last renewal taken"


def _rights_return(line: Line) -> str:
    if line.term_ends_on is None:
        return "the end of the term is unknown"
    words = f"rights {'return' if line.term_ends_on >= line.snapshot else 'returned'} on {day(line.term_ends_on)}"
    selling_off = line.sell_off_until and line.sell_off_until >= max(line.snapshot, line.term_ends_on)
    return f"{words}, with sell-off to {day(line.sell_off_until)}" if selling_off else words


def _changes(line: Line) -> Iterator[str]:
    if line.previous_stage is None:
        yield "new to the watch"
    elif line.previous_stage is not line.stage:
        yield f"was “{STAGE_NAMES[line.previous_stage].lower()}”"
    elif line.term > line.previous_term:
        yield "renewed again"
    if Alert.WINDOW_MOVED in line.alerts:
        moved = line.previous_close != line.window_close
        yield f"the deadline moved from {day(line.previous_close)}" if moved else "the window's opening moved"
    if Alert.BREACH_FOUND in line.alerts:
        yield "use after the term was found"
    if line.previous_case is Case.OPEN and line.breach_case is Case.CLOSED:
        yield "its case was closed"
    if Alert.MISSING_FROM_BOOK in line.alerts:
        yield "the book no longer holds it"
