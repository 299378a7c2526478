"""The everyday words in a tracker's direction, status, exclusivity and runs cells. Any other word is refused.

The `is_` tests tell what a column holds where its header, such as "Type", does not.
"""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar
from unicodedata import normalize

from rights_assets.book.dates import MONTHS, UNKNOWN
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.records import Direction, Kind, Policy, Status
from rights_assets.rules.scope.seasons import A_SEASON, seasons_in
from rights_assets.rules.scope.vocabulary import vocabulary_of

Meaning = TypeVar("Meaning")

LONGEST_CELL = 200


def vocabulary(phrases: Mapping[Meaning, str]) -> dict[str, Meaning]:
    """Each of some comma-separated phrases, by its `letters`, with its meaning."""
    return {letters(phrase): meaning for meaning, listed in phrases.items() for phrase in listed.split(",")}


def letters(text: str) -> str:
    """A phrase less its case, spacing, punctuation and spelling, so that `Non-Excl.` is `nonexcl`."""
    return re.sub(r"[^\w✓✔✗✘]|_", "", normalize("NFKC", text[:LONGEST_CELL]).casefold()).replace("licens", "licenc")


YES_OR_NO = {True: "yes, y, true, 1, ✓, ✔", False: "no, n, false, 0, ✗, ✘"}
ANSWERS = vocabulary(YES_OR_NO)
DIRECTIONS = vocabulary(
    {
        Direction.OUT: "out, o, outbound, outgoing, outward, sale, sales, sold, sell, licence out, licensed out,"
        "licensing out, licences out, out licence, out licensed, rights out, sales deal, sublicence,"
        "outbound licence, rights sold, pre sale, selling, sell side, sales licence, licensed to, we license, granted,"
        "licence granted",
        Direction.IN: "in, i, inbound, incoming, inward, acquisition, acquisitions, acquired, acq, buy, bought,"
        "purchase, purchased, licence in, licensed in, licensing in, licences in, in licence, in licensed, rights in,"
        "acquisition deal, inbound licence, rights acquired, pre buy, buy in, pick up, buying, buy side,"
        "acquire, we acquire, acquired rights, licensed from, head licence",
    }
)
STATUSES = vocabulary(
    {
        Status.EXECUTED: "executed, fully executed, signed, fully signed, countersigned, contracted, active, live,"
        "current, in term, in force, in licence, licensed, running, ongoing, renewed, extended, amended, expiring,"
        "expiring soon, expired, ended, term ended, reverted, completed, complete, closed won, done, final, sell off,"
        "in sell off, not started, not yet started, awaiting delivery, pending delivery, delivered,"
        "exec'd, deal memo signed, long form signed, contract signed, auto renewed, rolling, option exercised,"
        "fe, won, sold, valid, effective, finished, invoiced, paid, upcoming, future, signed deal memo, not renewed,"
        "auto renewing, expired not renewed, sgd, signed by both, signed by both parties, under contract, binding,"
        "signed both sides, signed by all parties, term over, term expired",
        Status.OFFER: "offer, offered, offer out, offer made, offer sent, offer received, under offer, draft, drafting,"
        "in draft, draft sent, draft out, in negotiation, in negotiations, under negotiation, negotiating, negotiation,"
        "proposed, proposal, pipeline, prospect, in discussion, unsigned, not signed, not yet signed,"
        "out for signature, awaiting signature, pending signature, for signature, contract out, with legal,"
        "pending approval, awaiting approval, subject to contract, pencilled, penciled,"
        "term sheet, bid, in neg, deal memo sent, long form out, contract sent, deal memo out, sent for signature,"
        "partially executed, awaiting countersignature, heads of terms, loi, verbal, quote, quoted, papering,"
        "contracting, in review, legal review, under review, negotiating long form, in discussions,"
        "with client for signing, for signing, awaiting signing, part signed, partially signed, contract issued,"
        "out to client, in legal, redlines, awaiting countersig, awaiting sig, out for sig, under discussion, in talks,"
        "tentative, provisional, offer pending, offer only, negotiations, negotiations ongoing,"
        "contract in progress",
        Status.TERMINATED: "terminated, terminated early, early termination, termination, terminated for breach,"
        "terminated for cause, terminated for non payment, ended early, term'd",
        Status.DEAD: "dead, dead deal, cancelled, canceled, void, voided, withdrawn, abandoned, declined, rejected,"
        "lost, closed lost, fell through, fallen through, not proceeding, did not proceed, never signed,"
        "offer withdrawn, offer declined, offer lapsed, offer expired, deal off, not going ahead, fell over,"
        "deal fell over, deal fell through, annulled, killed, not pursued, no deal, canx, did not close,"
        "didn't close",
    }
)
EXCLUSIVITIES = ANSWERS | vocabulary(
    {
        True: "exclusive, exclu, excl, exc, ex, e, exclusively,"
        "sole and exclusive, sole & exclusive, fully exclusive, fully excl",
        False: "non exclusive, non exclu, non excl, non exc, non ex, ne, nx, nex, non, not exclusive, not excl",
    }
)
# What [words] may give as the meaning of a desk's own word, by the column that it is then understood in.
OUR_WORDS: Mapping[str, Sequence[str]] = {
    "direction": list(Direction),
    "status": list(Status),
    "exclusive": ["YES", "NO"],
    "kind": [kind for kind in Kind if kind is not Kind.UNREAD],
}
NOTHING = {letters(phrase) for phrase in ("no", "n", "none", "nil", "false", "0")}
NO_LIMIT = {letters(phrase) for phrase in ("unlimited", "unltd", "unlim", "no limit", "ul", "unl")}

ADVICE = "[words] in book.toml can say what it means"
PARTS = re.compile(r"[()/,:]|\s[-–—]\s")
# What may follow a status without changing it: "Signed 12/03/2024", "Terminated (eff. 30 June 2026)".
AS_OF = r"(?:on|eff\.?|effective|w\.?e\.?f\.?|as of|from)"
WHEN = re.compile(rf"[\s(,:–-]+(?:{AS_OF} )?(?P<day>(?:[a-z]{{3,9}} )?\d[\w\s/.,-]*)\)?$")
FILLER = re.compile(r"\b(?:deal|contract|agreement|licen[cs]e|basis|rights|in (?:the )?territory)\b|(?<=\w) ✓", re.I)
BEFORE_REMARK = re.compile(r"[(,:;]|\s[-–—]\s|\s(?=(?:by|with|for|v\d+|docusign|long.?form|short.?form|deal memo)\b)")
# A remark after a status is harmless, as in "Cancelled - buyer default", unless it has one of these words.
QUALIFYING = re.compile(
    r"\?|\b(?:not?|un\w+|only|but|except|excl\w*|part\w*|subject|conditional\w*|if|may\w*|tb[acd]|check|confirm|query"
    r"|now|then|was|since|until|re-?(?:instat|viv|open|sign|start|negotiat)\w*|disput\w*|contest\w*|hold|suspen\w*"
    r"|replac\w*|supersed\w*|assign\w*|novat\w*|error|wrong\w*)\b"
)
# Likewise after a word for a signed deal, which these would make less than signed, or ended before its time.
QUALIFYING_SIGNED = re.compile(
    r"\b(?:by|with|us|our|their|sides?|sig\w*|counter\w*|approv\w*|pending|awaiting|notice|termin\w*|cancel\w*"
    r"|end\w*|early|breach|default|insolv\w*|liquidat\w*|bankrupt\w*|holdover|loi|hot|terms|nda)\b"
)
ABOUT_PERFORMANCE = re.compile(
    r"\b(?:not(?: yet)?|awaiting|pending|un) ?(?:deliver\w+|materials?|started|paid|payment|invoiced?|aired)\b"
)
STATUS_WORD = re.compile(r"[a-z]+(?:ed|ing)\b|\b(?:live|active|dead|void|draft|offer|lost|withdrawn)\b")
PLAINLY_A_STATUS = re.compile(r"(?:fully )?(?:signed|executed|terminated|cancell?ed|expired|negotiating) [a-z]")
HOLDING_BACK = re.compile(r"^no \b.*\b(?:for|until|during|before)\b|hold.?back|held back", re.IGNORECASE)
COMPANY = re.compile(
    r"\s(?:Ltda?|Limited|Inc|LLC|plc|Corp|GmbH|AG|S\.?A\.?S?|SARL|S\.?p\.?A|S\.?[rR]?\.?[lL]|[BN]\.?V|AB|A/?S|Oy|KK)\.?$"
)
REFERENCE = re.compile(r"[A-Z]{1,5}[-/_]?\d{2,}(?:[-/_]\w+)*(?<!^S\d\d)")
MONTH = "|".join(MONTHS)
WITH_A_MONTH = re.compile(rf"\d[-/]\d\d?[-/]\d|\d\.\d\d?\.\d\d|\d.?(?:{MONTH})")
MONTH_OR_FIGURES = re.compile(rf"{MONTH}|\d+(?:st|nd|rd|th)?")
PLAYS = r"(?:runs?|plays?|txs?|transmissions?|broadcasts?|telecasts?|airings?|exhibitions?|showings?)"
RUNS = re.compile(
    rf"(?:max\.? |up to |x)?(\d{{1,6}})(?:\.0)?(?: ?(?:x|{PLAYS}))?(?: max\.?)?"
    r"(?: ?(?:per |/ ?|each )ep(?:isode)?\.?)?"
)


def says_no(cell: str) -> bool:
    return letters(cell) in NOTHING


def says_nothing(cell: str) -> bool:
    """Whether a cell is blank, a dash, n/a or a no."""
    return says_no(cell) or letters(cell) in ("", "na")


def parse_direction(cell: str) -> Direction | None:
    return _meaning(cell, DIRECTIONS, "is neither OUT (we license it to them) nor IN (we acquired it)")


def parse_status(cell: str) -> Status | None:
    words = squeeze(cell).lower()[:LONGEST_CELL]
    if (when := WHEN.search(words)) and all(map(MONTH_OR_FIGURES.fullmatch, re.findall(r"\w+", when["day"]))):
        words = words[: when.start()]
    if status := _status_named(words) or _status_before_remark(words):
        return status
    return _meaning(cell, STATUSES, f"is not one of {', '.join(Status)}")


def parse_signed(cell: str) -> Status | None:
    """A status under a header such as "Signed?", where it may be a yes or a no."""
    return (Status.EXECUTED if ANSWERS[letters(cell)] else Status.OFFER) if is_answer(cell) else parse_status(cell)


def _status_named(words: str) -> Status | None:
    return None if "?" in words else STATUSES.get(letters(words)) or STATUSES.get(letters(FILLER.sub("", words)))


def _status_before_remark(words: str) -> Status | None:
    if not (found := BEFORE_REMARK.search(words)):
        return None
    status, remark = _status_named(words[: found.start()]), ABOUT_PERFORMANCE.sub("", words[found.start() :])
    if QUALIFYING.search(remark) or (status is Status.EXECUTED and QUALIFYING_SIGNED.search(remark)):
        return None
    others = {STATUSES.get(word) for word in STATUS_WORD.findall(remark)} | {STATUSES.get(letters(remark))}
    return status if others <= {status, None} else None


def parse_exclusive(cell: str) -> bool | None:
    if _is_unknown(cell):
        return None
    return _meaning(cell, EXCLUSIVITIES, "is neither yes nor no, so the exclusivity is unknown")


def parse_runs(cell: str) -> int | None:
    """How many plays are licensed. An exhibition day may hold several plays, so days are not counted as plays."""
    if _is_unknown(cell) or letters(re.sub(PLAYS, "", cell.lower())) in NO_LIMIT or cell.strip() == "∞":
        return None
    if (found := RUNS.fullmatch(squeeze(cell).lower())) and int(found[1]):
        return int(found[1])
    raise ValueError(f"{shown(cell)} is not a number of plays, so the plays are not counted against it")


def is_direction(cell: str) -> bool:
    return letters(cell) in DIRECTIONS


def is_status(cell: str) -> bool:
    """Its first words are enough. A column of statuses that went unread would make every offer a signed deal."""
    words = cell.lower()
    return bool(_status_named(words) or _status_named(PARTS.split(words)[0]) or PLAINLY_A_STATUS.match(words))


def is_answer(cell: str) -> bool:
    return letters(cell) in ANSWERS


def is_exclusivity(cell: str) -> bool:
    return letters(cell) in EXCLUSIVITIES.keys() - ANSWERS.keys()


def is_exclusivity_or_answer(cell: str) -> bool:
    return letters(cell) in EXCLUSIVITIES


def is_media(cell: str) -> bool:
    return bool(vocabulary_of(Policy()).media.read(cell[:LONGEST_CELL]).sure)


def mentions_a_medium(cell: str) -> bool:
    return any(map(is_media, re.findall(r"[\w-]{3,}|TV", cell[:LONGEST_CELL])))


def holds_back_a_medium(cell: str) -> bool:
    return bool(HOLDING_BACK.search(cell[:LONGEST_CELL])) and mentions_a_medium(cell)


def is_company(cell: str) -> bool:
    return bool(COMPANY.search(cell[:LONGEST_CELL]))


def is_name(cell: str) -> bool:
    return cell[:1].isalpha() and not (is_answer(cell) or is_date(cell) or is_reference(cell))


def is_reference(cell: str) -> bool:
    return bool(REFERENCE.fullmatch(cell))


def is_territory(cell: str) -> bool:
    """Two or three letters are as likely to be someone's initials."""
    return len(cell) > len("USA") and bool(vocabulary_of(Policy()).territories.read(cell[:LONGEST_CELL]).sure)


def is_language(cell: str) -> bool:
    return bool(vocabulary_of(Policy()).languages.read(cell[:LONGEST_CELL]).sure)


def is_date(cell: str) -> bool:
    return len(cell) <= len("Wednesday, 30th September 2027") and has_a_month(cell)


def is_length(cell: str) -> bool:
    return bool(re.match(r"[\w -]{0,15}\(?\d[\d.]*\)? ?(?:y|mo|mth)", cell.lower()))


def is_date_or_length(cell: str) -> bool:
    return is_date(cell) or is_length(cell) or bool(re.match(r"\d+ days", cell))


def is_amount(cell: str) -> bool:
    return bool(re.search(r"\d{3}", cell)) and not has_a_month(cell)


def is_season(cell: str) -> bool:
    return not seasons_in(cell[:LONGEST_CELL]).unknown


def names_a_season(cell: str) -> bool:
    return is_season(cell) and bool(A_SEASON.match(cell))


def is_runs(cell: str) -> bool:
    return letters(cell) in NO_LIMIT or bool(RUNS.fullmatch(cell.lower()))


def speaks_of_renewal(cell: str) -> bool:
    return " " in cell and bool(re.search(r"renew|option|extend|first (?:refusal|neg)", cell.lower()))


def is_whole_clause(cell: str) -> bool:
    return speaks_of_renewal(cell) and len(cell.split()) > 3


def has_a_month(cell: str) -> bool:
    """Whether it is written as a date is, which an amount is not."""
    return bool(WITH_A_MONTH.search(cell.lower()))


def is_document(cell: str) -> bool:
    return cell.lower().endswith((".pdf", ".docx", ".doc", ".txt"))


def _is_unknown(cell: str) -> bool:
    return bool(UNKNOWN.fullmatch(squeeze(cell).lower()[:LONGEST_CELL]))


def _meaning(cell: str, meanings: Mapping[str, Meaning], otherwise: str) -> Meaning | None:
    """A cell may say one thing twice, as "Out (sale)" does. A question mark makes any word a doubt."""
    if not cell.strip(" \t\r\n\xa0-–—"):
        return None
    whole = {meanings.get(letters(words)) for words in (cell, FILLER.sub("", cell))} - {None}
    found = whole or {meanings.get(key) for key in map(letters, PARTS.split(cell)) if key}
    if len(found) != 1 or None in found or "?" in cell:
        raise ValueError(f"{shown(cell)} {otherwise}; {ADVICE}")
    return found.pop()
