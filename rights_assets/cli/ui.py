"""rights ui"""

from typing import Annotated

import typer

from rights_assets.cli.options import StoreOption, open_store

PORT = 8205


def ui(
    store: StoreOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1; 0 takes any that is free.")] = PORT,
) -> None:
    """Serve the desk's page, to this computer only."""
    from rights_assets.web.server import listening, serve

    opened = open_store(store)
    opened.choose()
    with listening(port) as listener:
        host, port = listener.getsockname()
        typer.echo(f"Rights Watch is at http://{host}:{port}/ (Ctrl+C stops it).")
        serve(opened.folder, listener)
