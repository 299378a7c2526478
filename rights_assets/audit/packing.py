"""A stored quarter as a pack: what the answers rest on, and none of the desk's private words."""

import re
from functools import lru_cache
from pathlib import Path

from msgspec import convert
from msgspec.structs import replace

from rights_assets.audit import format_1
from rights_assets.audit import format_2 as wire
from rights_assets.audit.formats import in_the_format_of_its_rules
from rights_assets.audit.recompute import as_signed
from rights_assets.reading.model.outgoing import without_contacts
from rights_assets.rules.answers import RULES_VERSION, ChangeKind, Facts, Memory
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Entry, Instrument, Kind, Licence, place
from rights_assets.rules.runs import is_a_delivery
from rights_assets.rules.terms import Reading
from rights_assets.store import tables
from rights_assets.store.opening import EarlierRun
from rights_assets.store.store import Store
from rights_assets.store.usage_tables import STATEMENT_FILES

# The folders of a path that begins at a root, a drive or a share. They often spell out a person's name.
_FOLDERS = re.compile(r"""(?<![^\s"'“‘(])(?:[A-Za-z]:|~)?[\\/]+(?:[^\s\\/"'”’][^\\/"'”’\n]{0,80}[\\/]+)+""")


def pack_of(store: Store, quarter: Quarter) -> format_1.Pack:
    """The quarter before it, if there is one, must be sealed already."""
    states = sorted(store.read(tables.CARRIED_STATE, quarter), key=lambda state: state.licence_id)
    previous, openings = None, {}
    if quarter.previous in store.quarters:
        previous = store.stored(quarter.previous).seal
        closed_with = store.checked_path(tables.CARRIED_STATE.name, quarter.previous)
        openings = EarlierRun(closed_with).memories

    clauses: dict[tuple[str, Reading], int] = {}
    licences = []
    for state in states:
        clause = clauses.setdefault((state.facts.licence.clause, state.facts.reading), len(clauses))
        licences.append(_licence(state, clause, openings.get(state.formerly or state.licence_id)))
    rules = states[0].rules if states else RULES_VERSION
    pack = wire.Pack(
        run=format_1.Run(quarter.label, rules, _readers(store, quarter), _policy(store, quarter), previous),
        inputs=_inputs(store, quarter),
        clauses=tuple(_clause(text, reading) for text, reading in clauses),
        licences=tuple(licences),
    )
    return in_the_format_of_its_rules(pack)


def _policy(store: Store, quarter: Quarter) -> format_1.Policy:
    (policy,) = store.read(tables.POLICY, quarter)
    obeyed = convert(policy, format_1.Policy, from_attributes=True)
    return replace(obeyed, holidays=tuple(sorted(obeyed.holidays)))


def _readers(store: Store, quarter: Quarter) -> tuple[format_1.ReaderVersion, ...]:
    """Those that read this quarter, which need not be this release's."""
    found = {("grammar", row.grammar) for row in store.read(tables.GRAMMAR_READINGS, quarter)}
    found |= {("contracts", row.reader) for row in store.read(tables.CONTRACTS, quarter) if row.reader}
    found |= {("model", _without_folders(row.model)) for row in store.read(tables.MODEL_READINGS, quarter)}
    return tuple(format_1.ReaderVersion(name, version) for name, version in sorted(found))


def _inputs(store: Store, quarter: Quarter) -> tuple[format_1.Input, ...]:
    files = [*store.read(tables.BOOK_FILES, quarter), *store.read(STATEMENT_FILES, quarter)]
    found = {(each.file, each.sha256) for each in files}
    found |= {(_in_book(each.contract_file, store.book), each.sha256) for each in store.read(tables.CONTRACTS, quarter)}
    return tuple(format_1.Input(file, sha256) for file, sha256 in sorted(found) if sha256)


def _in_book(name: str, book: Path) -> str:
    path = Path(name.strip().replace("\\", "/"))
    if not path.is_absolute():
        return path.as_posix()
    return path.relative_to(book).as_posix() if path.is_relative_to(book) else path.name


def _clause(text: str, reading: Reading) -> wire.Clause:
    return wire.Clause(
        text=without_contacts(text),
        terms=convert(reading.terms, wire.Terms | None, from_attributes=True),
        quotes=convert(reading.quotes, tuple[format_1.Quote, ...], from_attributes=True),
        read_by=reading.read_by,
        possible_deadlines=convert(reading.possible_deadlines, tuple[wire.Deadline, ...], from_attributes=True),
    )


def _licence(state: CarriedState, clause: int, opening: Memory | None) -> wire.Licence:
    facts = state.facts
    return wire.Licence(
        id=state.licence_id,
        register=_register(facts.licence),
        clause=clause,
        instruments=tuple(_instrument(each) for each in facts.instruments if each.kind is not Kind.MEMO),
        entries=tuple(map(_entry, facts.entries)),
        faulty=bool(facts.faults) or any(each.kind is ChangeKind.OVERRIDDEN for each in facts.changes),
        in_book=facts.in_book,
        opening=convert(opening, format_1.State, from_attributes=True) if opening else None,
        answer=as_signed(state.answer, wire.Answer),
        retired=state.retired,
        closing=convert(state.memory, format_1.State, from_attributes=True),
        rationale=_rationale(state),
        end_before_renewal=facts.end_before_renewal,
        formerly=state.formerly,
    )


def _register(licence: Licence) -> wire.Register:
    return wire.Register(
        title=licence.title,
        licensee=_licensee(licence.licensee),
        territory=licence.territory,
        media=licence.media,
        abstracted_on=licence.abstracted_on,
        delivery_date=licence.delivery_date,
        commencement_date=licence.commencement_date,
        mg_deadline=licence.mg_deadline,
        expiration_date=licence.expiration_date,
        sell_off_until=licence.sell_off_until,
        feed_complete=licence.feed_complete,
        source=place(licence.file, licence.sheet, licence.row),
        deal_id=licence.deal_id,
        direction=licence.direction,
        status=licence.status,
        season=licence.season,
        language=licence.language,
        exclusive=licence.exclusive,
        runs=licence.runs,
        ends_with_last_run=licence.ends_with_last_run,
        lengths=convert(licence.lengths, tuple[wire.Length, ...], from_attributes=True),
        sell_off_length=convert(licence.sell_off_length, format_1.Step | None, from_attributes=True),
    )


@lru_cache(maxsize=4096)
def _licensee(name: str) -> str:
    """Desks often keep the address for notices in the same cell as the name."""
    return without_contacts(name)


def _instrument(each: Instrument) -> format_1.Instrument:
    source = place(each.file, each.sheet, each.row)
    return format_1.Instrument(
        each.instrument_id, each.kind, each.dated, each.recorded_on, each.field, each.new_date, each.supersedes, source
    )


def _entry(each: Entry) -> wire.Entry:
    return wire.Entry(
        date=each.date,
        listed_in=each.listed_in or None,
        reported_through=each.reported_through,
        source=place(each.file, each.sheet, each.row),
        delivery=is_a_delivery(each),
        season=each.season,
        episode=each.episode,
        outside_sell_off=each.outside_sell_off,
    )


def _rationale(state: CarriedState) -> str:
    """Only a reason, a question or a condition quotes the desk's own words, so the rest need no searching."""
    answer = state.answer
    quotes_the_desk = answer.reason or answer.questions or _sets_a_condition(state.facts)
    return _without_folders(without_contacts(answer.rationale)) if quotes_the_desk else answer.rationale


def _sets_a_condition(facts: Facts) -> bool:
    return any(quote.fact == "condition" for quote in facts.reading.quotes)


def _without_folders(text: str) -> str:
    return _FOLDERS.sub("", text)
