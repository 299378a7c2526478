"""The instruments that the book gives only in words, typed into a cell or filed as a document."""

from collections import defaultdict

from msgspec.structs import replace

from rights_assets.pipeline.step import Source, Work, step
from rights_assets.reading.contracts.read import visible_texts
from rights_assets.reading.grammar.instruments.read import read_instrument, referred
from rights_assets.reading.grammar.instruments.referrals import Cause
from rights_assets.reading.prose_instruments import instruments_from, names_in, narrowed
from rights_assets.reading.records import InstrumentReading
from rights_assets.rules.records import Instrument, Licence
from rights_assets.rules.scope.vocabulary import vocabulary_of
from rights_assets.store import tables as t
from rights_assets.store.rows import InstrumentRead
from rights_assets.store.table import Table

READ_INSTRUMENTS = Table("read_instruments", Instrument, "one thing that an instrument given in words does")


@step(
    writes=[READ_INSTRUMENTS, t.INSTRUMENT_READINGS],
    reads=[t.PROSE_INSTRUMENTS, t.REGISTER, t.POLICY],
    sources=[Source.CONTRACTS],
)
def read_instruments(work: Work) -> None:
    """A row's `document` is read where it has no text. A document that cannot be read refers its instrument."""
    rows = work.staging.read(t.PROSE_INSTRUMENTS)
    files = sorted({row.document for row in rows if row.document and not row.text})
    documents = dict(zip(files, visible_texts(work.desk.book, files, work.staging.cache("contracts")), strict=True))
    (policy,) = work.staging.read(t.POLICY)
    grants: dict[str, list[Licence]] = defaultdict(list)
    for grant in work.staging.read(t.REGISTER) if rows else ():
        for name in {grant.licence_id, grant.deal_id}:
            grants[name].append(grant)

    readings: dict[tuple[str, ...], InstrumentReading] = {}
    instruments: list[Instrument] = []
    for row in rows:
        document = None if row.text else documents.get(row.document)
        prose = replace(row, text=document.text) if document else row
        if document and document.fault:
            reading = referred(Cause.FILE, f"its document {row.document} {document.fault}")
        else:
            names = names_in(prose.text, grants[row.licence_id])
            if (key := (prose.text, *names)) not in readings:
                readings[key] = read_instrument(prose.text, names)
            prose, reading = narrowed(prose, readings[key], grants[row.licence_id], vocabulary_of(policy))
        instruments += instruments_from(prose, reading, work.quarter)
    work.staging.write(READ_INSTRUMENTS, instruments)
    work.staging.write(t.INSTRUMENT_READINGS, [InstrumentRead(key[0], readings[key]) for key in sorted(readings)])
