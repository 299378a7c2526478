"""The commands and their exit codes. Each command imports what is heavy itself, so that `--help` is quick."""

import gc
import io
import os
import sys

import typer

from rights_assets.cli.ask import ask
from rights_assets.cli.avails import avails
from rights_assets.cli.check import check
from rights_assets.cli.conflicts import conflicts
from rights_assets.cli.digest import digest
from rights_assets.cli.due import due
from rights_assets.cli.evidence import evidence
from rights_assets.cli.explain import explain
from rights_assets.cli.export import export
from rights_assets.cli.find import find
from rights_assets.cli.init import init
from rights_assets.cli.query import query
from rights_assets.cli.read import read
from rights_assets.cli.run import run
from rights_assets.cli.scores import scores
from rights_assets.cli.seal import seal
from rights_assets.cli.ui import ui
from rights_assets.cli.verify import verify
from rights_assets.errors import Unusable

UNUSABLE = 2

app = typer.Typer(
    help="Which deadlines are coming, who is using rights that have come back, and what is free to sell.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
_FOR_THE_DESK = (init, check, run, ui, due, avails, conflicts, explain, find, ask, export, digest, evidence)
for command in (*_FOR_THE_DESK, read, query, scores, seal, verify):
    app.command()(command)


def main() -> None:
    gc.set_threshold(50_000)  # by default, importing alone looks for garbage hundreds of times
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a title must not crash a console that cannot show it
    try:
        app(prog_name="rights")
    except Unusable as cause:
        _stop(str(cause))
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _stop(f"{where}{os.strerror(error.errno) if error.errno else error}. Every stored quarter is whole.")


def _stop(message: str) -> None:
    print(f"rights: {message}", file=sys.stderr)
    sys.exit(UNUSABLE)
