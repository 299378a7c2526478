"""The everyday headers of statements and as-run logs, for a source whose columns book.toml does not map."""

import re
from collections.abc import Sequence

from rights_assets.book.delimited import Row
from rights_assets.book.layout import header_key
from rights_assets.book.text import squeeze

# Where a sheet has several headers for one column, the earliest here is taken. This is vocabulary: add to it freely.
EVERYDAY = {
    "title": "Series Title, Series Name, Programme Title, Program Title, Programme Name, Program Name, Programme, "
    "Program, Title, Title Name, Content Title, Content Name, Film Title, Film, Show, Show Title, Show Name, Titel",
    "licence_id": "Licence ID, Licence No, Deal ID, Deal No, Deal Number, Deal Ref",
    "date": "TX Date, Transmission Date, Air Date, Airdate, Broadcast Date, Date of Broadcast, Telecast Date, "
    "Play Date, Usage Date, Viewing Date, Activity Date, Transaction Date, Sale Date, Sendedatum",
    "period_start": "Period Start, Period Start Date, Period From, Usage Start",
    "period_end": "Period End, Period End Date, Period To, Usage End",
    "month": "Usage Month, Sales Month, Activity Month, Reporting Month, Month, Monat",
    "quarter": "Usage Quarter, Reporting Quarter, Quarter",
    "platform": "Licensee, Broadcaster, Platform, Operator, Service",
    "channel": "Channel, Channel Name, Network, Station",
    "territory": "Country, Country Code, Country of Sale, Territory, Territory Code, Market, Land",
    "medium": "Medium, Media, Offer Type, Business Model, Service Type, Rights Type",
    "season": "Season, Season No, Season Number, Series, Series No, Series Number, Staffel",
    "episode": "Episode, Episode No, Episode Number, Ep, Ep No, Folge",
    "quantity": "Streams, Plays, Views, Units, Quantity, Qty, Transactions, Downloads",
    "amount": "Net Revenue, Royalty, Royalties, Net Amount, Net Receipts, Partner Share, Revenue, Amount, Net",
    "currency": "Currency, Ccy",
    "type": "Transaction Type, Line Type, Sale or Return, Sale/Return, Type",
}
# These narrow a row and can accuse nobody of more, so they are read even where a mapping leaves them out.
ALWAYS_READ = ("season", "episode", "channel")
CURRENCY = re.compile(r"\s*(?:\(.*\)|(?<= )[A-Z]{3}|[€£$])$")  # as in "Net Revenue EUR"

_KEYS = {column: [header_key(each) for each in headers.split(",")] for column, headers in EVERYDAY.items()}


def everyday_columns(cells: Sequence[str]) -> dict[str, str]:
    """The header that each column goes by in this row, of those that are known."""
    headers = {header_key(CURRENCY.sub("", cell)): cell for cell in reversed(list(map(squeeze, cells))) if cell}
    found = {column: next((headers[key] for key in keys if key in headers), "") for column, keys in _KEYS.items()}
    # Beside money, a bare "Date" may be the day of payment, which would accuse a platform of a play after its term.
    if not found["amount"] and not (found["date"] or found["month"] or found["quarter"]):
        found["date"] = headers.get("date", "")
    return {column: header for column, header in found.items() if header}


def recognised_mapping(opening: Sequence[Row]) -> dict[str, str] | None:
    """As `[statements.NAME.columns]` would give it, from the first row that names a title and a date of use."""
    datings = (("date",), ("period_start", "period_end"), ("month",), ("quarter",))
    for _, cells in opening:
        found = everyday_columns(cells)
        dating = next((each for each in datings if found.keys() >= set(each)), None)
        if dating and ("title" in found or "licence_id" in found):
            unused = {column for each in datings if each is not dating for column in each}
            if "platform" not in found and "channel" in found:
                found["platform"] = found.pop("channel")
            return {header: column for column, header in found.items() if column not in unused}
    return None
