"""rights read"""

import os.path
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rights_assets.errors import Unusable

if TYPE_CHECKING:
    from rich.console import RenderableType

    from rights_assets.reading.records import Contract
    from rights_assets.rules.records import Licence
    from rights_assets.rules.terms import Reading, Terms

_FILE_ENDINGS = (".pdf", ".docx", ".doc", ".txt")


def _date_option(name: str) -> Any:
    def parse(text: str) -> date | None:
        from rights_assets.book.dates import parse_date

        try:
            return parse_date(text, ending=name == "expiration")
        except ValueError as error:
            raise Unusable(f"--{name} {error}.") from None

    return typer.Option(f"--{name}", parser=parse, metavar="DATE", help=f"The licence's {name} date.")


def read(
    source: Annotated[str, typer.Argument(metavar="CLAUSE_OR_FILE", help="A clause's words, or a contract's file.")],
    expiration: Annotated[date | None, _date_option("expiration")] = None,
    commencement: Annotated[date | None, _date_option("commencement")] = None,
    delivery: Annotated[date | None, _date_option("delivery")] = None,
    mg_deadline: Annotated[date | None, _date_option("mg-deadline")] = None,
    trace: Annotated[bool, typer.Option("--trace", help="Show each statement's role, rule and tokens.")] = False,
) -> None:
    """Read one clause or contract with the grammar, and show its terms, their words and its window."""
    from rights_assets.cli.terminal import show
    from rights_assets.reading.contracts.read import read_contract, reading_of
    from rights_assets.reading.grammar.clause import read_clause
    from rights_assets.rules.records import Licence

    # Path.is_file raises on a clause that is too long to be a file's name.
    if os.path.isfile(source):  # noqa: PTH113
        contract = read_contract(Path(source))
        clause, reading = contract.clause, reading_of(contract, read_clause(contract.clause))
    elif source.lower().endswith(_FILE_ENDINGS):
        raise Unusable(f"There is no file at {source}.")
    else:
        contract, clause, reading = None, source, read_clause(source)
    licence = Licence(
        "", expiration_date=expiration, commencement_date=commencement, delivery_date=delivery, mg_deadline=mg_deadline
    )
    window = _window(reading.terms, licence) if reading.terms else ()
    show([*_terms(clause, reading, contract), *window, *(_trace(clause, reading) if trace else ())])


def _terms(clause: str, reading: "Reading", contract: "Contract | None") -> Iterator["RenderableType"]:
    from rights_assets.cli.explanation import clause_and_terms
    from rights_assets.cli.terminal import plain
    from rights_assets.reports.clause import excerpts, terms_read
    from rights_assets.rules.wording import sentence

    if reading.terms:
        yield plain(f"Read as {reading.terms.renewal_type}", "bold green")
    else:
        yield plain(f"Referred to a person. {sentence(reading.reason)}", "bold magenta")
    yield from clause_and_terms(excerpts(clause, reading, contract), terms_read(clause, reading, contract))


def _trace(clause: str, reading: "Reading") -> Iterator["RenderableType"]:
    from rights_assets.cli.terminal import heading, indented, plain
    from rights_assets.reading.grammar.trace import trace

    yield heading("Trace")
    yield indented(plain("\n".join(trace(clause, reading))))


def _window(terms: "Terms", licence: "Licence") -> Iterator["RenderableType"]:
    from rights_assets.cli.terminal import heading, indented, plain
    from rights_assets.rules.records import PERPETUITY
    from rights_assets.rules.register import ANCHOR_FIELDS
    from rights_assets.rules.window import window_from

    if terms.closes is None:
        return
    field = ANCHOR_FIELDS.get(terms.anchor)
    try:
        window = window_from(terms, getattr(licence, field) if field else None)
    except OverflowError:
        raise Unusable("The window would run off the end of the calendar.") from None
    if licence.expiration_date == PERPETUITY:
        words = "A perpetual licence has none."
    elif window is None:
        words = f"Add --{terms.anchor.lower().replace('_', '-')} DATE to see it."
    elif window.opens and window.opens > window.closes:
        words = f"It would open on {window.opens}, after it closes on {window.closes}, so a person must read it."
    else:
        words = f"From {window.opens} to {window.closes}." if window.opens else f"Up to {window.closes}."
    yield heading("Window")
    yield indented(plain(words))
