"""The entries behind a case, each with the file and row that it came from."""

from collections.abc import Sequence
from datetime import date

from rights_assets.reports.edition import Edition
from rights_assets.reports.lines import Line
from rights_assets.reports.wording import SOURCE_NAMES, period
from rights_assets.rules.answers import EvidenceSource, Facts
from rights_assets.rules.exploitation import evidence_in
from rights_assets.rules.records import Entry, Licence, place
from rights_assets.rules.terms import Reading, Record


def evidence_for(edition: Edition, lines: Sequence[Line]) -> dict[str, tuple[Entry, ...]]:
    """Each licence's entries after its term, earliest first."""
    ends = {line.licence_id: line.term_ends_on for line in lines}
    if not ends:
        return {}
    sql = """SELECT licence_id, facts.licence.sell_off_until, facts.entries FROM carried_state
             WHERE licence_id IN (SELECT unnest(?))"""
    return {
        each.licence_id: evidence_in(
            each.as_facts(), (), ends[each.licence_id], edition.quarter, edition.policy
        ).entries
        for each in edition.select(_Carried, sql, list(ends))
    }


def latest(entries: Sequence[Entry]) -> Entry:
    return max(reversed(entries), key=lambda entry: entry.reported_through or entry.date)


def when(entry: Entry) -> str:
    return period(entry.date, entry.reported_through)


def kind_of(entry: Entry) -> str:
    return SOURCE_NAMES[EvidenceSource.REPORTED if entry.reported_through else EvidenceSource.LOGGED]


def source_of(entry: Entry) -> str:
    return place(entry.file, entry.sheet, entry.row)


class _Carried(Record, frozen=True):
    """Only what the rule reads of a licence's facts. An extract's entries are carried whether or not they are late."""

    licence_id: str
    sell_off_until: date | None
    entries: tuple[Entry, ...]

    def as_facts(self) -> Facts:
        return Facts(Licence(self.licence_id, sell_off_until=self.sell_off_until), Reading(), entries=self.entries)
