"""rights ui"""

from typing import Annotated

import typer

from rights_assets.cli.options import AsOfOption, BookArgument, StoreOption, chosen_desk

PORT = 8205


def ui(
    book: BookArgument = None,
    as_of: AsOfOption = None,
    store: StoreOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1; 0 takes any that is free.")] = PORT,
) -> None:
    """Serve the desk's page, to this computer only."""
    from rights_assets.book.settings import load_settings
    from rights_assets.store.places import remember
    from rights_assets.store.writing import check_ownership
    from rights_assets.web.server import listening, serve

    desk = chosen_desk(book, store)
    if check_ownership(desk.store, desk.book) is None:
        load_settings(desk.book)  # with nothing stored to show, a wrong folder is refused here
    if book or not store:
        remember(desk.book, desk.store)
    with listening(port) as listener:
        host, port = listener.getsockname()
        typer.echo(f"Rights Watch is at http://{host}:{port}/ (Ctrl+C stops it).")
        serve(desk, as_of, listener)
