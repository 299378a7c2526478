"""Each table's columns, and the headers that desks give them. This is vocabulary: add to it freely."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

IGNORE = "ignore"
SPELLINGS = {"license": "licence", "lic": "licence", "number": "no", "num": "no", "nr": "no", "reference": "ref"}
SPELLINGS |= {"expiry": "expiration", "exp": "expiration", "dt": "date", "the": "", "of": ""}


def header_key(header: str) -> str:
    """A header less its case, spacing, punctuation and spelling, so that `License #` is `licence_no`."""
    plain = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", header)).casefold().replace("#", " no ")
    return "".join(SPELLINGS.get(word, word) for word in re.findall(r"[^\W_]+", plain))


@dataclass(frozen=True)
class Layout:
    """One kind of table. `columns` gives each column's other headers; one listed under two columns is ambiguous."""

    name: str
    columns: Mapping[str, str]
    required: tuple[str, ...]
    dates: tuple[str, ...] = ()
    private: tuple[str, ...] = field(default=(), kw_only=True)

    @cached_property
    def meanings(self) -> dict[str, list[str]]:
        meanings: dict[str, list[str]] = {}
        for column, headers in self.columns.items():
            for key in {header_key(header) for header in (column, *headers.split(","))} - {""}:
                meanings.setdefault(key, []).append(column)
        return meanings


LICENCE_ID = (
    "licence, licence no, licence ref, licence code, deal, deal id, deal no, deal ref, deal code, contract id,"
    "contract no, contract ref, agreement id, agreement no, agreement ref, title ref"
)

TITLE = "title name, programme, program, programme title, program title, film, film title, property"
SEASON = "seasons, season no, series no, season(s)"
TERRITORY = "territories, country, countries, licensed territory"
MEDIA = "medium, rights, media rights, rights granted, media rights granted, licensed rights"
# The columns by which something filed under a deal's id concerns only some of its grants.
NARROWING = {"title": TITLE, "season": SEASON, "territory": TERRITORY, "media": MEDIA}

TRACKER = Layout(
    "tracker",
    {
        "licence_id": LICENCE_ID + ", id, ref, ref no, contract, agreement",
        "direction": "in/out, out/in",
        "status": "deal status",
        "title": TITLE + ", name",
        "season": SEASON,
        "licensee": "licensee name, licensee entity, customer, client, buyer, counterparty, broadcaster, name,"
        "licensee/licensor",
        "territory": TERRITORY,
        "media": MEDIA,
        "language": "languages",
        "exclusive": "excl, exclusivity",
        "value": "licence fee, fee, deal value, licence value, contract value, amount, total fee, mg",
        "currency": "ccy, cur, curr, currency code",
        "abstracted_on": "abstracted, abstract date, abstracted date, date abstracted, register abstracted on,"
        "as of, as at, as of date",
        "delivery_date": "delivery, delivered, delivered on, date delivered, date of delivery, date, due, due date",
        "commencement_date": "commencement, commences, start, starts, start date, licence start, licence start date,"
        "term start, term start date, rights start, effective date, date of commencement, date",
        "mg_deadline": "mg due, mg due date, mg date, mg payment date, mg payment due, minimum guarantee deadline,"
        "minimum guarantee due, minimum guarantee due date, guarantee deadline, date, due, due date, deadline, mg",
        "expiration_date": "expiration, expires, expires on, end, ends, end date, licence end, licence end date,"
        "licence expiration, licence expiration date, term end, term end date, rights end, date of expiration,"
        "date, deadline",
        "term": "licence term",
        "runs": "no of runs",
        "holdback": "holdbacks",
        "clause": "renewal clause, reversion clause, option clause, clause text, renewal terms, renewal option,"
        "option/renewal, renewal language, renewal provision, renewal wording",
        "contract_file": "contract path, contract pdf, agreement file, file, file name, document, contract, agreement",
        "sell_off_until": "sell off, sell off end, sell off ends, sell off end date, sell off date",
        "feed_coverage": "feed, coverage, feed status",
        "owner": "ba owner, deal owner, account owner, account manager, responsible, assigned to",
        "notes": "note, comments, comment, remarks, administration notes",
        "contact": "contacts, contact details, contact email, email, rights holder contact, licensee contact",
    },
    required=("licence_id",),
    dates=("abstracted_on", "delivery_date", "commencement_date", "mg_deadline", "expiration_date", "sell_off_until"),
    private=("notes", "contact"),
)

INSTRUMENTS = Layout(
    "instruments",
    {
        "instrument_id": "instrument no, instrument ref, document id, document no, doc id, id, ref",
        "licence_id": LICENCE_ID + ", id, ref",
        "kind": "type, instrument type, instrument kind, document type",
        "dated": "date, instrument date, document date, served, served on, date served, date received, effective date",
        "recorded_on": "recorded, recorded date, date recorded, filed, filed on, date filed, logged on",
        "field": "date field, field changed, affects",
        "new_date": "new value, revised date, amended date, effective date",
        "supersedes": "replaces",
        "text": "wording, description, details, instrument text",
        **NARROWING,
        "document": "file, file name, attachment",
        "recorded_by": "logged by, filed by, entered by",
    },
    required=("licence_id",),
    dates=("dated", "recorded_on", "new_date"),
)

ACTIVITY = Layout(
    "activity",
    {
        "licence_id": LICENCE_ID + ", id, ref",
        "date": "dated, activity date, usage date, play date, air date, broadcast date, stream date, event date, day",
        "description": "activity, details, event, entry, usage",
        **NARROWING,
        "channel": "station, service",
        "episode": "episode no, ep, ep no",
    },
    required=("licence_id", "date"),
    dates=("date",),
)

REVIEWS = Layout(
    "reviews",
    {
        "licence_id": LICENCE_ID,
        "reviewer": "who, reviewed by",
        "reviewed_on": "when, date, reviewed",
        "renewal_type": "type",
        "anchor": "measured from",
        "opens": "window opens",
        "closes": "window closes",
        "renewal_months": "",
        "renewals": "",
        **dict.fromkeys(("party", "conditional", "notice_to_month_end", "last_run"), ""),
        **dict.fromkeys(("negotiation_opens", "negotiation_closes", "negotiation_months"), ""),
        **dict.fromkeys(("withdrawn", "contract", "covered"), ""),
        "note": "notes, comment, comments",
        "clause": "clause text",
    },
    required=("renewal_type", "clause"),
    dates=("reviewed_on", "opens", "closes", "negotiation_opens", "negotiation_closes"),
)

LAYOUTS = (TRACKER, INSTRUMENTS, ACTIVITY, REVIEWS)
