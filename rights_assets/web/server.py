"""Serving the page, to this computer only."""

import errno
import os
import socket
from contextlib import suppress
from datetime import date

import uvicorn

from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk
from rights_assets.web.app import create_app

LOOPBACK = "127.0.0.1"


def listening(port: int) -> socket.socket:
    """Bound before the server starts, so that a port in use gets a plain message."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Unusable(
                f"Port {port} is taken. If that is another `rights ui`, open http://{LOOPBACK}:{port}/; "
                "else choose a different port with --port."
            ) from None
        cause = os.strerror(error.errno) if error.errno else error
        raise Unusable(f"Cannot listen on port {port}: {cause}. Choose a different port with --port.") from None


def serve(desk: Desk, as_of: date | None, listener: socket.socket) -> None:
    app = create_app(desk, as_of)
    app.state.site.updater.status(patience=0)  # any update begins before the browser asks
    config = uvicorn.Config(app, log_level="error", server_header=False, proxy_headers=False)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
