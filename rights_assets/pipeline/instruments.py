"""The instruments that the book gives only in words, typed into a cell or filed as a document."""

from msgspec.structs import replace

from rights_assets.pipeline.step import Source, Work, step
from rights_assets.reading.contracts.read import visible_texts
from rights_assets.reading.grammar.instruments.read import read_instrument
from rights_assets.reading.prose_instruments import instruments_from
from rights_assets.reading.records import InstrumentReading
from rights_assets.rules.records import Instrument
from rights_assets.store import tables as t
from rights_assets.store.rows import InstrumentRead
from rights_assets.store.table import Table

READ_INSTRUMENTS = Table("read_instruments", Instrument, "one thing that an instrument given in words does")


@step(writes=[READ_INSTRUMENTS, t.INSTRUMENT_READINGS], reads=[t.PROSE_INSTRUMENTS], sources=[Source.CONTRACTS])
def read_instruments(work: Work) -> None:
    """A row's `document` is read where it has no text. A document that cannot be read refers its instrument."""
    rows = work.staging.read(t.PROSE_INSTRUMENTS)
    names = sorted({row.document for row in rows if row.document and not row.text})
    documents = dict(zip(names, visible_texts(work.desk.book, names, work.staging.cache("contracts")), strict=True))

    readings: dict[str, InstrumentReading] = {}
    instruments: list[Instrument] = []
    for row in rows:
        document = None if row.text else documents.get(row.document)
        prose = replace(row, text=document.text) if document else row
        if document and document.fault:
            reading = InstrumentReading(reason=f"its document {row.document} {document.fault}")
        else:
            reading = readings.get(prose.text) or readings.setdefault(prose.text, read_instrument(prose.text))
        instruments += instruments_from(prose, reading, work.quarter)
    work.staging.write(READ_INSTRUMENTS, instruments)
    work.staging.write(t.INSTRUMENT_READINGS, [InstrumentRead(*each) for each in sorted(readings.items())])
