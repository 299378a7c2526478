"""rights find"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.cli.options import FormatOption, RowsFormat, StoreOption, chosen_desk

if TYPE_CHECKING:
    from rights_assets.pipeline.desk import Desk

COLUMNS = ("deal_id", "contract_file", "page", "section", "text")

DealOption = Annotated[str, typer.Option("--deal", metavar="DEAL", help="Only this deal's agreements.")]


def find(
    words: Annotated[list[str], typer.Argument(help='A topic, such as "first refusal", or any other words.')],
    deal: DealOption = "",
    per_contract: Annotated[int, typer.Option(min=1, metavar="N", help="The most passages from one agreement.")] = 3,
    store: StoreOption = None,
    kind: FormatOption = RowsFormat.TABLE,
) -> None:
    """Search the whole text of the agreements. It uses no model and no network."""
    from rights_assets.search.find import find as find_passages

    findings = find_passages(indexed_desk(store).store, " ".join(words), deal, per_contract)
    if kind is RowsFormat.TABLE:
        from rights_assets.cli.passages import show_findings

        show_findings(findings)
    else:
        from rights_assets.cli.printing import print_records

        print_records(COLUMNS, findings.hits, kind)
        typer.echo(findings.summary, err=True)


def indexed_desk(store: Path | None) -> "Desk":
    """The book and store to search, once the index holds the book as it is now. No other step runs, so no model."""
    from rights_assets.pipeline.inputs import book_digest
    from rights_assets.search.index import indexed_book
    from rights_assets.store.manifest import read_manifest
    from rights_assets.store.places import chosen_store

    folder = chosen_store(store)
    read_manifest(folder)  # a mistyped --store must not search the sample book, and find nothing
    desk = chosen_desk(None, folder)
    if indexed_book(desk.store) != book_digest(desk):
        _index_afresh(desk)
    return desk


def _index_afresh(desk: "Desk") -> None:
    from rights_assets.cli.progress import shown_progress
    from rights_assets.pipeline.position import day_of
    from rights_assets.pipeline.run import staged
    from rights_assets.pipeline.steps import steps_behind
    from rights_assets.store.search_tables import SEARCHED_CONTRACTS
    from rights_assets.store.writing import WAIT_FOR_THE_LOCK, writing

    with (
        shown_progress() as progress,
        writing(desk.store, desk.book, wait=WAIT_FOR_THE_LOCK),
        staged(replace(desk, progress=progress), day_of(desk), steps_behind([SEARCHED_CONTRACTS])),
    ):
        pass  # the last step has updated the index, and no table needs storing
