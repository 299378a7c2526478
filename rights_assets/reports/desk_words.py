"""The desk's words for an answer. The stored columns keep the rules' own names, which can mislead a reader.

For a grant that we acquired the words turn round: its rights do not return to us, we lose them.
"""

import re
from datetime import date

from rights_assets.reports.formatting import day, readable
from rights_assets.reports.lines import Line
from rights_assets.rules.answers import (
    Alert,
    Breach,
    Case,
    EvidenceSource,
    Flag,
    LicenceState,
    Need,
    Outlook,
    Stage,
    Whose,
)
from rights_assets.rules.due import DueKind
from rights_assets.rules.records import Direction, Status
from rights_assets.rules.register import ANCHOR_FIELDS
from rights_assets.rules.terms import Anchor, Reader, RenewalType
from rights_assets.rules.wording import DATE_NAMES, counted, sentence
from rights_assets.store.rows import WatchRow

STAGE_NAMES = {
    Stage.WINDOW_CLOSING: "Window closing",
    Stage.WINDOW_OPEN: "Window open",
    Stage.PENDING: "Running",
    Stage.RENEWED: "Renewed",
    Stage.REVERTED: "Ended or ending",
    Stage.CONTEXT_INCOMPLETE: "To be checked",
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
    Alert.CONTRACT_DIFFERS: "Contract differs",
    Alert.RUNS_USED: "Runs used up",
    Alert.TRACKER_CHANGED: "Tracker changed",
}
RENEWAL_NAMES = {
    RenewalType.OPTION: "Option: renews only on notice",
    RenewalType.AUTO_RENEWAL: "Automatic: renews unless notice is served",
    RenewalType.ROLLING: "Rolling: runs on until notice is served",
    RenewalType.MUTUAL: "Only by a new agreement",
    RenewalType.NONE: "No renewal",
}
DUE_NAMES = {
    DueKind.RENEW: "Last day to renew",
    DueKind.STOP: "Last day to stop renewal",
    DueKind.NEGOTIATE: "Last day to negotiate",
    DueKind.CHECK: "Last day to check",
    DueKind.TERM_ENDS: "Term ends",
}
WHOSE_NAMES = {Whose.OURS: "Ours", Whose.THEIRS: "Theirs", Whose.EITHER: "Either side", Whose.UNKNOWN: "Side not known"}
CONFLICT_NAMES = {
    "DOUBLE_SALE": "Sold twice",
    "OPTION_CLASH": "Would clash if renewed",
    "HOLDBACK": "Sold against a holdback",
    "BEYOND_OUR_RIGHTS": "Sold beyond our rights",
}
DIRECTION_NAMES = {Direction.OUT: "Licensed out", Direction.IN: "Acquired"}
EXCLUSIVE_NAMES = {True: "Yes", False: "No", None: "Not stated"}
ANCHOR_NAMES = {anchor: f"The {DATE_NAMES[field]}" for anchor, field in ANCHOR_FIELDS.items()} | {
    Anchor.FIXED_DATE: "Dates printed in the clause"
}
READER_NAMES = {Reader.GRAMMAR: "the built-in reader", Reader.MODEL: "a model", Reader.REVIEW: "a person"}
SOURCE_NAMES = {
    EvidenceSource.LOGGED: "Logged by the desk",
    EvidenceSource.REPORTED: "Reported by the platform",
    EvidenceSource.BOTH: "Logged and reported",
}
WHY_IT_ENDS = {Outlook.LAPSED: "Option lapsed", Outlook.REFUSED: "Renewal refused", Outlook.TERMINATED: "Terminated"}

_BY_THE_DEADLINE = re.compile(r"(?:Read|Settle) this by [^.]+\. (?=\S)")
_NOT_A_LICENCE = {Status.OFFER: "Offer", Status.DEAD: "Dead deal"}
_SERVES_NOTICE = {
    Whose.OURS: "we serve notice",
    Whose.THEIRS: "they serve notice",
    Whose.EITHER: "either side serves notice",
}
_RUNNING = (LicenceState.IN_TERM, LicenceState.NOT_STARTED)


def name_of(line: Line) -> str:
    return f"{line.titles} ({line.deal_id})" if line.titles else line.deal_id


def counterparty(line: WatchRow) -> str:
    return f"from {line.licensee}" if line.licensee and line.direction is Direction.IN else line.licensee


def season(words: str) -> str:
    return f"Season {words}" if words[:1].isdigit() else words


def scope(line: Line) -> str:
    """What tells a grant from the others of its title."""
    if line.grants > 1:
        return " · ".join(filter(None, (counted(line.grants, "grant"), line.territories, line.media_listed)))
    season_or_none, language = ("" if each.casefold() == "all" else each for each in (line.season, line.language))
    return " · ".join(filter(None, (season(season_or_none), line.territory, line.media, language)))


def end_of_term(line: WatchRow) -> date | str:
    return line.term_ends_on or ("Unknown" if line.licence_state is LicenceState.UNKNOWN else "No end")


def whose(line: WatchRow) -> str:
    """Who must act, where there is still something to do."""
    is_due = isinstance(line, Line) and line.due_kind is not None
    return WHOSE_NAMES[line.whose] if line.whose and (is_due or line.outlook is Outlook.RENEWABLE) else ""


def stage_name(line: WatchRow) -> str:
    return name_for(line.stage, line.licence_state, line.outlook, line.status)


def name_for(stage: Stage, state: LicenceState, outlook: Outlook, deal_status: Status) -> str:
    """A grant whose option has lapsed is never just "ended" while it runs: selling it now would be a double sale."""
    if deal_status in _NOT_A_LICENCE:
        return _NOT_A_LICENCE[deal_status]
    if stage is Stage.REVERTED:
        return (
            WHY_IT_ENDS[outlook] if outlook in WHY_IT_ENDS and state in (*_RUNNING, LicenceState.UNKNOWN) else "Ended"
        )
    return STATE_NAMES[state] if stage is Stage.PENDING and state is LicenceState.NOT_STARTED else STAGE_NAMES[stage]


def state_name(line: WatchRow) -> str:
    """Blank where the stage's name has already said it."""
    name, stage = STATE_NAMES[line.licence_state], stage_name(line)
    return "" if line.status in _NOT_A_LICENCE or stage == name or (stage, name) == ("Running", "In term") else name


def tags(line: WatchRow) -> list[str]:
    marks = {
        "Newly open": line.raise_flag is Flag.YES,
        "Unconfirmed reading": line.read_by is Reader.MODEL,
        "Implied deadline": isinstance(line, Line) and line.implied and line.outlook is Outlook.RENEWABLE,
    }
    alerts = [ALERT_NAMES[Alert(alert)] for alert in line.alerts.split(";") if alert]
    return [*(name for name, applies in marks.items() if applies), *alerts]


def status(line: WatchRow) -> str:
    return ", ".join(filter(None, (stage_name(line), state_name(line), *tags(line)))).capitalize()


def where_it_stands(line: Line) -> str:
    """In one sentence, and one more where a model's reading is all that it rests on."""
    unconfirmed = " A model read the clause, and nobody has confirmed it." if line.read_by is Reader.MODEL else ""
    return _where_it_stands(line) + unconfirmed


def what_is_due(line: Line) -> str:
    """Stands beside the deadline, so it leaves out the words of a check that only repeat that."""
    return note_on(_BY_THE_DEADLINE.sub("", line.note), line.opens_on, line.snapshot)


def note_on(note: str, opens_on: date | None, as_of: date) -> str:
    note = readable(note)
    return f"Not before {day(opens_on)}. {note}" if opens_on and opens_on > as_of else note


def action(kind: DueKind | None, side: Whose | None) -> str:
    """As "Last day to renew (theirs)"."""
    return " ".join(filter(None, (kind and DUE_NAMES[kind], side and f"({WHOSE_NAMES[side].lower()})")))


def on_return(line: Line) -> str:
    """How the term ends, and whether its rights can then be offered."""
    return f"{where_it_stands(line)} {line.note}".strip()


def what_to_settle(line: Line) -> str:
    unread = line.act_by and any(question.need in (Need.CLAUSE, Need.MODEL) for question in line.questions)
    lead = [f"Read this by {day(line.act_by)}."] if unread else []
    return " ".join([*lead, *(readable(sentence(question.words)) for question in line.questions)])


def use_after_term(line: Line) -> str:
    """Leads with the case, which outlasts this quarter's answer."""
    use = "our own use" if line.direction is Direction.IN else "use"
    if line.breach_case:
        first, last = day(line.first_evidence_on), day(line.last_evidence_on)
        span = f"on {first}" if first == last else f"from {first} to {last}"
        since = f"{counted(days_since_expiry(line) or 0, 'day')} since expiry"
        return f"Case {'open' if line.breach_case is Case.OPEN else 'closed'}: {use} {span}; {since}."
    if Alert.USE_AFTER_EXPIRY in line.alerts:
        return f"No case, yet there is {use} after {day(line.term_ends_on)}, when the term on file ended."
    if line.term_ends_on is None and line.licence_state is LicenceState.UNKNOWN:
        return "Cannot be confirmed: the end of the term is unknown."
    if line.stage is not Stage.REVERTED or line.term_ends_on is None:
        return "No case."
    if line.term_ends_on > line.snapshot:
        return f"Not due yet: the term runs to {day(line.term_ends_on)}."
    if line.exploitation_breach is Breach.CANNOT_CONFIRM:
        return "Cannot be ruled out: no use is logged, but the log has gaps."
    return "No use after the term, in a complete log."


def about_use(line: Line) -> str:
    """Blank where there is nothing to say: the term may yet go on, and there is no use after it."""
    concerned = line.stage is Stage.REVERTED or Alert.USE_AFTER_EXPIRY in line.alerts
    return f"Use after the term. {use_after_term(line)}" if concerned and line.status not in _NOT_A_LICENCE else ""


def days_since_expiry(line: Line) -> int | None:
    ended = line.term_ends_on
    return (line.snapshot - ended).days if ended and ended <= line.snapshot else None


def _where_it_stands(line: Line) -> str:
    if line.status in _NOT_A_LICENCE:
        return "An offer, not yet a licence." if line.status is Status.OFFER else "A dead deal; it holds nothing."
    if line.stage is Stage.CONTEXT_INCOMPLETE:
        return readable(line.reason)
    if line.outlook is Outlook.RENEWABLE and line.window_close:
        return _renewable(line)
    if line.outlook is Outlook.ROLLING:
        return f"Runs on with no end until {_serves_notice(line)}."
    if line.outlook is Outlook.PERPETUAL:
        return "Perpetual; no end and no window."
    if line.outlook is Outlook.UNKNOWN:
        if not line.term:
            return " ".join(question.words for question in line.questions) or line.rationale
        through = f" through {day(line.term_ends_on)}" if line.term_ends_on else ""
        return f"Renewed{through}; the next deadline cannot be worked out."
    return f"{WHY_IT_ENDS.get(line.outlook) or _why_no_renewal(line)}; {_how_it_ends(line)}."


def _serves_notice(line: Line) -> str:
    return _SERVES_NOTICE.get(line.whose or Whose.UNKNOWN, "notice is served")


def _renewable(line: Line) -> str:
    ahead = line.window_open is not None and line.window_open > line.snapshot
    when = f"from {day(line.window_open)} to {day(line.window_close)}" if ahead else f"by {day(line.window_close)}"
    implied = ", the term's last day, since the clause states no time" if line.implied else ""
    leads = {RenewalType.AUTO_RENEWAL: "Renews unless", RenewalType.ROLLING: "Runs on with no end unless"}
    lead = leads.get(line.renewal_type or RenewalType.OPTION, "Renews only if")
    return f"{lead} {_serves_notice(line)} {when}{implied}."


def _why_no_renewal(line: Line) -> str:
    if line.renewal_type is RenewalType.MUTUAL:
        return "Renews only by a new agreement"
    return "Last renewal taken" if line.term and line.renewal_type is not RenewalType.NONE else "No renewal"


def _how_it_ends(line: Line) -> str:
    if line.term_ends_on is None:
        return "the end of the term is unknown"
    ahead, past = ("we lose the rights", "we lost the rights")
    if line.direction is Direction.OUT:
        ahead, past = ("rights return", "rights returned")
    words = f"{ahead if line.term_ends_on >= line.snapshot else past} on {day(line.term_ends_on)}"
    selling_off = line.sell_off_until and line.sell_off_until >= max(line.snapshot, line.term_ends_on)
    return f"{words}, with sell-off to {day(line.sell_off_until)}" if selling_off else words
